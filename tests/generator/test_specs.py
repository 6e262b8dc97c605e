import json
import pickle
import unicodedata
from fractions import Fraction
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.draw.trials import check_partial_credit, try_question
from nekan.generator.spec.bundled import bundled_names, bundled_text
from nekan.generator.spec.json_schema import spec_schema
from nekan.generator.spec.loading import load_spec, parse_spec
from nekan.model.errors import InputError
from tests.builders import spec_of
from tests.pictures import picture_bytes

HEAD = "title: 시험\nquestions:\n  - kind: rates\n"
PNG = picture_bytes()


def refusal(text):
    with pytest.raises(InputError) as caught:
        spec = parse_spec(text, "내 명세.yaml")
        check_partial_credit(spec)
        draw_sheet(spec, "seed", "1")
    return caught.value


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "questions"),
        ("title: 시험\n", 1, "'questions' 항목이 없습니다"),
        ("titel: 시험\nquestions:\n  - kind: rates\n", 1, "혹시 'title'"),
        ("title: 시험\nquestions:\n  - kind: rate\n", 3, "혹시 'rates'"),
        ("title: 시험\nquestions:\n  - ask: [f1]\n", 3, "'kind' 항목이 없습니다"),
        ("title: 시험\nquestions:\n  - kind:rates\n", 3, "쌍점 뒤의 빈칸"),
        ("title: 1장: 기초\nquestions: []\n", 1, "따옴표"),
        (HEAD + "    ask:\n      - recall\n      - precison\n", 6, "혹시 'precision'"),
        (HEAD + "    ask: [recall, recall]\n", 4, "두 번"),
        (HEAD + "    ask: [recall\n    points: 2\n", 4, "짝"),
        (HEAD + "    scenario: spma\n", 4, "혹시 'spam'"),
        (HEAD + "    points: 두 점\n", 4, "수로 읽을 수 없습니다"),
        (HEAD + "    points: -1\n", 4, "0 이상"),
        (HEAD + "    points: {f1: 2}\n", 3, "묻지 않는 항목"),
        (HEAD + "    points: 1\n    points: 2\n", 5, "4번째 줄에 이미"),
        (HEAD + "\tpoints: 2\n", 4, "탭"),
        (HEAD + "    given: {tp: 8, fn: 2, fp: 2}\n", 4, "'tn' 항목이 없습니다"),
        (HEAD + "    given: {tp: 8.5, fn: 2, fp: 2, tn: 1}\n", 4, "정수"),
        (HEAD + "    given: {tp: 8, fn: 2, fp: 2, nt: 1}\n", 4, "tp, fn, fp, tn"),
        (HEAD + "    tolerance: {absolute: 0.01, relative: 1%}\n", 4, "하나만"),
        (HEAD + "    tolerance: {relative: 5}\n", 4, "%를 붙이세요"),
        (HEAD + "    tolerance: {relative: 1}\n", 4, "%를 붙이세요"),
        (HEAD + "    tolerance: {absolute: 0.5}\n", 3, "구별되어야"),
        (HEAD + "    partial_credit: {complment: 50%}\n", 3, "혹시 'complement'"),
        (HEAD + "    id: a\n  - kind: rates\n    id: a\n", 6, "겹칩니다"),
        (HEAD + "  - draw: 2\n    pool: [{kind: rates}]\n", 4, "뽑을 수 없습니다"),
        (HEAD + "decimals: 9\n", 4, "6 이하"),
        (HEAD + "logo: logo.png\n", 4, "함께 올린 파일 중에 없는"),
        (HEAD + "school: !!python/object/apply:os.getcwd []\n", 4, "태그"),
        (HEAD + "school: " + "[" * 200 + "]" * 200, 4, "깊이"),
        (HEAD + "---\n" + HEAD, 5, "둘 이상"),
    ],
)
def test_a_wrong_spec_names_the_file_the_line_and_the_fix(text, line, words):
    error = refusal(text)
    assert (error.file, error.line) == ("내 명세.yaml", line)
    assert words in str(error)


SEVERAL = """\
titel: 시험
decimals: 9
questions:
  - kind: rates
    points: 2점
    ask: [precison]
  - kind: identify
  - pool:
      - kind: rate
      - {kind: rates, given: {tp: 8, fn: 2, fp: 2, nt: 1}}
logo: a.png
"""


def test_every_fault_is_reported_once_with_its_path_and_survives_pickling():
    error = pickle.loads(pickle.dumps(refusal(SEVERAL)))
    assert [(fault.line, fault.place) for fault in error.faults] == [
        (1, ("titel",)),
        (2, ("decimals",)),
        (5, ("questions", 0, "points")),
        (6, ("questions", 0, "ask", 0)),
        (9, ("questions", 2, "pool", 0, "kind")),
        (10, ("questions", 2, "pool", 1, "given", "nt")),
        (11, ("logo",)),
    ]
    assert (error.file, error.line) == ("내 명세.yaml", 1)
    assert "내 명세.yaml 5번째 줄: points: 수로 읽을 수 없습니다" in str(error)
    assert error.faults[2].cause.startswith("수로 읽을 수 없습니다")


def test_a_fault_found_when_drawing_has_its_questions_path():
    error = refusal(HEAD + "  - {kind: rates, tolerance: {absolute: 0.5}}")
    assert [fault.place for fault in error.faults] == [("questions", 1)]


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "".join(f"key{n}: 1\n" for n in range(500)),
        HEAD + "  - kind: nothing\n" * 150,
    ],
)
def test_a_flood_of_faults_is_cut_short(text):
    printed = str(refusal(text))
    assert printed.count("번째 줄") == 20 and "더 있습니다" in printed


def test_aliases_cannot_multiply_without_bound():
    levels = [f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(30)]
    assert "값이 너무 많습니다" in str(refusal("\n".join(["a0: &a0 [x]", *levels])))


def test_scalars_mean_what_was_written():
    spec = parse_spec(
        "title: no\nsubtitle: 010\nquestions:\n- {kind: rates, id: 1e3, tolerance: {absolute: 1e-3}}",
        "s",
    )
    assert (spec.heading.title, spec.heading.subtitle) == ("no", "010")
    assert spec.questions["1e3"].scheme().tolerance.absolute == Fraction(1, 1000)


def test_questions_inherit_the_settings_at_the_top():
    spec = spec_of(
        {"kind": "rates", "id": "a"},
        {"kind": "rates", "id": "b", "points": 1},
        points=3,
        decimals=3,
    )
    assert [(q.scheme().points, q.places) for q in spec.questions.values()] == [(3, 3), (1, 3)]


def test_an_id_comes_from_content_not_from_position_or_marking():
    (alone,) = spec_of({"kind": "rates"}).questions
    moved = spec_of(
        {"kind": "identify"}, {"kind": "rates", "points": 5, "void": True}, {"kind": "rates"}
    )
    assert list(moved.questions)[1:] == [alone, f"{alone}-2"]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("cp949"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: unicodedata.normalize("NFD", text).encode(),
        lambda text: text.replace(" ", "\u00a0").encode(),
    ],
)
def test_a_spec_reads_the_same_however_it_was_saved(tmp_path, save):
    (tmp_path / "명세.yaml").write_bytes(save(bundled_text("basic")))
    saved, clean = load_spec(tmp_path / "명세.yaml"), load_spec("basic")
    assert (saved.heading, saved.questions) == (clean.heading, clean.questions)


def test_a_logo_and_templates_come_from_inside_the_folder_only(tmp_path):
    folder = tmp_path / "spec"
    (folder / "own").mkdir(parents=True)
    (folder / "logo.png").write_bytes(PNG)
    (folder / "own" / "a.css").write_text("p {}")
    (tmp_path / "outside.png").write_bytes(PNG)
    (folder / "link.png").symlink_to(tmp_path / "outside.png")
    heading = parse_spec(HEAD + "logo: logo.png\ntemplates: own", "s", folder).heading
    assert heading.logo.startswith("data:image/png") and heading.templates == (("a.css", "p {}"),)
    (folder / "own" / "b.css").symlink_to(tmp_path / "outside.png")
    for line in (
        "logo: ../outside.png",
        f"logo: {tmp_path}/outside.png",
        "logo: link.png",
        "templates: ..",
        "templates: own",
    ):
        with pytest.raises(InputError, match="폴더 밖"):
            parse_spec(HEAD + line, "s", folder)


def test_trials_say_what_fixed_data_hides():
    spec = spec_of({"kind": "rates", "id": "a", "given": {"tp": 8, "fn": 2, "fp": 2, "tn": 8}})
    assert any(
        "FP와 FN을 바꿈" in line for line in try_question(spec, spec.questions["a"], 10).warnings
    )


@pytest.mark.parametrize("name", bundled_names())
def test_bundled_specs_fit_the_published_schema(name):
    jsonschema.validate(yaml.safe_load(bundled_text(name)), json.loads(spec_schema()))


def test_the_schema_catches_a_misspelling_and_is_published_as_it_stands():
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(
            {"questions": [{"kind": "rates", "ask": ["recal"]}]}, json.loads(spec_schema())
        )
    assert (Path(__file__).parents[2] / "docs" / "spec.schema.json").read_text(
        "utf-8"
    ) == spec_schema()


VALUES = st.recursive(
    st.sampled_from(["", "0", "-1", "2", "rates", "f1", "spam", "50%", None, "{"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["tp", "absolute", "kind"]), inner, max_size=3)
    ),
    max_leaves=4,
)
KEYS = [
    "kind",
    "id",
    "ask",
    "given",
    "points",
    "choices",
    "tolerance",
    "scenario",
    "pool",
    "layout",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=3))
def test_any_values_give_a_spec_or_a_message(values):
    try:
        spec = spec_of({"kind": "rates"} | values)
    except InputError as error:
        assert error.line == 1
    else:
        assert spec.questions
