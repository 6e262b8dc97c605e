import io
import os
import re
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pikepdf
import pytest
from PIL import Image

from nekan.model.classes import Heading, Student
from nekan.render import pages, pdf
from nekan.render.documents import Document
from tests.render.samples import DRAWING, full_sheet, page_texts

SHEET = full_sheet()
WORDS = ["재현율은", "정밀도보다", "FN이라서", "임계값을", "낮추었더니", "거짓양성률이"]


@pytest.fixture(params=["weasyprint", "browser"])
def engine(request, monkeypatch):
    monkeypatch.setenv("NEKAN_PDF", request.param)
    if pdf.engine() != request.param:
        pytest.skip(f"{request.param} is not installed")
    return request.param


def test_either_engine_prints_whole_tagged_korean_pages(engine, caplog):
    heading, student = Heading("기말 평가"), Student("1", "김하늘 Ŷʃ")
    worksheet = pages.worksheet(heading, student, SHEET.code, SHEET.posed())
    prose = worksheet._replace(body=f"<p>{' '.join(WORDS * 30)}</p>")
    printed, solution, wrapped = pdf.to_pdfs(
        [worksheet, pages.solution(heading, student, SHEET), prose]
    )
    with pikepdf.open(io.BytesIO(printed)) as opened:
        assert opened.Root.Lang == "ko" and opened.Root.MarkInfo.Marked
        assert [round(float(side)) for side in opened.pages[0].mediabox[2:]] == [595, 842]
        alts = [
            str(o.Alt) for o in opened.objects if isinstance(o, pikepdf.Dictionary) and "/Alt" in o
        ]
        assert DRAWING.alt in alts
    first, *_, last = texts = page_texts(printed)
    assert len(texts) == 2
    assert "Ŷʃ" in first and "평가 결과" in first and "1 / 2" in first
    assert "재현율을 구하시오." in last and "BCDFGH" in last
    assert "분모는 8개이다." in page_texts(solution)[0]
    assert set(re.findall(r"\S*[가-힣]\S*", page_texts(wrapped)[0])) == set(WORDS)
    assert not [record for record in caplog.records if record.levelname in ("WARNING", "ERROR")]


def test_neither_engine_reads_a_file_or_an_address(engine, tmp_path):
    asked = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    Image.new("RGB", (211, 211), "red").save(tmp_path / "secret.png")
    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        urls = [f"http://127.0.0.1:{server.server_port}/a", (tmp_path / "secret.png").as_uri()]
        body = "".join(
            f'<img alt="" src="{url}"><p style="background:url({url})">글</p>' for url in urls
        )
        try:
            printed = pdf.to_pdf(Document("제목", body, f'@import "{urls[0]}";'))
        finally:
            server.shutdown()
            thread.join()
    assert not asked
    with pikepdf.open(io.BytesIO(printed)) as opened:
        assert not [
            o for o in opened.objects if isinstance(o, pikepdf.Stream) and o.get("/Width") == 211
        ]


def test_page_count():
    assert pdf.page_count(Document("제목", '<p>하나</p><p style="break-before:page">둘</p>')) == 2


def test_a_missing_pango_shows_no_banner():
    program = """
import cffi
def missing(*arguments): raise OSError("cannot load library")
cffi.FFI.dlopen = missing
from nekan.render.pdf import engine
print(engine())
"""
    environment = {**os.environ, "NEKAN_BROWSER": "no-such-browser"}
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, env=environment
    )
    assert (done.stdout, done.stderr) == ("None\n", "")


def test_a_teachers_footnote_and_list_keep_their_numbers():
    if pdf.engine() != "weasyprint":
        pytest.skip("only WeasyPrint sets footnotes")
    listed = Document("", "<ol><li>first</li></ol>")
    noted = Document("", "<p>text<span>source</span></p>", "span { float: footnote }")
    (items,), (notes,) = map(page_texts, pdf.to_pdfs([listed, noted]))
    assert "1." in items and re.search(r"1\.\s*source", notes)
