"""Where no PDF can be made, one HTML file of the class prints as the PDF would have."""

import io

import pikepdf
import pytest
from msgspec.structs import replace

from nekan.classroom.documents.feedback import write_feedback
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.download import print_one
from nekan.render.browser.devtools import connected
from nekan.render.browser.launching import started
from nekan.render.documents import Document
from nekan.render.joining import joined
from tests.builders import spec_of
from tests.classroom.test_printing import SMALL, STUDENTS, result, run
from tests.render.samples import page_texts
from tests.render.test_browsers import install, pytestmark, starts, working  # noqa: F401


def printed_by_hand(*files):
    """As with Ctrl+P."""
    working()
    with started() as address, connected(address, 60) as tools, tools.tab():
        for html in files:
            tools.show(html)
            tools.call("Runtime.evaluate", expression="document.fonts.ready", awaitPromise=True)
            yield tools.pdf()


def names(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*.*")}


@pytest.mark.parametrize("loses_index", [False, True])
def test_html_stands_in_until_a_browser_works(install, tmp_path, loses_index):  # noqa: F811
    def mishap():
        if loses_index:
            (folder / ".rendered.json").unlink()

    folder = tmp_path / "class"
    install("exit 1")
    cause, loss = run(folder, SMALL, formats=("pdf",))
    assert "browser-0: 오류 1" in cause and "스캔해서 채점할 수 없습니다" in loss
    stand_ins = {"print/worksheets.html", "teacher/solutions.html", "teacher/key.html"}
    assert stand_ins | {"students/1.html"} <= names(folder)
    assert not list(folder.rglob("*.pdf")) and not FolderStore(folder).layouts()
    variant = SMALL.sheets[0].variants[0]
    worksheets = (folder / "print/worksheets.html").read_text("utf-8")
    assert variant.answer(variant.parts[0]) not in worksheets.partition("<body>")[2]

    (program,) = install(working())
    before = len(starts(program))
    mishap()
    assert run(folder, SMALL, formats=("pdf",)) == []
    assert len(starts(program)) == before + 1 and len(FolderStore(folder).layouts()) == 3
    assert "print/worksheets.pdf" in names(folder) and not stand_ins & names(folder)

    install("exit 1")
    assert run(folder, SMALL, formats=("pdf",)) == []
    mishap()
    run(folder, SMALL, formats=("pdf",), heading=replace(SMALL.heading, title="새 제목"))
    assert stand_ins <= names(folder) and not list(folder.rglob("*.pdf"))


def test_feedback_and_a_single_sheet_fall_back_too(install, tmp_path):  # noqa: F811
    install()
    (notice,) = write_feedback(tmp_path, SMALL, [result(seat, "0") for seat in SMALL.seats], "pdf")
    assert "Edge나 Chrome을 설치" in notice
    assert "박새봄" in (tmp_path / "results/feedback.html").read_text("utf-8")
    FolderStore(tmp_path).save(SMALL)
    data, suffix = print_one(FolderStore(tmp_path), "2", "", with_cards=False)
    assert suffix == ".html" and "이도윤" in data.decode() and "김하늘" not in data.decode()


def test_each_student_has_their_own_leaves_footer_and_page_numbers(install, tmp_path):  # noqa: F811
    spec = spec_of(*[{"kind": "rates"}] * 4)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NEKAN_BROWSER", "no-such-browser")
        run(tmp_path, issue(spec, STUDENTS, seed="s"), formats=("pdf",))
    files = ("print/worksheets.html", "students/2.html")
    whole, own = printed_by_hand(*((tmp_path / name).read_text("utf-8") for name in files))
    texts, own_texts = page_texts(whole), page_texts(own)
    assert (len(own_texts), len(texts)) == (3, 12)
    for index, text in enumerate(texts):
        assert [one for one in STUDENTS if one.name in text] == [STUDENTS[index // 4]]
        assert f"· {index % 4 + 1}쪽" in text and "Ctrl+P" not in text
    assert [text.split() for text in texts[4:7]] == [
        text.replace(" / 3쪽", "쪽").split() for text in own_texts
    ]
    with pikepdf.open(io.BytesIO(whole)) as opened:
        fonts = {str(one.BaseFont) for page in opened.pages for one in page.Resources.Font.values()}
    assert all("NotoSansKR" in font for font in fonts)


def test_any_length_is_padded_to_whole_leaves():
    def document(millimetres):
        body = f'<div style="height:{millimetres}mm">시작</div>'
        return Document(
            "제목", body, "@page{size:100mm 120mm;margin:10mm}body{margin:0;font-family:Nekan}"
        )

    documents = [*map(document, [10, 99, 101, 160, 199, 201, 299, 399, 10])]
    lines = "시작" + "<br>글" * 59
    columns = f'<div style="columns:2;column-fill:auto;line-height:6mm">{lines}</div>'
    documents.insert(-1, documents[0]._replace(body=columns))
    both_sides, one_side = printed_by_hand(
        *(joined("제목", documents, duplex=duplex).html() for duplex in (True, False))
    )

    def firsts(data):
        return [page for page, text in enumerate(page_texts(data)) if "시" in text]

    assert firsts(both_sides) == [0, 2, 4, 6, 8, 10, 14, 18, 22, 24]
    assert firsts(one_side) == [0, 1, 2, 4, 6, 8, 11, 14, 18, 20]
