"""A few Korean words for each part that a kind can ask, taken from sample questions."""

import json
from functools import cache

from nekan.generator.draw.sheets import draw_question
from nekan.generator.draw.streams import Stream
from nekan.generator.kinds import kind_named
from nekan.generator.spec.loading import parse_spec
from nekan.model.text.prose import plain

_SAMPLES = 2


@cache
def part_titles(kind: str) -> dict[str, str]:
    """By the names in `ask`. A kind that the teacher writes has none."""
    if kind_named(kind).starters:
        return {}
    return {name: _title(kind, name) for name in kind_named(kind).askable()}


def _title(kind: str, name: str) -> str:
    spec = parse_spec(json.dumps({"questions": [{"kind": kind, "ask": [name]}]}), kind)
    (question,) = spec.questions.values()
    samples = [draw_question(spec, question, Stream("label", turn)) for turn in range(_SAMPLES)]
    titles = [step.label for one in samples if (step := one.step(one.parts[0]))]
    if not titles and name[-1].isdigit():
        return f"물음 {name[-1]}"
    # A prompt's last sentence is its question.
    titles = titles or [plain(one.parts[0].prompt).rpartition(". ")[2] for one in samples]
    return titles[0] if len(set(titles)) == 1 else f"예: {min(titles, key=len)}"
