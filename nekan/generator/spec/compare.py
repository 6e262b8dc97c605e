"""Whether a later spec still describes the questions that were issued."""

from nekan.generator.questions import MARKING_KEYS, PAPERWORK_KEYS, Question
from nekan.generator.spec.loading import Spec


def check_same_questions(issued: Spec, later: Spec, fix: str) -> None:
    """Refuse, at its line, the first thing in `later` that would draw other sheets."""
    for id, question in later.questions.items():
        if id not in issued.questions:
            raise later.error(id, "이미 나누어 준 학습지에 없거나 내용이 달라진 문제입니다.", fix)
        before, after = _drawing(issued.questions[id]), _drawing(question)
        if changed := [key for key, value in after.items() if before.get(key) != value]:
            cause = f"이미 나누어 준 문제와 다릅니다 (달라진 항목: {', '.join(changed)})."
            raise later.error(id, cause, fix)
    for position, id in enumerate(issued.questions, 1):
        if id not in later.questions:
            raise later.error(id, f"이미 나누어 준 {position}번째 문제({id})가 빠져 있습니다.", fix)
    if (issued.outline, issued.shuffle) != (later.outline, later.shuffle):
        raise later.error("", "문제의 순서나 뽑는 방법이 이미 나누어 준 학습지와 다릅니다.", fix)
    if _numbering(issued) != _numbering(later):
        cause = "style이나 written_name이 달라져, 문항 번호가 이미 나누어 준 학습지와 다릅니다."
        raise later.error("", cause, fix)


def _numbering(spec: Spec) -> str:
    return spec.heading.exam.prefix if spec.heading.exam else ""


def same_marking(one: Spec, other: Spec) -> bool:
    """For two specs of the same questions."""
    return one.policy == other.policy and all(
        question.scheme() == other.questions[id].scheme() for id, question in one.questions.items()
    )


def _drawing(question: Question) -> dict[str, object]:
    settings = {k: value for k, value in question if k not in (*MARKING_KEYS, *PAPERWORK_KEYS)}
    return settings | {"decimals": question.places}
