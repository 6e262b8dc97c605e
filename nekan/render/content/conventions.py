"""What a sheet says about rounding, tolerance and marking: once if shared, else by question."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from nekan.model.numbers import Number, short_text
from nekan.model.steps import leading_to
from nekan.model.text.korean import rounding_rule
from nekan.model.text.prose import plain
from nekan.model.variants import Posed, Sheet, Tolerance, Variant

_DECIMAL = re.compile(r"[−-]?\d+\.\d+")


def _rounds(question: Posed) -> bool:
    return any(part.domain not in (None, "count") for part in question.parts)


def _percent(share: Number) -> str:
    return f"{short_text(share * 100, 8)}%"


def _tolerance(tolerance: Tolerance) -> str:
    if tolerance.absolute is not None:
        return f"오차는 ±{short_text(tolerance.absolute, 10)}까지 허용한다"
    if tolerance.relative is not None:
        return f"오차는 참값의 ±{_percent(tolerance.relative)}까지 허용한다"
    return ""


def _shared(questions: Sequence[Posed]) -> tuple[int | None, Tolerance]:
    """The commonest number of decimals, and the tolerance if every question has the same."""
    rounding = [question for question in questions if _rounds(question)]
    if not rounding:
        return None, Tolerance()
    tolerances = {question.tolerance for question in rounding}
    decimals = Counter(question.decimals for question in rounding).most_common(1)[0][0]
    return decimals, tolerances.pop() if len(tolerances) == 1 else Tolerance()


def shared_rules(questions: Sequence[Posed], *, on_bubbles: bool = False) -> list[str]:
    """Sentences for the top of a worksheet. An answer `on_bubbles` can take only one form."""
    decimals, tolerance = _shared(questions)
    parts = [part for question in questions for part in question.parts]
    rules = []
    if decimals is not None:
        rules += [f"계산한 값은 {rounding_rule(decimals)}", _tolerance(tolerance)]
    elif any(_DECIMAL.fullmatch(text) for part in parts for text in part.options):
        rules.append("선택지의 소수는 반올림한 값이다")
    if not on_bubbles and any(part.domain in ("ratio", "signed") for part in parts):
        rules.append("비율은 분수나 %로 써도 된다")
    if not on_bubbles and any(part.form == "choice" for part in parts):
        rules.append("선택형은 번호로 답한다")
    return [f"{rule}." for rule in rules if rule]


def special_rules(questions: Sequence[Posed]) -> list[str]:
    """For each question, its `(단, …)` where it departs from the shared rules, or nothing."""
    decimals, tolerance = _shared(questions)

    def special(question: Posed) -> str:
        rules = [
            rounding_rule(question.decimals) if question.decimals != decimals else "",
            _tolerance(question.tolerance) if question.tolerance != tolerance else "",
        ]
        text = ". ".join(filter(None, rules))
        return f"(단, {text}.)" if text and _rounds(question) else ""

    return [special(question) for question in questions]


def marking_rules(sheet: Sheet, questions: Sequence[Posed]) -> list[str]:
    """채점 기준. A rule that holds for only some questions names them."""
    numbers: dict[str, list[int | str]] = {}
    for variant, posed in zip(sheet.variants, questions, strict=True):
        for rule in dict.fromkeys(_marking(variant, posed)):
            numbers.setdefault(rule, []).append(posed.number)
    return [
        f"{rule}." if len(where) == len(sheet.variants) else f"[{_ranges(where)}번] {rule}."
        for rule, where in numbers.items()
    ]


def _ranges(numbers: Sequence[int | str]) -> str:
    """Ascending numbers as `1, 2, 4~7`. An exam paper's are listed as they are."""
    steps = groupby(enumerate(numbers), lambda at: at[1] - at[0] if isinstance(at[1], int) else at)
    runs = ([str(number) for _, number in run] for _, run in steps)
    return ", ".join(f"{run[0]}~{run[-1]}" if len(run) > 2 else ", ".join(run) for run in runs)


def _marking(variant: Variant, posed: Posed) -> list[str]:
    scheme = variant.scheme
    if scheme.void:
        return ["채점에서 뺀다"]
    forms = {part.form for part in posed.parts}
    domains = {part.domain for part in posed.parts}
    rules = []
    if forms & {"cell", "metric_name"}:
        rules.append("이름은 영문 약자와 우리말 용어를 모두 정답으로 한다")
    if _rounds(posed):
        half_unit = f"0.{'0' * variant.decimals}5"
        rules.append(
            _tolerance(scheme.tolerance) or f"참값과의 차가 {half_unit} 이하이면 정답으로 한다"
        )
    if domains & {"ratio", "signed"}:
        rules.append("값이 같은 분수(약분하지 않아도 된다)와 백분율도 정답으로 한다")
    if scheme.follow_through and builds_on_answers(variant):
        share = "" if scheme.follow_through == 1 else f"의 {_percent(scheme.follow_through)}"
        rules.append(f"앞에서 틀린 답을 가지고 바르게 계산한 답은 배점{share or ' 전부'}를 준다")
    for id, credit in scheme.partial_credit:
        if known := variant.misconception(id):
            rules.append(f"‘{plain(known.title)}’에 해당하는 답은 배점의 {_percent(credit)}를 준다")
    if "written" in forms:
        rules.append("서술형은 풀이의 요지를 담았는지 보고 채점한다")
    return rules


def builds_on_answers(variant: Variant) -> bool:
    """Whether follow-through can apply: a part uses another's answer, or two use the same count."""
    asked = {part.name for part in variant.parts if variant.step(part)}
    uses = Counter(step for name in asked for step in leading_to(variant.steps, name))
    shared = (step for step, count in uses.items() if count > 1)
    conditions = (option.right_if for part in variant.parts for option in part.options)
    return any(step.name in asked or (step.is_data and step.most) for step in shared) or (
        bool(asked) and any(conditions)
    )
