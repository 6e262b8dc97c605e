"""Korean that must not show the template it came from."""

import re
from itertools import pairwise

import msgspec
import pytest

from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.kinds import kind_named, kind_names
from nekan.generator.scenarios import every_story
from nekan.generator.spec.loading import load_spec
from nekan.generator.terms import sentence_in_terms
from nekan.generator.topics import significance, text
from nekan.generator.topics.confusion import RATES, rate_mistakes
from nekan.model.blocks import Box, Tokens
from nekan.model.steps import Step
from nekan.model.subject.metrics import METRICS
from nekan.model.text.korean import with_particles
from nekan.model.text.prose import fill
from nekan.render.content.solutions import key_of
from tests.builders import variants_of


def printed(value):
    return msgspec.json.encode(value, enc_hook=str).decode()


def test_no_mistake_is_titled_with_a_pasted_prefix():
    labels = "|".join(re.escape(one.label) for one in METRICS.values())
    known = [*rate_mistakes(RATES)]
    for kind in ("averages", "hypothesis", "discoveries", "f_score", "prevalence"):
        ask = list(kind_named(kind).askable())
        known += variants_of({"kind": kind, "ask": ask, "decimals": 4})[0].misconceptions
    # "재현율에서 특이도를 뺌" is a subtraction, and good Korean.
    pasted = re.compile(rf"(?:\S+ )?(?:{labels}|α|β|검정력)에서 (?!\S+ 뺌)")
    assert [one.title for one in known if pasted.match(one.title)] == []


def test_stories_count_cases_and_not_people_or_situations():
    assert not {story.case for story in every_story()} & {"사람", "상황"}
    decisions = (one for s in significance.studies().values() for one in (s.rejected, s.retained))
    assert not any(one.startswith("한 ") for one in decisions)


@pytest.mark.parametrize(
    ("form", "after_4", "after_3"),
    [("(이)었다", "였다", "이었다"), ("(이)어서", "여서", "이어서"), ("(이)에요", "예요", "이에요"),
     ("(이)였고", "였고", "이었고"), ("(이)라고", "라고", "이라고")],
)  # fmt: skip
def test_the_copula_contracts_after_a_vowel(form, after_4, after_3):
    assert with_particles(f"4{form} 3{form}") == f"4{after_4} 3{after_3}"


def test_printed_numbers_have_a_minus_sign_and_their_thousands():
    assert fill("{a}, `x = {a}`", (Step("a", "-2", "a"),), {"a": -2}, 2) == "−2, `x = -2`"
    given = {"tp": 5, "fn": 1180, "fp": 900, "tn": 7}
    (kappa,) = variants_of({"kind": "rates", "ask": ["kappa"], "given": given, "choices": 4})
    assert kappa.parts[0].options[kappa.parts[0].key].text.startswith("−0.9")
    (totals,) = variants_of({"kind": "totals", "ask": ["positives"], "given": given})
    assert "1,185" in str(key_of(totals, totals.parts[0]))


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [("혼동행렬이다. 혼동행렬을 보고", "오분류표이다. 오분류표를 보고"),
     ("**정확도(accuracy)**는 정확도나 정확도와의", "**정분류율(accuracy)**은 정분류율이나 정분류율과의"),
     ("모델로는, 모델이, 혼동행렬이라는", "모형으로는, 모형이, 오분류표라는"),
     ("정확도을(를) 모델(으)로", "정분류율을(를) 모형(으)로"),
     ("균형 정확도는", "균형 정확도는")],
)  # fmt: skip
def test_another_term_takes_its_own_particle(ours, theirs):
    assert sentence_in_terms(ours, "adsp") == theirs


def test_adsp_keeps_to_the_exams_terms():
    for student in "123":
        sheet = printed(draw_sheet(load_spec("adsp"), "s", student))
        assert "오분류표" in sheet and "정분류율" in sheet
        assert not re.findall("혼동행렬|정확도|모델|부류|임계값|부정률|긍정률", sheet)


@pytest.mark.parametrize("kind", [k for k in kind_names() if "terms" in kind_named(k).model_fields])
def test_terms_change_words_and_no_answer(kind):
    (ours,), (theirs,) = (
        variants_of({"kind": kind}, terms=terms) for terms in ("standard", "adsp")
    )
    assert ours.values == theirs.values
    assert [part.key for part in ours.parts] == [part.key for part in theirs.parts]
    assert not re.findall("혼동행렬|모델|부류|임계값", printed(theirs))


@pytest.mark.parametrize("kind", ["bleu", "rouge"])
def test_a_candidate_has_a_source_and_never_stutters(kind):
    passages = text.passages().values()
    openings = tuple(one for p in passages for one in (p.english.partition("[")[0], p.source))
    for variant in variants_of({"kind": kind, "difficulty": "hard"}, 30):
        box, tokens = (block for block in variant.scene if isinstance(block, Box | Tokens))
        words = [span.text for span in tokens.rows[-1][1]]
        assert box.lines[0].startswith(openings)
        assert not any(first == second for first, second in pairwise(words)), words
        pairs = text.grams(words, 2)
        assert not any(first == second for first, second in zip(pairs, pairs[2:], strict=False)), (
            words
        )


def test_a_rag_solution_names_the_students_own_k():
    (variant,) = variants_of({"kind": "rag", "ask": ["recall_at_k"]})
    assert variant.parts[0].prompt.startswith(variant.step(variant.parts[0]).label)
