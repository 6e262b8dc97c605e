"""`nekan export` on a large class, to each format, including start-up.

    python benchmarks/export.py [SHEETS]

The baseline is the same command on a tenth of the class, which shows the fixed cost and the growth.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from nekan.classroom.exporting import TARGETS
from nekan.classroom.folder import FolderStore
from nekan.classroom.issuing import issue
from nekan.classroom.seating import unnamed_students
from nekan.generator.specs import load_spec


def measure(folder, to):
    start = time.perf_counter()
    command = [sys.executable, "-m", "nekan", "export", folder, "--to", to]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit("nekan export failed")
    size = next(Path(folder, "lms").glob(f"{to}.*")).stat().st_size
    return (
        f"{seconds:.2f} s, {usage.ru_utime + usage.ru_stime:.2f} s of CPU, "
        f"largest process {usage.ru_maxrss >> 10} MB, file {size / 2**20:.1f} MB"
    )


if __name__ == "__main__":
    sheets = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    for count in (max(sheets // 10, 1), sheets):
        with tempfile.TemporaryDirectory() as scratch:
            classroom = issue(load_spec("basic"), unnamed_students(count), seed="benchmark")
            FolderStore(Path(scratch)).save(classroom)
            for to in TARGETS:
                print(f"{count:5} sheets to {to:6}: {measure(scratch, to)}")
