"""Named entities in IOB2 tags, and sentences on which a tagger makes typical errors."""

from collections.abc import Sequence
from typing import NamedTuple

from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Difficulty
from nekan.generator.topics.text.sentences import material
from nekan.model.text.korean import with_particles

OUTSIDE = "O"


class Entity(NamedTuple):
    start: int
    end: int
    type: str

    def overlaps(self, other: "Entity") -> bool:
        return self.start < other.end and other.start < self.end


class Tagged(NamedTuple):
    """One sentence with its true and predicted tags."""

    tokens: Sequence[str]
    truth: Sequence[str]
    predicted: Sequence[str]


def entities_in(tags: Sequence[str]) -> list[Entity]:
    """Strict IOB2, as in seqeval: an I tag that continues no B tag is part of no entity."""
    found: list[Entity] = []
    for nth, tag in enumerate(tags):
        if tag.startswith("B-"):
            found.append(Entity(nth, nth + 1, tag[2:]))
        elif found and found[-1].end == nth and tag == f"I-{found[-1].type}":
            found[-1] = found[-1]._replace(end=nth + 1)
    return found


MOST_SENTENCES = 3


def draw_tagged(rng: Stream, difficulty: Difficulty) -> list[Tagged]:
    """Sentences with at least one wrong boundary, and one wrong type or missed entity."""
    count = {"easy": 2, "normal": rng.integer(2, 3), "hard": MOST_SENTENCES}[difficulty]
    further = rng.integer(0, 2 * count - 2) if difficulty != "hard" else rng.integer(1, 4)
    words = {type: rng.shuffled(names) for type, names in material().entities.items()}
    frames = rng.stories({one: one for one in material().entity_sentences})
    sentences = [_sentence(one, words) for one in frames[:count]]
    total = sum(len(truth) for _, truth, _ in sentences)
    errors = ["boundary", rng.choice(("type", "missed"))]
    errors += [rng.choice(("boundary", "type", "missed")) for _ in range(further)]
    errors = errors[: total - 1]
    errors = rng.shuffled(errors + [""] * (total - len(errors)))
    tagged = []
    for tokens, truth, decoy in sentences:
        predicted = [one for entity in truth if (one := _guess(rng, entity, errors.pop()))]
        if rng.chance(45) and not any(one.start <= decoy < one.end for one in predicted):
            predicted.append(Entity(decoy, decoy + 1, rng.choice(("기관", "지명"))))
        tagged.append(Tagged(tokens, _tags(truth, len(tokens)), _tags(predicted, len(tokens))))
    return tagged


def _sentence(template: str, words: dict[str, list[str]]) -> tuple[list[str], list[Entity], int]:
    """The tokens, the entities, and the position of the word that looks like one."""
    tokens: list[str] = []
    entities, decoy = [], 0
    for piece in template.split():
        if piece in words:
            name = words[piece].pop().split()
            entities.append(Entity(len(tokens), len(tokens) + len(name), piece))
            tokens += name
        elif piece.startswith("*"):
            decoy = len(tokens)
            tokens.append(piece[1:])
        elif "(" in piece:
            tokens.append(with_particles(tokens[-1] + piece).removeprefix(tokens[-1]))
        else:
            tokens.append(piece)
    return tokens, entities, decoy


def _guess(rng: Stream, entity: Entity, error: str) -> Entity | None:
    match error:
        case "missed":
            return None
        case "type":
            return entity._replace(type="기관" if entity.type != "기관" else "지명")
        case "boundary" if entity.end - entity.start > 1 and rng.chance(70):
            return entity._replace(end=entity.end - 1)
        case "boundary":
            return entity._replace(end=entity.end + 1)
    return entity


def _tags(entities: Sequence[Entity], length: int) -> list[str]:
    tags = [OUTSIDE] * length
    for start, end, type in entities:
        tags[start:end] = [f"B-{type}"] + [f"I-{type}"] * (end - start - 1)
    return tags
