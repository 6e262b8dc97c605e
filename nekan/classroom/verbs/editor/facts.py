"""What a previewed sheet tells about each question: its points, its key and the names in it."""

import re
from collections.abc import Iterator
from fractions import Fraction

from msgspec import Struct

from nekan.classroom.roster.issuing import form_student
from nekan.classroom.verbs.check import point_notices
from nekan.classroom.verbs.editor.previews import FORM, Preview
from nekan.generator.amend.wording import ORIGINAL, as_drawn, numbers_as_placeholders, sentences_of
from nekan.generator.draw.sheets import draw_question, drawn_ids
from nekan.generator.draw.streams import Stream
from nekan.generator.editing.controls import Name
from nekan.generator.questions import FREE_KEYS, Question
from nekan.generator.spec.faults import Place
from nekan.generator.spec.loading import Spec
from nekan.grader.slips import SLIPS
from nekan.model.blocks import Box, Text
from nekan.model.codes import content_code
from nekan.model.notices import Notice
from nekan.model.numbers import short_text
from nekan.model.text.prose import plain
from nekan.model.variants import Part, Variant
from nekan.render.content.plain_text import text_of
from nekan.render.content.solutions import answer_of

_SEEDS_TRIED = 40
_STORIES_TRIED = 6
_MOST_REMEMBERED = 1000
_LONGEST_TITLE = 24
_NUMBER_AND_PARTICLE = re.compile(r"\d\S*")
_WOULD_REDRAW = Notice(
    "would_redraw",
    "나누어 준 것과 문제나 수가 달라졌습니다. 반영하면 학습지를 새로 뽑고, 이미 인쇄한 것은 쓸 수 없게 됩니다.",
)

_varying_sentences: dict[str, frozenset[str]] = {}


class QuestionFacts(Struct):
    """`names` holds what the form's fields may refer to, as in `Label.names`.

    `numbers` are its parts' on the sheet. A question that a pool left out has none, and a `seed`
    under which it is drawn, if one was found.
    """

    id: str
    place: Place
    points: str
    names: dict[str, list[Name]]
    numbers: list[str]
    seed: str


class KeyLine(Struct):
    number: str
    prompt: str
    answer: str
    points: str


def question_facts(preview: Preview) -> list[QuestionFacts]:
    """A question that is not on the sheet is drawn too, so that its faults show."""
    spec, seeds, found = preview.spec, _seeds_for_left_out(preview), []
    drawn = {variant.question: variant for variant in preview.sheet.variants}
    for id, question in spec.questions.items():
        variant = drawn.get(id) or draw_question(spec, question, Stream("preview", id))
        points = sum((variant.scheme.points_for(part.name) for part in variant.parts), Fraction(0))
        numbers = [number for number, own, _ in preview.sheet.numbered() if own.question == id]
        names = _names(question, variant, _varying(spec, question))
        found.append(
            QuestionFacts(
                id, spec.places[id], short_text(points), names, numbers, seeds.get(id, "")
            )
        )
    return found


def _seeds_for_left_out(preview: Preview) -> dict[str, str]:
    wanted = preview.spec.questions.keys() - {one.question for one in preview.sheet.variants}
    seeds: dict[str, str] = {}
    for turn in range(_SEEDS_TRIED if preview.seed else 0):
        if wanted <= seeds.keys():
            break
        seed = content_code([preview.seed, turn], 12)
        seeds = dict.fromkeys(drawn_ids(preview.spec, seed, form_student(FORM)), seed) | seeds
    return seeds


def _names(question: Question, variant: Variant, varying: frozenset[str]) -> dict[str, list[Name]]:
    parts = [Name(part.name, _part_title(variant, part)) for part in variant.parts]
    mistakes = {one.id: plain(one.title) for one in (*variant.misconceptions, *SLIPS.values())}
    # Where the teacher wrote the question, its sentences have fields of their own.
    ours = {} if question.starters else sentences_of(as_drawn(variant))
    sentences = [
        Name(
            one.name,
            one.title,
            ORIGINAL if one.name in varying else numbers_as_placeholders(ours[one.name]),
        )
        for one in (Name("title", "제목"), Name("text", "지문"), *parts)
        if one.name in ours
    ]
    return {
        "parts": parts,
        "written_parts": [one for one in parts if one.name in question.written_parts],
        "sentences": sentences,
        "misconceptions": [Name(id, title) for id, title in mistakes.items()],
    }


def _varying(spec: Spec, question: Question) -> frozenset[str]:
    """The keys of our sentences that differ between students in more than their numbers.

    Remembered, since it takes several draws and most edits leave most questions alone.
    """
    if question.starters:
        return frozenset()
    entry = {key: value for key, value in spec.entry(question.id).items() if key not in FREE_KEYS}
    key = repr([entry, question.difficulty, spec.document.data.get("scenarios")])
    if key not in _varying_sentences:
        if len(_varying_sentences) > _MOST_REMEMBERED:
            _varying_sentences.clear()
        drawn = (draw_question(spec, question, Stream("story", n)) for n in range(_STORIES_TRIED))
        samples = [sentences_of(as_drawn(variant)) for variant in drawn]
        _varying_sentences[key] = frozenset(
            name
            for name in samples[0].keys() - {"title"}
            if len({_NUMBER_AND_PARTICLE.sub("", ours.get(name, "")) for ours in samples}) > 1
        )
    return _varying_sentences[key]


def _part_title(variant: Variant, part: Part) -> str:
    if step := variant.step(part):
        return plain(step.label)
    words = plain(part.prompt)
    return words if len(words) <= _LONGEST_TITLE else f"{words[: _LONGEST_TITLE - 1]}…"


def points_of(preview: Preview) -> str:
    return short_text(preview.sheet.points)


def key_lines(preview: Preview) -> list[KeyLine]:
    return [
        KeyLine(
            number,
            plain(part.prompt),
            _answer(variant, part),
            short_text(variant.scheme.points_for(part.name)),
        )
        for number, variant, part in preview.sheet.numbered()
    ]


def _answer(variant: Variant, part: Part) -> str:
    """With the right option's words, or with the model answer and the rubric."""
    answer = text_of(answer_of(variant, part))
    if part.form == "choice":
        return f"{answer} {plain(part.options[part.key].text)}"
    if part.form != "written":
        return answer
    lines = [
        plain(line)
        for block in part.working
        for line in (
            block.lines
            if isinstance(block, Box)
            else [block.text]
            if isinstance(block, Text)
            else []
        )
    ]
    rubric = variant.scheme.rubric_for(part.name)
    lines += [f"· {plain(one.text)} ({short_text(one.points)}점)" for one in rubric]
    return "\n".join(lines) or "선생님이 채점"


def notices(preview: Preview) -> list[Notice]:
    spec = preview.spec
    stories = (
        one for question in spec.questions.values() for one in _story_notices(spec, question)
    )
    redrawing = [_WOULD_REDRAW] if preview.redraws else []
    return [*redrawing, *point_notices(spec), *stories]


def _story_notices(spec: Spec, question: Question) -> Iterator[Notice]:
    """The teacher sees one story, and may write a sentence that suits no other."""
    for key, text in question.wording.items():
        if ORIGINAL not in text and key in _varying(spec, question):
            yield Notice(
                "wording_across_stories",
                f"‘{plain(text)[:_LONGEST_TITLE]}…’ 문장은 학생마다 내용이 다른 문장을 대신합니다. "
                f"모든 학생에게 맞는 말이 아니면 이야기를 하나만 고르거나, {ORIGINAL}을 넣어 원래 문장을 살리세요.",
            )
