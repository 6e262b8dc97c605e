"""Trying a spec's questions on many seeds, to learn what a teacher should know before printing."""

from collections import Counter
from typing import NamedTuple

from nekan.generator.amend.wording import ORIGINAL, as_drawn
from nekan.generator.draw.draws import broken_rules
from nekan.generator.draw.sheets import draw_question, substance
from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Question
from nekan.generator.spec.fields import suggestion
from nekan.generator.spec.loading import Spec
from nekan.model.steps import SLIP_IDS
from nekan.model.variants import Variant

_RARELY = 10
"""A question is worth a warning when one draw in this many, or fewer, is kept."""


class Trial(NamedTuple):
    """`distinct` of the `draws` differed. `misconceptions` maps the ids that occurred to titles."""

    question: str
    kind: str
    parts: int
    draws: int
    distinct: int
    misconceptions: dict[str, str]
    warnings: list[str]


def try_question(spec: Spec, question: Question, draws: int) -> Trial:
    failures: Counter[str] = Counter()
    variants = [
        draw_question(spec, question, Stream("trial", index, question.id), failures)
        for index in range(1 if question.fixed else draws)
    ]
    distinct = len(set(map(substance, variants)))
    if question.fixed:
        broken = dict.fromkeys(broken_rules(variants[0], may_be_undefined=True))
        warnings = [f"고정된 수(given)가 이 조건을 어깁니다: {rule}." for rule in broken]
    else:
        warnings = [
            f"좀처럼 만족되지 않는 조건입니다 (문제 하나에 평균 {count // draws}번 다시 뽑음): {rule}."
            for rule, count in failures.most_common(3)
            if count >= (_RARELY - 1) * draws
        ]
        if distinct < draws * 3 // 4:
            warnings.append(f"{draws}번 뽑았는데 서로 다른 문제가 {distinct}가지뿐입니다.")
        warnings += _same_for_everyone(variants)
        warnings += _other_stories(question, variants)
    warnings += _too_few_options(question, variants[0])
    titles = {known.id: known.title for variant in variants for known in variant.misconceptions}
    return Trial(
        question.id,
        question.kind,
        len(variants[0].parts),
        len(variants),
        distinct,
        titles,
        warnings,
    )


def _too_few_options(question: Question, variant: Variant) -> list[str]:
    """Options that the teacher wrote, or that come from their data, cannot be added to."""
    return [
        f"선택지가 {question.choices_for(part.name)}개가 아니라 {len(part.options)}개인 물음입니다: {part.name}"
        for part in variant.parts
        if part.form == "choice" and len(part.options) < question.choices_for(part.name)
    ]


def _other_stories(question: Question, variants: list[Variant]) -> list[str]:
    """A teacher who writes about spam would leave some students with a table about fires."""
    stories = {as_drawn(variant).title for variant in variants}
    if ORIGINAL in question.wording.get("text", ORIGINAL) or len(stories) == 1:
        return []
    return [
        "지문은 모두 같은데 표에 나오는 이야기는 학생마다 다릅니다. 지문에 맞는 scenario 하나를 정하세요."
    ]


def _same_for_everyone(variants: list[Variant]) -> list[str]:
    """Parts whose answer is the same for everyone, and so can be copied."""
    if len(variants) < _RARELY:
        return []
    answers: dict[str, set[str]] = {}
    for variant in variants:
        for part in variant.parts:
            if part.form != "written":
                answers.setdefault(part.name, set()).add(variant.answer(part))
    return [
        f"모든 학생의 답이 같은 물음입니다: {name}"
        for name, seen in answers.items()
        if len(seen) == 1
    ]


def check_partial_credit(spec: Spec) -> None:
    """Refuse partial credit for a misconception that no question with that credit has.

    A misspelt id would otherwise earn nothing, in silence.
    """
    wanted: dict[str, list[Question]] = {}
    for question in spec.questions.values():
        for id in question.partial_credit.keys() - {*SLIP_IDS, *question.former_mistakes}:
            wanted.setdefault(id, []).append(question)
    tried = {question.id: question for questions in wanted.values() for question in questions}
    known = {id: try_question(spec, question, 30).misconceptions for id, question in tried.items()}
    for id, questions in sorted(wanted.items()):
        ids = dict.fromkeys(one for question in questions for one in known[question.id])
        if id not in ids:
            cause = f"partial_credit: 이 문제에 없는 실수 유형입니다: '{id}'"
            raise spec.error(questions[0].id, cause, suggestion(id, [*SLIP_IDS, *ids]))
