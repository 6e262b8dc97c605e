"""A class whose worksheets have been scanned, with pictures drawn in place of real handwriting."""

import io
import secrets
from fractions import Fraction

from msgspec.structs import replace
from PIL import Image, ImageDraw, ImageFont

from nekan.classroom.home.store import picture_id
from nekan.classroom.verbs.confirm import Change, Confirming
from nekan.model.classes import Student
from nekan.model.manual import Assessment
from nekan.model.records import SURE, Import, Submission, Writing
from nekan.model.variants import CIRCLED
from tests.classroom.grading_builders import graded, stored
from tests.tables.builders import small_class

# Precision is 0.8, recall 2/3 and F1 8/11 on every sheet.
SPEC = """
title: 시험
questions:
  - id: rates
    kind: rates
    given: {tp: 40, fn: 20, fp: 10, tn: 30}
    ask: [precision, recall, f1]
  - id: essay
    kind: written
    prompt: 정확도의 한계를 쓰시오.
    solution: 양성이 드물면 모두 음성이라고 해도 높다.
    rubric:
      - {text: 불균형을 지적함, points: 2}
      - {text: 예를 듦, points: 1}
      - {text: 대안을 제시함, points: 1}
"""
RIGHT = {"1(1)": "0.8", "1(2)": "0.67", "1(3)": "0.73"}


def students(count):
    return [Student(str(20990001 + index), f"학생{index + 1}") for index in range(count)]


def class_of(folder, count=6, spec=SPEC):
    return stored(folder, small_class(spec, students(count)))


def jpeg(text, size=(300, 96)):
    """No two are the same, as no two scans are."""
    image = Image.new("L", size, 250)
    ImageDraw.Draw(image).text((30, 20), text, 30, ImageFont.load_default(48))
    data = io.BytesIO()
    image.save(data, "JPEG", comment=secrets.token_hex(8))
    return data.getvalue()


def scanned(store, who, boxes, **more):
    """One page. A box is its reading, or (reading, look, confidence, what is really written)."""
    page = jpeg("page", (420, 594))
    answers, writings, pictures = {}, {}, {picture_id(page): page}
    for at, (number, box) in enumerate(boxes.items()):
        usual = (box, "written" if box else "blank", 0.99, box)
        reading, look, confidence, text = (
            (*box, *usual[len(box) :]) if type(box) is tuple else usual
        )
        picture = jpeg(text if type(text) is str else reading)
        pictures[picture_id(picture)] = picture
        place = (0.6, 0.1 + at / 20, 0.8, 0.145 + at / 20)
        answers[number] = reading
        writings[number] = Writing(picture_id(picture), picture_id(page), place, look, confidence)
    store.add_pictures(pictures)
    id = secrets.token_hex(6)
    page = Submission(id, Student(who), answers, "a.jpg", writings=writings, **more)
    return [Import(id, "a.jpg", "scan"), replace(page, origin="scan", imported=id)]


def scan(store, who, boxes, **more):
    store.append(scanned(store, who, boxes, **more))


def answer_with_slips(variant, part, rng, wrong=0.25):
    """Of the wrong numbers, two in three come from a known mistake."""
    if rng.random() >= wrong:
        return variant.answer(part)
    if part.form == "choice":
        return rng.choice(
            [one for one in CIRCLED[: len(part.options)] if one != variant.answer(part)]
        )
    if part.options:
        return rng.choice([one.text for one in part.options if one.text != variant.answer(part)])
    known = [value for _, value in variant.mistakes(part) if value is not None]
    value = (
        rng.choice(known) if known and rng.random() < 2 / 3 else Fraction(rng.randrange(100), 100)
    )
    return variant.step(part).text(value, variant.decimals)


def answered(store, rng):
    """Everyone's worksheet, a quarter of it wrong. Gives what they wrote, by id and number.

    Bubbles are read right. Of the numbers, 7% are misread, the most that the reader is allowed, and
    a quarter are read with doubt.
    """
    classroom, written, records = store.load(), {}, []
    for seat in classroom.seats:
        own, boxes, bubbles = written.setdefault(seat.student.id, {}), {}, {}
        for number, variant, part in classroom.sheet_of(seat).numbered():
            if part.form == "written":
                boxes[number] = "", "written", 0, "essay"
                continue
            own[number] = text = answer_with_slips(variant, part, rng)
            if part.form != "number":
                bubbles[number] = text
                continue
            is_misread = rng.random() < 0.07
            reading = (
                text[:-1] + rng.choice("1234567890".replace(text[-1], "")) if is_misread else text
            )
            is_sure = rng.random() < (0.2 if is_misread else 0.8)
            confidence = rng.uniform(SURE, 1) if is_sure else rng.uniform(0.3, SURE)
            boxes[number] = reading, "written", confidence, text
        entry, page = scanned(store, seat.student.id, boxes)
        records += [entry, replace(page, answers=page.answers | bubbles)]
    store.append(records)
    return written


def change(answer, **now):
    return Change(
        answer.student.id, answer.mark.number, answer.version, answer.made, Assessment(**now)
    )


def assess(store, who, number, **now):
    confirming = Confirming(store)
    confirming.parts()
    outcome = confirming.change([change(confirming.answer(who, number), **now)])
    assert not outcome.refusals
    return outcome


def result_of(store, who):
    return next(result for result in graded(store).results if result.student.id == who)


def mark_of(store, who, number):
    return next(mark for mark in result_of(store, who).marks if mark.number == number)
