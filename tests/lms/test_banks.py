import base64
import re
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.export import TARGETS, export_bank
from nekan.generator.spec.bundled import bundled_names
from nekan.grader.marking import mark_sheet
from nekan.model.errors import InputError
from nekan.model.numbers import fixed_text
from nekan.model.sizes import unnamed_students
from nekan.model.variants import Sheet
from tests.builders import spec_of
from tests.lms.systems import (
    AWKWARD,
    canvas_quiz,
    class_of,
    moodle_bank,
    moodle_draw,
    text_of,
    unzipped,
)

SPECS = [*bundled_names(), pytest.param(AWKWARD, id="awkward")]
FIXED = {"kind": "rates", "given": {"tp": 40, "fn": 20, "fp": 10, "tn": 30}, "ask": ["recall"]}


def made(*questions, count=1, **top):
    return issue(spec_of(*questions, **top), unnamed_students(count), "lms")


def earns_all(variant, part, typed):
    alone = replace(variant, parts=(part,), numbered_as=None)
    return mark_sheet(Sheet("", (alone,)), {"1": typed})[0].verdict == "correct"


def probes(variant, part):
    """Around the key, in steps finer than the tolerance, and at every misconception."""
    key, places = variant.values[part.name], variant.decimals
    if key is None:
        return ["0", "1"]
    near = [fixed_text(key + Fraction(n, 10 ** (places + 1)), places + 1) for n in range(-12, 13)]
    wrong = [fixed_text(value, places) for _, value in variant.mistakes(part) if value is not None]
    return [variant.answer(part), *near, *wrong]


@pytest.mark.parametrize("spec", SPECS)
def test_moodle_gives_full_credit_exactly_where_we_do(spec):
    classroom = class_of(spec, 2)
    questions = [question for group in moodle_bank(classroom).values() for question in group]
    asked = [v.code for v in classroom.variant_by_code.values() if not v.scheme.void]
    assert sorted(question.code for question in questions) == sorted(asked)
    for question in questions:
        variant = classroom.variant_by_code[question.code]
        assert f"[문항 코드 {variant.code}]" in question.text
        if question.element.get("type") == "essay":
            continue
        for part, blank in zip(variant.parts, question.blanks, strict=True):
            if part.options:
                assert [one.share for one in blank.alternatives].count(1) == 1
                assert earns_all(
                    variant, part, blank.right[0] if part.form == "choice" else blank.right
                )
            elif part.form == "number":
                for typed in probes(variant, part):
                    assert (blank.match(typed).share == 1) == earns_all(variant, part, typed)


@pytest.mark.parametrize("spec", SPECS)
def test_canvas_lists_what_earns_credit_and_nothing_else(spec):
    classroom = class_of(spec, 2)
    for points, items in canvas_quiz(classroom).values():
        for item in items:
            code, number = re.search(r"\[문항 코드 (\w+)-(\d+)\]", item.text).groups()
            variant = classroom.variant_by_code[code]
            part = variant.parts[int(number) - 1]
            assert points == variant.scheme.points_for(part.name)
            assert not re.search("<svg|<s>| class=", item.markup + item.solution)
            assert len(item.markup) < 14_000
            if part.options:
                (key,) = item.scored
                assert earns_all(variant, part, key[0] if part.form == "choice" else key)
            elif part.form == "number":
                for typed in probes(variant, part):
                    passes = any(low <= Fraction(typed) <= high for low, high in item.scored)
                    assert passes == earns_all(variant, part, typed)


@pytest.mark.parametrize("spec", SPECS)
def test_qti_items_hold_only_what_the_standard_allows_and_score_their_own_keys(spec):
    classroom = class_of(spec, 2)
    files = unzipped(export_bank(classroom, "qti21").data)
    test = ElementTree.fromstring(files["test.xml"])
    references = test.findall(".//{*}assessmentItemRef")
    assert references
    for reference in references:
        item = ElementTree.fromstring(files[reference.get("href")])
        elements = list(item.iter())
        assert not {e.tag.partition("}")[2] for e in elements} & {"svg", "u", "s", "del"}
        assert not any("style" in element.attrib for element in elements)
        variant = classroom.variant_by_code[item.get("identifier")]
        marked = [part for part in variant.parts if part.form != "written"]
        keys = item.findall(".//{*}correctResponse/{*}value")
        conditions = item.findall(".//{*}responseCondition")
        for part, key, condition in zip(marked, keys, conditions, strict=True):
            branch = next(branch for branch in condition if satisfies(branch[0], key.text))
            earned = branch.findtext("{*}setOutcomeValue[@identifier='SCORE']//{*}baseValue")
            assert Fraction(earned) == variant.scheme.points_for(part.name)


def satisfies(test, answer):
    values = [value.text for value in test.findall(".//{*}baseValue")]
    if len(values) == 1:
        return values == [answer]
    return Fraction(values[0]) <= Fraction(answer) <= Fraction(values[1])


@pytest.mark.parametrize("to", ["canvas", "qti21"])
def test_a_package_lists_and_holds_every_figure(to):
    files = unzipped(export_bank(made({"kind": "iou"}, count=2), to).data)
    manifest = ElementTree.fromstring(files.pop("imsmanifest.xml"))
    assert {file.get("href") for file in manifest.findall(".//{*}file")} == files.keys()
    linked = {
        path for data in files.values() for path in re.findall(r"images/\w+.svg", data.decode())
    }
    assert len(linked) > 2
    assert linked == {name for name in files if name.endswith(".svg")}


def test_moodle_keeps_a_solutions_figure_out_of_the_question():
    (question,) = moodle_draw(made({"kind": "iou"}))
    names = []
    for tag in ("questiontext", "generalfeedback"):
        field = question.element.find(tag)
        files = {file.get("name"): base64.b64decode(file.text) for file in field.findall("file")}
        assert set(re.findall(r"@@PLUGINFILE@@/([\w.]+)", field.findtext("text"))) == files.keys()
        assert all(svg.startswith(b"<svg") for svg in files.values())
        names.append(set(files))
    assert names[0] and names[1] - names[0]


def test_moodle_diagnoses_a_misconception_and_a_percentage():
    (blank,) = moodle_draw(made(FIXED))[0].blanks
    assert blank.right == "0.67"
    assert "정밀도" in blank.match("0.8").feedback
    assert "백분율" in blank.match("66.7").feedback
    assert blank.match("0.8").share == blank.match("66.7").share == 0


def test_the_printed_answer_passes_a_tolerance_tighter_than_its_rounding():
    classroom = made(FIXED | {"tolerance": {"absolute": "0.001"}})
    (blank,) = moodle_draw(classroom)[0].blanks
    assert [blank.match(typed).share for typed in ("0.67", "0.667", "0.669")] == [1, 1, 0]
    ((_, (item,)),) = canvas_quiz(classroom).values()
    assert (Fraction("0.67"), Fraction("0.67")) in item.scored


def test_fractional_points_become_whole_weights_and_partial_credit_is_kept():
    classroom = class_of(AWKWARD, 2)
    question = moodle_draw(classroom)[0]
    assert [blank.weight for blank in question.blanks] == [6, 8, 1, 4]
    assert any("4배" in notice for notice in export_bank(classroom, "moodle").notices)
    variant = classroom.variant_by_code[question.code]
    ((_, as_f1),) = variant.mistakes(variant.parts[1])
    assert question.blanks[1].match(fixed_text(as_f1, 2)).share == Fraction(1, 2)
    assert sorted(one.share for one in question.blanks[2].alternatives) == [0, Fraction(1, 10), 1]


def test_a_teachers_text_stays_text():
    classroom = class_of(AWKWARD, 2)
    question = moodle_draw(classroom)[0]
    written = "0~1 } #1 a<b & c \\ ]]> <script>alert(1)</script> {"
    assert written in question.text
    assert written in canvas_quiz(classroom)["1(1)"][1][0].text
    assert len(question.blanks) == 4
    assert {text_of(one.answer)[2:] for one in question.blanks[2].alternatives} == {
        "=0~1 } # a＜b; c &",
        "%50% 정밀도/2 \\",
        "＜b>재현율＜/b> &amp; 특이도",
    }
    assert any(
        one.feedback.startswith("0~1 } # a<b & 1/2") for one in question.blanks[1].alternatives
    )
    assert all(len(path.split("/")) in (3, 4) for path in moodle_bank(classroom))


@pytest.mark.parametrize("to", TARGETS)
def test_characters_that_xml_forbids_do_not_spoil_the_file(to):
    spec = spec_of(FIXED)
    classroom = issue(spec, unnamed_students(1), "lms")
    classroom = replace(classroom, heading=replace(classroom.heading, title="가\x01\uffff나"))
    data = export_bank(classroom, to).data
    documents = [data] if to == "moodle" else [d for n, d in unzipped(data).items() if ".xml" in n]
    assert any(
        "가나" in ElementTree.tostring(ElementTree.fromstring(d), "unicode") for d in documents
    )
    assert all(len(ElementTree.fromstring(document)) for document in documents)


def test_an_undefined_key_is_asked_like_any_other():
    given = {"tp": 0, "fn": 5, "fp": 0, "tn": 15}
    (question,) = moodle_draw(made(FIXED | {"given": given, "ask": ["precision", "accuracy"]}))
    undefined, defined = question.blanks
    assert undefined.kind == defined.kind == "NUMERICAL"
    assert (undefined.match("-999").share, undefined.match("0").share) == (1, 0)
    assert undefined.alternatives[-1] == defined.alternatives[-1]
    assert "-999" in question.text
    assert "-999" in moodle_draw(made(FIXED))[0].text


def test_the_question_asks_for_decimals_and_shows_no_key():
    classroom = made(FIXED)
    for text in (moodle_draw(classroom)[0].text, canvas_quiz(classroom)["1"][1][0].text):
        assert "분수나 백분율(%), 단위는 쓰지 않는다" in text
        assert "둘째 자리까지" in text
        assert "0.67" not in text
    assert "0.67" in text_of(canvas_quiz(classroom)["1"][1][0].solution)


def test_identical_variants_are_exported_once():
    classroom = made(FIXED, {"kind": "rates"}, count=5)
    assert [len(questions) for questions in moodle_bank(classroom).values()] == [1, 5]


def test_a_pool_never_gives_one_question_twice_and_a_void_one_is_left_out():
    classroom = class_of(AWKWARD, 6)
    paths = [path.split("/", 2)[2] for path in moodle_bank(classroom)]
    assert paths[:2] == ["01 own", "03 undefined"]
    assert paths[-3:] == ["06 여러 문제 중 하나/a", "06 여러 문제 중 하나/c", "07 b"]


def test_canvas_repeats_the_earlier_parts_that_a_prompt_refers_to():
    quiz = canvas_quiz(class_of(AWKWARD, 2))
    assert "(1) 정밀도(0~1)를 구하시오." in quiz["1(2)"][1][0].text
    assert "정밀도(0~1)" not in quiz["1(3)"][1][0].text


def test_a_large_table_fits_canvas():
    table = {"head": list("abcdefghij"), "rows": [list(range(10))] * 30}
    question = {
        "kind": "custom",
        "table": table,
        "parts": {"a": {"prompt": "왜?", "written": True}},
    }
    ((_, (item,)),) = canvas_quiz(made(question)).values()
    assert item.markup.count("<td") == 270
    assert len(item.markup) < 14_000


def test_what_a_format_cannot_carry_is_reported_by_question():
    unlike = {"pool": [FIXED | {"id": "one"}, {"kind": "rates", "id": "four"}]}
    classroom = made(
        {"kind": "rates", "id": "f", "ask": ["precision", "recall", "f1"], "decimals": 5},
        FIXED | {"id": "part", "partial_credit": {"truncation": "50%", "calculation": "50%"}},
        FIXED | {"id": "void", "void": True},
        {"kind": "written", "id": "essay", "prompt": "쓰시오."},
        unlike,
        count=8,
    )
    notices = {to: "\n".join(export_bank(classroom, to).notices) for to in TARGETS}
    for text in notices.values():
        assert re.search(r"2번\(part\).*calculation", text)
        assert re.search(r"3번\(void\).*내보내지", text)
        assert re.search(r"4번\(essay\).*서술형", text)
    assert re.search(r"1번\(f\).*앞 답", notices["moodle"])
    assert "5번: 뽑히는 문제에 따라 배점이 다릅니다" in notices["qti21"]
    assert re.search(r"1번\(f\).*넷째 자리", notices["canvas"])
    assert re.search(r"2번\(part\).*부분 점수를 주지 못합니다", notices["canvas"])
    assert re.search(r"5번\(four\).*뺐습니다", notices["canvas"])


@pytest.mark.parametrize("to", TARGETS)
def test_the_same_class_gives_the_same_file_with_steps(to):
    first, again = (export_bank(class_of(), to) for _ in range(2))
    assert first == again
    assert first.name in first.steps[0]


def test_refusals():
    with pytest.raises(InputError, match="moodle, canvas, qti21"):
        export_bank(class_of(), "blackboard")
    with pytest.raises(InputError, match="내보낼 문제가 없습니다"):
        export_bank(made(FIXED | {"void": True}), "moodle")
    first, second = made({"kind": "rates"}, count=2).sheets
    fewer = replace(second.variants[0], parts=second.variants[0].parts[:1])
    practice = replace(made({"kind": "rates"}), sheets=(first, Sheet("B", (fewer,))))
    with pytest.raises(InputError, match="복습지"):
        export_bank(practice, "canvas")


def test_a_table_in_a_canvas_solution_is_a_table():
    ((_, (item,)),) = canvas_quiz(made(FIXED)).values()
    assert item.solution.count("<table") == item.solution.count("</table>") == 1


@pytest.mark.parametrize("to", TARGETS)
def test_notices_are_coded_and_name_no_command(to):
    question = FIXED | {"partial_credit": {"calculation": "50%"}}
    for classroom in (class_of(AWKWARD, 6), made(question)):
        export = export_bank(classroom, to)
        assert all(notice.code for notice in export.notices + export.steps)
        assert not re.search(r"nekan [a-z]|--[a-z]", " ".join(export.notices + export.steps))


def test_moodle_categories_name_no_context_so_they_go_into_the_open_bank():
    assert all(path.startswith("top/") for path in moodle_bank(made(FIXED)))


def test_canvas_steps_hide_new_quizzes_results_before_the_quiz_is_published():
    codes = [step.code for step in export_bank(made(FIXED), "canvas").steps]
    assert codes.index("bank_hide_in_new_quizzes") < codes.index("bank_build_quiz")
