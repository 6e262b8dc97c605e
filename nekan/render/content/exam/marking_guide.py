"""The 채점기준표: model answers, the other forms that are accepted, and how points are given."""

import math
from collections.abc import Iterator
from fractions import Fraction

from nekan.model.blocks import Box, Text
from nekan.model.classes import Heading
from nekan.model.credit import windows
from nekan.model.exams import ExamForm, in_printed_order
from nekan.model.numbers import short_text
from nekan.model.steps import SLIP_TITLES, Step, leading_to
from nekan.model.subject.metrics import METRICS
from nekan.model.text.prose import fill, plain
from nekan.model.variants import Part, Sheet, Variant
from nekan.render.content.chains import worked
from nekan.render.content.conventions import builds_on_answers
from nekan.render.content.exam.paper import points_text
from nekan.render.content.exam.paperwork import (
    Paperwork,
    PaperworkTable,
    paperwork,
)
from nekan.render.content.solutions import key_of
from nekan.render.content.typesetting import runs_of, separated
from nekan.render.content.values import CellGrid, GridCell, Runs

_HEAD = ("문항 번호", "배점", "모범 답안", "인정 답안", "채점 기준", "점수")
_SHARES = (8, 6, 30, 24, 26, 6)
_CELL_NAMES = {
    "TP": ("참 양성", "진양성"),
    "FP": ("거짓 양성", "위양성", "제1종 오류"),
    "FN": ("거짓 음성", "위음성", "제2종 오류"),
    "TN": ("참 음성", "진음성"),
}
_FURTHER_PLACES = 2


def marking_guide(heading: Heading, sheet: Sheet) -> Paperwork:
    """A row for each criterion of each part that is not a choice. With no such part, no table."""
    rows = [
        row
        for number, variant, part in in_printed_order(sheet)
        if part.form != "choice"
        for row in _rows(number, variant, part)
    ]
    head = tuple(GridCell("column-head", (name,)) for name in _HEAD)
    title = f"{(heading.exam or ExamForm()).written_name} 문항"
    tables = [PaperworkTable(title, CellGrid((), (head,), tuple(rows)), _SHARES)] if rows else []
    return paperwork("채점기준표", heading, sheet, [], tables)


def _rows(number: str, variant: Variant, part: Part) -> Iterator[tuple[GridCell, ...]]:
    criteria = [
        (GridCell("plain", (text,)), GridCell("count", (points,)))
        for text, points in _criteria(variant, part)
    ]
    accepted = separated("\n", ((form,) for form in (*part.accepted, *_forms(variant, part))))
    yield (
        GridCell("plain", (number,), rows=len(criteria)),
        GridCell("count", (points_text(variant.scheme.points_for(part.name)),), rows=len(criteria)),
        GridCell("plain", _model_answer(variant, part), rows=len(criteria)),
        GridCell("plain", accepted, rows=len(criteria)),
        *criteria[0],
    )
    yield from criteria[1:]


def _model_answer(variant: Variant, part: Part) -> Runs:
    if part.form != "written":
        step = variant.number_step(part)
        working = [worked(variant, step)] if step and not step.is_data else []
        return separated("\n", [key_of(variant, part), *working])
    lines: list[str] = []
    for block in part.working:
        if isinstance(block, Text):
            lines.append(fill(block.text, variant.steps, variant.values, variant.decimals))
        elif isinstance(block, Box):
            lines += block.lines
    return separated("\n", map(runs_of, lines))


def _forms(variant: Variant, part: Part) -> list[str]:
    """What earns full marks besides the model answer, in words."""
    if step := variant.number_step(part):
        return list(_numbers(variant, part, step))
    if part.form == "written":
        return ["뜻이 같은 다른 표현"]
    key = part.options[part.key]
    metric = METRICS.get(key.name)
    names = (metric.label, *metric.synonyms) if metric else _CELL_NAMES.get(key.name.upper(), ())
    return [", ".join(name for name in names if name != key.text)] if names else []


def _numbers(variant: Variant, part: Part, step: Step) -> Iterator[str]:
    if (key := variant.values[step.name]) is None:
        yield "구할 수 없음, 계산 불가"
        return
    near, *from_rounded = windows(variant, step)
    # The ends are rounded inwards, so that each printed number is itself accepted.
    scale = 10 ** (variant.decimals + _FURTHER_PLACES)
    low, high = (
        Fraction(math.ceil(near.low * scale), scale),
        Fraction(near.high * scale // 1, scale),
    )
    if low < high:
        yield f"{short_text(low, 8)} 이상 {short_text(high, 8)} 이하인 수"
    if step.domain in ("ratio", "signed"):
        if key.denominator != 1 and (fraction := variant.exact(part)):
            yield f"분수 {fraction} (약분하지 않아도 됨)"
        yield f"백분율 {short_text(near.shown * 100)}%"
    if others := sorted({one.shown for one in from_rounded if not near.holds(one.shown)}):
        values = ", ".join(step.text(value, variant.decimals) for value in others)
        yield f"중간값을 반올림하여 계산한 {values}"
    if step.unit:
        yield "단위는 쓰지 않아도 됨"


def _criteria(variant: Variant, part: Part) -> Iterator[tuple[str, str]]:
    """Each criterion with its points, as text."""
    scheme = variant.scheme
    worth = scheme.points_for(part.name)
    if scheme.is_void(part.name):
        yield "채점에서 뺀다", ""
    elif part.name in scheme.full_credit:
        yield "전원 정답으로 한다", points_text(worth)
    elif rubric := scheme.rubric_for(part.name):
        yield from ((criterion.text, points_text(criterion.points)) for criterion in rubric)
    elif part.form == "written":
        yield "모범 답안의 요지를 담음", points_text(worth)
    else:
        yield "모범 답안이나 인정 답안을 씀", points_text(worth)
        if scheme.follow_through and _may_follow(variant, part):
            yield (
                "또는: 앞에서 틀린 답으로 바르게 계산함",
                points_text(worth * scheme.follow_through),
            )
        for id, share in scheme.partial_credit:
            if title := _mistake_title(variant, part, id):
                yield f"또는: {title}", points_text(worth * share)


def _mistake_title(variant: Variant, part: Part, id: str) -> str:
    """Nothing if the mistake cannot be made in this part."""
    known = variant.misconception(id)
    if known and (part.name in known.parts or id in (one.misconception for one in part.options)):
        return plain(known.title)
    is_about_a_name = id == "accuracy-for-precision"
    return (
        SLIP_TITLES.get(id, "")
        if part.form == ("metric_name" if is_about_a_name else "number")
        else ""
    )


def _may_follow(variant: Variant, part: Part) -> bool:
    step = variant.step(part)
    is_calculated = step is not None and len(leading_to(variant.steps, step.name)) > 1
    return is_calculated and part != variant.parts[0] and builds_on_answers(variant)
