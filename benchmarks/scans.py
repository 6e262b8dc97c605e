"""How well answer sheets are read. The sheets are simulated, from the PDF that a class prints.

    python -m benchmarks.scans [--sheets 500] [--seed 8000] [--keep DIR]
    python -m benchmarks.scans --time [--sheets 100]

Seeds below 8000 were used to tune the reader. Half of the sheets are scanned and half photographed.
`--time` reads a copier's PDF of 300 dpi pages; its baseline is only rendering those pages.
"""

import argparse
import io
import pickle
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium

from benchmarks.paper import devices, forms, hands
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.scan import add_scans
from nekan.generator.spec.loading import parse_spec
from nekan.model.classes import Student
from nekan.model.records import Submission
from nekan.processes import spread
from nekan.scan.sheets import answer_sheets_pdf

SPEC = """
title: 모의 시험
answer_sheet: true
shuffle: true
questions:
  - {kind: identify}
  - {kind: rates, choices: 5}
  - {kind: rates, ask: [precision, recall, f1, kappa, lift]}
  - kind: custom
    variables: {n: {from: 1, to: 9000}}
    text: "양성이 {n}건이고 음성이 그 세 배이다."
    steps: {total: {formula: n * 4, type: count}}
    parts: {total: 모두 몇 건인지 구하시오.}
"""
FAULTY = 0.1


def class_of(count, seed):
    """One sheet in five has an id grid."""
    students = [Student(f"S{n:03}", unnamed=n % 5 == 0) for n in range(count)]
    return issue(parse_spec(SPEC, "benchmark"), students, f"scans {seed}")


def simulate(pdf, seed, job):
    """The page's file, how it was marked and captured, and each answer with its fault, if any."""
    sheet, index = job
    rng = np.random.default_rng([seed, index])
    page = pdfium.PdfDocument(pdf)[index]
    if not (questions := forms.questions_on(page)):
        return None
    style, pencil = rng.choice(hands.STYLES, p=[0.4, 0.2, 0.2, 0.2]), rng.random() < 0.5
    hand = hands.Hand(forms.render(page), rng, style, pencil)
    writes, truth = rng.random() < 0.6, {}
    for number, question in questions.items():
        text = hands.any_answer(question, rng)
        fault = rng.choice(hands.FAULTS) if text and rng.random() < FAULTY else ""
        if fault:
            hands.blunder(hand, question, text, fault)
        else:
            hand.answer(question, text)
        if writes and not fault and isinstance(question, forms.Grid):
            hand.write(question, text)
        truth[number] = text, str(fault)
    device, data = (devices.photographed if sheet % 2 else devices.scanned)(hand.paper, rng)
    return f"page{index}", data, (device, str(style), "pencil" if pencil else "pen"), truth


def simulated(classroom, seed):
    pdf = answer_sheets_pdf(classroom)
    # Every sheet of this spec takes one leaf.
    jobs = [(index // 2, index) for index in range(len(pdfium.PdfDocument(pdf)))]
    assert len(jobs) == 2 * len(classroom.seats)
    return [page for page in spread(partial(simulate, pdf, seed), jobs) if page]


def read(classroom, files):
    with tempfile.TemporaryDirectory() as folder:
        store = FolderStore(Path(folder))
        store.save(classroom)
        add_scans(store, files)
        return {r.source: r for r in store.records() if isinstance(r, Submission)}


def outcome(submission, number, text, fault):
    """An answer that was struck out, and is read as if it stood, is misread too."""
    if submission is None:
        return "review"
    if number == "학번":
        if submission.who_doubt:
            return "review"
        # An empty grid gives the sheet's own seat, or the id on its other page.
        read = submission.who.id if text else ""
    elif number in submission.doubts or number in submission.awaits:
        return "review"
    else:
        read = submission.answers[number]
    return "right" if read == text and fault not in ("struck", "ruled", "double") else "misread"


def accuracy(classroom, pages):
    submissions = read(classroom, [(name, data) for name, data, *_ in pages])
    rows = {}
    for name, _, (device, style, tool), truth in pages:
        for number, (text, fault) in truth.items():
            result = outcome(submissions.get(name), number, text, fault)
            kind = "photos" if device == "photo" else "scans"
            clean = [f"clean, {kind}", f"clean, {kind}, {style}", f"clean, {kind}, {tool}"]
            faulty = [f"faulty, {fault}", f"faulty, all, {device}"]
            for row in faulty if fault else clean if text else [f"left blank, {device}"]:
                rows.setdefault(row, Counter())[result] += 1
            if result == "misread":
                print(f"misread: {name} {number} {text!r} {device} {style} {tool} {fault}")
    print(
        f"{len(classroom.seats)} sheets, {len(pages)} pages, {len(pages) - len(submissions)} not read"
    )
    print(f"{'':26}{'answers':>8}{'misread':>8}{'to review':>16}")
    for row, counts in sorted(rows.items()):
        total, review = counts.total(), counts["review"]
        print(f"{row:26}{total:8}{counts['misread']:8}{review:8}{review / total:8.2%}")


def copier_pdf(classroom):
    rng = np.random.default_rng(0)

    def filled():
        for page in pdfium.PdfDocument(answer_sheets_pdf(classroom)):
            if questions := forms.questions_on(page):
                hand = hands.Hand(forms.render(page), rng)
                for question in questions.values():
                    hand.answer(question, hands.any_answer(question, rng))
                yield hand.paper

    return stacked(filled())


def stacked(papers):
    """As a copier scans them: one PDF with a JPEG on each page."""
    stack = pdfium.PdfDocument.new()
    for paper in papers:
        size = [side * 72 / forms.DPI for side in paper.shape[::-1]]
        leaf, image = stack.new_page(*size), pdfium.PdfImage.new(stack)
        image.load_jpeg(io.BytesIO(devices.saved(paper, "JPEG", quality=75)), inline=True)
        image.set_matrix(pdfium.PdfMatrix().scale(*size))
        leaf.insert_obj(image)
        leaf.gen_content()
    file = io.BytesIO()
    stack.save(file)
    return file.getvalue()


def timing(classroom):
    data = copier_pdf(classroom)
    started = time.perf_counter()
    count = len(read(classroom, [("stack.pdf", data)]))
    print(f"read: {(time.perf_counter() - started) / count:.3f} s a page, {count} pages")
    started = time.perf_counter()
    for page in pdfium.PdfDocument(data):
        forms.render(page)
    print(f"baseline, rendering alone on one core: {(time.perf_counter() - started) / count:.3f} s")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--sheets", type=int)
    parser.add_argument("--seed", type=int, default=8000)
    parser.add_argument("--keep", type=Path, help="keep the simulated pages here, or reuse them")
    parser.add_argument("--time", action="store_true")
    options = parser.parse_args()
    count = options.sheets or (100 if options.time else 500)
    if options.time:
        return timing(class_of(count, options.seed))
    kept = options.keep and options.keep / f"{options.seed}-{count}.pickle"
    if kept and kept.exists():
        return accuracy(*pickle.loads(kept.read_bytes()))
    classroom = class_of(count, options.seed)
    made = classroom, simulated(classroom, options.seed)
    if kept:
        kept.write_bytes(pickle.dumps(made))
    return accuracy(*made)


if __name__ == "__main__":
    main()
