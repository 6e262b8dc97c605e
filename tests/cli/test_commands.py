"""The commands, as a teacher runs them."""

import csv
import subprocess
import sys

import pytest

from nekan.classroom.documents import render_cache
from nekan.classroom.home.folder import FolderStore
from nekan.cli import main

ROSTER = "학번,이름\n0101,가온\n0102,나래\n"
SPEC = "title: 시험\nquestions:\n  - kind: rates\n    ask: [precision, recall]\n"


@pytest.fixture
def nekan(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "명단.csv").write_text(ROSTER, "cp949")
    (tmp_path / "s.yaml").write_text(SPEC, "utf-8")

    def run(*arguments, status=0):
        got = main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        assert got == status, printed
        return printed.out + printed.err

    return run


@pytest.fixture
def made(nekan, tmp_path):
    nekan("generate", "s.yaml", "--roster", "명단.csv", "--format", "html", "-o", "우리 반")
    return tmp_path / "우리 반"


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path: path.read_bytes() for path in files}


def test_from_init_to_grades_and_followup(nekan, tmp_path):
    nekan("init")
    nekan("generate", "basic.yaml", "--roster", "명단.csv", "--format", "html")
    folder = tmp_path / "output" / "basic"
    rows = [
        [row["student"], row["number"], row["answer"]] for row in table(folder / "teacher/key.csv")
    ]
    rows[5][2] = "0.01"
    (tmp_path / "답.csv").write_text("학번,문항,답\n" + "\n".join(map(",".join, rows)), "utf-8")
    nekan("grade", folder, "답.csv")
    marks = table(folder / "results/marks.csv")
    assert [(m["student"], m["number"]) for m in marks if m["verdict"] != "correct"] == [
        ("0101", "2(2)")
    ]
    assert len(marks) == 24

    nekan("followup", folder)
    (practice,) = table(tmp_path / "output/basic-followup/teacher/key.csv")
    assert (practice["student"], practice["question"], practice["part"]) == (
        "0101",
        "four-rates",
        "recall",
    )
    old = FolderStore(folder).load().sheets[0].variants[1]
    assert (
        FolderStore(tmp_path / "output/basic-followup").load().sheets[0].variants[0].scene
        != old.scene
    )


def test_a_followup_is_drawn_as_issued_and_marked_as_revised(nekan, made, tmp_path):
    (tmp_path / "s.yaml").write_text(
        SPEC + "    points: 3\n    tolerance: {absolute: 0.6}\n", "utf-8"
    )
    (tmp_path / "답.csv").write_text("학번,1(1),1(2)\n0101,모름,-0.9\n", "utf-8")
    nekan("grade", made, "답.csv", "--spec", "s.yaml")
    nekan("followup", made, "-o", "복습")
    assert [row["points"] for row in table(tmp_path / "복습/teacher/key.csv")] == ["3", "3"]


def test_a_late_student_renders_no_earlier_page_again(nekan, tmp_path):
    nekan("generate", "final", "--count", "2", "--format", "html", "-o", "반")
    pages = {path: path.stat().st_ino for path in (tmp_path / "반").rglob("S00*.html")}
    nekan("generate", "반", "--count", "3")
    assert len(pages) == 4 and pages == {path: path.stat().st_ino for path in pages}


def test_init_overwrites_nothing(nekan, tmp_path):
    (tmp_path / "roster.csv").write_text("mine")
    nekan("init")
    assert (tmp_path / "roster.csv").read_text() == "mine"
    assert "덮어쓰지 않았습니다" in nekan("init", status=1)


@pytest.mark.parametrize("source", ["s.yaml", "우리 반"])
def test_running_again_adds_late_students_and_touches_nobody_else(nekan, made, tmp_path, source):
    key, sheet = table(made / "teacher/key.csv"), made / "students/0101.html"
    written = sheet.stat().st_mtime_ns
    (tmp_path / "늦게.csv").write_text("학번,이름\n0100,다솜\n", "utf-8")
    assert "더한 학생 1명" in nekan("generate", source, "--roster", "늦게.csv", "-o", made)
    assert table(made / "teacher/key.csv")[:4] == key and sheet.stat().st_mtime_ns == written
    assert (made / "students/0100.html").exists()


@pytest.mark.parametrize(
    ("spec", "options", "way_forward"),
    [
        (SPEC + "  - kind: identify\n", [], "새 폴더"),
        (SPEC.replace("recall", "f1"), [], "새 폴더"),
        (SPEC + "    points: 5\n", [], "--spec"),
        (SPEC, ["--seed", "other"], "--seed를 빼세요"),
        (SPEC, ["--variants", "2"], "--variants를 빼세요"),
        (SPEC, ["--roster", "없는 파일.csv"], "찾을 수 없습니다"),
        (SPEC, ["--url", "javascript:x"], "주소"),
    ],
)
def test_what_would_change_issued_sheets_is_refused(
    nekan, made, tmp_path, spec, options, way_forward
):
    before = contents(made)
    (tmp_path / "s.yaml").write_text(spec, "utf-8")
    assert way_forward in nekan("generate", "s.yaml", "-o", made, *options, status=1)
    assert contents(made) == before


def test_an_interrupted_run_leaves_things_as_they_were(nekan, made, tmp_path, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    before = contents(made)
    monkeypatch.setattr(render_cache, "_bind", interrupted)
    nekan("generate", "s.yaml", "--count", "2", "-o", made, status=130)
    nekan("generate", "s.yaml", "--format", "html", "-o", "new/class", status=130)
    assert contents(made) == before and not (tmp_path / "new").exists()


def test_a_folder_of_other_files_is_not_written_over(nekan, tmp_path):
    (tmp_path / "mine/students").mkdir(parents=True)
    assert "덮어쓰게" in nekan("generate", "basic", "-o", "mine", status=1)


def test_links_are_printed_on_each_students_own_sheet_only(nekan, made):
    nekan("generate", made, "--url", "http://127.0.0.1:8000/")
    first, second = FolderStore(made).load().seats
    assert table(made / "teacher/links.csv")[0]["url"] == f"http://127.0.0.1:8000/s/{first.token}/"
    page = (made / "students/0101.html").read_text("utf-8").replace("-", "").replace(" ", "")
    assert first.passcode in page and second.passcode not in page


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "사용법"),
        (["generate"], "빠진 값이 있습니다: SPEC"),
        (["generat"], "없는 명령입니다"),
        (["generate", "basic", "--cnt", "3"], "없는 옵션입니다: --cnt"),
        (["generate", "basic", "--count"], "--count"),
        (["generate", "basic", "--count", "0"], "값이 알맞지 않습니다: --count"),
        (["generate", "basic", "--format", "doc"], "pdf, html"),
        (["generate", "basic", "--count", "1", "--roster", "명단.csv"], "하나만"),
    ],
)
def test_wrong_usage_exits_with_2_in_korean(nekan, arguments, words):
    assert words in nekan(*arguments, status=2)


def test_too_many_students_are_refused(nekan):
    assert "10,000명" in nekan("generate", "basic", "--count", "999999999", status=1)


def test_kinds_and_check_report_on_specs(nekan):
    assert {"rates", "identify", "basic", "spam"} <= set(nekan("kinds").split())
    assert "20점, 학습지 2쪽" in nekan("check", "basic")


def test_kinds_lists_each_scenario_under_the_kinds_that_take_it(nekan):
    groups = [set(group.replace(",", " ").split()) for group in nekan("kinds").split("\n\n")[1:]]
    for kind, scenario in [("rates", "spam"), ("hypothesis", "drug"), ("averages", "animals")]:
        assert [scenario in group for group in groups if kind in group] == [True]


def test_a_cp949_console_gets_korean_and_no_traceback(tmp_path):
    (tmp_path / "s.yaml").write_text("questions:\n  - kind: ≈−😀\n", "utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "nekan", "check", tmp_path / "s.yaml"],
        capture_output=True,
        env={"PYTHONIOENCODING": "cp949"},
    )
    assert done.returncode == 1 and "없는 문제 유형입니다" in done.stderr.decode("cp949")


def test_help_loads_no_heavy_library():
    code = "import sys, nekan.cli; nekan.cli.main(['--help']); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"numpy", "weasyprint", "django", "jinja2", "cv2", "pikepdf"} & set(
        loaded.stdout.split()
    )


def test_a_later_spec_reaches_the_keys_and_not_the_issued_worksheets(nekan, made, tmp_path):
    worksheets = contents(made / "students")
    solution = made / "teacher/solutions/0101.html"
    assert "14점" not in solution.read_text("utf-8")
    (tmp_path / "s.yaml").write_text(SPEC + "    points: 7\n", "utf-8")
    nekan("grade", made, "--spec", "s.yaml")
    assert "14점" in solution.read_text("utf-8")
    assert {row["points"] for row in table(made / "teacher/key.csv")} == {"7"}
    assert contents(made / "students") == worksheets
    nekan("generate", made)
    assert "14점" in (made / "students/0101.html").read_text("utf-8")


def test_the_folder_says_which_of_its_files_hold_keys(nekan, made):
    nekan("grade", made)
    safe, secret = (made / "README.txt").read_text("utf-8-sig").split("[선생님만 볼 것]")
    for path in made.glob("[!.R]*"):
        assert path.name in (safe if path.name in ("print", "students") else secret)


def test_a_spare_sheet_is_not_a_missing_student(nekan, made):
    nekan("generate", made, "--count", "1")
    (made / "답.csv").write_text("학번,1(1),1(2)\n0101,0,0\n", "utf-8")
    assert "미제출 1명: 0102 나래\n" in nekan("grade", made, made / "답.csv")


def test_a_follow_up_is_graded_and_followed_up(nekan, made, tmp_path):
    def hand_in(folder, wrong):
        key = table(tmp_path / folder / "teacher/key.csv")
        rows = [
            f"{r['student']},{r['number']},{'0' if (r['student'], r['part']) in wrong else r['answer']}"
            for r in key
        ]
        (tmp_path / "답.csv").write_text("\n".join(["학번,문항,답", *rows]), "utf-8")
        return nekan("grade", folder, "답.csv")

    hand_in(made, {("0101", "precision"), ("0101", "recall"), ("0102", "recall")})
    nekan("followup", made, "-o", "again")
    assert "평균 75%" in hand_in("again", {("0101", "recall")})
    nekan("followup", "again", "-o", "once more")
    key = table(tmp_path / "once more/teacher/key.csv")
    assert [(row["student"], row["part"]) for row in key] == [("0101", "recall")]
