"""Which blocks of a question's scene belong to one of its parts."""

from nekan.model.blocks import Block, Box, Drawing, Label, Note
from nekan.model.variants import Posed, PosedPart
from nekan.render.areas import drawing_grid
from nekan.render.content.values import Paragraph

NO_DRAWING_ON_SCREEN = (
    Paragraph(
        "note",
        (
            "※ 화면의 모눈에는 그릴 수 없다. 그림은 종이에 그려 보고, 답란에는 글로 쓰는 부분만 쓴다.",
        ),
    ),
)


def apportioned_scene(question: Posed) -> tuple[list[Block], dict[str, list[Block]]]:
    """The blocks that the parts share, and by part number those that follow one part's prompt.

    A part owns the box that it alone refers to, as `<보기>`; the grid on which it is drawn; and the
    figure that pictures its options, with the note under it.
    """
    shared: list[Block] = []
    own: dict[str, list[Block]] = {part.number: [] for part in question.parts}
    grid, pictured = drawing_grid(question), ""
    for block in question.scene:
        owners = [part.number for part in question.parts if _is_for(block, part)]
        if grid and block is grid.drawing:
            own[grid.number].append(block)
        elif len(owners) == 1:
            own[owners[0]].append(_titled(block))
        elif pictured and isinstance(block, Note):
            own[pictured].append(block)
        else:
            shared.append(block)
        pictured = owners[0] if len(owners) == 1 and isinstance(block, Drawing) else ""
    return shared, own


def boxes_of(question: Posed) -> dict[str, Box]:
    """By part number, the box that follows the part's prompt on a worksheet."""
    boxes = {}
    for block in question.scene:
        if isinstance(block, Box):
            owners = [part for part in question.parts if _is_for(block, part)]
            if len(owners) == 1:
                boxes[owners[0].number] = block
    return boxes


def _is_for(block: Block, part: PosedPart) -> bool:
    if isinstance(block, Box):
        return f"<{block.title}>" in part.prompt
    if isinstance(block, Drawing) and part.form == "choice":
        return set(part.options) <= {one.text for one in block.shapes if isinstance(one, Label)}
    return False


def _titled(block: Block) -> Block:
    return Box(f"<{block.title}>", block.lines) if isinstance(block, Box) else block
