"""What there is to choose from: bundled specs and kinds, described by themselves."""

from functools import cache
from typing import NamedTuple

import yaml

from nekan.generator.kinds import kind_named, kind_names
from nekan.generator.spec.bundled import bundled_names, bundled_summary, bundled_text
from nekan.generator.spec.loading import Spec, parse_spec

FIRST = "basic"


class Topic(NamedTuple):
    """A bundled spec, or one kind with its usual settings."""

    name: str
    title: str
    summary: str
    text: str

    @property
    def spec(self) -> Spec:
        """Not needed for a list of topics, and slow where the spec names a data file."""
        return _parsed(self.text, self.name)


_parsed = cache(parse_spec)


@cache
def bundled() -> dict[str, Topic]:
    topics = {}
    for name in sorted(bundled_names(), key=lambda name: name != FIRST):
        text = bundled_text(name)
        topics[name] = Topic(name, yaml.safe_load(text)["title"], bundled_summary(name), text)
    return topics


@cache
def kinds() -> dict[str, Topic]:
    """The kinds that need no text from a teacher, in the order of teaching."""
    topics = {}
    for name in sorted(kind_names(), key=lambda name: kind_named(name).teaching_order):
        kind = kind_named(name)
        needed = {key for key, field in kind.model_fields.items() if field.is_required()}
        if needed <= {"kind", "id"}:
            text = f"questions: [{{kind: {name}}}]"
            topics[name] = Topic(name, kind.label, f"{kind.summary}.", text)
    return topics
