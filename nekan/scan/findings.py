"""What was found in a picture."""

from typing import Literal, NamedTuple

from nekan.model.classes import Seat
from nekan.model.layouts import Layout
from nekan.model.records import Doubt
from nekan.scan.tiles import STUDENT_ID

NO_CODE = "QR 코드를 읽지 못했습니다. 답안지가 맞다면 다시 스캔하거나, 답을 답안 표에 입력하세요."


class FieldReading(NamedTuple):
    """One field. `is_seen` is false where the picture does not show all of it."""

    text: str
    doubt: Doubt | None = None
    is_seen: bool = True
    picture: bytes = b""


class Finding(NamedTuple):
    """One page of a student's answer sheet, with its readings by number, or else why it was not read.

    It `is_harsh` if the scan turned pale grey to white. `overview` is a picture of the whole page,
    where a person has to look at it.
    """

    seat: Seat | None
    page: int
    readings: dict[str, FieldReading]
    is_cut: bool = False
    is_harsh: bool = False
    failure: str = ""
    overview: bytes = b""

    @property
    def answers(self) -> dict[str, FieldReading]:
        return {number: one for number, one in self.readings.items() if number != STUDENT_ID}

    @property
    def is_empty(self) -> bool:
        return not any(reading.text for reading in self.answers.values())


class AreaReading(NamedTuple):
    """One answer. `place` is its picture's left, top, right and bottom, as shares of the page.

    Only a bubble that `is_clear` needs no person. It `is_seen` unless the picture cuts it off.
    """

    text: str
    look: Literal["written", "blank", "struck"]
    confidence: float
    picture: bytes
    place: tuple[float, float, float, float]
    is_clear: bool = False
    is_seen: bool = True


class WorksheetPage(NamedTuple):
    """`number` counts from 1. `picture` shows the whole page, and `name` its name line.

    With a `failure`, nothing was read. `overview` is a small picture of such a page or an empty one.
    """

    layout: Layout
    number: int
    picture: bytes
    readings: dict[str, AreaReading] = {}
    name: bytes = b""
    failure: str = ""
    overview: bytes = b""

    @property
    def is_empty(self) -> bool:
        return all(one.look == "blank" and one.is_seen for one in self.readings.values())
