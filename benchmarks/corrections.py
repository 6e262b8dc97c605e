"""How answer sheets are read when students change their answers. The sheets are simulated.

    python -m benchmarks.corrections [--sheets 200] [--seed 8000] [--keep DIR]

Seeds below 8000 were used to tune the reader. A sheet has preliminary marks in a coloured pen,
correction tape, an X over mistakes, or damage. It is scanned in colour, in grey or in black and
white, or photographed in colour.
"""

import argparse
import pickle
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium

from benchmarks import scans
from benchmarks.paper import corrections, devices, forms, hands
from nekan.processes import spread
from nekan.scan.sheets import answer_sheets_pdf

NO_ANSWER = ("preliminary only", "taped only", "crossed out only", "double, one hidden")
"""Cases in which the paper holds no answer, so that anything but a blank or a review is misread."""


def with_preliminary_marks(hand, questions, rng):
    style = rng.choice(corrections.PRELIMINARY_STYLES)
    ink = rng.choice(list(corrections.INKS), p=[0.35, 0.35, 0.05, 0.1, 0.1, 0.05])
    coloured = corrections.coloured_hand(hand.paper, rng, style, ink)
    # One student in ten runs out of time before filling in anything.
    unfilled = rng.uniform(0.1, 0.5) if rng.random() < 0.9 else 1
    for number, question, text in questions:
        marks = hands.places(question, text)
        right, wrong = corrections.mistake(question, text, rng)
        case, first, filled = "preliminary beneath", marks, marks
        if rng.random() < unfilled:
            is_partly = unfilled < 1 and rng.random() < 0.5
            case, filled = "preliminary only", [m for m in marks if is_partly and m != right]
        elif rng.random() < 0.4:
            case, first = "preliminary elsewhere", [wrong if m == right else m for m in marks]
        for place in first:
            coloured.mark(place)
        for place in filled:
            hand.mark(place)
        yield number, text, case


def with_tape(hand, questions, rng):
    """Tape goes on before the other marks, since a student fills in again what it has covered."""
    cases = rng.choice(["clean", "taped", "taped only"], len(questions), p=[0.55, 0.4, 0.05])
    for case, (_, question, text) in zip(cases, questions, strict=True):
        if case != "clean":
            _, wrong = corrections.mistake(question, text, rng)
            hand.mark(wrong)
            corrections.tape(hand.paper, wrong, rng)
    for case, (number, question, text) in zip(cases, questions, strict=True):
        hand.answer(question, "" if case == "taped only" else text)
        yield number, text, "beside tape" if case == "clean" else str(case)


def with_crosses(hand, questions, rng):
    for number, question, text in questions:
        case = rng.choice(["beside an X", "crossed out", "crossed out only"], p=[0.5, 0.42, 0.08])
        right, wrong = corrections.mistake(question, text, rng)
        for place in hands.places(question, text):
            if place != right or case != "crossed out only":
                hand.mark(place)
        if case != "beside an X":
            hand.mark(wrong if case == "crossed out" else right, "full")
            corrections.cross_out(hand, wrong if case == "crossed out" else right)
        yield number, text, str(case)


def with_damage(hand, questions, rng):
    damage = corrections.glare if rng.random() < 0.5 else corrections.tear
    for _, question, text in questions:
        hand.answer(question, text)
    for number, question, text in questions:
        case = rng.choice(["beside damage", "hidden", "double, one hidden"], p=[0.7, 0.2, 0.1])
        right, wrong = corrections.mistake(question, text, rng)
        if case == "double, one hidden":
            hand.mark(wrong)
        if case != "beside damage":
            damage(hand.paper, right, rng)
        yield number, text, str(case)


HABITS = (with_preliminary_marks, with_tape, with_preliminary_marks, with_crosses, with_damage)
CAPTURES = ("colour", "grey", "photo", "bilevel")


def simulate(pdf, seed, sheet):
    """The first page's file, how it was captured, and each answer with its case."""
    rng = np.random.default_rng([seed, sheet])
    page = pdfium.PdfDocument(pdf)[2 * sheet]
    # Paper is darker than tape and glare.
    paper = corrections.in_colour(np.uint8(forms.render(page) * rng.uniform(0.84, 0.96)))
    style = rng.choice(hands.STYLES, p=[0.79, 0.07, 0.07, 0.07])
    hand = hands.Hand(paper, rng, style, pencil=rng.random() < 0.2)
    questions = [
        (number, question, text)
        for number, question in forms.questions_on(page).items()
        if number != "학번" and (text := hands.any_answer(question, rng))
    ]
    truth = list(HABITS[sheet % len(HABITS)](hand, questions, rng))
    match CAPTURES[sheet % len(CAPTURES)]:
        case "photo":
            device, data = devices.photographed(paper, rng)
        case "colour":
            device, data = devices.scanned(paper, rng)
        case capture:
            device, data = devices.scanned(devices.greyed(paper, rng), rng, capture == "bilevel")
    return f"page{sheet}", data, device, truth


def outcome(submission, number, text, case):
    """A review counts by what it suggests: the right answer, nothing, or another answer."""
    if submission is None:
        return "review"
    if doubt := submission.doubts.get(number) or submission.awaits.get(number):
        if not doubt.likely:
            return "review"
        return "suggested" if doubt.likely == text and case not in NO_ANSWER else "misled"
    return (
        "right" if submission.answers[number] == ("" if case in NO_ANSWER else text) else "misread"
    )


def report(classroom, pages):
    submissions = scans.read(classroom, [(name, data) for name, data, *_ in pages])
    rows = defaultdict(Counter)
    for name, _, device, truth in pages:
        for number, text, case in truth:
            rows[f"{case}, {device}"][outcome(submissions.get(name), number, text, case)] += 1
    print(f"{len(pages)} pages, {len(pages) - len(submissions)} not read")
    print(f"{'':58}to review, suggesting")
    print(f"{'':32}{'answers':>8}{'right':>8}{'misread':>8}{'it':>8}{'nothing':>8}{'another':>8}")
    for row, counts in sorted(rows.items()):
        cells = [counts[key] for key in ("right", "misread", "suggested", "review", "misled")]
        print(f"{row:32}" + "".join(f"{cell:8}" for cell in (counts.total(), *cells)))


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--sheets", type=int, default=200)
    parser.add_argument("--seed", type=int, default=8000)
    parser.add_argument("--keep", type=Path, help="keep the simulated pages here, or reuse them")
    options = parser.parse_args()
    kept = options.keep and options.keep / f"corrections-{options.seed}-{options.sheets}.pickle"
    if kept and kept.exists():
        return report(*pickle.loads(kept.read_bytes()))
    classroom = scans.class_of(options.sheets, options.seed)
    page_of = partial(simulate, answer_sheets_pdf(classroom), options.seed)
    made = classroom, list(spread(page_of, range(options.sheets)))
    if kept:
        kept.write_bytes(pickle.dumps(made))
    return report(*made)


if __name__ == "__main__":
    main()
