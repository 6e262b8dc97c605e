"""Seeded, short runs. `NEKAN_FUZZ=50 pytest tests/fuzz` tries fifty times as many, and new ones."""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

_TIMES = int(os.environ.get("NEKAN_FUZZ", "1"))


def examples(count):
    return settings(
        max_examples=count * _TIMES,
        derandomize=_TIMES == 1,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


def made_of(*pieces, most=14):
    """Text from the pieces that a parser knows, and now and then any character."""
    known = st.sampled_from(pieces)
    any_one = st.characters(exclude_categories=["Cs"])
    return st.lists(st.one_of(*[known] * 9, any_one), max_size=most).map("".join)
