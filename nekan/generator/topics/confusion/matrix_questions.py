"""A question that prints a whole 2×2 matrix, given or drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from nekan.generator.data.questions import DataQuestion
from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Layout, StoryQuestion
from nekan.generator.scenarios import Scenario
from nekan.generator.topics.confusion.margins import margin_steps
from nekan.generator.topics.confusion.matrices import Counts, GivenCounts, draw_counts, matrix_block
from nekan.generator.topics.confusion.rates import cell_steps, rate_steps
from nekan.model.blocks import Block, Prose, Text
from nekan.model.steps import Step
from nekan.model.subject.cells import TOTAL


class ShownMatrix(NamedTuple):
    """With a `listing` of cases, the student is shown that and has to count the matrix."""

    scenario: Scenario
    counts: Counts
    layout: Layout
    listing: tuple[Block, ...] = ()

    def scene(self, opening: Prose = "") -> tuple[Block, ...]:
        """The story and the table. `opening` replaces the usual story."""
        if self.listing:
            return self.listing
        usual = f"{self.scenario.opening(self.counts.total)} 표는 그 결과를 나타낸 혼동행렬이다."
        return Text(opening or usual), matrix_block(self.counts.texts(), self.scenario, self.layout)

    def steps(self, ask: Sequence[str]) -> tuple[Step, ...]:
        """The four cells, then the margins and rates among `ask`."""
        cells = cell_steps(self.counts, self.scenario)
        return (
            *((replace(step, most=TOTAL) for step in cells) if self.listing else cells),
            *margin_steps(ask, self.scenario),
            *rate_steps(ask, self.scenario, self.counts),
        )

    def working(self, lead: Prose = "") -> tuple[Block, ...]:
        """The solution's opening, in which the cells get their names."""
        if self.listing:
            lead = "사례를 세어 혼동행렬을 만들고, "
        return (
            Text(f"양성은 **{self.scenario.actual_positive}**이다. {lead}네 칸에 이름을 붙인다."),
            matrix_block(self.counts.texts(), self.scenario, self.layout, tagged=True),
        )


class MatrixQuestion(StoryQuestion, DataQuestion):
    given: GivenCounts | None = None

    def draw_matrix(self, rng: Stream, even: Sequence[str] = ()) -> ShownMatrix:
        """When the question is easy, the rates in `even` divide evenly."""
        scenario = self.pick_scenario(rng)
        if self.sample:
            listing = self.listing(scenario) if self.shown_sample else ()
            return ShownMatrix(scenario, Counts(*self.sample_counts()), self.layout, listing)
        if self.given:
            return ShownMatrix(scenario, self.given.counts(), self.layout)
        return ShownMatrix(scenario, draw_counts(rng, scenario, self.difficulty, even), self.layout)
