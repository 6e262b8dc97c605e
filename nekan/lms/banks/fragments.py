"""What a question says in an LMS: its stem, prompts, solution and feedback."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache

from nekan.lms.labels import UNDEFINED_NUMBER, code_label
from nekan.model.numbers import UNDEFINED, short_text
from nekan.model.samples import sample_in
from nekan.model.steps import Domain, Misconception
from nekan.model.variants import Option, Part, Posed, PosedPart, Tolerance, Variant
from nekan.render.areas import drawing_grid
from nekan.render.content.conventions import shared_rules
from nekan.render.content.scenes import NO_DRAWING_ON_SCREEN
from nekan.render.content.solutions import answer_of, opening_of, solution_of
from nekan.render.content.typesetting import passage_of, runs_of
from nekan.render.content.values import Download, Emphasis, Paragraph, Passage, Runs


def stem(variant: Variant, index: int | None = None) -> Passage:
    """The code, the scene, and how to answer every part or the one at `index`."""
    parts = variant.parts if index is None else variant.parts[index : index + 1]
    domains = frozenset(step.domain for part in parts if (step := variant.number_step(part)))
    rules = _how_to_answer(domains, variant.decimals, variant.scheme.tolerance)
    if any(part.form == "written" for part in parts) and drawing_grid(variant.posed(1)):
        rules += NO_DRAWING_ON_SCREEN
    if (sample := sample_in(variant.scene)) and sample.is_file:
        rules = (Download("자료 파일 내려받기(CSV)", sample.csv), *rules)
    return (Paragraph("code", (code_label(variant, index),)), *passage_of(variant.scene), *rules)


@cache
def _how_to_answer(domains: frozenset[Domain], decimals: int, tolerance: Tolerance) -> Passage:
    """Every question says how to type an undefined value. If only some did, it would be a hint."""
    if not domains:
        return ()
    rules = ["답 칸에는 수만 쓰고, 분수나 백분율(%), 단위는 쓰지 않는다."]
    if domains != {"count"}:
        plain_number = PosedPart("", "", "number", "number", "", Fraction(0), ())
        rules += shared_rules([Posed(0, "", "", (), (plain_number,), decimals, tolerance)])
    rules.append(f"‘{UNDEFINED}’이라고 답하려면 {UNDEFINED_NUMBER}를 쓴다.")
    return (Paragraph("note", (f"※ {' '.join(rules)}",)),)


def numbering(variant: Variant, index: int) -> str:
    """`(2) `, or nothing before a question's only part."""
    return f"({index + 1}) " if len(variant.parts) > 1 else ""


def prompt(variant: Variant, index: int) -> Paragraph:
    """A part's number, question and points."""
    part = variant.parts[index]
    points = f" [{short_text(variant.scheme.points_for(part.name))}점]"
    return Paragraph("prompt", (numbering(variant, index), *runs_of(part.prompt), points))


def unit(variant: Variant, part: Part) -> str:
    """What follows a number's blank."""
    step = variant.number_step(part)
    return f" {step.unit}" if step and step.unit else ""


def whole_solution(variant: Variant) -> Passage:
    passage = opening_of(variant)
    for index, part in enumerate(variant.parts):
        passage += part_solution(variant, part, variant.parts[:index], numbering(variant, index))
    return passage


def part_solution(
    variant: Variant, part: Part, after: Sequence[Part] = (), number: str = ""
) -> Passage:
    """One part's answer and working, without the steps that the parts in `after` worked."""
    working = solution_of(variant, part, after)
    if part.form == "written" and not working:
        return ()
    answer = ("채점 기준",) if part.form == "written" else ("정답 ", *answer_of(variant, part))
    return (Paragraph("solved", (Emphasis("bold", (number, *answer)),)), *working)


@lru_cache(maxsize=4096)
def mistake_feedback(known: Misconception) -> Runs:
    return runs_of(f"{known.diagnosis} {known.advice}".strip())


def option_feedback(variant: Variant, option: Option) -> Runs:
    known = variant.misconception(option.misconception)
    return mistake_feedback(known) if known else runs_of(option.why)


def paragraphs(*lines: str) -> Passage:
    return tuple(Paragraph("text", runs_of(line)) for line in lines if line)
