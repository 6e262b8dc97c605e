"""What was found in a picture."""

from typing import NamedTuple

from nekan.model.classes import Seat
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
    """One page of a student's sheet, with its readings by number, or else why it was not read.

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
