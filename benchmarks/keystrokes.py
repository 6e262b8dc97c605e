"""The keys that confirming takes in a browser, beside those of typing the same answers.

    python -m benchmarks.keystrokes CROPS [--students 120] [--seed 1]

CROPS is as for `benchmarks.handwriting`. `basic` is printed, filled in with crops of real handwriting,
scanned or photographed, and read. A quarter of the answers are wrong. Only sheets are used for whose
right answers there is a crop, and a crop may be used many times. Typing is each character and a Tab.
"""

import argparse
import base64
import random
import re
import shutil
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
from msgspec.structs import replace
from playwright.sync_api import sync_playwright

from benchmarks.handwriting import crops_in
from benchmarks.paper import devices, forms, hands, worksheets
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.home.store import picture_id
from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.review import grading_of
from nekan.classroom.verbs.scan import add_scans
from nekan.generator.spec.loading import load_spec
from nekan.processes import spread
from nekan.render import pages, pdf
from tests.confirming.papers import answer_with_slips, students
from tests.confirming.teacher import confirm_all, keys_to_type
from tests.web.harness import Server, Teacher

DRAWN_FOR_EACH = 30


def class_for(crops, count, rng):
    """The class, and what each student writes, by number."""
    drawn, written = issue(load_spec("basic"), students(DRAWN_FOR_EACH * count), "keys"), {}
    for seat in drawn.seats:
        parts = list(drawn.sheet_of(seat).numbered())
        numbers = [(n, variant, part) for n, variant, part in parts if part.form == "number"]
        if len(written) < count and all(v.answer(p) in crops for _, v, p in numbers):
            own = {n: answer_with_slips(variant, part, rng) for n, variant, part in parts}
            lacking = [number for number, _, _ in numbers if own[number] not in crops]
            written[seat.student.id] = own | {number: rng.choice([*crops]) for number in lacking}
    seats = tuple(seat for seat in drawn.seats if seat.student.id in written)
    return replace(drawn, seats=seats, sheets=tuple(map(drawn.sheet_of, seats))), written


def captured(crops, seed, job):
    serial, data, index, areas, answers = job
    rng = np.random.default_rng([seed, serial, index])
    paper = forms.render(pdfium.PdfDocument(data)[index])
    hand = hands.Hand(paper, rng, "full", pencil=rng.random() < 0.5)
    for area in areas:
        if area.kind == "box":
            alike = crops[answers[area.number]]
            worksheets.write(paper, area, alike[rng.integers(len(alike))], rng)
        elif area.kind == "bubbles":
            hand.answer(forms.Choices(worksheets.bubble_places(area)), answers[area.number])
    return f"{serial}-{index}", (devices.photographed if serial % 2 else devices.scanned)(
        paper, rng
    )[1]


def scanned_class(folder, crops, count, seed):
    classroom, written = class_for(crops, count, random.Random(seed))
    documents = [
        pages.worksheet(classroom.heading, s.student, s.sheet, classroom.sheet_of(s).posed())
        for s in classroom.seats
    ]
    printed = pdf.print_documents(documents)
    store = FolderStore(folder)
    store.save(classroom)
    store.add_layouts([one.layout for one in printed])
    jobs = [
        (serial, one.pdf, index, page.areas, answers)
        for serial, (one, answers) in enumerate(zip(printed, written.values(), strict=True))
        for index, page in enumerate(one.layout.pages)
    ]
    add_scans(store, list(spread(partial(captured, crops, seed), jobs)))
    return store, written


def keys_to_confirm(store, data, written):
    truth = {
        writing.picture: written[result.student.id][number]
        for result in grading_of(store).results
        for number, writing in result.writings.items()
    }
    with Server(data, store.folder) as server, sync_playwright() as playwright:
        cookies = Teacher(server).join(server.invitation).cookies.items()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context = browser.new_context(viewport={"width": 1366, "height": 700})
        context.add_cookies([{"name": n, "value": v, "url": server.address} for n, v in cookies])
        page = context.new_page()
        page.goto(re.search(r"http\S+/confirm/", server.log)[0])
        return confirm_all(
            page, lambda src: truth[picture_id(base64.b64decode(src.partition(",")[2]))]
        )


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("crops", type=Path)
    parser.add_argument("--students", type=int, default=120)
    parser.add_argument("--seed", type=int, default=1)
    options, crops = parser.parse_args(), defaultdict(list)
    for one in crops_in(options.crops):
        if re.fullmatch(r"0\.\d\d", one.label):
            crops[one.label].append(one.crop)
    with tempfile.TemporaryDirectory() as scratch:
        store, written = scanned_class(
            Path(scratch, "class"), dict(crops), options.students, options.seed
        )
        pressed = keys_to_confirm(store, Path(scratch, "data"), written)
        results = grading_of(store).results
    final = {(r.student.id, m.number): m for r in results for m in r.marks if m.points is not None}
    answers = {(id, number): text for id, own in written.items() for number, text in own.items()}
    left = [text for key, text in answers.items() if key not in final]
    differing = sum(mark.typed != answers[key] for key, mark in final.items())
    wrong = sum(mark.verdict != "correct" for mark in final.values())
    print(f"{len(written)} students, {len(answers):,} answers, {wrong} not right")
    print(
        f"marked otherwise than written: {differing}; not scanned, so counted as typed: {len(left)}"
    )
    typing, pressed = keys_to_type(answers.values()), pressed + keys_to_type(left)
    print(
        f"typing: {typing:,} keys; confirming: {pressed:,} keys; {typing / pressed:.1f} times fewer"
    )


if __name__ == "__main__":
    main()
