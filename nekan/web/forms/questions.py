"""The questions of a new class: a bundled spec, kinds picked from a list, or a spec's own text."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

from django import forms

from nekan.generator.spec.faults import SpecError
from nekan.generator.spec.loading import MAX_QUESTIONS
from nekan.model.numbers import exact_text
from nekan.web import catalogue
from nekan.web.forms.base import Form
from nekan.web.forms.fields import Choice, Choices, Described, Points, Text, Tick, WholeNumber

_TITLE = "분류 모델의 평가"
_MOST_OF_A_KIND = 20
_SOURCES = [("bundled", "준비된 학습지"), ("picked", "직접 고르기"), ("yaml", "YAML")]
_DIFFICULTIES = [("easy", "쉬움"), ("normal", "보통"), ("hard", "어려움")]
_OF_A_KIND = ("ask", "count", "points")


def spec_field(label: str) -> Text:
    """Not stripped, since indentation and line numbers matter in YAML."""
    attributes = {"class": "code", "rows": 18, "spellcheck": "false", "wrap": "off"}
    return Text(label, strip=False, widget=forms.Textarea(attributes))


def _described(topics: dict[str, catalogue.Topic]) -> list[tuple[str, Described]]:
    return [(name, Described(topic.title, topic.summary)) for name, topic in topics.items()]


def _asks(kind: str) -> list[tuple[str, str]]:
    return list(catalogue.ask_labels(kind).items())


@cache
def _kinds_fields() -> dict[str, forms.Field]:
    """Shared by every form, since the preview builds one for each pause in typing."""
    fields: dict[str, forms.Field] = {}
    for name, topic in catalogue.kinds().items():
        (usual,) = topic.spec.questions.values()
        fields |= {
            f"ask-{name}": Choices("물을 것", partial(_asks, name), initial=usual.asked),
            f"count-{name}": WholeNumber(
                "문제 수", 1, _MOST_OF_A_KIND, ["문제", "문항", "개"], initial=1
            ),
            f"points-{name}": Points("물음마다 배점", initial=1),
        }
    return fields


class QuestionsForm(Form):
    source = Choice("문제를 정하는 방법", _SOURCES, initial="bundled")
    bundled = Choice(
        "준비된 학습지", lambda: _described(catalogue.bundled()), initial=catalogue.FIRST
    )
    difficulty = Choice("난이도", _DIFFICULTIES, initial="normal", widget=forms.Select)
    choices = Tick("모두 객관식으로 내기")
    kind = Choices("문제 유형", lambda: _described(catalogue.kinds()))
    yaml = spec_field("명세")

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.initial["yaml"] = catalogue.bundled()[catalogue.FIRST].spec.text
        self.fields["sheet-title"] = Text(
            "학습지 제목", max_length=100, widget=forms.TextInput({"placeholder": _TITLE})
        )
        self.fields |= _kinds_fields()

    @property
    def chosen_source(self) -> str:
        return self["source"].value() or "bundled"

    def _fields_in_view(self) -> set[str]:
        if self.chosen_source != "picked":
            return {"source", self.chosen_source}
        of_kinds = {f"{key}-{kind}" for kind in self["kind"].data for key in _OF_A_KIND}
        return {"source", "sheet-title", "difficulty", "choices", "kind", *of_kinds}

    def clean(self) -> None:
        """A field that the page hides does not count, whatever was left in it."""
        for name in self.errors.keys() - self._fields_in_view():
            del self.errors[name]
        if self.errors:
            return
        if self.chosen_source == "bundled" and not self.cleaned_data["bundled"]:
            self.add_error("bundled", "학습지를 하나 고르세요.")
        elif self.chosen_source == "picked" and not self._picked():
            self.add_error("kind", "문제 유형을 하나 이상 고르세요.")
        elif self.chosen_source == "picked" and len(self._picked()) > MAX_QUESTIONS:
            self.add_error("kind", f"문제 수를 모두 합쳐 {MAX_QUESTIONS}개 안으로 줄이세요.")

    def _picked(self) -> list[dict[str, Any]]:
        data, questions = self.cleaned_data, []
        for kind in data["kind"]:
            asked, count, points = (data[f"{key}-{kind}"] for key in _OF_A_KIND)
            question = {"kind": kind, "points": exact_text(1 if points is None else points)}
            questions += [
                question | ({"ask": [*asked]} if asked else {}) for _ in range(count or 1)
            ]
        return questions

    def spec_text(self) -> str:
        data = self.cleaned_data
        if self.chosen_source == "yaml":
            return str(data["yaml"])
        if self.chosen_source == "bundled":
            return catalogue.bundled()[data["bundled"]].spec.text
        top = {
            "title": data["sheet-title"] or _TITLE,
            "difficulty": data["difficulty"] or "normal",
            "choices": 5 if data["choices"] else 0,
        }
        return catalogue.spec_yaml(top | {"questions": self._picked()})

    @contextmanager
    def spec_refusals(self) -> Iterator[None]:
        """Puts what is wrong with `spec_text()` beside the fields that it was written from."""
        is_picked = self.chosen_source == "picked"
        with self.refusals("kind" if is_picked else self.chosen_source):
            try:
                yield
            except SpecError as error:
                if not is_picked:
                    raise
                for field, words in self._in_pickers_terms(error):
                    self.add_error(field, words)

    def _in_pickers_terms(self, error: SpecError) -> list[tuple[str, str]]:
        """Without line numbers or keys, since this teacher has seen no spec."""
        picked, found = self._picked(), []
        for fault in error.faults:
            words = f"{fault.cause} {fault.fix}".strip()
            match fault.place:
                case ("questions", int(index), "ask" | "points" as key, *_):
                    found.append((f"{key}-{picked[index]['kind']}", words))
                case ("questions", int(index), *_):
                    words = "이대로는 문제를 만들 수 없습니다. 물음을 줄이거나 난이도를 바꾸세요."
                    found.append((f"ask-{picked[index]['kind']}", words))
                case _:
                    found.append(("kind", words))
        return list(dict.fromkeys(found))

    def complaints(self) -> list[str]:
        """Every error, for the preview, where no field stands beside it to say what it is about."""
        lines = []
        for name, errors in self.errors.items():
            topic = catalogue.kinds().get(name.partition("-")[2])
            where = f"{topic.title}, {self[name].label}: " if topic else ""
            lines += [f"{where}{error}" for error in errors]
        return lines
