"""The expected particles are model-labelled."""

from fractions import Fraction

import pytest

from nekan.model.steps import Step, solve
from nekan.model.text.korean import ParticleError, rounding_rule, with_particles
from nekan.model.text.prose import fill, plain

FORMS = ("은(는)", "이(가)", "을(를)", "과(와)", "(으)로", "(이)다")
VOWEL = ("는", "가", "를", "와", "로", "다")
RIEUL = ("은", "이", "을", "과", "로", "이다")
CONSONANT = ("은", "이", "을", "과", "으로", "이다")
WORDS = {
    VOWEL: ["정밀도", "0.82", "2/3", "TP", "FP", "80%", "IoU", "BLEU", "②", "β", "정밀도(precision)",
            "$5/8$", "**AUC**", "ROUGE", "k"],
    RIEUL: ["재현율", "0.8", "1/2", "FPR", "재현율(TPR)", "①", "‘메일’", "ROUGE-L", "recall", "ㄹ"],
    CONSONANT: ["양성", "0.80", "3/4", "FN", "F1", "1,000", "37명", "③", "ㄱ", "$3/1000$", "(3)"],
}  # fmt: skip


@pytest.mark.parametrize(
    ("word", "particles"), [(word, ending) for ending, words in WORDS.items() for word in words]
)
def test_particles_follow_the_spoken_ending(word, particles):
    assert [with_particles(word + form) for form in FORMS] == [word + one for one in particles]


def test_an_unknown_ending_is_an_error_not_a_guess():
    with pytest.raises(ParticleError, match="widget"):
        with_particles("widget을(를)")


def test_the_rounding_rule_gives_both_places():
    assert rounding_rule(2) == "소수 셋째 자리에서 반올림하여 둘째 자리까지 구한다"


def test_placeholders_are_filled_before_particles_are_chosen():
    steps = (Step("n", "1200", "N", "count"), Step("r", "800 / n", "비율"))
    values = solve(steps)
    assert values["r"] == Fraction(2, 3)
    text = fill("{n}명 중 {r}(으)로 {r:%}이(가) {r:/}은(는) {n / 2}", steps, values, 2)
    assert text == "1,200명 중 0.67로 약 67%가 $2/3$는 600"


def test_a_percentage_is_never_rounded_to_nothing_or_everything():
    assert fill("{1 / 300:%} {299 / 300:%} {1 / 8:%}", (), {}, 2) == "약 0.3% 약 99.7% 12.5%"


def test_plain_text_drops_marks_but_keeps_stray_dollars():
    assert plain("**굵게** __않은__ $실제_양성 * 2$") == "굵게 않은 실제 양성 × 2"
    assert plain("$5 and $10") == "$5 and $10"
