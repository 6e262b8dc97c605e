"""Writing several misconceptions about one step as a table."""

from nekan.model.steps import Misconception


def wrong_rules(
    name: str, advice: str, reteach: str, *rules: tuple[str, str, str, str]
) -> tuple[Misconception, ...]:
    """A rule is (id, the wrong formula, title, what the student seems to have done)."""
    return tuple(
        Misconception(
            id, title, f"{did} 것 같습니다.", advice, reteach, ((name, formula),), (name,)
        )
        for id, formula, title, did in rules
    )
