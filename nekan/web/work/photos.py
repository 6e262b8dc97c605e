"""Reading one photo from a phone, in a worker."""

from typing import NamedTuple

from nekan.classroom.verbs.scan import add_scans
from nekan.model.errors import InputError
from nekan.web.storage.stores import store_of


class PhotoRead(NamedTuple):
    """`words` name no student and no answer: whoever holds the phone has not logged in."""

    is_read: bool
    words: str


def read_photo(key: str, name: str, data: bytes) -> PhotoRead:
    try:
        scanned = add_scans(store_of(key), [(name, data)])
    except InputError as error:
        # Any other error is about the class or the server, and the photo must be sent again.
        if error.file != name:
            raise
        return PhotoRead(False, error.cause)
    if scanned.submissions and scanned.problems:
        return PhotoRead(False, "일부만 읽었습니다. 네 모서리가 모두 나오게 다시 찍으세요.")
    if scanned.submissions:
        return PhotoRead(True, "읽었습니다.")
    if scanned.repeated and not scanned.problems:
        return PhotoRead(True, "이미 읽은 쪽입니다.")
    if scanned.blank:
        return PhotoRead(False, "빈 종이로 보입니다. 앞면을 찍었는지 확인하세요.")
    return PhotoRead(
        False, "읽지 못했습니다. 이 학습지가 맞는지 보고, 한 쪽 전체가 또렷이 나오게 다시 찍으세요."
    )
