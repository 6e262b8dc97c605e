"""What the confirming screen's script is sent, as plain values."""

import base64
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import asdict

from nekan.classroom.verbs.rubric import is_worth_summed, rubric_stamp
from nekan.model.blocks import Drawing
from nekan.model.classes import Classroom
from nekan.model.manual import ManualAnswer, ManualPart
from nekan.model.numbers import UNDEFINED, short_text
from nekan.model.text.prose import plain
from nekan.model.variants import CIRCLED, Part, Variant
from nekan.render.areas import BUBBLE_CELLS
from nekan.render.content.questions import outcome
from nekan.render.content.solutions import solution_of
from nekan.render.targets.phone import PHONE
from nekan.tables.wording import label

Shape = dict[str, Any]
Pictures = Callable[[str], bytes]


def listed_parts(parts: Sequence[ManualPart]) -> list[Shape]:
    return [
        {
            "question": part.question,
            "name": part.name,
            "label": part.label,
            "waiting": len(part.waiting),
            "total": len(part.answers),
        }
        for part in parts
    ]


def part_shape(classroom: Classroom, part: ManualPart) -> Shape:
    """`choices` are the readings that the number keys give, where an answer is not a number."""
    first = part.answers[0]
    if first.part.form == "choice":
        choices = list(CIRCLED[: max(len(one.part.options) for one in part.answers)])
    elif first.part.form == "cell":
        choices = list(BUBBLE_CELLS)
    else:
        options = {option.text for one in part.answers for option in one.part.options}
        choices = sorted(map(plain, options))[:9]
    uses = Counter(id for one in part.answers for id in one.made.criteria or ())
    scheme = first.variant.scheme
    rubric = scheme.rubric_for(part.name)
    return {
        "question": part.question,
        "name": part.name,
        "label": part.label,
        "isWritten": first.part.form == "written",
        "choices": choices,
        "undefined": UNDEFINED if first.part.form == "number" else "",
        "rubric": [
            {"id": one.id, "text": one.text, "points": short_text(one.points), "uses": uses[one.id]}
            for one in rubric
        ],
        "worth": short_text(first.mark.max_points),
        "isWorthSummed": is_worth_summed(classroom, scheme, part.question, part.name),
        "stamp": rubric_stamp(scheme, part.name),
    }


def state_of(answer: ManualAnswer) -> Shape:
    """All of an answer that a decision may change."""
    mark = answer.mark
    tone, words = outcome(mark)
    if answer.part.form == "written" and mark.points is not None:
        words = f"{short_text(mark.points)}점"
    elif tone == "partly" and mark.points is not None:
        words = f"{words} {short_text(mark.points)}점"
    # A box that could not be read has no mark to show, least of all a blank's.
    has_mark = mark.points is not None and (answer.made.is_made or answer.is_confirmable)
    return {
        "student": answer.student.id,
        "number": mark.number,
        "version": answer.version,
        "typed": mark.typed,
        "made": asdict(answer.made),
        "tone": tone,
        "outcome": words if has_mark else "",
        "worth": short_text(mark.max_points),
        "stamp": rubric_stamp(answer.variant.scheme, answer.part.name),
        "isConfirmable": answer.is_confirmable,
    }


def answer_shape(answer: ManualAnswer, pictures: Pictures) -> Shape:
    """Pictures come inline, so that a reading is never on the screen without its picture."""
    variant, part, writing, other = answer.variant, answer.part, answer.writing, answer.other_scan
    is_written = part.form == "written"
    return state_of(answer) | {
        "who": label(answer.student),
        "group": {"kind": answer.group.kind, "title": answer.group.title},
        "prompt": plain(part.prompt),
        "key": "" if is_written else plain(variant.answer(part)),
        "solution": _solution(variant, part) if is_written else "",
        "writing": writing
        and {
            "picture": _inline(pictures(writing.picture)),
            "page": writing.page,
            "place": writing.place,
        },
        "other": other
        and {"picture": _inline(pictures(other.writing.picture)), "reading": other.reading},
    }


def _solution(variant: Variant, part: Part) -> str:
    """As HTML. A drawn answer is compared with the figure that the question's parts share."""
    figures = [block for block in variant.working if isinstance(block, Drawing)]
    return PHONE.write([*figures, *solution_of(variant, part)])


def _inline(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}" if jpeg else ""
