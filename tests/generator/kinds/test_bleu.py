import re
import unicodedata
from fractions import Fraction

import pytest
from sacrebleu import BLEU

from nekan.generator.topics.text import passages
from nekan.model.blocks import Box
from nekan.render.blocks import blocks_html
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import blocks
from tests.generator.kinds.scored_scenes import (
    every_difficulty,
    fixed,
    floats,
    keys,
    refusal,
    sentences,
    wrong_values,
)


def sacrebleu(candidate, references, order):
    scorer = BLEU(tokenize="none", smooth_method="none", max_ngram_order=order)
    return scorer.corpus_score([candidate], [[reference] for reference in references])


@every_difficulty
@pytest.mark.parametrize("order", [2, 3])
def test_keys_agree_with_sacrebleu(difficulty, order):
    ask = ["p1", f"p{order}", "bp", f"bleu{order}"]
    for variant in variants_of({"kind": "bleu", "ask": ask, "difficulty": difficulty}, 15):
        *references, candidate = sentences(variant).values()
        score = sacrebleu(candidate, references, order)
        expected = [
            score.precisions[0] / 100,
            score.precisions[-1] / 100,
            score.bp,
            score.score / 100,
        ]
        assert list(floats(variant).values()) == pytest.approx(expected)
        assert "no-clipping" in wrong_values(variant, "p1")


def test_the_clipping_example_of_papineni_and_others():
    references = ["the cat is on the mat", "there is a cat on the mat"]
    given = {"candidate": "the the the the the the the", "references": references}
    assert keys(fixed("bleu", ["p1", "p2", "bp", "bleu2"], given)) == [Fraction(2, 7), 0, 1, 0]


@pytest.mark.parametrize(
    ("candidate", "references"),
    [
        ("a b c d", ["a b c d e", "a b c"]),
        ("a b c d", ["a b c d e f", "a"]),
        ("a", ["a b c"]),
        ("x y z", ["a b c"]),
        ("a b", ["a b " * 50]),
        ("The cat sat on the mat .", ["the cat sat on a mat ."]),
        ("{tp} $a$ **b** <i> 은(는)", ["{tp} $a$ **b** <i> x y"]),
    ],
)
@pytest.mark.parametrize("order", [1, 2, 4])
def test_given_sentences(candidate, references, order):
    variant = fixed(
        "bleu", [f"bleu{order}", "p2"], {"candidate": candidate, "references": references}
    )
    expected = sacrebleu(candidate, references, order).score / 100
    assert float(keys(variant)[0]) == pytest.approx(expected)
    assert sentences(variant)["후보"] == candidate
    assert "<i>" not in blocks_html(variant.scene + variant.working)


def test_one_reference_may_hold_commas_and_decomposed_hangul():
    given = {"candidate": unicodedata.normalize("NFD", "네, 좋아요"), "references": "네, 좋아요"}
    assert keys(fixed("bleu", ["bleu2"], given)) == [1]
    assert "토큰" in refusal("bleu", given | {"candidate": " "})


def test_shading_and_striking_are_also_said_in_words():
    variant = fixed("bleu", ["p1"], {"candidate": "the the dog", "references": ["the cat"]})
    ((_, spans),) = variant.working[1].rows
    assert [span.tag for span in spans] == ["일치", "횟수 초과", ""]


@every_difficulty
def test_the_references_translate_all_of_the_english_and_no_more(difficulty):
    for variant in variants_of({"kind": "bleu", "difficulty": difficulty}, 40):
        (english,) = blocks(variant, Box)[0].lines
        *references, _ = sentences(variant).values()
        passage = next(
            p for p in passages().values() if english.startswith(p.english.split("[")[0])
        )
        optional = {str(nth) for nth, slot in enumerate(passage.slots, 1) if slot[0] == "?"}
        clauses = dict(re.findall(r"\[(\d)(.+?)\]", passage.english))
        assert clauses.keys() == optional
        for slot, clause in clauses.items():
            wordings = passage.slots[int(slot) - 1].lstrip("?").split("|")
            if clause in english:
                assert all(any(one in said for one in wordings) for said in references)
        told = [
            slot
            for nth, slot in enumerate(passage.slots, 1)
            if clauses.get(str(nth), "") in english
        ]
        words = set(re.findall(r"\w+", " ".join(told)))
        assert all(set(said.split()) <= words for said in references)
