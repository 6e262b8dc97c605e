"""Retakes the docs' pictures of the web application, by running a course in Chromium.

Run `python -m scripts.take_pictures` with the `dev` extra installed. The students are invented, and
their handwriting is drawn here. `refresh_docs.py` makes the pictures of the bundled worksheets.
"""

import io
import random
import re
import shutil
import tempfile
from base64 import b64decode
from pathlib import Path
from urllib.parse import urlsplit

import cv2
import numpy as np
import pypdfium2 as pdfium
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from benchmarks.paper import forms, hands, worksheets
from nekan.classroom.home.store import picture_id
from nekan.classroom.verbs.review import grading_of
from tests.confirming.papers import answer_with_slips
from tests.confirming.teacher import confirm_all, look
from tests.scan.desk import reduced, stack
from tests.tables.builders import delimited, xlsx
from tests.web.harness import PASSWORD, Server, Teacher, link

IMAGES = Path(__file__).parent.parent / "docs/images"
WINDOW = {"width": 1100, "height": 700}
NAMES = [
    *("가하나", "나두리", "다세찌", "라네찌", "마다섯", "바여섯"),
    *("사일곱", "아여덟", "자아홉", "차열이", "카열하나", "타열둘"),
]
# Each character's strokes, as x and y digits in turn, in a box 5 wide and 9 high.
STROKES = {
    "0": ["30 11 04 07 29 47 54 41 20"],
    "1": ["30 34 29"],
    "2": ["02 10 40 43 16 09 28 59"],
    "3": ["01 30 52 24 24 56 39 08"],
    "4": ["20 13 06 06 56", "41 45 49"],
    "5": ["10 04 04 33 56 39 08", "10 30 50"],
    "6": ["40 13 07 29 48 45 25 07"],
    "7": ["02 00 00 50 50 34 29"],
    "8": ["51 30 01 24 57 29 07 34 51"],
    "9": ["51 30 02 14 43 51 45 39"],
    ".": ["18 19"],
}


def handwritten(text, rng):
    """A crop at 200 dpi, with a slant and a wobble of its own."""
    crop, left, slant = np.full((200, 130 * len(text)), 255, np.uint8), 30, rng.uniform(-0.1, 0.3)
    for character in text:
        for stroke in STROKES[character]:
            line = np.array([[int(x), int(y)] for x, y in stroke.split()], float)
            line += rng.normal(0, 0.16, line.shape)
            for _ in range(3):  # Cutting corners rounds the line.
                cut = np.stack([3 * line[:-1] + line[1:], line[:-1] + 3 * line[1:]], 1) / 4
                line = np.vstack([line[:1], cut.reshape(-1, 2), line[-1:]])
            line[:, 0] += slant * (9 - line[:, 1])
            cv2.polylines(crop, [np.int32(line * [13, 16] + [left, 25])], False, 40, 11)
        left += 55 if character == "." else 98
    return cv2.resize(crop[:, : left + 30], None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)


def answers_of(classroom, week):
    """What each student writes. Later seats are weaker, and everyone gets better."""
    rng = random.Random(week)
    return {
        seat.student.id: {
            number: "3" if part.form == "written" else answer_with_slips(variant, part, rng, wrong)
            for number, variant, part in classroom.sheet_of(seat).numbered()
        }
        for at, seat in enumerate(classroom.seats)
        for wrong in [(0.1 + at * 5 % 12 / 16) * 0.8**week]
    }


def scanned(data, store, answers):
    """The printed class, written on and put through a copier."""
    pages, papers, rng = iter(pdfium.PdfDocument(data)), [], np.random.default_rng(1)
    layouts = {layout.student: layout for layout in store.layouts().values()}
    for id, own in answers.items():
        for page in layouts[id].pages:
            paper = forms.render(next(pages))
            hand = hands.Hand(paper, rng, "full")
            hand.size = 1.2
            for area in page.areas:
                if area.kind == "bubbles":
                    hand.mark(worksheets.bubble_places(area)[own[area.number]])
                elif area.kind == "box":
                    worksheets.write(paper, area, handwritten(own[area.number], rng), rng)
            papers.append(reduced(paper))
    return stack(papers, "PDF")


def save(image, name):
    small = image.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE)
    small.save(IMAGES / f"{name}.png", optimize=True)


def side_by_side(images, height, gap=8):
    fitted = [
        one.resize((one.width * height // one.height, height), Image.LANCZOS) for one in images
    ]
    row = Image.new(
        "RGB", (sum(one.width + gap for one in fitted) + gap, height + 2 * gap), "#c9ced6"
    )
    left = gap
    for one in fitted:
        row.paste(one, (left, gap))
        left += one.width + gap
    return row


def shot(page, **options):
    page.evaluate("document.fonts.ready")
    return Image.open(io.BytesIO(page.screenshot(**options)))


class Tour:
    """A new teacher at the browser, who finds everything by the words on the page."""

    def __init__(self, server, browser, scratch):
        self.server, self.browser, self.scratch, self.taken = server, browser, scratch, {}
        self.page = browser.new_context(viewport=WINDOW, locale="ko-KR").new_page()
        self.page.set_default_timeout(90_000)
        self.page.on("dialog", lambda dialog: dialog.accept())

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name).first.click()

    def open(self, name):
        self.press(name, "link")

    def choose(self, label, name, data):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        self.page.get_by_label(label).set_input_files(file)

    def picture(self, name, **options):
        self.page.wait_for_load_state()
        self.taken[name] = shot(self.page, **options)
        save(self.taken[name], name)

    def download(self, selector):
        with self.page.expect_download() as download:
            self.page.locator(selector).first.click()
        return Path(download.value.path()).read_bytes()

    def store(self):
        """A copy of the worksheet whose page is open."""
        teacher = Teacher(self.server)
        teacher.cookies = {one["name"]: one["value"] for one in self.page.context.cookies()}
        path = "/".join(urlsplit(self.page.url).path.split("/")[:4]) + "/"
        return teacher.downloaded(path, Path(tempfile.mkdtemp(dir=self.scratch)))

    def make_course(self):
        self.page.goto(self.server.address + self.server.invitation)
        self.page.get_by_label("아이디").fill("teacher")
        self.page.get_by_label("비밀번호 (8자 이상)").fill(PASSWORD)
        self.page.get_by_label("비밀번호 확인").fill(PASSWORD)
        self.press("계정 만들기")
        self.open("새 수업 만들기")
        self.page.get_by_label("수업 이름").fill("2학년 인공지능 기초")
        rows = [["2학년 3반 명렬표"], ["번호", "성명"], *map(list, enumerate(NAMES, 1))]
        self.choose("명단 파일", "명렬표.xlsx", xlsx(rows))
        self.page.wait_for_load_state("networkidle")
        self.page.evaluate("scrollTo(0, 0)")
        self.picture(
            "web-new-class", full_page=True, clip={"x": 0, "y": 0} | WINDOW | {"height": 1000}
        )
        self.press("수업 만들기")
        self.press("이 명단으로 수업 만들기")
        self.page.wait_for_url("**/class/**")

    def mark_from_paper(self):
        printed = self.download("#print-job .lead-file")
        self.taken["worksheet"] = pdfium.PdfDocument(printed)[0].render(2).to_pil()
        store = self.store()
        answers = answers_of(store.load(), 0)
        self.open("파일")
        self.choose("스캔 파일", "스캔.pdf", scanned(printed, store, answers))
        self.press("올려서 읽기")
        self.page.locator("#tabs a[href$='confirm/'] .counter").wait_for()
        self.page.locator("#scan-job [data-running]").wait_for(state="detached")
        self.open("채점")
        look(self.page)
        self.press("2(1)")
        look(self.page)
        self.picture("web-marking")
        written = {
            writing.picture: answers[result.student.id][number]
            for result in grading_of(self.store()).results
            for number, writing in result.writings.items()
        }
        confirm_all(self.page, lambda src: written[picture_id(b64decode(src.partition(",")[2]))])
        self.open("점수 보기")
        self.picture("web-overview")

    def release(self):
        self.open("현황")
        self.press("마감하고 결과 공개")
        expect(self.page.get_by_role("button", name="공개 거두기")).to_be_visible(timeout=15_000)

    def review(self):
        self.open("검토")
        self.picture("web-review")
        self.press("오답")

    def hand_back(self):
        """A weak student's feedback, beside the class report."""
        self.open("파일")
        self.press("피드백 PDF 만들기")
        feedback = pdfium.PdfDocument(self.download("#feedback-job .lead-file"))
        page = next(one for one in feedback if NAMES[1] in one.get_textpage().get_text_range())
        report = self.page.context.new_page()
        report.set_viewport_size({"width": 900, "height": 1000})
        report.goto(self.page.url.partition("files/")[0] + "report/")
        save(side_by_side([page.render(2).to_pil(), shot(report)], 1000), "results")
        report.close()

    def add_worksheet(self, title):
        self.open("내 수업")
        self.open("새 학습지")
        self.page.get_by_role("radio", name=re.compile(f"^{title}")).check()
        self.press("학습지 만들기")
        self.page.wait_for_url("**/class/**")

    def upload(self, answers):
        numbers = next(iter(answers.values()))
        rows = [["학번", *numbers], *([id, *own.values()] for id, own in answers.items())]
        self.open("파일")
        self.choose("답안 파일", "답안.csv", delimited(rows))
        self.press("올려서 채점")
        self.page.wait_for_load_state()

    def answer_by_phone(self, seat):
        phone = self.browser.new_page(viewport={"width": 390, "height": 700})
        phone.goto(self.server.address + link(seat))
        phone.locator("input[name='1(1)']").fill("4/5")
        phone.locator("table").first.evaluate("table => table.scrollIntoView()")
        phone.mouse.wheel(0, -170)
        phone.wait_for_timeout(1500)
        save(shot(phone), "web-student")
        phone.close()

    def edit(self):
        self.open("편집기")
        self.press("혼동행렬 기초")
        expect(self.page.locator("main img").first).to_be_visible(timeout=60_000)
        self.page.get_by_text("정밀도와 재현율 등 비율").first.click()
        self.page.wait_for_timeout(3000)
        self.picture("web-editor")

    def run(self):
        self.make_course()
        self.mark_from_paper()
        self.hand_back()
        self.release()
        for week, title in enumerate(("혼동행렬의 네 칸", "네 가지 비율", "임계값과 혼동행렬"), 1):
            self.add_worksheet(title)
            answers = answers_of(self.store().load(), week)
            if week == 2:
                answers["20304"]["1(1)"] = "0.7 또는 0.8"
            self.upload(answers)
            if week == 2:
                self.review()
            self.release()
        self.open("2학년 인공지능 기초")
        self.open("학기")
        self.open("개념")
        self.page.set_viewport_size({"width": 520, "height": 1200})
        self.picture("web-term", clip=self.page.locator("main .card").first.bounding_box())
        self.page.set_viewport_size(WINDOW)
        self.add_worksheet("네 가지 비율")
        self.answer_by_phone(self.store().load().seats[0])
        self.edit()
        shown = [self.taken[name] for name in ("worksheet", "web-marking", "web-term")]
        save(side_by_side(shown, 560), "overview")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch, "data")) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        Tour(server, browser, scratch).run()
