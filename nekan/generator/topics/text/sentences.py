"""The Korean sentences of the language exercises."""

import re
from collections.abc import Container
from functools import cache
from typing import NamedTuple

from nekan.generator.material import read_material
from nekan.generator.spec.fields import Settings


class Passage(Settings):
    """One meaning in several wordings: a translation of `english`, or a summary of `source`."""

    id: str
    english: str
    source: str
    slots: tuple[str, ...]

    def english_without(self, omitted: Container[int]) -> str:
        """`omitted` are slots, counted from 0."""
        return re.sub(
            r"\[(\d)(.+?)\]", lambda m: "" if int(m[1]) - 1 in omitted else m[2], self.english
        )


class Fact(NamedTuple):
    """As a document has it, as an answer claims it, and as an answer might get it wrong."""

    document: str
    claim: str
    distorted: str = ""


class ChatbotReply(Settings):
    id: str
    question: str
    facts: tuple[Fact, ...]


class Material(Settings):
    """`language.yaml` explains each."""

    passages: tuple[Passage, ...]
    entity_sentences: tuple[str, ...]
    entities: dict[str, tuple[str, ...]]
    answers: tuple[ChatbotReply, ...]


@cache
def material() -> Material:
    return Material.model_validate(read_material("language.yaml"))


@cache
def passages() -> dict[str, Passage]:
    return {f"passage-{one.id}": one for one in material().passages}


@cache
def replies() -> dict[str, ChatbotReply]:
    return {f"reply-{one.id}": one for one in material().answers}
