"""Choice parts in words, with as many options as the spec's `choices` asks for."""

from collections.abc import Sequence

from nekan.generator.options import shuffled_part
from nekan.generator.questions import Question
from nekan.generator.streams import Stream
from nekan.model.blocks import Prose, Text
from nekan.model.variants import Option, Part


def option_count(question: Question, name: str) -> int:
    """How many options the teacher asked for; five if they did not say."""
    wanted = question.choices
    return (wanted.get(name, 0) if isinstance(wanted, dict) else wanted) or 5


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
