"""Choice parts whose options are words. Numbers become choices in `choices`."""

from collections.abc import Iterable, Sequence

from nekan.generator.questions import Question
from nekan.generator.streams import Stream
from nekan.model.blocks import Block, Prose, Text
from nekan.model.variants import Option, Part


def shuffled_part(
    rng: Stream, name: str, prompt: Prose, key: Option, wrong: Iterable[Option], *working: Block
) -> Part:
    options = rng.shuffled([key, *wrong])
    return Part(name, prompt, "choice", tuple(options), options.index(key), working)


def option_count(question: Question, name: str) -> int:
    """How many options the teacher asked for; five if they did not say."""
    return question.choices_for(name) or 5


def worded_choice(
    question: Question,
    rng: Stream,
    name: str,
    prompt: Prose,
    options: Sequence[Option],
    *working: Prose,
) -> Part:
    """`options` holds the key, then the wrong ones, likeliest first. They are printed shuffled."""
    key, *wrong = options[: option_count(question, name)]
    return shuffled_part(rng, name, prompt, key, wrong, *map(Text, working))
