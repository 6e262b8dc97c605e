"""Short ways to get specs and variants in tests."""

import json

from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.spec.loading import parse_spec


def spec_of(*questions, **top):
    """A spec from dictionaries. JSON is YAML."""
    return parse_spec(json.dumps({**top, "questions": questions}, ensure_ascii=False), "test.yaml")


def variants_of(question, count=1, seed="test", **top):
    spec = spec_of(question, **top)
    return [draw_sheet(spec, seed, str(student)).variants[0] for student in range(count)]
