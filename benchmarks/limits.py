"""Inputs just under and far over the limits: `python -m benchmarks.limits [WORD...]`.

Each file is made here and read in a process of its own, which is stopped at 2 GB or 20 seconds,
with its workers. Seconds are processor time and megabytes are the peak, both beyond the imports.
It exits with 1 if an input is stopped, crashes, or is not read or refused as it should be.
"""

import io
import json
import multiprocessing
import random
import sys
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import pillow_heif
import psutil
import xlsxwriter
from PIL import Image

from nekan.generator.data.reading import kept_table
from nekan.generator.editing.edits import Copy, Set, edited
from nekan.generator.spec.assets import uploaded
from nekan.generator.spec.loading import parse_spec
from nekan.model.errors import InputError
from nekan.model.text.prose import fill, plain
from nekan.render.targets.phone import PHONE
from nekan.scan.images import ScanFile
from nekan.tables.formats.grids import read_grids
from nekan.tables.formats.patching import with_numbers
from nekan.tables.rosters import pasted_roster
from nekan.web.lti.claims import CORE, read_launch
from nekan.web.lti.fetching import Reply

MOST_BYTES, MOST_SECONDS = 2 * 2**30, 20


def picture(megapixels, format, mode="RGB", **options):
    side, file = int(1000 * megapixels**0.5), io.BytesIO()
    small = Image.frombytes("RGB", (200, 200), random.Random(0).randbytes(120_000)).convert(mode)
    small.resize((side, side), Image.Resampling.NEAREST).save(file, format, **options)
    return file.getvalue()


def heic(megapixels):
    """In tiles, as a phone makes them."""
    pillow_heif.options.GRID_TILE_SIZE = 512
    photo, file = Image.open(io.BytesIO(picture(megapixels, "JPEG"))), io.BytesIO()
    pillow_heif.from_pillow(photo).save(file, quality=30, enc_params={"preset": "ultrafast"})
    return file.getvalue()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def understated(archive):
    """Its one file says that it unpacks to 1,000 bytes."""
    at = archive.rindex(b"PK\x01\x02") + 24
    return archive[:at] + (1000).to_bytes(4, "little") + archive[at + 4 :]


def predictions(rows, more_columns=0):
    rng, more = random.Random(0), ",0" * more_columns
    head = "y,p" + "".join(f",x{n}" for n in range(more_columns))
    return "\n".join([head, *(f"{n % 2},{rng.random()}{more}" for n in range(rows))]).encode()


def form(students, **parts):
    """A workbook like NEIS's, with these parts added."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet("반")
        for row in range(students):
            sheet.write_row(row, 0, [f"{row}", f"이름{row}", f"1/{row}", f"가{row}"])
    with zipfile.ZipFile(file) as archive:
        return zipped({name: archive.read(name) for name in archive.namelist()} | parts)


def roster(students, line="{0}\t김{1}람"):
    lines = (line.format(2000000 + n, chr(0xAC00 + n % 11172)) for n in range(students))
    return "\n".join(lines).encode()


def spec(text, questions=1):
    question = {"kind": "written", "prompt": "쓰시오.", "text": text}
    return json.dumps({"questions": [question] * questions}, ensure_ascii=False).encode()


def draft(questions):
    question = "  # 주석\n  - kind: rates\n    given: {tp: 1, fn: 2}\n"
    return f"questions:\n{question * questions}".encode()


def launch(**more):
    claims = {
        "version": "1.3.0",
        "message_type": "LtiResourceLinkRequest",
        "deployment_id": "1",
        "context": {"id": "1"},
        "resource_link": {"id": "1"},
        "roles": ["Learner"],
    }
    named = {CORE + name: value for name, value in (claims | more).items()}
    return json.dumps({"sub": "1"} | named).encode()


def as_picture(data):
    return uploaded("그림", data)


def as_photo(data):
    file = ScanFile("사진", data)
    return file.count_pages(), file.picture(0, 2400)


def as_data(data):
    return kept_table(data, "자료", ("y", "p"), frozenset("p"))


def as_table(data):
    return read_grids(data, "표")


def as_form(data):
    rows = as_table(data)[0].rows
    return with_numbers(data, "양식", {("반", row.line, 4): "7" for row in rows}, as_text=True)


def as_roster(data):
    return pasted_roster(data.decode())


def as_spec(data):
    parse_spec(data.decode(), "명세")
    for question in json.loads(data)["questions"]:
        PHONE.prose(text := fill(question["text"], (), {}, 2))
        plain(text)


def with_edits(*edits):
    return lambda data: edited(data.decode(), edits)


def as_launch(data):
    return read_launch(Reply(data, "").read_as(dict))


TYPING = [Set(("questions", 0, "given", "tp"), "3")]
DOUBLING = [Set(("a",), [["x"]]), *(Copy(("a", 0)) for _ in range(100_000))]
MB = 10**6

READ = {
    "picture: JPEG, 59 megapixels": (as_picture, lambda: picture(59, "JPEG")),
    "picture: PNG with alpha, 59 megapixels": (as_picture, lambda: picture(59, "PNG", "RGBA")),
    "picture: GIF, 59 megapixels": (as_picture, lambda: picture(59, "GIF", "L")),
    "picture: WebP, 59 megapixels": (as_picture, lambda: picture(59, "WEBP", method=0)),
    "picture: HEIC, 48 megapixels": (as_picture, lambda: heic(48)),
    "photo: JPEG, 79 megapixels": (as_photo, lambda: picture(79, "JPEG")),
    "photo: PNG with alpha, 79 megapixels": (as_photo, lambda: picture(79, "PNG", "RGBA")),
    "photo: WebP, 79 megapixels": (as_photo, lambda: picture(79, "WEBP", method=0)),
    "photo: HEIC, 48 megapixels": (as_photo, lambda: heic(48)),
    "data: 10,000 rows": (as_data, lambda: predictions(10_000)),
    "data: 100,000 rows": (as_data, lambda: predictions(100_000)),
    "data: 100,000 rows of 50 columns": (as_data, lambda: predictions(99_000, 48)),
    "zip: one table of 48 MB": (as_table, lambda: zipped({"a.csv": (b"x" * 240 + b"\n") * 199_000})),
    "zip: 100 tables": (as_table, lambda: zipped({f"{n}.csv": roster(1000) for n in range(100)})),
    "form: 1,000 students": (as_form, lambda: form(1000)),
    "form: 10,000 students": (as_form, lambda: form(10_000)),
    "form: with a picture of 190 MB": (as_form, lambda: form(30, **{"xl/media/a.bmp": bytes(190 * MB)})),
    "roster: 1,000 students": (as_roster, lambda: roster(1000)),
    "roster: 10,000 students": (as_roster, lambda: roster(10_000)),
    "roster: 10,000 with spaces": (as_roster, lambda: roster(10_000, "{0} 김{1}람")),
    "equations: 90 texts of 5,000 characters": (as_spec, lambda: spec("$x_1$ " * 830, 90)),
    "equations: of 1,000 characters": (as_spec, lambda: spec(f"${'a b ' * 248}c$ " * 5, 90)),
    "equations: prices": (as_spec, lambda: spec("$5 " * 1660, 90)),
    "equations: beside negative values": (as_spec, lambda: spec("$x$ {-1} " * 550, 90)),
    "draft: 200 questions": (with_edits(*TYPING), lambda: draft(200)),
    "draft: 200 questions, 10,000 keys typed": (with_edits(*TYPING * 10_000), lambda: draft(200)),
    "draft: 500,000 characters": (with_edits(*TYPING), lambda: draft(9800)),
    "lti: a launch of 4 MB": (as_launch, lambda: launch(roles=["Learner"] * 400_000)),
}  # fmt: skip
REFUSED = {
    "picture: PNG, 400 megapixels": (as_picture, lambda: picture(400, "PNG", "1")),
    "picture: JPEG, 100 megapixels": (as_picture, lambda: picture(100, "JPEG", "L")),
    "picture: 200 MB": (as_picture, lambda: picture(1, "PNG") + bytes(200 * MB)),
    "picture: HEIC, cut short": (as_picture, lambda: heic(1)[:150_000]),
    "photo: PNG, 400 megapixels": (as_photo, lambda: picture(400, "PNG", "1")),
    "photo: JPEG, 200 megapixels": (as_photo, lambda: picture(200, "JPEG", "L")),
    "photo: HEIC, 100 megapixels": (as_photo, lambda: heic(100)),
    "photo: HEIC, cut short": (as_photo, lambda: heic(1)[:150_000]),
    "data: 900,000 rows": (as_data, lambda: predictions(900_000)),
    "data: one row of 20 MB": (as_data, lambda: b"y,p" + b",ab" * 6 * MB),
    "data: 20 MB of empty rows": (as_data, lambda: b"y,p" + b"\n" * 20 * MB),
    "data: 20 MB of commas": (as_data, lambda: b"y,p\n" + b"," * 20 * MB),
    "data: a score of 100,000 digits": (as_data, lambda: b"y,p\n1," + b"1" * 100_000 + b"x"),
    "zip: 300 MB of zeros": (as_table, lambda: zipped({"a.csv": bytes(300 * MB)})),
    "zip: 300 MB that says 1 KB": (as_table, lambda: understated(zipped({"a.csv": bytes(300 * MB)}))),
    "zip: the same in bzip2": (as_table, lambda: understated(zipped({"a.csv": bytes(300 * MB)}, zipfile.ZIP_BZIP2))),
    "zip: 100 tables of 170,000 rows": (as_table, lambda: zipped({f"{n}.csv": b"12\n" * 170_000 for n in range(100)})),
    "zip: 100,000 files": (as_table, lambda: zipped({f"{n}.csv": b"" for n in range(100_000)})),
    "zip: a workbook of 300 MB": (as_table, lambda: form(30, **{"xl/a.xml": bytes(300 * MB)})),
    "form: a picture of 300 MB that says 1 KB": (as_form, lambda: understated(form(30, **{"xl/media/a.bmp": bytes(300 * MB)}))),
    "roster: 200,000 students": (as_roster, lambda: roster(200_000)),
    "roster: one line of 5 MB": (as_roster, lambda: b"1 " * (5 * MB // 2)),
    "roster: 5 MB of tags": (as_roster, lambda: b"<table>" + b"<a " * (5 * MB // 3)),
    "roster: 5 MB of spaces after a quote": (as_roster, lambda: b'"' + b" " * 5 * MB + b"x"),
    "equations: one of 4,000 characters": (as_spec, lambda: spec(f"${'a+' * 2000}b$", 90)),
    "equations: 490 brackets deep": (as_spec, lambda: spec(f"${'(' * 490}a=b{')' * 490}$ " * 5, 90)),
    "equations: a text of 490,000 characters": (as_spec, lambda: spec("$x$ {a} " * 61_000)),
    "draft: 100,000 edits": (with_edits(*DOUBLING), lambda: draft(200)),
    "draft: a value of 4 MB": (with_edits(Set(("title",), "가 " * MB)), lambda: draft(200)),
    "draft: 1,000,000 values": (with_edits(Set(("a",), ["x"] * MB)), lambda: draft(200)),
    "draft: 200 copies of 50,000 values": (with_edits(Set(("a",), [["x"] * 50_000]), *[Copy(("a", 0))] * 200), lambda: draft(1)),
    "lti: a reply 2,000,000 levels deep": (as_launch, lambda: b'{"a":' + b"[" * 2 * MB + b"]" * 2 * MB + b"}"),
}  # fmt: skip


def make(name, path):
    path.write_bytes((READ | REFUSED)[name][1]())


def read(name, path, pipe):
    pipe.send("ready")
    pipe.recv()
    start = sum(psutil.Process().cpu_times()[:4])
    try:
        (READ | REFUSED)[name][0](path.read_bytes())
        outcome = "read"
    except InputError as error:
        outcome = f"refused: {error.cause.splitlines()[0][:60]}"
    except Exception as error:
        outcome = f"CRASHED: {error!r:.60}"
    pipe.send((sum(psutil.Process().cpu_times()[:4]) - start, outcome))


def usage(processes):
    """Seconds and bytes. A forked worker shares its parent's memory, so the largest one counts."""
    with suppress(psutil.Error):
        seconds = sum(sum(one.cpu_times()[:4]) for one in processes)
        return seconds, max(one.memory_info().rss for one in processes)
    return 0, 0


def measure(name, path):
    """Seconds, bytes and the outcome."""
    (maker := multiprocessing.Process(target=make, args=(name, path))).start()
    maker.join()
    ours, theirs = multiprocessing.Pipe()
    (reader := multiprocessing.Process(target=read, args=(name, path, theirs))).start()
    ours.recv()
    watched = psutil.Process(reader.pid)
    _, peak = start, before = usage([watched])
    ours.send("go")
    while not ours.poll(0.05):
        family = [watched, *watched.children(recursive=True)]
        total, held = usage(family)
        seconds, peak = total - start, max(peak, held)
        if peak - before > MOST_BYTES or seconds > MOST_SECONDS or not reader.is_alive():
            for one in family:
                with suppress(psutil.Error):
                    one.kill()
            return seconds, peak - before, "STOPPED"
    seconds, outcome = ours.recv()
    reader.join()
    return seconds, peak - before, outcome


def main():
    print(f"{'':<44}{'file MB':>8}{'seconds':>8}{'MB':>6}")
    missed = 0
    for name in sorted(READ | REFUSED, key=lambda name: name.partition(":")[0]):
        if any(word in name for word in sys.argv[1:] or [""]):
            with tempfile.TemporaryDirectory() as scratch:
                seconds, peak, outcome = measure(name, path := Path(scratch, "input"))
                size = path.stat().st_size / MB
            is_right = outcome.startswith("read" if name in READ else "refused")
            missed += not is_right
            flag = "" if is_right else "  ← wrong"
            print(
                f"{name:<44}{size:>8.1f}{seconds:>8.2f}{peak // MB:>6}  {outcome}{flag}", flush=True
            )
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
