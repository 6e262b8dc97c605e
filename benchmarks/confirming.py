"""How quickly the confirming screen answers, through a real server.

    python -m benchmarks.confirming [STUDENTS ...]

The class has `basic` and one written question. Half of its parts are confirmed before the clock
starts. The baseline is marking the whole class, which a page would otherwise do after each action.
"""

import json
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from nekan.classroom.responses.class_marks import grade
from nekan.classroom.verbs.confirm import Confirming
from nekan.generator.spec.bundled import bundled_text
from tests.confirming.papers import answered, change, class_of
from tests.web.harness import Server, Teacher

ESSAY = "  - {id: essay, kind: written, prompt: 쓰시오., rubric: [{text: 기준, points: 1}]}\n"
ROUNDS = 4


def timed(times, name, work, *arguments):
    started = time.perf_counter()
    result = work(*arguments)
    times.setdefault(name, []).append(time.perf_counter() - started)
    return result


def confirmed(answers):
    return [
        {key: one[key] for key in ("student", "number", "version")}
        | {"was": {}, "now": {"reading": one["typed"]}}
        for one in answers
    ]


def measure(folder, count):
    store = class_of(folder / "class", count, bundled_text("basic") + ESSAY)
    answered(store, random.Random(1))
    confirming, times = Confirming(store), {}
    done = [one for part in confirming.parts()[:3] for one in part.waiting]
    confirming.change([change(one, reading=one.mark.typed) for one in done])
    # A plain list of the records keeps no marks from before.
    timed(times, "baseline: marking the class", grade, store.load(), [*store.records()])
    with Server(folder / "data", store.folder) as server:
        teacher = Teacher(server).join(server.invitation)
        path = server.log.partition("/confirm/")[0].rpartition(server.address)[2]

        def ask(page, values=None):
            address = f"{path}/confirm/{page}"
            sent = {"json": json.dumps(values)}
            return json.loads(
                (teacher.post(address, sent) if values else teacher.get(address)).body
            )

        timed(times, "the first screen", ask, "answers/")
        for _ in range(ROUNDS):
            one, *rest = confirmed(
                timed(times, "the next screen", ask, "answers/")["screen"]["answers"]
            )
            timed(times, "correcting a box", ask, "change/", [one])
            timed(times, "confirming a group", ask, "change/", rest)
        essays = "answers/?question=essay&name=answer"
        screen = ask(essays)["screen"]
        criterion = {"id": screen["rubric"][0]["id"], "text": "기준", "points": "2"}
        edit = {
            "question": "essay",
            "part": "answer",
            "seen": screen["stamp"],
            "criteria": [criterion],
        }
        timed(times, "changing a criterion", lambda: (ask("rubric/", edit), ask(essays)))
    print(f"{count:,} students")
    for name, seconds in times.items():
        print(f"  {name:30}{statistics.median(seconds):7.3f} s")


if __name__ == "__main__":
    for count in map(int, sys.argv[1:] or (120, 1000)):
        with tempfile.TemporaryDirectory() as scratch:
            measure(Path(scratch), count)
