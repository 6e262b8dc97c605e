"""The threshold explorer. The counts and rates of every threshold are worked out here."""

from fractions import Fraction
from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from nekan.generator.topics.thresholds.scores import Case, count_at
from nekan.model.formulas import evaluate
from nekan.model.numbers import UNDEFINED, fixed_text
from nekan.model.subject.metrics import METRICS
from nekan.web.forms.practice import ExplorerQuery

# Invented spam scores, in hundredths.
_POSITIVES = (28, 41, 52, 58, 66, 73, 79, 85, 91, 97)
_NEGATIVES = (4, 11, 17, 23, 31, 37, 44, 50, 62, 76)
_CASES = [Case(True, s) for s in _POSITIVES] + [Case(False, s) for s in _NEGATIVES]
_RATES = ("recall", "fpr", "precision", "specificity")
_FIRST = 55


@cache
def _positions() -> list[dict[str, object]]:
    positions = []
    for level in range(101):
        counts = count_at(_CASES, level)._asdict()
        rates = {name: evaluate(METRICS[name].formula, counts) for name in _RATES}
        shown = {n: UNDEFINED if v is None else fixed_text(v, 2) for n, v in rates.items()}
        positions.append({**counts, **shown, "threshold": fixed_text(Fraction(level, 100), 2)})
    return positions


@require_safe
def explorer(request: HttpRequest) -> HttpResponse:
    context = {
        "level": ExplorerQuery(request.GET).readable().get("level", _FIRST),
        "positions": _positions(),
        "cases": _CASES,
        "rates": {name: METRICS[name] for name in _RATES},
    }
    return render(request, "explorer.html", context)
