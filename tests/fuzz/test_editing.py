"""Any edit to any draft is refused, or gives a draft that can be read and edited again."""

from hypothesis import example, given
from hypothesis import strategies as st

from nekan.generator.editing.edits import Copy, Insert, Move, Remove, Rename, Set, edited
from nekan.generator.spec.yaml_reader import read_document
from nekan.model.errors import InputError
from tests.editor.test_edits import AWKWARD, TEXTS, at, data, places
from tests.fuzz.runs import examples, made_of

WORDS = st.sampled_from(TEXTS) | made_of(*TEXTS, most=3)
VALUES = st.recursive(
    WORDS | st.none() | st.integers(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=3,
)
KEYS = st.sampled_from(["a", "questions", "<<", "", 0, 1, -1, 99, 10**30])
KNOWN = st.sampled_from([*places(data(AWKWARD))])
PLACES = KNOWN | st.builds(lambda place, key: (*place, key), KNOWN, KEYS) | st.lists(KEYS, max_size=3).map(tuple)  # fmt: skip
EDITS = st.one_of(
    st.builds(Set, PLACES, VALUES),
    st.builds(Insert, PLACES, VALUES),
    st.builds(Remove, PLACES),
    st.builds(Copy, PLACES),
    st.builds(Move, PLACES, PLACES),
    st.builds(Rename, PLACES, WORDS, st.none() | st.integers(-2, 9)),
)
DRAFTS = made_of(
    *("a: ", "b: ", "- ", "\n", "\n", "  ", "x", "[", "]", "{", "}", ", ", " # c", "&n ", "*n", "<<: "),
    *("|\n  y\n", "|+\n", ">-\n", "'", '"', "? ", "---\n", "...\n", "\r\n", "\t", "~", "! ", "%YAML 1.1\n"),
)  # fmt: skip


@given(st.just(AWKWARD) | DRAFTS, st.lists(EDITS, min_size=1, max_size=2))
@example(AWKWARD, [Rename(("questions", 0), "a")])
@examples(80)
def test_an_edit_is_refused_or_leaves_a_readable_draft(text, edits):
    try:
        after = edited(text, edits)
    except InputError:
        return
    read_document(after, "")


@given(DRAFTS.map("first: 1\n{}".format) | DRAFTS.map("a: {}".format))
@examples(150)
def test_an_edit_changes_no_other_value_in_any_draft(text):
    try:
        before, after = data(text), edited(text, [Set(("new",), "값")])
    except InputError:
        return
    assert data(after) == before | {"new": "값"}


@given(KNOWN, st.text().filter(str.isprintable).filter(str.isascii) | st.sampled_from(TEXTS))
@examples(20)
def test_typed_text_is_read_back(place, text):
    assert at(data(edited(AWKWARD, [Set(place, text)])), place) == text
