"""Edits change what they name, as they would plain data, and nothing else in the text."""

import json
import random
import re

import pytest

from nekan.generator.editing.edits import Copy, Insert, Move, Remove, Rename, Set, edited
from nekan.generator.spec.bundled import bundled_names, bundled_text
from nekan.generator.spec.yaml_reader import read_document
from nekan.model.errors import InputError

AWKWARD = """\
# c1 맨 위
title: 010   # c2
unknown: {a: 0.50, b: no, c: '#1', d: "따옴표", e: 1e-3}
questions:   # c3
  # c4
  - kind: a
    ask: [a,   # c5
      b]  # c6

  # c7
  - {kind: b, 물음: '왜?'}   # c8
  - &shared
    kind: c
    given: {tp: 1}
    text: |   # c9
      첫 줄
      # 글의 일부

  # c10
  - <<: *shared
    rows:
      # c11
      - x  # c12
      - [y]
  # c13
  - *shared
  - note: >
      접은
      글
    two: '한 줄

      두 줄'  # c14
# c15
"""
TEXTS = [
    *("", " ", "null", "~", "no", "010", "5%", "- a", "a: b", "a:b", "왜?", "? a", "# a", "a #b", "{tp}개"),
    *("[가]", "a, b", "*a", "&a", "!a", "|", ">", "'", '"', "\\", "a\nb", " a\nb", "a\n", "a\n\n# b"),
    *("a \nb", "a\tb", "😀", "%", "@", "---", "<<", "=", "$F_1$"),
]  # fmt: skip


def data(text):
    """With aliases written out, so that changing one place changes no other."""
    return json.loads(json.dumps(read_document(text, "").data))


def comments(text):
    return sorted(re.findall(r"# c\d+", text))


def places(node, place=()):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield (*place, key)
            yield from places(node[key], (*place, key))


def at(node, place):
    for key in place:
        node = node[key]
    return node


def random_edit(rng, plain):
    """An edit, which is also made to `plain`."""
    place = rng.choice(list(places(plain)))
    holder, key, word = at(plain, place[:-1]), place[-1], rng.choice(TEXTS)
    value = rng.choice([word, [word, "a"], {"k": word}, []])
    own = json.loads(json.dumps(value))
    kind = rng.choice([Set, Insert, Copy, Move] if isinstance(key, int) else [Set, Remove, Rename])
    if kind is Remove and len(place) > 1:
        del holder[key]
        return Remove(place)
    if kind is Rename:
        name = f"이름{rng.randrange(10**9)}"
        holder[name] = holder.pop(key)
        return Rename(place, name)
    if kind is Insert:
        holder.insert(key, own)
        return Insert(place, value)
    if kind is Copy:
        holder.insert(key + 1, json.loads(json.dumps(holder[key])))
        return Copy(place)
    if kind is Move:
        item = holder.pop(key)
        target = rng.choice([one for one in places(plain) if isinstance(at(plain, one), list)])
        index = rng.randint(0, len(at(plain, target)))
        at(plain, target).insert(index, item)
        return Move(place, (*target, index))
    holder[key] = own
    return Set(place, value)


@pytest.mark.parametrize("seed", range(10))
def test_any_edits_give_the_right_data_and_keep_every_comment(seed):
    rng, text, plain = random.Random(seed), AWKWARD, data(AWKWARD)
    for _ in range(4):
        edits = [random_edit(rng, plain) for _ in range(rng.randint(1, 4))]
        text = edited(text, edits)
        assert data(text) == plain, edits
        assert comments(text) == comments(AWKWARD), edits


@pytest.mark.parametrize("name", bundled_names())
def test_an_edit_to_a_bundled_spec_changes_one_line(name):
    text = bundled_text(name)
    assert edited(text, [Set(("title",), "새 제목")]) == re.sub(
        "(?m)^title: .*", "title: 새 제목", text
    )


@pytest.mark.parametrize("place", [("title",), ("unknown", "a"), ("questions", 0, "ask", 0)])
def test_any_text_is_read_back_as_it_was_typed(place):
    for text in TEXTS:
        assert at(data(edited(AWKWARD, [Set(place, text)])), place) == text


def test_values_keep_their_spelling_quotes_and_anchors():
    text = edited(AWKWARD, [Set(("school",), "가온고")])
    for kept in (
        *AWKWARD.splitlines()[:3],
        "- &shared",
        "- <<: *shared",
        "- *shared",
        "text: |   # c9",
    ):
        assert kept in text


def test_a_question_takes_its_comments_along_and_away():
    moved = edited(AWKWARD, [Move(("questions", 1), ("questions", 0))])
    assert re.search(r"# c7\n  - {kind: b.*# c8\n  # c4\n  - kind: a", moved)
    left = comments(edited(AWKWARD, [Remove(("questions", 0))]))
    assert set(comments(AWKWARD)) - set(left) == {"# c4", "# c5", "# c6"}


def test_a_comment_stays_on_its_line_while_the_value_is_typed_again():
    emptied = edited(AWKWARD, [Remove(("title",))])
    assert "title" not in data(emptied)
    assert "title: 011   # c2" in edited(emptied, [Set(("title",), "011")])


def test_entries_of_a_mapping_can_change_their_order():
    text = edited(AWKWARD, [Rename(("unknown", "a"), "a", 2), Rename(("unknown", "e"), "e", 0)])
    assert list(data(text)["unknown"]) == [*"ebcad"]


def test_an_empty_item_can_be_filled_field_by_field():
    text = edited("a: b", [Set(("stages",), [None, None]), Set(("stages", 1, "recall"), "90%")])
    assert data(text)["stages"] == [None, {"recall": "90%"}]


def test_control_characters_from_a_word_processor_are_not_written():
    assert data(edited("a: b", [Set(("a",), "가\x0b나\x01다")])) == {"a": "가\n나 다"}


@pytest.mark.parametrize(
    "edit",
    [
        Remove(("questions", 9)),
        Set(("title", "a"), "b"),
        Set((), "a"),
        Rename(("title",), "unknown"),
    ],
)
def test_an_edit_that_does_not_fit_is_refused(edit):
    with pytest.raises(InputError):
        edited(AWKWARD, [edit])
