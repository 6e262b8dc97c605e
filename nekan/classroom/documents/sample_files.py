"""Each student's rows of a real model's predictions, as files beside their worksheet."""

from collections.abc import Iterator

from nekan.classroom.documents.updates import Update
from nekan.classroom.home import paths
from nekan.model.blocks import Sample
from nekan.model.classes import Classroom, Seat
from nekan.model.notices import Notice
from nekan.model.samples import sample_file, sample_in

_HAND_OUT = Notice(
    "sample_files",
    "자료 파일로 푸는 문제가 있습니다. 종이로 나누어 줄 때는 학생마다 자기 자료 파일도 주어야 합니다.",
)


def put_sample_files(update: Update, classroom: Classroom) -> list[Notice]:
    """Stage the files, and remove those written earlier for a student or a question that is gone."""
    samples = dict(pair for seat in classroom.seats for pair in _samples(classroom, seat))
    for name, sample in samples.items():
        update.put(f"{paths.STUDENTS}/{name}", sample.csv)
    before = (update.current(paths.SAMPLE_LIST) or b"").decode(errors="replace").split("\n")
    if gone := set(before).difference(samples, [""]):
        # Only files that are really there, since the list may have been edited.
        present = {path.name for path in (update.folder / paths.STUDENTS).glob("*.csv")}
        update.removed += [f"{paths.STUDENTS}/{name}" for name in sorted(gone & present)]
    if samples or gone:
        update.put(paths.SAMPLE_LIST, "\n".join(samples).encode())
    is_new = not set(samples) <= set(before)
    return [_HAND_OUT] if is_new and any(sample.is_file for sample in samples.values()) else []


def _samples(classroom: Classroom, seat: Seat) -> Iterator[tuple[str, Sample]]:
    for variant in classroom.sheet_of(seat).variants:
        if sample := sample_in(variant.scene):
            yield sample_file(seat.file, variant.question), sample
