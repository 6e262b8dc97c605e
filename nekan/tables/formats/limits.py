"""How large a table may be. Each limit is far above a real class."""

from nekan.model.errors import InputError

MOST_BYTES = 50 * 2**20
MOST_UNPACKED_BYTES = 200 * 2**20
MOST_ROWS = 200_000
MOST_COLUMNS = 10_000
MOST_CELLS = 5_000_000


def check_size(size: int, name: str) -> None:
    if size > MOST_BYTES:
        raise InputError(
            f"파일이 너무 큽니다. {MOST_BYTES >> 20}MB까지 읽을 수 있습니다.",
            "표만 남기거나 여러 파일로 나누어 저장하세요.",
            name,
        )


def check_extent(rows: int, columns: int, name: str, other_cells: int = 0) -> None:
    """`other_cells` are those of the workbook's earlier worksheets."""
    if rows > MOST_ROWS or columns > MOST_COLUMNS or other_cells + rows * columns > MOST_CELLS:
        raise too_large(name, f" ({rows:,}행, {columns:,}열)")


def too_large(name: str, size: str = "") -> InputError:
    return InputError(
        f"표가 너무 큽니다{size}. "
        f"{MOST_ROWS:,}행, {MOST_COLUMNS:,}열, 모두 {MOST_CELLS:,}칸까지 읽을 수 있습니다.",
        "표에서 멀리 떨어진 칸에 값이 있으면 지우고, 표가 정말 크면 여러 파일로 나누세요.",
        name,
    )
