"""What there is to choose from: bundled specs and kinds, described by themselves."""

from functools import cache
from typing import Any, NamedTuple

import yaml

from nekan.generator.draw.sheets import draw_question
from nekan.generator.draw.streams import Stream
from nekan.generator.kinds import kind_named, kind_names
from nekan.generator.spec.bundled import bundled_names, bundled_summary, bundled_text
from nekan.generator.spec.loading import Spec, parse_spec
from nekan.model.text.prose import plain

FIRST = "basic"
_SAMPLES = 2


class Topic(NamedTuple):
    """A bundled spec, or one kind with its usual settings."""

    name: str
    title: str
    summary: str
    spec: Spec


def spec_yaml(data: dict[str, Any]) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=1000)


def _one_question(kind: str, **settings: object) -> Spec:
    return parse_spec(spec_yaml({"questions": [{"kind": kind, **settings}]}), kind)


@cache
def bundled() -> dict[str, Topic]:
    topics = {}
    for name in sorted(bundled_names(), key=lambda name: name != FIRST):
        spec = parse_spec(bundled_text(name), name)
        topics[name] = Topic(name, spec.heading.title, bundled_summary(name), spec)
    return topics


@cache
def kinds() -> dict[str, Topic]:
    """The kinds that need no text from a teacher, in the order of teaching."""
    topics = {}
    for name in sorted(kind_names(), key=lambda name: kind_named(name).teaching_order):
        kind = kind_named(name)
        needed = {key for key, field in kind.model_fields.items() if field.is_required()}
        if needed <= {"kind", "id"}:
            topics[name] = Topic(name, kind.label, f"{kind.summary}.", _one_question(name))
    return topics


@cache
def ask_labels(kind: str) -> dict[str, str]:
    """Each name that can be asked, in the words of sample questions."""
    return {name: _label(kind, name) for name in kind_named(kind).askable()}


def _label(kind: str, name: str) -> str:
    spec = _one_question(kind, ask=[name])
    (question,) = spec.questions.values()
    samples = [draw_question(spec, question, Stream("label", turn)) for turn in range(_SAMPLES)]
    labels = [step.label for one in samples if (step := one.step(one.parts[0]))]
    if not labels and name[-1].isdigit():
        return f"물음 {name[-1]}"
    # A prompt's last sentence is its question.
    labels = labels or [plain(one.parts[0].prompt).rpartition(". ")[2] for one in samples]
    return labels[0] if len(set(labels)) == 1 else f"예: {min(labels, key=len)}"
