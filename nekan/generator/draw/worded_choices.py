"""Choice parts whose options are words."""

from collections.abc import Sequence

from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Question
from nekan.model.blocks import Prose, Text
from nekan.model.steps import Misconception
from nekan.model.variants import Option, Part

UNDECIDED = Misconception(
    "undecided",
    "판단할 수 없다고 봄",
    "주어진 내용만으로는 판단할 수 없다고 생각한 것 같습니다.",
    "실제로는 어땠는지, 어느 쪽으로 판정했는지를 차례로 찾아보세요. 둘을 알면 답이 하나로 정해집니다.",
    "문제에서 ‘실제’와 ‘판정’을 나타내는 말에 서로 다른 밑줄을 긋게 해 보세요.",
    family="wrong-cell",
)
CANNOT_TELL = Option(
    "알 수 없다",
    misconception=UNDECIDED.id,
    why="실제와 판정을 모두 알 수 있으므로 하나로 정해진다.",
)
"""The fifth option, where a case has only four outcomes."""


def option_count(question: Question, name: str) -> int:
    """How many options the teacher asked for; five if they did not say."""
    return question.choices_for(name) or 5


def wants_five(question: Question, name: str) -> bool:
    """Whether a part that has four natural options needs a fifth."""
    return question.choices_for(name) == 5


def worded_choice(
    question: Question,
    rng: Stream,
    name: str,
    prompt: Prose,
    options: Sequence[Option],
    *working: Prose,
) -> Part:
    """`options` holds the key, then the wrong ones, likeliest first. They are printed shuffled,
    except that `CANNOT_TELL` comes last.
    """
    mixed = rng.shuffled(options[: option_count(question, name)])
    shown = tuple(sorted(mixed, key=lambda option: option is CANNOT_TELL))
    return Part(name, prompt, "choice", shown, shown.index(options[0]), tuple(map(Text, working)))
