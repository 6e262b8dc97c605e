"""Choice parts whose options are words."""

from collections.abc import Sequence

from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Question
from nekan.model.blocks import Prose, Text
from nekan.model.variants import Option, Part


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
    shown = tuple(rng.shuffled(options[: option_count(question, name)]))
    return Part(name, prompt, "choice", shown, shown.index(options[0]), tuple(map(Text, working)))
