"""A question's picture: read safely, kept once, and shown everywhere."""

import base64
import io
import random
import re
import zipfile

import pikepdf
import pillow_heif
import pytest
from PIL import Image

import nekan
from nekan.classroom.home.codec import decode_class, encode_class
from nekan.classroom.roster.issuing import admit, issue
from nekan.classroom.verbs.export import export_bank
from nekan.generator.spec.assets import uploaded
from nekan.generator.spec.loading import parse_spec
from nekan.model.blocks import Picture
from nekan.model.errors import InputError
from nekan.model.sizes import unnamed_students
from tests.classroom.grading_builders import send_by_link, stored
from tests.pictures import picture_bytes

SPEC = "questions:\n  - kind: rates\n    ask: [precision]\n    image: %s\n"


def noise(side, format="JPEG"):
    written = io.BytesIO()
    Image.frombytes("RGB", (side, side), random.Random(1).randbytes(3 * side**2)).save(
        written, format
    )
    return written.getvalue()


def class_with(data, image="a.png", count=3):
    spec = parse_spec(SPEC % image, "s", files=[uploaded("a.png", data)])
    return issue(spec, unnamed_students(count), "s")


def picture_of(classroom, at=0):
    return next(b for b in classroom.sheets[at].variants[0].scene if isinstance(b, Picture))


def test_an_iphones_photo_is_kept_as_a_jpeg_and_a_cut_one_is_refused():
    file = io.BytesIO()
    pillow_heif.from_pillow(Image.new("RGB", (128, 64), "red")).save(file)
    kept = Image.open(io.BytesIO(picture_of(class_with(file.getvalue())).data))
    assert (kept.format, kept.size) == ("JPEG", (128, 64))
    with pytest.raises(InputError, match="손상"):
        class_with(file.getvalue()[:-20])


def test_a_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[0x112], exif[0x10F] = 6, "SecretCam"
    file = uploaded("a.jpg", picture_bytes((3200, 1600), "JPEG", exif=exif, comment="SecretPlace"))
    image = Image.open(io.BytesIO(file.data))
    assert image.size == file.pixels == (800, 1600) and b"Secret" not in file.data
    assert image.getpixel((400, 10))[0] > 200 and image.getpixel((400, 1590))[2] > 200


@pytest.mark.parametrize(
    ("mode", "colour", "format", "seen"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", 255),
        ("I;16", 32768, "PNG", 128),
        ("CMYK", (0, 0, 0, 0), "JPEG", 255),
        ("L", 40, "GIF", 40),
        ("1", 0, "BMP", 0),
    ],
)
def test_every_kind_of_pixel_looks_as_it_would_on_paper(mode, colour, format, seen):
    written = io.BytesIO()
    Image.new(mode, (9, 9), colour).save(written, format)
    image = Image.open(io.BytesIO(uploaded("a", written.getvalue()).data))
    assert image.getpixel((4, 4)) == (seen,) * 3


def test_what_is_no_picture_or_too_large_is_refused():
    huge = io.BytesIO()
    Image.new("1", (9000, 9000)).save(huge, "PNG")
    for data, words in [
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "그림 파일이 아니거나"),
        (noise(64)[:900], "손상"),
        (huge.getvalue(), "6,000만 화소"),
        (bytes(20_000_001), "20 MB"),
    ]:
        with pytest.raises(InputError, match=words):
            uploaded("a.png", data)


def test_a_picture_comes_only_from_inside_the_spec_s_folder(tmp_path):
    (tmp_path / "spec").mkdir()
    (tmp_path / "outside.png").write_bytes(picture_bytes())
    (tmp_path / "spec/link.png").symlink_to(tmp_path / "outside.png")
    for name in ("../outside.png", tmp_path / "outside.png", "link.png"):
        for folder, words in [(tmp_path / "spec", "폴더 밖"), (None, "함께 올린 파일 중에 없는")]:
            with pytest.raises(InputError, match=f"4번째 줄.*{words}"):
                parse_spec(SPEC % name, "s", folder)


def test_a_class_keeps_it_once_and_a_late_student_needs_no_file():
    classroom = class_with(noise(200), "{file: a.png, width: 6cm, alt: 구조도}")
    picture, data = picture_of(classroom), encode_class(classroom)
    assert (picture.width, picture.height, picture.alt) == (60, 60, "구조도")
    assert data.count(base64.b64encode(picture.data)) == 1
    assert picture_of(admit(decode_class(data, "c"), unnamed_students(4)[3:]), 3) == picture


@pytest.mark.parametrize("to", ["canvas", "qti21"])
def test_a_zipped_bank_holds_it_once(to):
    classroom = class_with(picture_bytes())
    archive = zipfile.ZipFile(io.BytesIO(export_bank(classroom, to).data))
    (name,) = [name for name in archive.namelist() if name.endswith(".png")]
    linking = [n for n in archive.namelist() if name.rpartition("/")[2].encode() in archive.read(n)]
    assert archive.read(name) == picture_of(classroom).data
    assert "imsmanifest.xml" in linking and len(linking) > 1


def test_moodle_s_many_copies_fit_a_usual_upload():
    data = export_bank(class_with(noise(700), count=40), "moodle").data
    files = re.findall(rb'<file name="([^"]+jpeg)"[^>]*>([^<]+)', data)
    assert len(files) == 40 and len(data) < 8 * 2**20
    assert b"@@PLUGINFILE@@/" + files[0][0] in data
    assert Image.open(io.BytesIO(base64.b64decode(files[0][1]))).width > 260


def test_it_is_on_sheets_feedback_and_follow_ups_and_once_in_the_print_file(tmp_path):
    (tmp_path / "s.yaml").write_text(SPEC % "a.png")
    (tmp_path / "a.png").write_bytes(noise(90, "PNG"))
    folder = nekan.generate(tmp_path / "s.yaml", tmp_path / "c", count=2).folder
    with pikepdf.open(folder / "print/worksheets.pdf") as pdf:
        streams = (one for one in pdf.objects if isinstance(one, pikepdf.Stream))
        assert sum(one.get("/Width") == 90 for one in streams) == 1
    (tmp_path / "a.png").unlink()
    store = stored(folder, nekan.generate(folder).classroom)
    send_by_link(store, "S001", ["0.01"])
    nekan.grade(folder, formats=["html"])
    shown = base64.b64encode(picture_of(store.load()).data).decode()
    again = nekan.followup(folder).folder
    for page in (folder / "students", folder / "results/feedback", again / "students"):
        assert shown in (page / "S001.html").read_text()
