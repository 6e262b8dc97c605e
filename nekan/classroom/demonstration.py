"""`demo`: a sample class from worksheets to grades, through the same verbs as a real one."""

import tempfile
from pathlib import Path

from nekan.classroom.folder import FolderStore
from nekan.classroom.generating import Generated, generate_folder
from nekan.classroom.grading import grade_folder
from nekan.classroom.samples import STUDENTS, sample_answers, sample_roster
from nekan.model.errors import InputError
from nekan.model.progress import Progress, silent

_SEED = "demo"


def demonstrate(folder: Path | None = None, progress: Progress = silent) -> Generated:
    folder = folder or Path("output", "demo")
    store = FolderStore(folder)
    if store.exists() and tuple(seat.student for seat in store.load().seats) != STUDENTS:
        raise InputError("다른 학급이 이미 있는 폴더입니다.", file=str(folder), code="folder_taken")
    with tempfile.TemporaryDirectory() as scratch:
        roster, answers = Path(scratch, "roster.csv"), Path(scratch, "예시 답안.csv")
        roster.write_bytes(sample_roster())
        made = generate_folder("basic", folder, roster=roster, seed=_SEED, progress=progress)
        answers.write_bytes(sample_answers(made.classroom))
        graded = grade_folder(folder, [answers], progress=progress)
    return made._replace(
        notices=list(dict.fromkeys([*made.notices, *graded.notices, *graded.failures]))
    )
