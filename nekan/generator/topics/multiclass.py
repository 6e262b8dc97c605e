"""The confusion matrix of several classes: a teacher's, or drawn, and its table."""

from fractions import Fraction
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from nekan.generator.data.cells import class_name
from nekan.generator.data.questions import DataQuestion
from nekan.generator.draw.streams import Stream
from nekan.generator.material import among, story_file
from nekan.generator.questions import Layout, TermsQuestion
from nekan.generator.scenarios import NEUTRAL, bundled_scenarios
from nekan.generator.spec.fields import Count, Names, Settings, whole
from nekan.generator.spec.labels import Label, titles
from nekan.generator.topics.case_lists import Series, ShortName
from nekan.model.blocks import Block, Matrix, Prose, Text

MAX_CLASSES = 10
_MAX_CASES = 5000

_Cases = Annotated[Series[ShortName], Field(max_length=_MAX_CASES)]
_Row = Annotated[Series[Count], Field(max_length=MAX_CLASSES)]


class ClassStory(Settings):
    id: str
    title: str
    case: str
    unit: str
    intro: str
    classes: tuple[str, ...] = ()


stories = story_file("class_tables.yaml", ClassStory)


class ClassTable(NamedTuple):
    """`rows[i][j]` cases of class i were predicted as class j."""

    story: ClassStory
    classes: tuple[str, ...]
    rows: tuple[tuple[int, ...], ...]

    @property
    def actual(self) -> list[int]:
        return [sum(row) for row in self.rows]

    @property
    def predicted(self) -> list[int]:
        return [sum(column) for column in zip(*self.rows, strict=True)]

    @property
    def hits(self) -> list[int]:
        return [row[index] for index, row in enumerate(self.rows)]

    @property
    def total(self) -> int:
        return sum(self.actual)

    @property
    def opening(self) -> str:
        intro = self.story.intro.replace("{total}", f"{self.total:,}{self.story.unit}")
        return f"{intro} 표는 그 결과를 나타낸 혼동행렬이다."

    def block(
        self, layout: Layout, *, totals: bool = False, tags: tuple[tuple[str, ...], ...] = ()
    ) -> Matrix:
        """`tags` has the shape of `rows`."""
        rows, names, axes = self.rows, self.classes, ["실제", "예측"]
        if totals:
            rows = (*((*row, sum(row)) for row in rows), (*self.predicted, self.total))
            names += ("합계",)
        cells = tuple(tuple(f"{count:,}" for count in row) for row in rows)
        if layout == "medical":
            cells, tags = tuple(zip(*cells, strict=True)), tuple(zip(*tags, strict=True))
            axes.reverse()
        return Matrix(
            axes[0], axes[1], names, names, cells, f"단위: {self.story.unit}", tags, totals
        )


class GivenTable(Settings):
    """A `matrix` whose rows are the actual classes, or each case's `labels` and `predictions`."""

    matrix: Annotated[
        tuple[_Row, ...],
        Field(max_length=MAX_CLASSES),
        Label("혼동행렬", "행이 실제 부류입니다. 행렬과 사례 중 하나만 적습니다.", item="행"),
    ] = ()
    labels: Annotated[_Cases, Label("사례마다 실제 부류")] = ()
    predictions: Annotated[_Cases, Label("사례마다 예측한 부류")] = ()
    classes: Annotated[Names[ShortName], Label("부류의 이름", item="부류")] = ()

    @property
    def names(self) -> tuple[str, ...]:
        seen = sorted({*self.labels, *self.predictions})
        return self.classes or tuple(seen or "ABCDEFGHIJ"[: len(self.matrix)])

    @model_validator(mode="after")
    def _square(self) -> Self:
        if bool(self.matrix) == bool(self.labels or self.predictions):
            raise ValueError(
                "matrix를 적거나, labels와 predictions를 적으세요. 둘 중 하나만 씁니다."
            )
        if len(self.labels) != len(self.predictions):
            raise ValueError("labels와 predictions의 개수가 다릅니다. 사례마다 하나씩 적으세요.")
        if unknown := sorted({*self.labels, *self.predictions} - {*self.names}):
            raise ValueError(f"classes에 없는 부류입니다: '{unknown[0]}'")
        size = len(self.names)
        if not 2 <= size <= MAX_CLASSES:
            raise ValueError(f"부류는 2개에서 {MAX_CLASSES}개까지 둘 수 있습니다 (지금 {size}개).")
        if self.matrix and any(len(line) != size for line in (self.matrix, *self.matrix)):
            raise ValueError(f"matrix의 행과 열은 부류의 수와 같이 {size}개씩이어야 합니다.")
        return self

    def table(self) -> ClassTable:
        pairs = list(zip(self.labels, self.predictions, strict=True))
        rows = self.matrix or tuple(
            tuple(pairs.count((actual, called)) for called in self.names) for actual in self.names
        )
        return ClassTable(_plain_story(), self.names, rows)


def _plain_story() -> ClassStory:
    intro = "분류 모델로 사례 {total}을(를) 분류했다."
    return ClassStory(id="plain", title="다중 분류", case="사례", unit="개", intro=intro)


class ClassQuestion(TermsQuestion, DataQuestion):
    reads = "classes"

    scenario: Annotated[Names[Annotated[str, among(stories)]], Label(options=titles(stories))] = ()
    layout: Layout = "standard"
    classes: Annotated[
        int, whole(3, 5), Label("부류의 수", options={"3": "3개", "4": "4개", "5": "5개"})
    ] = 3

    @property
    def stories(self) -> tuple[str, ...]:
        return self.scenario or (() if self.has_own_numbers else tuple(stories()))

    def scene(self, table: ClassTable, more: Prose = "") -> tuple[Block, ...]:
        """The story and the matrix, or the cases to count it from. `more` ends the story."""
        if self.shown_sample:
            story = {"case": table.story.case, "unit": table.story.unit, "intro": table.story.intro}
            return self.listing(bundled_scenarios()[NEUTRAL].model_copy(update=story), more)
        return Text(f"{table.opening} {more}".strip()), table.block(self.layout)

    def draw_table(self, rng: Stream) -> ClassTable:
        """Classes differ in size and in recall, so that the ways of averaging differ too."""
        if self.sample:
            classes, counts = self.sample.class_counts()
            story = stories()[rng.choice(self.scenario)] if self.scenario else _plain_story()
            return ClassTable(story, tuple(map(class_name, classes)), counts)
        story = rng.story({id: stories()[id] for id in self.stories})
        names = tuple(sorted(rng.sample(story.classes, self.classes), key=story.classes.index))
        if self.difficulty == "easy":
            sizes = [rng.choice(some) for some in ((40, 50), (20, 25), *[(10, 20)] * 3)]
        else:
            largest = (150, 400) if self.difficulty == "hard" else (50, 99)
            sizes = [rng.integer(*span) for span in (largest, (22, 48), *[(10, 24)] * 3)]
        # Most errors are predicted as one class, so that precision differs from recall.
        magnet = rng.integer(0, self.classes - 1)
        worst = Fraction(20 if rng.strained else 45, 100)
        rows = []
        for index, size in enumerate(rng.shuffled(sizes[: self.classes])):
            hits = rng.share_of(size, Fraction(4, 5) if index == magnet else worst, Fraction(9, 10))
            others = rng.shuffled([other for other in range(self.classes) if other != index])
            others.sort(key=lambda other: other == magnet)
            row, left = {index: hits}, size - hits
            for other in others[:-1]:
                row[other] = rng.integer(min(1, left // 2), left // 2)
                left -= row[other]
            row[others[-1]] = left
            rows.append(tuple(row[column] for column in range(self.classes)))
        return ClassTable(story, names, tuple(rows))
