"""Asking which of the four cells a case belongs to, and explaining each wrong name."""

from msgspec.structs import replace

from nekan.generator.topics.confusion.mistakes import SWAPPED_ERRORS, TRUTH_LETTER, WRONG_POSITIVE
from nekan.model.blocks import Prose, Text
from nekan.model.steps import Misconception
from nekan.model.subject.cells import CELL_NAMES, CELLS, Cell
from nekan.model.variants import Option, Part

_UNCHECKED = Misconception(
    "unchecked-prediction",
    "맞았는지 틀렸는지를 잘못 봄",
    "예측은 바르게 읽었지만, 그 예측이 맞았는지를 반대로 본 것 같습니다.",
    "예측과 실제가 같으면 T, 다르면 F입니다. 실제로는 어땠는지 다시 읽어 보세요.",
    "사례마다 ‘실제’와 ‘예측’을 따로 적은 뒤 둘을 견주어 T와 F를 정하게 해 보세요.",
)
_MISREAD = Misconception(
    "misread-prediction",
    "예측을 반대로 읽음",
    "실제는 바르게 읽었지만, 예측을 반대로 본 것 같습니다.",
    "양성과 음성 중 어느 쪽으로 판정했는지 다시 찾아보세요.",
    "사례에서 판정을 나타내는 말에 밑줄을 긋고 P나 N을 먼저 쓰게 해 보세요.",
)
# The same mistake, worded for a story, which has no axes to misread.
_SWAPPED_NAMES = replace(
    SWAPPED_ERRORS,
    diagnosis="FP와 FN의 이름을 서로 바꾼 것 같습니다.",
    advice="칸 이름의 둘째 글자는 실제가 아니라 예측을 가리킵니다. FP는 거짓 경보이고, FN은 놓침입니다.",
    overrides=(),
)
CELL_MISTAKES = (_SWAPPED_NAMES, WRONG_POSITIVE, TRUTH_LETTER, _UNCHECKED, _MISREAD)

_CONFUSED = {
    frozenset(pair): known.id
    for pair, known in [
        (("fp", "fn"), SWAPPED_ERRORS),
        (("tp", "tn"), WRONG_POSITIVE),
        (("fn", "tn"), TRUTH_LETTER),
        (("tp", "fp"), _UNCHECKED),
        (("tp", "fn"), _MISREAD),
        (("fp", "tn"), _MISREAD),
    ]
}
ACTUAL: dict[Cell, str] = {"tp": "양성", "fn": "양성", "fp": "음성", "tn": "음성"}
PREDICTED: dict[Cell, str] = {"tp": "양성", "fn": "음성", "fp": "양성", "tn": "음성"}


def cell_part(name: str, prompt: Prose, cell: Cell, lead: Prose = "") -> Part:
    """A part whose answer is `cell`. `lead` opens its solution. It needs `CELL_MISTAKES`."""
    verdict = "맞았다(T)" if cell[0] == "t" else "틀렸다(F)"
    reasoning = (
        f"{PREDICTED[cell]}으로 예측했고({cell[1].upper()}), 실제는 {ACTUAL[cell]}이므로 예측이 "
        f"{verdict}. 따라서 **{cell.upper()}**({CELL_NAMES[cell]})이다."
    )
    options = tuple(
        Option(
            other.upper(), other.upper(), misconception=_CONFUSED.get(frozenset((cell, other)), "")
        )
        for other in CELLS
    )
    working = (Text(f"{lead} {reasoning}".strip()),)
    return Part(name, prompt, "cell", options, CELLS.index(cell), working)
