"""The ledger and the matching as they bear on one student, at a cost that the class's size does not raise.

A submission by link is its sender's and touches nobody else. So all else (tables, scans, decisions)
is matched once for the class, and kept until the teacher does something. Each student's own
records are then laid over it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from nekan.classroom.home.log import Log
from nekan.classroom.responses.identify_student import Matching, is_senders, match, with_own
from nekan.classroom.responses.ledger import Ledger
from nekan.classroom.responses.review_items import Suspects, suspects_of
from nekan.model.classes import Classroom
from nekan.model.records import FeedbackShown, Record, Ruling, Submission


class Share(NamedTuple):
    """Ask these only about the student whose share it is."""

    ledger: Ledger
    matching: Matching
    suspects: Suspects


class _Backdrop:
    """The teacher's records, matched, with any submissions by link that are not simply their sender's."""

    def __init__(self, classroom: Classroom, log: Log) -> None:
        self.classroom = classroom
        ruled = {one.subject for at in log.by_teacher if type(one := log[at]) is Ruling}
        self.contested = {
            at
            for positions in log.by_student.values()
            for at in positions
            if type(one := log[at]) is Submission
            if one.id in ruled or not is_senders(classroom, one)
        }
        self.ledger = Ledger(log[:], sorted([*log.by_teacher, *self.contested]))
        self.matching = match(classroom, self.ledger)
        self.suspects = suspects_of(self.ledger, self.matching.directory)
        self._checked = log[:]

    def holds_for(self, classroom: Classroom, log: Log) -> bool:
        """Another thread's log may be shorter, and one that was read in a transaction may differ."""
        common = min(len(log), len(self._checked))
        if (
            classroom is not self.classroom
            or (common and log[common - 1] is not self._checked[common - 1])
            or max(self.contested, default=-1) >= len(log)
        ):
            return False
        newer = log[common:]
        if not all(is_senders(classroom, one) for one in newer if type(one) is Submission):
            return False
        self._checked += newer
        return True


def teachers_ledger(records: Sequence[Record]) -> Ledger:
    """Without what students did on the web."""
    log = Log.of(records)
    return log.until_teacher_acts.get(Ledger, lambda: Ledger(log[:], log.by_teacher))


def share_of(classroom: Classroom, records: Sequence[Record], id: str) -> Share:
    log = Log.of(records)
    backdrop = log.until_teacher_acts.get(
        _Backdrop, lambda: _Backdrop(classroom, log), lambda kept: kept.holds_for(classroom, log)
    )
    own = [(at, log[at]) for at in log.by_student.get(id, ()) if at not in backdrop.contested]
    ledger = backdrop.ledger.about(id, [at for at, one in own if type(one) is FeedbackShown])
    sent = [(at, one) for at, one in own if type(one) is Submission]
    return Share(
        ledger, with_own(classroom, ledger, backdrop.matching, id, sent), backdrop.suspects
    )
