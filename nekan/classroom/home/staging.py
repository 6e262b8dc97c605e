"""New files wait in a hidden place, and move into a folder all together or not at all."""

import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from nekan.classroom.home.atomic_files import unwritable

_PREFIX = ".staging-"


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """An empty place inside `folder`. Only one job at a time may stage there."""
    made = [path for path in (folder, *folder.parents) if not path.exists()]
    for abandoned in folder.glob(f"{_PREFIX}*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    root = folder / f"{_PREFIX}{secrets.token_hex(4)}"
    try:
        root.mkdir(parents=True)
    except OSError as error:
        raise unwritable(folder, error) from error
    try:
        yield root
    finally:
        shutil.rmtree(root, ignore_errors=True)
        remove_if_empty(made)


def check_replaceable(folder: Path, names: Sequence[str]) -> None:
    """Refuse now what would fail later, such as a PDF that is open in a viewer on Windows."""
    for name in names:
        try:
            with suppress(FileNotFoundError):
                (folder / name).open("r+b").close()
        except OSError as error:
            raise unwritable(folder / name, error) from error


def move_in(root: Path, folder: Path, removed: Sequence[str], added: Sequence[str]) -> None:
    """Apply the changes, or undo them all.

    The last file added is replaced in one step, so even a killed process cannot leave it missing.
    """
    moves: list[tuple[Path, Path]] = []
    for index, name in enumerate([*removed, *added[:-1]]):
        if (folder / name).exists():
            moves.append((folder / name, root / f".old-{index}"))
    moves += [(root / name, folder / name) for name in added]
    parents = {parent for name in added for parent in (folder / name).parents}
    made = sorted((parent for parent in parents if not parent.exists()), reverse=True)
    begun: list[tuple[Path, Path]] = []
    try:
        for path in reversed(made):
            path.mkdir()
        for source, target in moves:
            begun.append((source, target))
            source.replace(target)
    except BaseException as error:
        if not moves or moves[-1][0].exists():
            for source, target in reversed(begun):
                if not source.exists():
                    target.replace(source)
            remove_if_empty(made)
        if isinstance(error, OSError):
            at_fault = [path for move in begun[-1:] for path in move if root not in path.parents]
            raise unwritable(at_fault[0] if at_fault else folder, error) from error
        raise


def remove_if_empty(folders: Sequence[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()
