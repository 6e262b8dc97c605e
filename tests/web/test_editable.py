"""The 한글 and Word downloads."""

import io
import re
import zipfile
from urllib.parse import unquote


def test_a_teacher_downloads_both_files_in_either_format(teacher, make_class):
    made = make_class()
    for to, part in (("hwpx", "Contents/section0.xml"), ("docx", "word/document.xml")):
        page = teacher.finished(teacher.post(f"{made.path}export/", {"to": to}).path)
        assert "정답은 바뀌지 않습니다" in page.text
        links = re.findall(r'href="([^"]*/made/editable/\d)"', page.text)
        worksheets, solutions = map(teacher.get, links)
        assert unquote(worksheets.headers["Content-Disposition"]).endswith(f"문제지.{to}")
        asked, solved = (
            zipfile.ZipFile(io.BytesIO(one.body)).read(part).decode()
            for one in (worksheets, solutions)
        )
        assert "강하늘" in asked and "빠른 정답" not in asked and "빠른 정답" in solved
