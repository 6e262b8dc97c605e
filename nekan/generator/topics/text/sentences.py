"""The Korean sentences of the language exercises."""

from functools import cache

from nekan.generator.material import read_material
from nekan.generator.spec.fields import Settings


class ChatbotReply(Settings):
    question: str
    claims: tuple[str, ...]


class Material(Settings):
    """`language.yaml` explains each."""

    paraphrases: tuple[tuple[str, ...], ...]
    entity_sentences: tuple[str, ...]
    entities: dict[str, tuple[str, ...]]
    answers: tuple[ChatbotReply, ...]


@cache
def material() -> Material:
    return Material.model_validate(read_material("language.yaml"))
