"""The lines of Python that give a question's answers from the student's file."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from nekan.generator.data.cells import plain_number
from nekan.generator.data.samples import DrawnSample
from nekan.generator.data.sources import Source
from nekan.model.blocks import Box
from nekan.model.numbers import Number, exact_text, fits, short_text
from nekan.model.samples import sample_file
from nekan.model.subject.cells import CELLS, MARGINS
from nekan.model.subject.metrics import FORMULAS, METRICS

_CELLS_CALL = "tn, fp, fn, tp = metrics.confusion_matrix(y_true, y_pred).ravel()"
_SCORERS = {"kappa": "cohen_kappa", "balanced_accuracy": "balanced_accuracy"} | {
    name: name for name in ("precision", "recall", "f1", "accuracy")
}
_BY_NAME = {
    **{name: FORMULAS[name] for name, metric in METRICS.items() if metric.top},
    **{name: " + ".join(cells) for name, cells in MARGINS.items()},
    **{name: f"metrics.{scorer}_score(y_true, y_pred)" for name, scorer in _SCORERS.items()},
    "lift": "metrics.precision_score(y_true, y_pred) / y_true.mean()",
    "mcc": "metrics.matthews_corrcoef(y_true, y_pred)",
    "youden": "metrics.balanced_accuracy_score(y_true, y_pred, adjusted=True)",
    "lr_positive": "metrics.class_likelihood_ratios(y_true, y_pred)[0]",
    "lr_negative": "metrics.class_likelihood_ratios(y_true, y_pred)[1]",
}
_PLACES = 20


def python_number(number: Number) -> str:
    return short_text(number, _PLACES) if fits(number, _PLACES) else exact_text(number)


def one_against_rest(sample: DrawnSample, place: int) -> dict[str, str]:
    """The variables that make the class at this place the positive one."""
    source, (classes, _) = sample.source, sample.class_counts()
    columns = {"y_true": source.truth, "y_pred": source.prediction}
    positive = _class(source, classes[place])
    return {name: f"df[{_quoted(column)}] == {positive}" for name, column in columns.items()}


def _class(source: Source, label: str) -> str:
    """The class as pandas reads it: a number if all of them are."""
    return label if all(map(plain_number, source.predictions.classes)) else _quoted(label)


def python_box(
    source: Source,
    question: str,
    threshold: Fraction | None,
    own: Mapping[str, str],
    asked: Sequence[str],
) -> Box:
    """`own` gives a kind's variables and their expressions. Each asked part is a variable too."""
    lines = [
        "import pandas as pd",
        "from sklearn import metrics",
        f"df = pd.read_csv({_quoted(sample_file('학번', question))})",
        *_assignments(source, threshold, own, asked),
    ]
    return Box("scikit-learn으로 구하기", tuple(f"`{line}`" for line in lines))


def _assignments(
    source: Source, threshold: Fraction | None, own: Mapping[str, str], asked: Sequence[str]
) -> Iterator[str]:
    is_positive = f" == {_class(source, source.positive)}" if source.positive else ""
    columns = {
        "y_true": f"df[{_quoted(source.truth)}]{is_positive}",
        "y_score": source.score and f"df[{_quoted(source.score)}]",
        "y_pred": source.prediction and f"df[{_quoted(source.prediction)}]{is_positive}",
    }
    if threshold is not None and source.positive:
        columns["y_pred"] = f"y_score >= {python_number(threshold)}"
    columns |= {name: code for name, code in own.items() if name in columns}
    yield from (f"{name} = {code}" for name, code in columns.items() if code)
    answers = {name: code for name, code in own.items() if name not in columns}
    answers |= {name: _BY_NAME[name] for name in asked if name in _BY_NAME and name not in own}
    # Where only choices are asked, these are what the student judges them by.
    shown = [name for name in asked if name in answers or name in CELLS] or [*answers][-1:] or CELLS
    if set(CELLS) & {*shown, *re.findall(r"\w+", " ".join(answers.values()))}:
        yield _CELLS_CALL
    yield from (f"{name} = {code}" for name, code in answers.items())
    yield f"print({', '.join(shown)})"


def _quoted(text: str) -> str:
    """A backtick would end the line's code."""
    return json.dumps(text, ensure_ascii=False).replace("`", r"\x60")
