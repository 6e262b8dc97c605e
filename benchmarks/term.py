"""Time a term of ten worksheets: its files, and its pages on the web.

    python -m benchmarks.term files    1,000 students, beside marking the ten classes in a plain loop
    python -m benchmarks.term pages    300 students

Making the classes takes longer than the timing. With --keep FOLDER they are made only once.
It exits with 1 if a budget is missed.
"""

import argparse
import os
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from benchmarks import inputs
from benchmarks.interfaces import command
from benchmarks.mastery import WEEKS
from benchmarks.speed import peak_memory
from benchmarks.term_pages import time_pages
from nekan.classroom.documents.class_files import answers_table
from nekan.classroom.home import paths
from nekan.classroom.home.atomic_files import write_whole
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.review import grading_of
from nekan.classroom.verbs.take_in import add_files
from nekan.generator.spec.loading import load_spec
from nekan.processes import cores, spread

SIZES = {"files": 1000, "pages": 300}
SECTION_SIZE = 30
MOST_SECONDS, MOST_MEGABYTES = 15, 1000


def students(count):
    numbered = enumerate(inputs.students(count))
    return [replace(one, division=f"{n // SECTION_SIZE + 1}분반") for n, one in numbered]


def make_class(root, size, week):
    """With its answers typed into its own answers.xlsx, which a term has to read again."""
    store = FolderStore(root / f"week{week + 1}")
    if not (store.folder / paths.ANSWERS).exists():
        room = issue(load_spec(WEEKS[week]), students(size), f"week {week}")
        store.save(replace(room, formats=("html",)))
        add_files(store, [("answers.csv", inputs.responses(room))])
        write_whole(store.folder / paths.ANSWERS, answers_table(room, store.records()))
        add_files(store)
    return store.folder


def time_files(folders, scratch):
    peak, start, used = [], time.perf_counter(), sum(os.times()[2:4])
    with peak_memory(peak):
        command("term", *folders, "-o", scratch / "term")
        seconds = time.perf_counter() - start
    used = sum(os.times()[2:4]) - used
    print(f"nekan term: {seconds:.1f} s ({used:.1f} s of CPU), {max(peak, default=0)} MB in all")
    start = time.perf_counter()
    marks = sum(len(r.marks) for folder in folders for r in grading_of(FolderStore(folder)).results)
    print(
        f"baseline, only marking the {marks:,} answers in one process: {time.perf_counter() - start:.1f} s"
    )
    return seconds <= MOST_SECONDS and max(peak, default=0) < MOST_MEGABYTES


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("what", choices=SIZES)
    parser.add_argument("--students", type=int)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    size = options.students or SIZES[options.what]
    with tempfile.TemporaryDirectory() as scratch:
        root = (options.keep or Path(scratch)) / str(size)
        folders = list(spread(partial(make_class, root, size), range(len(WEEKS)), worth=1))
        print(f"{cores()} cores, {size:,} students, {len(folders)} worksheets")
        is_within = {"files": time_files, "pages": time_pages}[options.what](folders, Path(scratch))
    sys.exit(0 if is_within else 1)


if __name__ == "__main__":
    main()
