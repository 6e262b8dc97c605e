"""The teacher's own sentences, before and after issue, and drawing a class again."""

import pytest
import yaml

import nekan
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.regrade import revise
from nekan.generator.kinds import kind_names
from nekan.model.errors import InputError
from nekan.model.sizes import unnamed_students
from tests.amend.test_keys import ESSAY, OWN
from tests.builders import spec_of
from tests.classroom.grading_builders import scores, send_by_link, stored
from tests.tables.builders import opened, saved

RATES = {"kind": "rates", "ask": ["precision"]}


def class_of(*questions, count=1):
    return issue(spec_of(*questions), unnamed_students(count), "s")


def first(classroom):
    return classroom.sheets[0].variants[0]


def test_wording_takes_placeholders_and_changes_no_number():
    wording = {
        "title": "우리 반",
        "text": "양성 예측은 {tp + fp}(이)다.",
        "precision": "[기본] {original}",
    }
    ours, theirs = first(class_of(RATES)), first(class_of(RATES | {"wording": wording}))
    assert (theirs.code, theirs.values, theirs.scene[1:]) == (
        ours.code,
        ours.values,
        ours.scene[1:],
    )
    assert theirs.title == "우리 반" and theirs.parts[0].prompt == f"[기본] {ours.parts[0].prompt}"
    assert theirs.scene[0].text.startswith(f"양성 예측은 {ours.values['tp'] + ours.values['fp']}")
    assert "(이)" not in theirs.scene[0].text


@pytest.mark.parametrize("kind", sorted(set(kind_names()) - {"custom", "written"}))
def test_any_kind_is_reworded_after_issue_and_back(kind, tmp_path):
    store = stored(tmp_path, issued := class_of({"kind": kind}))
    keys = ["title", "text", *(part.name for part in first(issued).parts)]
    revise(store, spec_of({"kind": kind, "wording": dict.fromkeys(keys, "고침 {original}")}))
    variant = first(FolderStore(tmp_path).load())
    sentences = [variant.title, variant.scene[0].text, *(part.prompt for part in variant.parts)]
    assert all(sentence.startswith("고침 ") for sentence in sentences)
    revise(store, spec_of({"kind": kind}))
    assert store.load().sheets == issued.sheets


@pytest.mark.parametrize(
    ("question", "words"),
    [
        (RATES | {"wording": {"precision": "{precision:%}인가?"}}, "구할 값"),
        (RATES | {"wording": {"title": "{1 - precision}"}}, "구할 값"),
        (RATES | {"wording": {"text": "{100 * tp / (tp + fp)}%이다."}}, "구할 값"),
        (RATES | {"given": {"tp": 8, "fn": 2, "fp": 3, "tn": 9}, "wording": {"text": "{tp / (tp + fp)}"}}, "구할 값"),
        (RATES | {"wording": {"text": "{tq}"}}, "없는 값"),
        (RATES | {"wording": {"recall": "재현율은?"}}, "묻지 않는 항목"),
        ({"kind": "prevalence", "wording": {"text": "어느 검사가 있다."}}, "다른 수가 빠집니다"),
        ({"kind": "threshold", "wording": {"text": "표를 보시오."}}, "{number2}"),
        ({"kind": "identify", "wording": {"case1": "어느 칸인가?"}}, "묻는 내용이 다른"),
        ({"kind": "roc", "wording": {"fpr": "FPR은?"}}, "{number1}"),
        ({"kind": "detection", "wording": {"text": "표를 보시오."}}, "묻는 내용이 다른"),
        ({"kind": "mean_ap", "wording": {"ap1": "의자의 AP는?"}}, "묻는 내용이 다른"),
        ({"kind": "collapse", "wording": {"text": "둘로 묶으시오."}}, "묻는 내용이 다른"),
    ],
)  # fmt: skip
def test_wording_that_shows_a_key_or_hides_the_data_is_refused(question, words):
    with pytest.raises(InputError) as refused:
        class_of(question)
    assert words in str(refused.value)


def test_a_number_that_is_no_step_is_taken_from_our_sentence():
    ours = first(class_of({"kind": "threshold"})).scene[0].text
    text = (
        first(class_of({"kind": "threshold", "wording": {"text": "기준은 **{number2}**"}}))
        .scene[0]
        .text
    )
    assert f"임계값은 {text.removeprefix('기준은 ')}" in ours


def test_a_typo_in_an_own_question_is_mended_and_the_answers_stay(tmp_path):
    store = stored(tmp_path, before := class_of(OWN, ESSAY))
    send_by_link(store, "S001", [*map(first(before).answer, first(before).parts), ""])
    name = OWN["parts"]["name"] | {"options": ["정밀도(PPV)", "재현율", "민감도", "특이도"]}
    later = OWN | {
        "text": "TP가 {tp}, FP가 {fp}, FN이 {fn}이다.",
        "parts": OWN["parts"] | {"name": name},
    }
    revision = revise(store, spec_of(later, ESSAY | {"prompt": "놓친 양성의 이름은?"}))
    assert [change.what for change in revision.amended] == ["선택지", "지문", "물음"]
    assert [notice.code for notice in revision.warnings] == ["reprint"] and not revision.changes
    after = store.load()
    assert (first(after).code, first(after).values) == (first(before).code, first(before).values)
    assert first(after).scene[0].text.startswith("TP가") and scores(store) == {"S001": 2}


@pytest.fixture
def generate(tmp_path):
    def run(question, **options):
        (tmp_path / "s.yaml").write_text(yaml.safe_dump({"questions": [question]}))
        return nekan.generate(tmp_path / "s.yaml", tmp_path / "c", formats=["html"], **options)

    return run


def test_generating_again_reprints_corrected_wording(generate):
    generate(RATES, count=1)
    made = generate(RATES | {"wording": {"precision": "정밀도는 얼마인가?"}})
    assert [notice.code for notice in made.notices] == ["reprint"]
    assert "정밀도는 얼마인가?" in (made.folder / "students/S001.html").read_text()
    assert "얼마인가" not in (generate(RATES).folder / "students/S001.html").read_text()


def test_an_unanswered_class_is_drawn_again_once_that_is_confirmed(generate, tmp_path):
    before = generate(RATES, count=2, url="http://example.org").classroom
    other = RATES | {"ask": ["f1", "recall"]}
    with pytest.raises(InputError) as refused:
        generate(other)
    assert refused.value.code == "redraw_unconfirmed"
    after = generate(other, redraw=True).classroom
    assert [seat.token for seat in after.seats] == [seat.token for seat in before.seats]
    assert after.id != before.id and [part.name for part in first(after).parts] == ["f1", "recall"]
    assert generate(other, redraw=True).classroom == after
    (backup,) = (tmp_path / "c/teacher/before-redraw").iterdir()
    assert FolderStore(backup.rename(tmp_path / "class.json").parent).load() == before

    table = tmp_path / "c/teacher/answers.xlsx"
    book = opened(table.read_bytes())
    assert [cell.value for cell in book.active[2]][2:4] == [after.seats[0].sheet, None]
    book.active.cell(2, 4).value = "0.5"
    table.write_bytes(saved(book))
    with pytest.raises(InputError, match="이미 들어온 답안"):
        generate(RATES, redraw=True)
    assert FolderStore(tmp_path / "c").load() == after
