"""The editor's requests over plain HTTP: saving, files, issuing and correcting."""

import base64
import io
import json
import re

import pytest
from PIL import Image

from tests.web.harness import Teacher, Visitor, key, link
from tests.web.test_courses import store_at

ONE = "title: 쪽지 # 내 메모\nquestions:\n  - {id: one, kind: rates, ask: [recall, f1]}\n"
FIRST = ["questions", 0]


def png(colour):
    written = io.BytesIO()
    Image.new("RGB", (90, 40), colour).save(written, "PNG")
    return written.getvalue()


class Tab:
    def __init__(self, teacher, path):
        self.teacher, self.path = teacher, path
        self.now = json.loads(teacher.get(f"{path}state/").body)

    @classmethod
    def on(cls, teacher, text):
        return cls(teacher, f"/teacher/editor/{teacher.draft(text)}/")

    @classmethod
    def started(cls, teacher, **start):
        return cls(
            teacher, teacher.post("/teacher/editor/", start, follow=False).headers["Location"]
        )

    def ask(self, action, **more):
        version = {"text": self.now["text"], "seed": self.now["seed"]}
        return self.teacher.ask(f"{self.path}{action}/", **version | more)

    def set(self, place, value):
        edit, stamp = (
            {"do": "set", "place": place, "value": value},
            f"s{id(self)}{len(self.now['text'])}",
        )
        self.now = self.ask("save", edits=[edit], stamp=stamp, after=[self.now["stamp"]])
        self.path = self.now["address"]

    def look(self):
        return self.ask("preview", pages=[0], exact=True)

    def upload(self, name, data):
        return json.loads(self.teacher.post(f"{self.path}upload/", {}, [("file", name, data)]).body)

    def finish(self):
        page = self.teacher.get(f"{self.path}finish/")
        return page, lambda: self.teacher.post(
            f"{self.path}finish/", {"agreed": page.value("agreed")}
        )


def test_a_second_tab_saves_into_a_copy_with_the_files(teacher):
    first = Tab.on(teacher, ONE)
    first.set([*FIRST, "image"], first.upload("a.png", png("red"))["name"])
    second = Tab(teacher, first.path)
    first.set(["title"], "첫 탭")
    second.set(["title"], "둘째 탭")
    assert second.path != first.path and not second.look()["faults"]
    assert "title: 첫 탭 # 내 메모" in Tab(teacher, first.path).now["text"]
    assert {"첫 탭", "둘째 탭"} <= set(
        re.findall(r">([^<]*)</a>", teacher.get("/teacher/editor/").text)
    )


def test_a_save_whose_reply_was_lost_is_made_once(teacher):
    tab = Tab.on(teacher, ONE)
    edits = [{"do": "insert", "place": FIRST, "value": {"kind": "roc"}}]
    tab.ask("save", edits=edits, stamp="lost", after=[tab.now["stamp"]])
    again = tab.ask("save", edits=edits * 2, stamp="next", after=[tab.now["stamp"], "lost"])
    assert again["address"] == tab.path and len(again["data"]["questions"]) == 3


def test_faults_name_their_place_and_broken_yaml_is_still_saved(teacher):
    tab = Tab.on(
        teacher, f"{ONE}  - {{kind: rates, points: 두 점, image: 없음.png}}\nshuffle: 글쎄\n"
    )
    assert [(one["place"], one["line"]) for one in tab.look()["faults"]] == [
        (["questions", 1, "points"], 4),
        (["shuffle"], 5),
    ]
    broken = Tab.on(teacher, "title: a\nquestions: [")
    assert broken.now["data"] is None and broken.look()["faults"][0]["line"] == 2
    refused = broken.ask(
        "save", edits=[{"do": "remove", "place": ["title"]}], stamp="a", after=["1"]
    )
    assert "error" in refused and Tab(teacher, broken.path).now["text"] == broken.now["text"]


def test_a_file_of_the_same_name_replaces_nothing(teacher):
    tab = Tab.on(teacher, ONE)
    names = [tab.upload("그림.png", png(colour))["name"] for colour in ("red", "blue", "red")]
    assert names == ["그림.png", "그림-2.png", "그림.png"]
    assert "그림" in tab.upload("문서.hwp", b"HWP Document File")["error"]


def test_a_table_of_predictions_offers_its_columns(teacher):
    tab = Tab.on(teacher, ONE)
    rows = [f"{n % 2},{int(n % 2 != (n % 7 < 2))}" for n in range(200)]
    table = "\n".join(["정답,예측", *rows]).encode("cp949")
    tab.set([*FIRST, "data", "file"], tab.upload("예측.csv", table)["name"])
    looked = tab.look()
    assert looked["columns"] == {"예측.csv": ["정답", "예측"]}
    assert looked["faults"][0]["place"] == [*FIRST, "data", "truth"]
    tab.set([*FIRST, "data"], {"file": "예측.csv", "truth": "정답", "prediction": "예측"})
    assert tab.look()["sheet"]["pages"] == 1


def test_a_draft_is_its_owners_alone(teacher, server, made):
    tab = Tab.on(teacher, ONE)
    other = Teacher(server).join(teacher.post("/teacher/invite/").value("invitation"), "editor2")
    for action in ("", "state/", "finish/"):
        assert other.get(f"{tab.path}{action}").status == 404
        assert Visitor(server).get(f"{tab.path}{action}").path.startswith("/teacher/login/")
    for action in ("save", "preview", "check", "upload", "delete"):
        assert other.post(f"{tab.path}{action}/").status == 404
    assert (
        other.post("/teacher/preview/", {"spec": tab.path.split("/")[-2]}).text.count("쪽지") == 0
    )
    for start in ("earlier", "correct"):
        assert other.post("/teacher/editor/", {start: made.path.split("/")[-2]}).status == 400


@pytest.mark.usefixtures("django_here")
def test_one_form_is_issued_as_it_was_previewed_and_starts_the_next(teacher):
    tab = Tab.on(teacher, ONE)
    tab.set([*FIRST, "image"], tab.upload("모델.png", png("red"))["name"])
    sheet = tab.look()["sheet"]
    form = {"spec": tab.path.split("/")[-2], "names": "1 새봄", "forms": "1"}
    path = teacher.post("/teacher/new/", form).path
    classroom = store_at(path).load()
    assert {line["number"]: line["answer"] for line in sheet["key"]} == key(
        classroom, classroom.seats[0]
    )
    assert tab.path not in teacher.get("/teacher/editor/").text

    voiding = Tab.started(teacher, correct=path.split("/")[-2])
    voiding.set([*FIRST, "void"], "true")
    voiding.finish()[1]()
    copy = Tab.started(teacher, earlier=path.split("/")[-2])
    assert copy.now["text"] == tab.now["text"] and copy.now["seed"] != tab.now["seed"]
    assert not copy.look()["faults"]


def test_an_answered_worksheet_is_reworded_and_keeps_its_numbers(teacher, server, make_class):
    made = make_class(ONE)
    seat, before = made.seats[0], made.classroom
    Visitor(server).post(link(seat), key(before, seat) | {"_action": "confirm"})
    tab = Tab.started(teacher, correct=made.path.split("/")[-2])
    tab.set([*FIRST, "difficulty"], "hard")
    assert "이미 들어온 답안" in tab.look()["faults"][0]["text"]
    assert tab.finish()[0].path == tab.path
    tab.set([*FIRST, "difficulty"], "normal")
    tab.set([*FIRST, "wording", "recall"], "재현율은 얼마인가?")
    assert "다시 인쇄" in tab.finish()[1]().text
    assert made.classroom.sheet_of(seat).variants[0].parts[0].prompt == "재현율은 얼마인가?"
    assert key(made.classroom, seat) == key(before, seat)


def test_redrawing_needs_agreement_to_that_very_draft(teacher, make_class):
    made = make_class(ONE, forms=1)
    before, tab = made.classroom, Tab.started(teacher, correct=made.path.split("/")[-2])
    tab.set(["title"], "고친 쪽지")
    _, agree_to_the_title = tab.finish()
    tab.set([*FIRST, "ask"], ["precision"])
    assert "그사이에" in agree_to_the_title().text and made.classroom == before
    shown = tab.look()["sheet"]["key"]
    page, agree = tab.finish()
    assert "새로 뽑을까요" in page.text and agree().path == made.path
    assert key(made.classroom, made.seats[0]) == {"1": shown[0]["answer"]}
    assert made.seats[0].token == before.seats[0].token


def test_the_preview_has_no_link_where_the_print_will_have_none(teacher):
    picture = Tab.on(teacher, ONE).look()["sheet"]["pictures"]["0"]
    page = Image.open(io.BytesIO(base64.b64decode(picture.partition(",")[2]))).convert("L")
    corner = page.crop(
        (page.width * 0.8, page.height * 0.05, page.width * 0.93, page.height * 0.09)
    )
    assert corner.getextrema()[0] > 200
