"""Hypothesis tests seen as a classifier: rejecting the null hypothesis is a positive prediction."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated

from nekan.generator.draw.streams import Stream
from nekan.generator.material import among, story_file
from nekan.generator.questions import TermsQuestion
from nekan.generator.scenarios import Scenario
from nekan.generator.spec.fields import Names, Settings
from nekan.generator.spec.labels import Label, titles
from nekan.model.blocks import Box
from nekan.model.steps import Misconception
from nekan.model.subject.cells import Cell

OUTCOMES: dict[Cell, str] = {
    "fp": "제1종 오류",
    "fn": "제2종 오류",
    "tp": "거짓인 귀무가설을 기각한 옳은 결정",
    "tn": "참인 귀무가설을 기각하지 않은 옳은 결정",
}
SWAPPED_TYPES = Misconception(
    "swapped-types",
    "제1종 오류와 제2종 오류를 바꿈",
    "제1종 오류와 제2종 오류를 바꿔 생각한 것 같습니다.",
    "제1종 오류는 참인 귀무가설을 기각하는 것이고, 제2종 오류는 거짓인 귀무가설을 기각하지 못하는 것입니다.",
    "‘기각 = 양성 판정’을 먼저 쓰고, 두 오류를 혼동행렬의 FP와 FN 칸에 적게 해 보세요.",
)


class Study(Settings):
    """Many tests of one pair of hypotheses. The last four sentences tell the story of one test."""

    id: str
    title: str
    case: str
    unit: str
    h0: str
    h1: str
    intro: str
    rejected: str
    retained: str
    h0_true: str
    h1_true: str

    @cached_property
    def scenario(self) -> Scenario:
        return Scenario(
            id=self.id,
            title=self.title,
            case=self.case,
            unit=self.unit,
            intro=self.intro,
            positive="귀무가설 거짓",
            negative="귀무가설 참",
            prediction="검정 결과",
            called_positive="기각함",
            called_negative="기각 못 함",
            actual_positive=f"귀무가설이 거짓인 {self.case}",
            actual_negative=f"귀무가설이 참인 {self.case}",
            predicted_positive=f"귀무가설이 기각된 {self.case}",
            predicted_negative=f"귀무가설이 기각되지 않은 {self.case}",
        )

    @property
    def hypotheses(self) -> Box:
        return Box("가설", (f"귀무가설: {self.h0}", f"대립가설: {self.h1}"))


studies = story_file("significance.yaml", Study)


class StudyQuestion(TermsQuestion):
    scenario: Annotated[Names[Annotated[str, among(studies)]], Label(options=titles(studies))] = ()

    @property
    def stories(self) -> Sequence[str]:
        """The teacher's own numbers get the same study for everyone, unless several are named."""
        return self.scenario or list(studies())[: 1 if self.has_own_numbers else None]

    def pick_study(self, rng: Stream) -> Study:
        return rng.story({id: studies()[id] for id in self.stories})
