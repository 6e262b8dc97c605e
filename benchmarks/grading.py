"""`nekan grade` on a large class, with HTML feedback and the report, at two sizes.

    python benchmarks/grading.py [STUDENTS]

The students are simulated: most answers are right, and the rest are mistaken, blank or unreadable.
The baseline is the same command on a tenth of the class, which shows the fixed cost and the growth.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from nekan.classroom.folder import FolderStore
from nekan.classroom.issuing import issue
from nekan.generator.specs import load_spec
from nekan.model.classes import Student
from nekan.model.numbers import fixed_text
from nekan.tables.numbering import number_columns
from nekan.tables.writing import csv_bytes


def answer(variant, part, chance):
    roll = chance.random()
    if roll < 0.7:
        return variant.answer(part)
    if roll < 0.96:
        if part.options:
            return str(chance.randint(1, 2)) if part.form == "choice" else "TP"
        mistakes = [value for _, value in variant.mistakes(part) if value is not None]
        return fixed_text(chance.choice(mistakes), 2) if mistakes and roll < 0.9 else f"{roll:.2f}"
    return "" if roll < 0.99 else "0.4 또는 0.6"


def prepare(folder, count):
    students = [Student(f"2099{number:04}", f"학생{number}") for number in range(count)]
    classroom = issue(load_spec("basic"), students, seed="benchmark")
    FolderStore(folder).save(classroom)
    chance = random.Random(1)
    rows = [
        [
            seat.student.id,
            *(answer(v, p, chance) for _, v, p in classroom.sheet_of(seat).numbered()),
        ]
        for seat in classroom.seats
    ]
    answers = folder / "answers.csv"
    answers.write_bytes(csv_bytes([["학번", *number_columns(classroom.sheets)], *rows]))
    return answers


def measure(count):
    with tempfile.TemporaryDirectory() as scratch:
        answers = prepare(Path(scratch), count)
        nekan = [sys.executable, "-c", "from nekan.cli import main; main()"]
        command = [*nekan, "grade", scratch, answers, "--format", "html"]
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status or len([*Path(scratch).glob("results/feedback/*.html")]) != count:
            sys.exit("nekan grade failed")
    cpu = usage.ru_utime + usage.ru_stime
    print(
        f"{count:5} students: {seconds:.2f} s, {cpu:.2f} s of CPU, largest process {usage.ru_maxrss >> 10} MB"
    )


if __name__ == "__main__":
    students = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    measure(students // 10)
    measure(students)
