"""`init` and `demo`: files to start from, and a whole sample class. Every student is invented."""

import tempfile
from pathlib import Path

from nekan.classroom.home.atomic_files import write_whole
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.verbs.generate import Generated, generate_folder
from nekan.classroom.verbs.grade import grade_folder
from nekan.generator.draw.streams import Stream
from nekan.generator.spec.bundled import bundled_files, bundled_names, bundled_text
from nekan.generator.spec.fields import suggestion
from nekan.generator.spec.json_schema import spec_schema
from nekan.model.classes import Classroom, Student
from nekan.model.errors import InputError
from nekan.model.progress import Progress, silent
from nekan.model.text.prose import plain
from nekan.model.variants import CIRCLED, Part, Variant
from nekan.tables.formats.writing import csv_bytes

_NAMES = (
    "강하늘",
    "고은솔",
    "김누리",
    "문새벽",
    "박가람",
    "서이든",
    "송아라",
    "오한결",
    "윤여울",
    "이도담",
    "정보름",
    "한미르",
)
STUDENTS = tuple(Student(f"2099{number:04}", name) for number, name in enumerate(_NAMES, 1))
_SCHEMA = "nekan.schema.json"
_SEED = "demo"


def start_files(name: str, folder: Path) -> tuple[Path, Path, bool]:
    """Copy a bundled spec and a sample roster. Gives their paths, and whether the roster is new."""
    if name not in bundled_names():
        raise InputError(f"없는 내장 명세입니다: '{name}'", suggestion(name, bundled_names()))
    spec_path, roster_path = folder / f"{name}.yaml", folder / "roster.csv"
    if spec_path.exists():
        raise InputError(
            "이미 있는 파일이라 덮어쓰지 않았습니다.",
            "이름을 바꾸거나 다른 폴더에서 해 보세요.",
            str(spec_path),
        )
    write_whole(
        spec_path, f"# yaml-language-server: $schema={_SCHEMA}\n{bundled_text(name)}".encode()
    )
    write_whole(folder / _SCHEMA, spec_schema().encode())
    for file in bundled_files():
        if file.name in bundled_text(name) and not (folder / file.name).exists():
            write_whole(folder / file.name, file.data)
    has_roster = roster_path.exists()
    if not has_roster:
        write_whole(roster_path, sample_roster())
    return spec_path, roster_path, not has_roster


def demonstrate(folder: Path | None = None, progress: Progress = silent) -> Generated:
    """A sample class from worksheets to grades, through the same verbs as a real one."""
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


def sample_roster() -> bytes:
    return csv_bytes([("학번", "이름"), *((student.id, student.name) for student in STUDENTS)])


def sample_answers(classroom: Classroom) -> bytes:
    """A responses table with typical mistakes, one unreadable answer, and one student missing."""
    numbers = [number for number, _, _ in classroom.sheets[0].numbered()]
    rows = [["학번", "이름", *numbers]]
    for index, seat in enumerate(classroom.seats[:-1]):
        rng = Stream("sample", seat.student.id)
        habit = ("", "swapped-errors", "", "over-total", "swapped-errors", "complement")[index % 6]
        answers = [
            _answer(variant, part, habit, rng)
            for _, variant, part in classroom.sheet_of(seat).numbered()
        ]
        rows.append([seat.student.id, seat.student.name, *answers])
    rows[3][-1] = "0.7 또는 0.8"
    return csv_bytes(rows)


def _answer(variant: Variant, part: Part, habit: str, rng: Stream) -> str:
    step = variant.step(part)
    if step:
        wrong = {
            known.id: step.text(value, variant.decimals) for known, value in variant.mistakes(part)
        }
    else:
        texts = (
            CIRCLED if part.form == "choice" else [plain(option.text) for option in part.options]
        )
        wrong = {
            o.misconception: text
            for o, text in zip(part.options, texts, strict=False)
            if o.misconception
        }
    if habit in wrong and rng.chance(70):
        return wrong[habit]
    if rng.chance(8):
        return rng.choice([*wrong.values(), ""])
    return variant.answer(part)
