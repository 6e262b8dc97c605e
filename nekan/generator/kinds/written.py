"""A question answered in sentences, which the teacher marks."""

from typing import Annotated, Literal, Self

from nekan.generator.topics import kit


class Written(kit.Question):
    label = "서술형"
    summary = "서술형 문제. 학생이 글로 답하고 선생님이 채점한다"
    starters = (
        kit.Starter(
            "서술형",
            "학생이 글로 답하고 선생님이 채점한다",
            {"prompt": "물음을 적으세요."},
            hides=(
                "difficulty",
                "choices",
                "decimals",
                "tolerance",
                "follow_through",
                "partial_credit",
            ),
        ),
    )

    title: kit.Words = "서술형"
    text: Annotated[str, kit.Label("지문", lines=True)] = ""
    prompt: Annotated[str, kit.Label("물음", lines=True)]
    solution: Annotated[str, kit.Label("모범 답안", lines=True)] = ""
    ask: Annotated[kit.Names[Literal["answer"]], kit.Label(options={"answer": "답안"})] = (
        "answer",
    )

    @property
    def fixed(self) -> bool:
        return True

    @property
    def written_parts(self) -> tuple[str, ...]:
        return self.ask

    def drawing(self) -> dict[str, object]:
        return {"kind": self.kind}

    def redraft(self, variant: kit.Variant, was: Self) -> kit.Draft:
        return self._draft()

    def draft(self, rng: kit.Stream) -> kit.Draft:
        return self._draft()

    def _draft(self) -> kit.Draft:
        model_answer = tuple(line for line in self.solution.splitlines() if line.strip())
        working = (kit.Box("모범 답안", model_answer),) if model_answer else ()
        return kit.Draft(
            title=self.title,
            intent="배운 개념을 자기 말로 설명할 수 있다.",
            scene=tuple(kit.Text(line) for line in self.text.splitlines() if line.strip()),
            steps=(),
            parts=(kit.Part("answer", self.prompt, "written", working=working),),
            misconceptions=(),
        )
