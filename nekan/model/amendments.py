"""The school's record of what was changed in a class after its sheets were issued."""

from collections.abc import Mapping
from fractions import Fraction

from msgspec.structs import replace

from nekan.model.blocks import Frozen


class Change(Frozen, frozen=True):
    """One thing that was changed, in words. `where` is its printed number, such as `A형 3(2)`."""

    where: str
    what: str
    before: str = ""
    after: str = ""

    def __str__(self) -> str:
        values = " → ".join(filter(None, [self.before, self.after]))
        return f"{self.where} {self.what}".strip() + (f": {values}" if values else "")


class Rescored(Frozen, frozen=True):
    """`student` is an id. `before` and `after` are (score, most possible).

    It is `pending` if the score could still change afterwards.
    """

    student: str
    before: tuple[Fraction, Fraction]
    after: tuple[Fraction, Fraction]
    reasons: tuple[str, ...]
    pending: bool = False


class Amendment(Frozen, frozen=True):
    """The changes that were made together. `time` is ISO 8601, with its zone.

    With `reprint`, they changed what the worksheets say.
    """

    time: str
    reason: str
    changes: tuple[Change, ...]
    rescored: tuple[Rescored, ...] = ()
    reprint: bool = False

    def renumbered(self, new_ids: Mapping[str, str]) -> "Amendment":
        """About the same students, after these ids were corrected. An old id may now be another's."""
        rescored = (
            replace(one, student=new_ids.get(one.student, one.student)) for one in self.rescored
        )
        return replace(self, rescored=tuple(rescored))
