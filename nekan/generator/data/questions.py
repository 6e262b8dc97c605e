"""A question that can be asked about a real model's predictions."""

from fractions import Fraction
from typing import Annotated, ClassVar, Literal, Self

from pydantic import PrivateAttr, model_validator

from nekan.generator.data.cells import as_code, class_name
from nekan.generator.data.python_code import python_box
from nekan.generator.data.samples import DrawnSample
from nekan.generator.data.settings import USUAL_THRESHOLD, Data
from nekan.generator.data.sources import Source
from nekan.generator.questions import Draft, Question
from nekan.generator.scenarios import NEUTRAL, Scenario
from nekan.generator.spec.fields import FaultAt
from nekan.generator.spec.labels import Label
from nekan.generator.topics.case_lists import number_text
from nekan.model.blocks import Block, Note, Prose, Text
from nekan.model.samples import sample_file

# A real model's rates lie close to 0 or 1, where two decimals seldom tell mistakes apart.
_PLACES_FOR_A_FILE = 3
# Among hundreds of rows, these mistakes may move a rate by less than its last decimal.
_BY_A_FEW_ROWS = frozenset(
    {
        "strict-threshold",
        "fixed-half",
        "auc-ties-lost",
        "auc-ties-won",
        "auc-missing-end",
        "roc-first-point",
    }
)


class DataQuestion(Question):
    """A kind's `draft` takes its numbers from `sample` if there is one, and shows it with `listing`.

    The spec's reader sets the `source`. The draw then sets each `sample` on a copy of the question.
    """

    reads: ClassVar[Literal["scores", "predictions", "classes"]] = "predictions"
    """Scores to be ranked, predictions of positive or negative, or predictions of any class."""
    shows: ClassVar[Literal["rows", "counts", "either"]] = "either"
    """Whether the student is given the rows or what was counted in them. `counted` picks for either."""

    data: Annotated[
        Data | None,
        Label(
            "실제 모델의 예측 결과로 내기",
            "학생마다 파일에서 다른 행을 뽑아 줍니다.",
            advanced=True,
        ),
    ] = None

    _source: Source | None = PrivateAttr(None)
    _sample: DrawnSample | None = PrivateAttr(None)

    @model_validator(mode="after")
    def _data_suits(self) -> Self:
        if not self.data:
            return self
        if self.fixed:
            raise FaultAt(("data",), "given과 data는 함께 쓸 수 없습니다. 하나를 지우세요.")
        if self.reads == "scores" and not self.data.score:
            raise FaultAt(("data",), "이 유형에는 점수가 적힌 열(score)이 필요합니다.")
        if self.reads == "classes" and not self.data.prediction:
            raise FaultAt(("data",), "이 유형에는 예측한 부류가 적힌 열(prediction)이 필요합니다.")
        if self.reads == "classes" and self.data.threshold is not None:
            raise FaultAt(("data", "threshold"), "이 유형에는 임계값이 없습니다. 이 줄을 지우세요.")
        if self.shows == "rows" and self.data.counted:
            raise FaultAt(
                ("data", "counted"), "이 유형은 학생이 행을 직접 세는 문제입니다. 이 줄을 지우세요."
            )
        return self

    @property
    def source(self) -> Source | None:
        return self._source

    @property
    def sample(self) -> DrawnSample | None:
        return self._sample

    def with_source(self, source: Source) -> Self:
        copy = self.model_copy()
        copy._source = source
        return copy

    def with_sample(self, sample: DrawnSample) -> Self:
        copy = self.model_copy()
        copy._sample = sample
        return copy

    @property
    def is_on_a_file(self) -> bool:
        return self._source is not None and self._source.form == "file"

    @property
    def places(self) -> int:
        return self.decimals or (_PLACES_FOR_A_FILE if self.is_on_a_file else super().places)

    @property
    def set_threshold(self) -> Fraction | None:
        """The teacher's, or the usual one where scores have to stand for predictions."""
        if not self.data:
            return None
        if self.data.threshold is not None:
            return self.data.threshold
        return USUAL_THRESHOLD if self.reads == "predictions" and not self.data.prediction else None

    @property
    def has_own_numbers(self) -> bool:
        return self.fixed or self.data is not None

    @property
    def shown_sample(self) -> DrawnSample | None:
        """The sample, if the student is given its rows and so has to count them."""
        return None if not self._sample or self._sample.is_counted else self._sample

    def sample_counts(self) -> tuple[int, int, int, int]:
        """TP, FN, FP and TN of the sample."""
        assert self._sample
        return self._sample.counts(self.set_threshold)

    def drawing(self) -> dict[str, object]:
        """A file that has changed gives other questions, though the spec reads the same."""
        return super().drawing() | {"data": (self.data, self._source)}

    def completed(self, draft: Draft) -> Draft:
        """A counted sample's rows go with the question unseen. A file's solution gets its code."""
        if not self.sample:
            return draft
        if self.sample.is_counted:
            return draft._replace(scene=(*draft.scene, self.sample.block))
        if not self.sample.is_file:
            return draft
        asked = [part.name for part in draft.parts]
        box = python_box(self.sample.source, self.id, self.set_threshold, draft.python, asked)
        return draft._replace(working=(*draft.working, box), faint=draft.faint | _BY_A_FEW_ROWS)

    def listing(self, scenario: Scenario, more: Prose = "") -> tuple[Block, ...]:
        """A scene's opening for a sample that is printed or in a file. `more` ends its first paragraph."""
        assert self.sample
        source = self.sample.source
        if "total" in self.asked:
            story = f"{scenario.title}의 결과가 있다."
        else:
            story = scenario.opening(source.rows)
        results = [
            word for word, name in (("점수", source.score), ("예측", source.prediction)) if name
        ]
        holds = f"{scenario.case}마다 실제 부류와 {', '.join(results)}"
        where = (
            f"자료 파일에는 {holds}이(가) 한 행씩 적혀 있다."
            if self.is_on_a_file
            else f"표는 {holds}을(를) 나타낸 것이다."
        )
        opening = Text(" ".join(filter(None, [story, where, self._positive(scenario), more])))
        blocks: list[Block] = [opening, self.sample.block]
        if self.reads == "predictions" and self.set_threshold is not None:
            blocks.append(
                Text(f"점수가 **{number_text(self.set_threshold)} 이상**이면 양성으로 예측한다.")
            )
        elif self.reads == "scores" and source.prediction:
            blocks.append(
                Note("이 문제에서는 자료에 적힌 예측을 쓰지 않고, 점수로 예측을 새로 정한다.")
            )
        return (*blocks, *self._file_notes(source)) if self.is_on_a_file else tuple(blocks)

    def _positive(self, scenario: Scenario) -> Prose:
        assert self._source
        positive = self._source.positive
        if positive and scenario.id != NEUTRAL:
            return f"양성은 **{scenario.actual_positive}**이다."
        return f"양성은 **‘{class_name(positive)}’** 부류이다." if positive not in ("", "1") else ""

    def _file_notes(self, source: Source) -> tuple[Note, ...]:
        roles = {"실제 부류": source.truth, "점수": source.score, "예측": source.prediction}
        columns = ", ".join(f"{role}: {as_code(name)}" for role, name in roles.items() if name)
        spelling = source.predictions.spelling(source.positive) if source.positive else ""
        positive = f" 양성을 뜻하는 값은 {as_code(spelling)}이다." if spelling else ""
        return (
            Note(f"파일의 열은 다음과 같다. {columns}.{positive}"),
            Note(
                f"자료 파일({as_code(sample_file('학번', self.id))})은 학생마다 다르다. "
                "자기 파일로 파이썬이나 엑셀에서 계산한다."
            ),
        )
