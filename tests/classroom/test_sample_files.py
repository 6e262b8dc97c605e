"""A class on a real model's predictions, through its whole life and without the file."""

import base64
import csv
import io
import re
import shutil
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

import nekan
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.verbs.make_up import make_up
from nekan.model.errors import InputError
from tests.generator.data.real_models import SCORES, model, model_csv, spec_text

HTML = {"formats": ["html"]}
QUESTIONS = [
    {"kind": "roc", "id": "real-model", "ask": ["auc"], "data": SCORES | {"rows": 80}},
    {"kind": "tally", "id": "손/셈", "ask": ["tp"], "data": SCORES | {"rows": 12}},
]


def roster(folder, *ids):
    path = folder / "roster.csv"
    path.write_text("학번,이름\n" + "".join(f"{id},학생{id}\n" for id in ids), "utf-8")
    return path


@pytest.fixture
def folder(tmp_path):
    source = tmp_path / "source"
    source.mkdir()
    (source / "model.csv").write_bytes(model_csv())
    (source / "spec.yaml").write_text(spec_text(*QUESTIONS), "utf-8")
    made = tmp_path / "class"
    nekan.generate(source / "spec.yaml", made, roster=roster(tmp_path, 101, 102), seed=1, **HTML)
    return made


def auc_in(folder, student):
    rows = pd.read_csv(folder / "students" / f"{student}.real-model.csv")
    return roc_auc_score(rows.y_true, rows.y_score)


def key_of(folder, student):
    classroom = FolderStore(folder).load()
    return classroom.sheet_of(classroom.seat_by_id[str(student)]).variants[0].values["auc"]


def test_each_student_has_a_file_for_each_question(folder):
    names = {path.name for path in folder.glob("students/*.csv")}
    assert names == {f"{id}.{one}.csv" for id in (101, 102) for one in ("real-model", "손%2F셈")}
    assert auc_in(folder, 101) == pytest.approx(key_of(folder, 101)) != auc_in(folder, 102)


def test_late_students_make_ups_and_follow_ups_need_no_file(folder, tmp_path):
    shutil.rmtree(tmp_path / "source")
    first = auc_in(folder, 101), auc_in(folder, 102)
    make_up(FolderStore(folder), ["102"])
    nekan.generate(folder, roster=roster(tmp_path, 101, 102, 103), **HTML)
    assert auc_in(folder, 101) == first[0] and auc_in(folder, 102) != first[1]
    for student in (102, 103):
        assert auc_in(folder, student) == pytest.approx(key_of(folder, student))

    with (tmp_path / "answers.csv").open("w", newline="", encoding="utf-8") as file:
        rows = [("학번", "1", "2"), (101, "0.1", "0"), (103, f"{auc_in(folder, 103):.3f}", "0")]
        csv.writer(file).writerows(rows)
    nekan.grade(folder, tmp_path / "answers.csv", **HTML)
    nekan.followup(folder, tmp_path / "again")
    assert auc_in(tmp_path / "again", 101) == pytest.approx(key_of(tmp_path / "again", 101))
    assert auc_in(tmp_path / "again", 101) != first[0]
    assert not (tmp_path / "again/students/103.real-model.csv").exists()


def test_the_class_holds_nothing_else_of_the_file(folder):
    (kept,) = FolderStore(folder).load().attachments
    assert kept.data.decode("utf-8-sig").startswith("y_score,y_true\r\n")
    assert not any(b"secret" in path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_a_changed_file_is_not_taken_for_the_issued_one(folder, tmp_path):
    (tmp_path / "source/model.csv").write_bytes(model(900).to_csv().encode())
    with pytest.raises(InputError, match="data"):
        nekan.generate(
            tmp_path / "source/spec.yaml", folder, roster=roster(tmp_path, 101, 102, 103)
        )


def test_a_file_that_no_longer_belongs_is_removed_and_the_teachers_own_is_not(folder):
    (folder / "students/old.real-model.csv").write_text("y_true")
    (folder / "students/mine.csv").write_text("y_true")
    with (folder / "students/.samples").open("a", encoding="utf-8") as names:
        names.write("\nold.real-model.csv\n../class.json")
    nekan.generate(folder, **HTML)
    assert not (folder / "students/old.real-model.csv").exists()
    assert (folder / "students/mine.csv").exists() and (folder / "class.json").exists()


def test_a_class_of_too_many_rows_is_refused_before_drawing(tmp_path):
    (tmp_path / "model.csv").write_bytes(model_csv())
    (tmp_path / "spec.yaml").write_text(spec_text({"kind": "roc", "data": SCORES | {"rows": 1000}}))
    with pytest.raises(InputError, match="2,000,000행"):
        nekan.generate(tmp_path / "spec.yaml", tmp_path / "class", count=2001)


@pytest.mark.parametrize("to", ["moodle", "canvas", "qti21"])
def test_a_bank_links_each_large_sample_and_holds_its_file(folder, to):
    _, bank = nekan.export(folder, to)
    if to == "moodle":
        pages, tree = bank.data.decode(), ElementTree.fromstring(bank.data)
        files = {one.get("name"): base64.b64decode(one.text) for one in tree.iter("file")}
    else:
        archive = zipfile.ZipFile(io.BytesIO(bank.data))
        files = {Path(name).name: archive.read(name) for name in archive.namelist()}
        pages = "".join(data.decode() for name, data in files.items() if name.endswith(".xml"))
    linked = re.findall(r'a href=(?:"|&quot;)[^"]*?/(\w+\.csv)', pages)
    assert {files[name] for name in linked} == {
        path.read_bytes() for path in folder.glob("students/*.real-model.csv")
    }


def test_init_copies_the_bundled_predictions(tmp_path):
    spec = nekan.init("real-model", tmp_path)
    assert (tmp_path / "real-model-predictions.csv").read_text().startswith("y_true,y_score")
    assert len(nekan.generate(spec, tmp_path / "class", count=1, **HTML).classroom.sheets) == 1
