"""What a form calls the fields of a spec, and how it shows them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from nekan.generator.spec.faults import Place


@dataclass(frozen=True, eq=False)
class Label:
    """Stands in a field's annotation: `Annotated[str, Label("제목")]`.

    The field's type decides its control. A subclass keeps the label of a field that it narrows,
    and of several labels on one field, the later adds to the earlier.
    """

    title: str = ""
    help: str = ""
    options: Mapping[str, str] | Callable[[], Mapping[str, str]] | None = None
    """The values to choose from, each with its Korean name."""
    lines: bool = False
    """The text may have several lines."""
    series: bool = False
    """The list is typed on one line, with commas or spaces between its items."""
    formula: bool = False
    """The text is a formula, or the mapping's keys are names that formulas use."""
    ordered: bool = False
    """The order of the mapping's entries, or of the names that are ticked, matters."""
    file: str = ""
    """The value names a file, with one of these suffixes: `.png,.jpg`."""
    advanced: bool = False
    """Folded away until it is wanted."""
    hidden: bool = False
    """Not in the form at all."""
    bare: bool = False
    """A bare value in place of the whole mapping is this field's. Otherwise it is the first's."""
    needs: str = ""
    """Shown only while the field of this name, beside it, is set."""
    item: str = ""
    """What one item of the list or mapping is called."""
    starts: Mapping[str, Any] | None = None
    """The items that can be added, by their Korean names. Otherwise a new one is empty."""
    names: str = ""
    """What its keys or values name: `parts`, `written_parts`, `sentences`, `misconceptions`,
    `scenarios`, or the entries of the question's mapping with this key."""
    answer: str = ""
    """The field beside this list that holds the number of its right item."""
    column_of: str = ""
    """The field beside this one that names a table, whose columns' names are suggested."""
    head: str = ""
    """The field beside this list of rows that heads its columns."""


class Starter(NamedTuple):
    """One way to begin a question of a kind: `settings` is what the new question holds.

    While a question keeps that shape, a form offers the fields at the places in `shows`, and not
    the ones that hold them or are named in `hides`.
    """

    title: str
    summary: str
    settings: Mapping[str, Any]
    shows: Mapping[Place, Label] = {}
    hides: tuple[str, ...] = ()


def titles(stories: Callable[[], Mapping[str, Any]]) -> Callable[[], dict[str, str]]:
    """For `options`, where the values are the ids of stories."""
    return lambda: {id: story.title for id, story in stories().items()}


# Keys that mean the same in every kind. Cells and metrics are named by the catalogue.
USUAL = {
    "given": Label("수를 직접 정하기", "정하면 모든 학생이 같은 수를 받습니다.", advanced=True),
    "scenario": Label(
        "이야기", "고른 것 중 하나를 학생마다 받습니다. 고르지 않으면 모두에서 뽑습니다."
    ),
    "layout": Label(
        "혼동행렬의 배치",
        options={
            "standard": "행이 실제 (TP FN / FP TN)",
            "medical": "행이 예측 (TP FP / FN TN)",
            "sklearn": "scikit-learn (TN FP / FN TP)",
        },
        advanced=True,
    ),
    "title": Label("제목"),
    "name": Label("이름"),
    "unit": Label("단위"),
    "positives": Label("실제 양성의 수"),
    "negatives": Label("실제 음성의 수"),
    "predicted_positives": Label("양성으로 예측한 수"),
    "predicted_negatives": Label("음성으로 예측한 수"),
    "total": Label("전체 수"),
    "prevalence": Label("실제 양성의 비율"),
    "labels": Label("사례마다 실제 값", "양성은 1, 음성은 0으로 적습니다."),
    "predictions": Label("사례마다 예측", "양성은 1, 음성은 0으로 적습니다."),
    "scores": Label("사례마다 점수"),
    "threshold": Label("임계값"),
    "cutoff": Label("TP로 치는 IoU의 기준", advanced=True),
    "interpolation": Label(
        "보간 방법", options={"all": "모든 점 보간", "eleven": "11점 보간", "none": "보간하지 않음"}
    ),
}
