"""A question that prints a whole 2×2 matrix, given or drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Layout, StoryQuestion
from nekan.generator.scenarios import Scenario
from nekan.generator.topics.confusion.margins import margin_steps
from nekan.generator.topics.confusion.matrices import Counts, GivenCounts, draw_counts, matrix_block
from nekan.generator.topics.confusion.rates import cell_steps, rate_steps
from nekan.model.blocks import Block, Prose, Text
from nekan.model.steps import Step


class ShownMatrix(NamedTuple):
    scenario: Scenario
    counts: Counts
    layout: Layout

    def scene(self, opening: Prose = "") -> tuple[Block, ...]:
        """The story and the table. `opening` replaces the usual story."""
        usual = f"{self.scenario.opening(self.counts.total)} 표는 그 결과를 나타낸 혼동행렬이다."
        return Text(opening or usual), matrix_block(self.counts.texts(), self.scenario, self.layout)

    def steps(self, ask: Sequence[str]) -> tuple[Step, ...]:
        """The four cells, then the margins and rates among `ask`."""
        return (
            *cell_steps(self.counts, self.scenario),
            *margin_steps(ask, self.scenario),
            *rate_steps(ask, self.scenario, self.counts),
        )

    def working(self, lead: Prose = "") -> tuple[Block, ...]:
        """The solution's opening, in which the cells get their names."""
        return (
            Text(f"양성은 **{self.scenario.actual_positive}**이다. {lead}네 칸에 이름을 붙인다."),
            matrix_block(self.counts.texts(), self.scenario, self.layout, tagged=True),
        )


class MatrixQuestion(StoryQuestion):
    given: GivenCounts | None = None

    def draw_matrix(self, rng: Stream, even: Sequence[str] = ()) -> ShownMatrix:
        """When the question is easy, the rates in `even` divide evenly."""
        scenario = self.pick_scenario(rng)
        if self.given:
            return ShownMatrix(scenario, self.given.counts(), self.layout)
        return ShownMatrix(scenario, draw_counts(rng, scenario, self.difficulty, even), self.layout)
