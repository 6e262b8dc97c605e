"""How well worksheets are read, with crops of real handwriting placed in their boxes.

    python -m benchmarks.handwriting CROPS [--rounds 2] [--seed 8000] [--misread]
    python -m benchmarks.handwriting CROPS --time

CROPS is a folder of grey pictures at 200 dpi, with a labels.csv of `file`, `label` and `source`.
A source that ends in `stacked` is a fraction on two lines. Each crop is used once in each round, on
`basic` as it prints; half of the sheets are scanned and half photographed. One box in six holds
a struck-out crop, with or without another beside it, or nothing.

The baseline gives the same model each box as it was scanned, and takes its likeliest characters.
`--time` reads a copier's PDF of 300 dpi pages; its baseline is only rendering those pages.
It then times printing, with and without the marks that make a page scannable.
"""

import argparse
import csv
import io
import os
import re
import tempfile
import time
from collections import Counter, defaultdict
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import pypdfium2 as pdfium

from benchmarks.paper import devices, forms, hands, worksheets
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.scan import add_scans
from nekan.generator.spec.loading import load_spec
from nekan.grader.marking import mark_sheet
from nekan.model.classes import Student
from nekan.model.numbers import parse_number
from nekan.model.records import Submission
from nekan.processes import spread
from nekan.render import pages, pdf
from nekan.scan.worksheet.recogniser import likeliest_text

BOXES_ON_A_SHEET = 6
KINDS = {"count": r"\d+", "decimal": r"\d*\.\d+", "percent": r"[\d.]+%", "fraction": r"\d+/\d+"}
GOALS = {
    "decimals and counts": ("decimal", "count"),
    "fractions and percents": ("fraction", "stacked", "percent"),
}


class Answer(NamedTuple):
    """What a box or a row of bubbles holds. `label` is what stands, and `struck` what does not."""

    kind: str
    label: str = ""
    crop: np.ndarray | None = None
    struck: str = ""


def crops_in(folder):
    """Those that show a number."""
    with (folder / "labels.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            kind = next((k for k, form in KINDS.items() if re.fullmatch(form, row["label"])), "")
            if kind and not row["source"].endswith("option"):
                kind = "stacked" if row["source"].endswith("stacked") else kind
                yield Answer(kind, row["label"], cv2.imread(str(folder / row["file"]), 0))


def answers_of(crops, rounds, rng):
    answers = crops * rounds
    several = [one for one in crops if len(one.label) > 1]
    narrow = [one for one in several if one.crop.shape[1] < 110]
    for turn in range(len(answers) // 5):
        style = worksheets.STRIKES[turn // 5 % len(worksheets.STRIKES)]
        if turn % 5 == 0:
            answers.append(Answer("blank"))
        elif turn % 5 == 1:
            old, new = (narrow[index] for index in rng.integers(len(narrow), size=2))
            both = worksheets.beside(worksheets.struck(old.crop, style, rng), new.crop)
            answers.append(Answer("rewritten", new.label, both, old.label))
        else:
            old = several[rng.integers(len(several))]
            answers.append(Answer("struck", "", worksheets.struck(old.crop, style, rng), old.label))
    return [answers[index] for index in rng.permutation(len(answers))]


def printed_class(folder, answers, seed):
    """The class's store, and each page's PDF, number, areas and the answers for its boxes."""
    sheets = -(-len(answers) // BOXES_ON_A_SHEET)
    classroom = issue(load_spec("basic"), [Student(f"{n:04}") for n in range(sheets)], str(seed))
    documents = [
        pages.worksheet(classroom.heading, s.student, s.sheet, classroom.sheet_of(s).posed())
        for s in classroom.seats
    ]
    batches = [documents[start : start + 20] for start in range(0, sheets, 20)]
    printed = [one for batch in spread(pdf.print_documents, batches, worth=1) for one in batch]
    store = FolderStore(Path(folder))
    store.save(classroom)
    store.add_layouts([one.layout for one in printed])
    supply, serial = iter(answers), count()
    return store, [
        (sheet, next(serial), one.pdf, index, page.areas, boxes)
        for sheet, one in enumerate(printed)
        for index, page in enumerate(one.layout.pages)
        for boxes in [
            {a.number: next(supply, Answer("blank")) for a in page.areas if a.kind == "box"}
        ]
    ]


def filled(seed, job):
    """The page as paper, and what each answer on it is."""
    _, serial, data, index, areas, boxes = job
    rng = np.random.default_rng([seed, serial])
    paper, truth = forms.render(pdfium.PdfDocument(data)[index]), dict(boxes)
    style = str(rng.choice(hands.STYLES, p=[0.7, 0.1, 0.1, 0.1]))
    hand = hands.Hand(paper, rng, style, pencil=rng.random() < 0.5)
    hand.size = rng.uniform(1.05, 1.25)
    for area in areas:
        if area.kind == "box" and boxes[area.number].crop is not None:
            worksheets.write(paper, area, boxes[area.number].crop, rng)
        elif area.kind == "bubbles":
            row = forms.Choices(worksheets.bubble_places(area))
            text = hands.any_answer(row, rng)
            fault = rng.choice(["double", "struck", "ruled"]) if text and rng.random() < 0.1 else ""
            if fault:
                hands.blunder(hand, row, text, fault)
            else:
                hand.answer(row, text)
            truth[area.number] = Answer("spoilt bubbles") if fault else Answer("bubbles", text)
    return paper, truth, rng


def captured(seed, job):
    paper, truth, rng = filled(seed, job)
    device, data = (devices.photographed if job[0] % 2 else devices.scanned)(paper, rng)
    return f"page{job[1]}", data, "photos" if device == "photo" else "scans", truth


def value_of(text):
    try:
        return parse_number(text)
    except (ValueError, ZeroDivisionError):
        return None


def plain_reading(picture):
    grey = cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_GRAYSCALE)
    return likeliest_text(1 - grey[20:-20, 44:-44].astype(np.float32) / 255)[0].replace(" ", "")


def accuracy(store, captures, shows_misread):
    add_scans(store, [(name, data) for name, data, *_ in captures])
    read = {one.source: one for one in store.records() if isinstance(one, Submission)}
    classroom, rows, boxes = store.load(), defaultdict(Counter), []
    for name, _, device, truth in captures:
        page = read.get(name)
        for number, answer in truth.items():
            text = page.answers.get(number) if page else None
            writing = page.writings.get(number) if page else None
            is_sure = text is not None and (writing is None or writing.is_sure)
            is_exact = text == answer.label and answer.kind != "spoilt bubbles"
            goals = [goal for goal, kinds in GOALS.items() if answer.kind in kinds]
            for row in (answer.kind, *goals, *(f"{goal}, {device}" for goal in goals)):
                rows[row].update(
                    all=1, exact=is_exact, sure=is_sure, wrong=is_sure and not is_exact
                )
            if goals and writing:
                boxes.append((goals[0], answer.label, store.picture(writing.picture)))
            if is_sure and not is_exact and shows_misread:
                print(
                    f"{name} {number} {device} {answer.kind} {answer.label!r} {answer.struck!r}: {text!r}"
                )
            if writing and (goals or answer.struck):
                sheet = classroom.sheet_by_code[page.sheet]
                rows["groups"].update(groups(sheet, number, answer, text if is_sure else ""))
    for (goal, label, _), text in zip(
        boxes, spread(plain_reading, [b[2] for b in boxes]), strict=True
    ):
        rows[f"{goal}, baseline"].update(all=1, exact=text == label)
    report(rows, len(captures), len(captures) - len(read))


def groups(sheet, number, answer, sure_text):
    """What the "right" group would show: for this sheet's key, and for the worst key there could be."""
    marks = (mark_sheet(sheet, {number: text}) for text in (answer.label, sure_text))
    truly, shown = (
        next(m for m in own if m.number == number).verdict == "correct" for own in marks
    )
    if answer.struck:
        is_old = sure_text and value_of(sure_text) == value_of(answer.struck) != value_of(
            answer.label
        )
        return {"struck": 1, "struck shown": bool(is_old)}
    is_other = bool(sure_text) and value_of(sure_text) != value_of(answer.label)
    return {"wrong": not truly, "wrong shown": shown and not truly, "numbers": 1, "other": is_other}


def report(rows, pages_given, unread):
    shown = rows.pop("groups")
    print(f"{pages_given} pages, {unread} not read")
    print(f"{'':36}{'answers':>8}{'exact':>8}{'sure':>8}{'sure and misread':>18}")
    for row, counts in sorted(rows.items()):
        line = f"{row:36}{counts['all']:8}{counts['exact'] / counts['all']:8.1%}"
        if "sure" in counts:
            line += f"{counts['sure'] / counts['all']:8.1%}{counts['wrong']:18}"
        print(line)
    print(f"wrong answers in the right group: {shown['wrong shown']} of {shown['wrong']}")
    print(f"  if the key were always what was misread: {shown['other']} of {shown['numbers']}")
    print(f"struck-out answers read as if they stood: {shown['struck shown']} of {shown['struck']}")


def timing(store, jobs, seed):
    stack = pdfium.PdfDocument.new()
    for job in jobs:
        size = pdfium.PdfDocument(job[2])[job[3]].get_size()
        leaf, image = stack.new_page(*size), pdfium.PdfImage.new(stack)
        image.load_jpeg(
            io.BytesIO(devices.saved(filled(seed, job)[0], "JPEG", quality=75)), inline=True
        )
        image.set_matrix(pdfium.PdfMatrix().scale(*size))
        leaf.insert_obj(image)
        leaf.gen_content()
    stack.save(file := io.BytesIO())
    started, cpu = time.perf_counter(), sum(os.times()[:4])
    read = add_scans(store, [("stack.pdf", file.getvalue())]).submissions
    cpu = (sum(os.times()[:4]) - cpu) / read
    print(
        f"read: {(time.perf_counter() - started) / read:.3f} s a page ({cpu:.3f} s of CPU), {read} pages"
    )
    started = time.perf_counter()
    for page in pdfium.PdfDocument(file.getvalue()):
        forms.render(page)
    print(f"baseline, rendering alone on one core: {(time.perf_counter() - started) / read:.3f} s")


def printing():
    """CPU time for worksheet and solution PDFs, as they are and with nothing measured or drawn over."""
    classroom = issue(load_spec("basic"), [Student(f"{n:04}") for n in range(40)], "printing")
    heading, seconds = classroom.heading, Counter()
    for start in range(-4, len(classroom.seats), 4):
        seats = [(s.student, classroom.sheet_of(s)) for s in classroom.seats[max(start, 0) :][:4]]
        sheets = [pages.worksheet(heading, who, sheet.code, sheet.posed()) for who, sheet in seats]
        solutions = [pages.solution(heading, *seat) for seat in seats]
        bare = [one._replace(answering=None) for one in sheets]
        # Each way goes first in turn, and the first round only warms up.
        for way, own in [("scannable", sheets), ("baseline", bare)][:: 1 if start % 8 else -1]:
            started = time.process_time()
            pdf.print_documents(own + solutions)
            seconds[way] += (time.process_time() - started) * (start >= 0) / len(classroom.seats)
    print(
        f"printing: {seconds['scannable']:.3f} s of CPU a student; baseline {seconds['baseline']:.3f} s"
    )


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("crops", type=Path)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--seed", type=int, default=8000)
    parser.add_argument("--misread", action="store_true", help="list the sure misreadings")
    parser.add_argument("--time", action="store_true")
    options = parser.parse_args()
    rng, crops = np.random.default_rng(options.seed), list(crops_in(options.crops))
    answers = answers_of(crops, options.rounds, rng)
    with tempfile.TemporaryDirectory() as folder:
        if options.time:
            timing(*printed_class(folder, answers[:240], options.seed), options.seed)
            return printing()
        store, jobs = printed_class(folder, answers, options.seed)
        return accuracy(store, list(spread(partial(captured, options.seed), jobs)), options.misread)


if __name__ == "__main__":
    main()
