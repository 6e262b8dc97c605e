"""Checking one answer against a key, with no class around it."""

from fractions import Fraction
from typing import cast, get_args

from nekan.grader.answers.numeric_answer import ANY_TERM
from nekan.grader.answers.tokens import meaning
from nekan.grader.answers.vocabulary import CELLS, METRICS, NAMES
from nekan.grader.marking import mark_sheet
from nekan.model.errors import InputError
from nekan.model.marks import Mark
from nekan.model.numbers import UNDEFINED, parse_number
from nekan.model.steps import Domain, Step
from nekan.model.variants import Form, Option, Part, Scheme, Sheet, Tolerance, Variant

_NAMED = {"cell": CELLS, "metric_name": METRICS}
_MOST_DECIMALS = 10


def check_answer(
    typed: str,
    expected: str | int | Fraction,
    kind: str = "ratio",
    decimals: int | None = 2,
    part: str | None = None,
    *,
    tolerance: Tolerance | None = None,
) -> Mark:
    """Mark one typed answer out of one point, exactly as it would be marked on a sheet.

    `kind` is `ratio`, `count`, `signed`, `number`, `cell` or `metric_name`. `expected` is a number
    (`2/3`, `0.8`, `undefined`) or a name (`FP`, `recall`). `part` names what was asked, so that
    another metric's label is refused; without it any known label passes.

    >>> check_answer("약 66.7%", expected="2/3").verdict
    'correct'
    """
    decimals = 2 if decimals is None else decimals
    if decimals not in range(_MOST_DECIMALS + 1):
        raise InputError(f"decimals는 0부터 {_MOST_DECIMALS}까지의 정수로 쓰세요: {decimals!r}")
    steps: tuple[Step, ...] = ()
    if kind in _NAMED:
        asked = _named_part(str(expected), kind)
    elif kind in get_args(Domain):
        formula, domain = _formula(str(expected)), cast(Domain, kind)
        steps = (Step("answer", formula, part or "", domain, term=part or ANY_TERM),)
        asked = Part("answer", "")
    else:
        kinds = ", ".join((*get_args(Domain), *_NAMED))
        raise InputError(f"알 수 없는 kind입니다: '{kind}'", f"{kinds} 중 하나를 쓰세요.")
    scheme = Scheme(tolerance=tolerance or Tolerance())
    variant = Variant("", "", "", "", "", (), steps, (asked,), (), decimals=decimals, scheme=scheme)
    return mark_sheet(Sheet("", (variant,)), {"1": typed})[0]


def _formula(expected: str) -> str:
    if expected in ("undefined", UNDEFINED):
        return "0 / 0"
    try:
        return str(parse_number(expected))
    except ValueError as error:
        raise InputError(f"expected: {error}") from None


def _named_part(expected: str, kind: str) -> Part:
    names = sorted(_NAMED[kind])
    if meaning(expected) not in names:
        raise InputError(
            f"알 수 없는 expected입니다: '{expected}'", f"{', '.join(names)} 중 하나를 쓰세요."
        )
    options = tuple(Option(NAMES[name], name) for name in names)
    return Part("answer", "", cast(Form, kind), options, names.index(meaning(expected)))
