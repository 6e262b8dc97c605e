"""Trying a question's `wording` on many draws, for faults that no single draw shows.

A teacher sees one sheet. The sentence that they replace may differ on the others, and hold what a
student needs in order to answer.
"""

import re
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from nekan.generator.amend.wording import (
    ORIGINAL,
    as_drawn,
    numbers_in,
    own_formulas,
    sentences_of,
)
from nekan.generator.draw.sheets import draw_question
from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Question
from nekan.generator.spec.loading import Spec
from nekan.model.blocks import Box, Matrix, Note, Table, Text
from nekan.model.formulas import evaluate, names_in
from nekan.model.text.prose import plain, runs
from nekan.model.variants import Variant

_DRAWS = 12
_KEEP = f"{ORIGINAL}을 적으면 원래 문장이 그 자리에 들어갑니다."


def check_wording(spec: Spec) -> None:
    for question in spec.questions.values():
        for key, cause, fix in _faults(spec, question) if question.wording else ():
            raise spec.error(question.id, f"{key}: {cause}", fix, ("wording", key))


def _draws(spec: Spec, question: Question, count: int = _DRAWS) -> list[Variant]:
    return [draw_question(spec, question, Stream("wording", index)) for index in range(count)]


def _faults(spec: Spec, question: Question) -> Iterator[tuple[str, str, str]]:
    """The key of each faulty sentence, the cause and the fix."""
    worded = _draws(spec, question)
    # With given numbers, a placeholder may equal a key by chance.
    varied = worded if not question.fixed else _draws(spec, question.for_practice())
    for key, text in question.wording.items():
        if formula := _gives_a_key(text, varied):
            yield (
                key,
                f"{{{formula}}} 자리에 학생이 구할 값이 그대로 찍힙니다.",
                "이 자리에서 빼세요.",
            )
        if key == "title" or ORIGINAL in text or question.fixed:
            continue
        if lost := _lost_number(key, worded):
            yield key, *lost
        elif "{number" in text and len({len(numbers_in(_ours(key, v))) for v in worded}) > 1:
            yield key, "원래 문장에 든 수의 개수가 학생마다 달라 차례로 가리킬 수 없습니다.", _KEEP
        elif pair := _different_cases(spec, question, key):
            cause = f"학생마다 묻는 내용이 다른 문장입니다 (‘{pair[0]}’, ‘{pair[1]}’)."
            yield key, f"{cause} 하나로 바꾸면 정답과 맞지 않게 됩니다.", _KEEP


def _ours(key: str, variant: Variant) -> str:
    return sentences_of(as_drawn(variant)).get(key, "")


def _gives_a_key(text: str, variants: list[Variant]) -> str:
    """A placeholder that is an asked value under another spelling, such as `{tp / (tp + fp)}`."""
    if len({variant.steps for variant in variants}) < _DRAWS // 2:
        return ""
    for formula in own_formulas(text, variants[0]):
        usable = [v for v in variants if names_in(formula) <= v.values.keys()]
        for part in variants[0].parts:
            keys = [(evaluate(formula, v.values), v.values.get(part.name)) for v in usable]
            if all(key is not None and value in (key, key * 100) for value, key in keys):
                return formula
    return ""


def _lost_number(key: str, variants: list[Variant]) -> tuple[str, str] | None:
    """A number that differs by student, and that only our sentence gave."""
    ours = [numbers_in(_ours(key, variant)) for variant in variants]
    constant = set(ours[0]).intersection(*ours)
    lost = [
        (position, variant)
        for numbers, variant in zip(ours, variants, strict=True)
        for position, number in enumerate(numbers)
        if number not in constant and not _is_shown(number, variant, key)
    ]
    if not lost:
        return None
    # One that is lost on a few sheets only is a word of their story, as in "석 달 뒤".
    position, count = Counter(position for position, _ in lost).most_common(1)[0]
    if count <= _DRAWS // 4:
        return None
    sentence = _ours(key, next(variant for at, variant in lost if at == position))
    cause = f"학생마다 다른 수가 빠집니다. 원래 문장 ‘{plain(sentence)}’의 {numbers_in(sentence)[position]}입니다."
    return cause, f"그 수는 {{number{position + 1}}}로 넣으세요. {_KEEP}"


def _is_shown(number: str, variant: Variant, key: str) -> bool:
    """Whether a sentence still gives it, or it is only the size of a table.

    Another part's prompt does not count, since an LMS may ask a part by itself.
    """
    sentences = [part.prompt for part in variant.parts if part.name == key]
    sizes: list[Fraction | int] = []
    for block in variant.scene:
        match block:
            case Text(text) | Note(text):
                sentences.append(text)
            case Box(_, lines):
                sentences += lines
            case Matrix(cells=cells) if not block.totals:
                sizes.append(sum(_value(n) for row in cells for c in row for n in numbers_in(c)))
            case Table(head, rows):
                sizes += [len(rows), len(head) - 1]
    tables = [len(block.head) - 1 for block in variant.scene if isinstance(block, Table)]
    shown = {_value(one) for sentence in sentences for one in numbers_in(sentence)}
    return _value(number) in shown | {*sizes, sum(tables)}


def _value(number: str) -> Fraction:
    """0.9 and 90% are one number."""
    return Fraction(number.strip("$%").replace(",", "")) / (100 if number.endswith("%") else 1)


def _different_cases(spec: Spec, question: Question, key: str) -> tuple[str, str] | None:
    """Two of our sentences that differ within one story, other than in their numbers.

    Of the opening text, only what is bold and the length of a list count. The rest is scenery.
    """
    first: dict[str, tuple[object, str]] = {}
    for variant in _draws(spec, question.model_copy(update={"wording": {}}), 4 * _DRAWS):
        sentence = _ours(key, variant)
        gist: object = re.sub(r"[\d.,]+\S*", "", sentence) if key in variant.values else sentence
        if key == "text":
            bold = [run for style, run in runs(sentence) if style == "bold" and not numbers_in(run)]
            gist = bold, sentence.count(", ")
        other_gist, other = first.setdefault(variant.title, (gist, sentence))
        if other_gist != gist:
            return plain(other), plain(sentence)
    return None
