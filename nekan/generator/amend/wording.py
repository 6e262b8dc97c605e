"""A variant in the teacher's words, with their picture.

Besides the steps, a sentence may hold `{original}` for the one that it replaces, and `{number1}`,
`{number2}` and so on for the numbers in that one. Not every printed number is a step: a threshold
is not.
"""

import re
from collections.abc import Mapping
from itertools import count

from msgspec.structs import replace

from nekan.generator.questions import Question
from nekan.generator.spec.faults import Place
from nekan.generator.spec.fields import FaultAt, suggestion
from nekan.model.blocks import Block, Picture, Text
from nekan.model.formulas import FormulaError, names_in
from nekan.model.text.korean import ParticleError
from nekan.model.text.prose import fill, placeholders, plain
from nekan.model.variants import Variant

ORIGINAL = "{original}"

_FROM_ORIGINAL = re.compile(r"\{(?:original|number([1-9]\d?))\}")
# Not the digit of F1 or of p1.
_NUMBER = re.compile(r"(?<![A-Za-z\d])\d+(?:,\d{3})*(?:\.\d+)?%?|\$\d+/\d+\$")


def numbers_in(sentence: str) -> list[str]:
    return _NUMBER.findall(sentence)


def numbers_as_placeholders(sentence: str) -> str:
    """One of our sentences, as a `wording` that gives the same for any student's numbers."""
    positions = count(1)
    return _NUMBER.sub(lambda _: f"{{number{next(positions)}}}", sentence)


def sentences_of(variant: Variant) -> dict[str, str]:
    """What `wording` can replace, by its keys. The `text` is the paragraph that opens the scene."""
    opening = variant.scene[0].text if variant.scene and isinstance(variant.scene[0], Text) else ""
    prompts = {part.name: part.prompt for part in variant.parts}
    return prompts | {"title": variant.title, "text": opening}


def reworded(variant: Variant, question: Question, picture: Picture | None) -> Variant:
    """In place of any earlier wording and picture. Its code, numbers and keys stay as they are.

    A sentence that cannot be filled is a `FaultAt`.
    """
    variant = as_drawn(variant)
    if not (question.wording or question.remarks or picture):
        return variant
    ours = sentences_of(variant)
    theirs = {
        key: _filled(("wording", key), text, ours[key], variant, question.asked)
        for key, text in question.wording.items()
        if key in ours
    }
    if "title" in theirs:
        theirs["title"] = " ".join(plain(theirs["title"]).split())
    remarks = {
        name: _filled(("remarks", name), text, "", variant, ())
        for name, text in question.remarks.items()
    }
    variant = _with_sentences(variant, theirs, remarks)
    return replace(
        variant,
        scene=_with_picture(variant.scene, picture) if picture else variant.scene,
        replaced=tuple((key, ours[key]) for key in theirs),
    )


def as_drawn(variant: Variant) -> Variant:
    """Without the teacher's wording, remarks and picture."""
    if any(isinstance(block, Picture) for block in variant.scene):
        scene = tuple(block for block in variant.scene if not isinstance(block, Picture))
        variant = replace(variant, scene=scene)
    if not (variant.replaced or any(part.remark for part in variant.parts)):
        return variant
    return replace(_with_sentences(variant, dict(variant.replaced), {}), replaced=())


def _with_sentences(
    variant: Variant, sentences: Mapping[str, str], remarks: Mapping[str, str]
) -> Variant:
    scene = variant.scene
    if "text" in sentences:
        rest = scene[1:] if scene and isinstance(scene[0], Text) else scene
        scene = (Text(sentences["text"]), *rest) if sentences["text"] else rest
    prompts = {key: text for key, text in sentences.items() if key not in ("title", "text")}
    parts = tuple(
        replace(part, prompt=prompts.get(part.name, part.prompt), remark=remarks.get(part.name, ""))
        for part in variant.parts
    )
    return replace(variant, title=sentences.get("title", variant.title), scene=scene, parts=parts)


def _with_picture(scene: tuple[Block, ...], picture: Picture) -> tuple[Block, ...]:
    """After the opening paragraphs, and before any table."""
    at = next((at for at, block in enumerate(scene) if not isinstance(block, Text)), len(scene))
    return (*scene[:at], picture, *scene[at:])


def own_formulas(text: str, variant: Variant) -> list[str]:
    """The placeholders that are formulas over the steps."""
    return [found[1] for found in placeholders(_FROM_ORIGINAL.sub("0", text), variant.values)]


def _filled(
    place: Place, text: str, original: str, variant: Variant, hidden: tuple[str, ...]
) -> str:
    numbers = numbers_in(original)

    def copied(found: re.Match[str]) -> str:
        if found[1] and int(found[1]) > len(numbers):
            cause = f"{found[0]}: 원래 문장에는 수가 {len(numbers)}개뿐입니다: ‘{plain(original)}’"
            raise FaultAt(place, cause)
        return numbers[int(found[1]) - 1] if found[1] else original

    try:
        for formula in own_formulas(text, variant):
            _check_names(place, names_in(formula), variant, hidden)
        text = _FROM_ORIGINAL.sub(copied, text.strip())
        return fill(text, variant.steps, variant.values, variant.decimals)
    except (FormulaError, ParticleError) as error:
        raise FaultAt(place, str(error)) from None


def _check_names(
    place: Place, names: frozenset[str], variant: Variant, hidden: tuple[str, ...]
) -> None:
    if shown := names.intersection(hidden):
        cause = f"학생이 구할 값({min(shown)})이 문제에 그대로 찍힙니다. 이 자리에서 빼세요."
        raise FaultAt(place, cause)
    if unknown := names.difference(variant.values):
        known = [*(name for name in variant.values if name not in hidden), "original", "number1"]
        name = min(unknown)
        raise FaultAt(place, f"이 문제에 없는 값입니다: '{name}'. {suggestion(name, known)}")
