"""A question answered in sentences, which the teacher marks."""

from typing import Literal

from nekan.generator.fields import Names, Words
from nekan.generator.questions import Draft, Question
from nekan.generator.streams import Stream
from nekan.model.blocks import Box, Text
from nekan.model.variants import Part


class Written(Question):
    label = "서술형"
    summary = "서술형 문제. 학생이 글로 답하고 선생님이 채점한다"

    title: Words = "서술형"
    text: str = ""
    prompt: str
    solution: str = ""
    ask: Names[Literal["answer"]] = ("answer",)

    @property
    def fixed(self) -> bool:
        return True

    def draft(self, rng: Stream) -> Draft:
        model_answer = tuple(line for line in self.solution.splitlines() if line.strip())
        working = (Box("모범 답안", model_answer),) if model_answer else ()
        return Draft(
            title=self.title,
            intent="배운 개념을 자기 말로 설명할 수 있다.",
            scene=tuple(Text(line) for line in self.text.splitlines() if line.strip()),
            steps=(),
            parts=(Part("answer", self.prompt, "written", working=working),),
            misconceptions=(),
        )
