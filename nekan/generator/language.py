"""The Korean sentences of the language exercises."""

from functools import cache
from importlib.resources import files

from nekan.generator.documents import read_document
from nekan.generator.fields import Settings


class Answer(Settings):
    question: str
    claims: tuple[str, ...]


class Material(Settings):
    """`language.yaml` explains each."""

    paraphrases: tuple[tuple[str, ...], ...]
    entity_sentences: tuple[str, ...]
    entities: dict[str, tuple[str, ...]]
    answers: tuple[Answer, ...]


@cache
def material() -> Material:
    text = files("nekan.generator").joinpath("language.yaml").read_text(encoding="utf-8")
    return Material.model_validate(read_document(text, "").data)
