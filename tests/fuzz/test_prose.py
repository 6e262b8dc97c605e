"""Whatever a teacher types in a sentence is refused with its cause, or set in every format."""

import re
from contextlib import suppress
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from nekan.generator.spec.markup import markup_faults
from nekan.generator.spec.yaml_reader import YamlFile
from nekan.model.formulas import FormulaError
from nekan.model.text.equations import on_one_line, parse_equation
from nekan.model.text.korean import ParticleError
from nekan.model.text.prose import fill, masked, plain, runs
from nekan.render.content.formulas import typeset
from nekan.render.targets.phone import PHONE
from nekan.render.targets.weasyprint import WEASYPRINT
from tests.fuzz.runs import examples, made_of

SIGNS = [
    *"_^{}()[]|*/=<≤ ,;:%-+±'!²√∑…\u0302\\", r"\frac", r"\hat", r"\sqrt", r"\left", r"\{", r"\}",
    "sum", "min", "sqrt", "abs", "hat", " if ", " else ", " and ", "not ", "1,200", "0.5", "1e999",
    "x", "TP", "실제_양성", r"\text{참}", r"\text{(}", r"\text{}", r"\text{%}", r"\text{-}", "٣",
]  # fmt: skip
FORMS = [
    "{}+{}", "{}/{}", "{} {}", "{}{}", "{}^{}", "{}_{}", "({}){}", "|{}|{}", "{{{}}}{}", "-{}={}",
    r"\frac{{{}}}{{{}}}", "sum({},{})", r"\sum_{{{}}} {}", "min({},{})", "{}, {}", r"\hat{{{}}}{}",
    "{} if 1 else {}", "not {} or {}", "sqrt({})%{}", "round({},{})", "[{}]{}",
]  # fmt: skip
NEARLY_RIGHT = st.recursive(
    st.sampled_from(["x", "2", "TP", "0.5"]) | st.sampled_from(SIGNS),
    lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner),
    max_leaves=5,
)
EQUATIONS = made_of(*SIGNS, most=6) | NEARLY_RIGHT
MARKS = made_of(
    *"$$`*_{}\\\n #(", "**", "__", "$$", "{tp}", "{-tp/3:/}", "{tp:%}", "5", "가", "을(를)"
)
SENTENCES = st.lists(MARKS | EQUATIONS.map("${}$".format), max_size=3).map("".join)


@given(EQUATIONS)
@examples(300)
def test_an_equation_that_is_read_is_set_with_all_its_digits(text):
    try:
        tree = parse_equation(text)
    except FormulaError:
        return
    typeset(tree)
    assert set(re.findall("[0-9]", text)) <= set(on_one_line(tree))


@given(SENTENCES)
@examples(200)
def test_a_sentence_is_shown_without_losing_a_word(text):
    markup_faults(YamlFile("명세", {"text": text}), text)
    assert len(masked(text)) == len(text)
    assert sum(run.count("가") for _, run in runs(text)) == text.count("가")
    with suppress(FormulaError, ParticleError, KeyError):
        text = fill(text, (), {"tp": Fraction(2)}, 2)
    for shown in (plain(text), PHONE.prose(text), WEASYPRINT.prose(text)):
        assert shown.count("가") >= text.count("가")
