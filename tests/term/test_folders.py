"""`term` and `followup` on class folders."""

import csv
import io
import shutil
from pathlib import Path

import openpyxl
import pytest
from msgspec.structs import replace
from PIL import Image

import nekan
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.absence import record_absence
from nekan.generator.scenarios import bundled_scenarios
from nekan.generator.spec.loading import load_spec
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.solutions import solution_fingerprint
from tests.classroom.grading_builders import scores
from tests.term.builders import DAON, GAON, NARAE, answers, hand_in, issued


@pytest.fixture
def weeks(tmp_path):
    """가온 always confuses precision with recall. 나래 does in week 1. 다온 misses week 3."""
    stores = [issued(tmp_path / f"week{n}") for n in (1, 2, 3)]
    for n, store in enumerate(stores, 1):
        rows = {GAON: answers(store, GAON, swaps=True), NARAE: answers(store, NARAE, swaps=n == 1)}
        hand_in(store, rows | ({DAON: answers(store, DAON)} if n < 3 else {}))
    return [store.folder for store in stores]


def lines(path):
    return list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))


def totals(made):
    return [one.total.value for one in made.term.transcripts]


def test_the_files(weeks):
    made = nekan.term(weeks, weights=[30, 30, 40])
    table, concepts = lines(made.folder / "term.csv"), lines(made.folder / "concepts.csv")
    assert table[0] == ["student", "name", "section", "assignment", "score", "max_score", "status"]
    assert table[1] == ["20301", "김가온", "", "week1", "2", "4", "final"]
    assert table[-1] == ["20303", "박다온", "", "week3", "", "4", "missing"]
    assert concepts[0] == ["student", "concept", "asked", "earned", "status"]
    assert [row for row in concepts if row[1] == "precision"] == [
        ["20301", "precision", "3", "0", "not_yet"],
        ["20302", "precision", "3", "2", "mastered"],
        ["20303", "precision", "2", "2", "too_little_evidence"],
    ]
    book = openpyxl.load_workbook(made.folder / "term.xlsx")
    rows = list(book.worksheets[0].values)[1:]
    assert [row[3:7] for row in rows] == [(2, 2, 2, 50), (2, 4, 4, 85), (4, 4, "미제출", None)]
    assert [row[2:5] for row in book["실수"].values][1:] == [
        ("김가온", "정밀도와 재현율을 혼동함", "계속"),
        ("이나래", "정밀도와 재현율을 혼동함", "고침"),
    ]
    assert (made.folder / "students.html").read_text("utf-8").count("<article") == 3


def test_a_term_is_made_again_from_its_folder_wherever_they_all_moved(weeks, tmp_path_factory):
    made = nekan.term(weeks, weights="30,30,40")
    record_absence(FolderStore(weeks[2]), [DAON.id], "병결", "50%")
    moved = Path(shutil.copytree(made.folder.parent, tmp_path_factory.mktemp("usb") / "moved"))
    assert totals(nekan.term(moved / "term")) == [50, 85, 80]
    assert totals(nekan.term(sorted(moved.iterdir()), drop=1)) == [50, 100, 100]
    shutil.rmtree(moved / "week2")
    with pytest.raises(InputError, match="week2"):
        nekan.term(moved / "term")


def test_an_edited_table_is_kept(weeks):
    table = nekan.term(weeks).folder / "term.xlsx"
    openpyxl.load_workbook(table).save(table)
    edited = table.read_bytes()
    assert Path(nekan.term(weeks).notices[0].values["copy"]).read_bytes() == edited


def test_wrong_folders_are_refused_and_nothing_is_written(weeks, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/report.html").write_text("mine")
    before = sorted(tmp_path.rglob("[!.]*"))
    for folders, output in [
        ([*weeks, weeks[0]], None), ([*weeks, tmp_path / "none"], None), ([], None),
        (weeks, weeks[0]), (weeks, tmp_path / "mine"),
    ]:  # fmt: skip
        with pytest.raises(InputError):
            nekan.term(folders, output)
    assert sorted(tmp_path.rglob("[!.]*")) == before


def test_names_and_order_of_folders(tmp_path):
    folders = [issued(tmp_path / name).folder for name in ("a10/quiz", "a2/quiz")]
    assert [column.name for column in nekan.term(folders).term.columns] == ["a2/quiz", "a10/quiz"]


def test_users_text_stays_text(tmp_path):
    student = Student("=1+1", "<script>alert(1)</script>")
    made = nekan.term(issued(tmp_path / "<b>", [student]).folder, title="<i>")
    for name in ("report.html", "students.html"):
        page = (made.folder / name).read_text("utf-8")
        assert "&lt;script" in page and not any(
            tag in page for tag in ("<script", "<i>·", "</small> <b>")
        )
    assert lines(made.folder / "term.csv")[1][0] == "'=1+1"


def test_a_class_of_the_release_is_read(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "data/class-format-1", tmp_path / "old")
    term, expected = nekan.term(folder).term, scores(FolderStore(folder))
    found = {one.student.id: one.works[0].score for one in term.transcripts}
    assert expected.items() <= found.items() and term.concepts


@pytest.mark.parametrize("is_from_release", [False, True])
def test_a_follow_up_is_evidence_but_not_in_the_total(weeks, is_from_release):
    practice = FolderStore(nekan.followup(weeks[2]).folder)
    if is_from_release:
        practice.save(replace(practice.load(), reviews=()))
    hand_in(practice, {GAON: answers(practice, GAON)})
    gaon = nekan.term([*weeks, practice.folder], weights="1,1,1").term.transcripts[0]
    assert (gaon.total.value, gaon.concepts["precision"].asked) == (50, 4)


def test_the_review_asks_only_what_is_still_not_mastered_on_fresh_numbers(weeks):
    made = nekan.followup(weeks)
    (seat,) = made.classroom.seats
    sheet, review = made.classroom.sheet_of(seat), FolderStore(made.folder)
    assert seat.student == GAON
    assert [part.concept for _, _, part in sheet.numbered()] == ["precision", "recall"]
    out = {
        solution_fingerprint(v)
        for week in weeks
        for v in FolderStore(week).load().variant_by_code.values()
    }
    assert out.isdisjoint(map(solution_fingerprint, sheet.variants))
    hand_in(review, {GAON: answers(review, GAON)})
    assert scores(review) == {GAON.id: 2}
    assert nekan.followup(weeks).classroom == made.classroom
    with pytest.raises(InputError):
        nekan.followup(weeks[:2], made.folder)


def test_a_review_keeps_each_worksheets_settings_stories_and_pictures(tmp_path):
    folders = []
    for n, (part, size) in enumerate([("precision", 20), ("recall", 40)]):
        (home := tmp_path / str(n)).mkdir()
        Image.new("RGB", (size, size)).save(home / "a.png")
        story = bundled_scenarios()["spam"].model_dump_json(exclude_defaults=True)
        story = story.replace('"spam"', '"own"').replace(
            bundled_scenarios()["spam"].title, f"이야기 {n}"
        )
        question = f"{{kind: rates, id: q, ask: [{part}], scenario: own, image: a.png}}"
        (home / "s.yaml").write_text(
            f"decimals: {2 + n}\nscenarios: [{story}]\nquestions: [{question}]", "utf-8"
        )
        store = FolderStore(home / "class")
        store.save(replace(issue(load_spec(home / "s.yaml"), [GAON], str(n)), formats=("html",)))
        hand_in(store, {GAON: answers(store, GAON, wrong=[part])})
        folders.append(store.folder)
    review = nekan.followup(folders).classroom
    assert [(v.title, v.decimals) for v in review.sheets[0].variants] == [
        ("이야기 0", 2),
        ("이야기 1", 3),
    ]
    assert [file.pixels for file in review.attachments] == [(20, 20), (40, 40)]


def test_a_gradebook_gets_the_totals_as_they_are_now(weeks, tmp_path):
    folder = nekan.term(weeks, weights="30,30,40").folder
    head = "Student,ID,SIS User ID,SIS Login ID,Section,학기 (1)\nPoints Possible,,,,,20\n"
    rows = "".join(f"{s.name},{n},{s.id},{s.id},01,\n" for n, s in enumerate([GAON, NARAE, DAON]))
    (book := tmp_path / "canvas.csv").write_text(head + rows, "utf-8")
    assert [row[-1] for row in lines(nekan.gradebook(folder, book)[0])[2:]] == ["10", "17", ""]
    record_absence(FolderStore(weeks[2]), [DAON.id], "무단", "0")
    assert [row[-1] for row in lines(nekan.gradebook(folder, book)[0])[2:]] == ["10", "17", "12"]
