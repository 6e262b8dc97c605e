"""The files of a class folder that are about the whole class, and need no printing."""

from collections.abc import Callable, Sequence
from functools import partial

from nekan.classroom.home import paths
from nekan.classroom.responses.ledger import Ledger, decisions
from nekan.classroom.responses.manual.grouping import grouped, manual_answers, manual_parts
from nekan.classroom.responses.versions import typed_rows
from nekan.grader.whole_class.statistics import analyse
from nekan.model.classes import Classroom
from nekan.model.marks import Grading
from nekan.model.records import Record
from nekan.render.report import report_html
from nekan.tables.answers import answers_xlsx
from nekan.tables.formats.writing import csv_bytes
from nekan.tables.handwriting_sheets import write_handwriting
from nekan.tables.review import review_xlsx
from nekan.tables.scores import marks_csv, scores_xlsx

_README = """\
이 폴더에는 정답이 들어 있습니다. 폴더째 압축해서 학생에게 보내거나 게시판에 올리지 마세요.

[학생에게 주어도 되는 것]
  print/              학급 전체의 학습지와 답안지입니다. 인쇄해서 한 부씩 나누어 주세요.
  students/           학생별 학습지와 자료 파일입니다. 파일 이름의 학생에게만 보내세요.

[모두 제출한 뒤에 줄 것]
  results/feedback/   학생별 피드백입니다. 풀이가 들어 있습니다. 파일 이름의 학생에게만 보내세요.

[선생님만 볼 것]
  class.json          모든 학생의 문제와 정답입니다. 고치거나 지우면 채점할 수 없습니다.
  layouts.json        인쇄한 학습지의 답란 위치입니다. 학습지를 스캔할 때 씁니다. 지우지 마세요.
  teacher/            해설지, 정답표, 답을 입력할 표, 학생별 제출 주소입니다.
  responses/          학생이 낸 답과 선생님의 결정입니다. 고치거나 지우지 마세요.
  results/            학급 전체의 점수와 보고서입니다.
  lms/                LMS에 가져올 문제 은행입니다. 정답이 들어 있습니다.

아직 만들지 않은 것의 폴더는 없습니다. 학생별 HTML만 만들었다면 print도 없습니다.
백업하거나 다른 컴퓨터로 옮길 때는 폴더 전체를 복사하세요.
"""


def result_files(
    classroom: Classroom,
    records: Sequence[Record],
    grading: Grading,
    picture: Callable[[str], bytes] = lambda id: b"",
) -> dict[str, Callable[[], bytes]]:
    """How to make each file, by its name in a class folder. `picture` is the class's store's."""

    def review() -> bytes:
        waiting = (
            answer
            for result in grading.results
            if result.unconfirmed
            for answer in manual_answers(result)
            if answer.writing and not answer.made.is_made
        )
        parts = [grouped(part.answers) for part in manual_parts(classroom, waiting)]
        handwriting = partial(write_handwriting, parts, picture)
        return review_xlsx(classroom.id, len(decisions(records)), grading, handwriting)

    return {
        paths.MARKS: lambda: marks_csv(grading),
        paths.SCORES: lambda: scores_xlsx(classroom, grading),
        paths.REVIEW: review,
        paths.REPORT: lambda: report_html(classroom, grading, analyse(classroom, grading)).encode(),
    }


def answers_table(classroom: Classroom, records: Sequence[Record]) -> bytes:
    """A new answers.xlsx, which holds what the teacher has typed so far."""
    return answers_xlsx(classroom, typed=typed_rows(classroom, Ledger(records))) or b""


def links_csv(classroom: Classroom, url: str = "") -> bytes:
    """Each student's private address."""
    rows = [(seat.student.id, classroom.link(seat, url)) for seat in classroom.seats]
    return csv_bytes([("student", "url"), *rows])


def readme() -> bytes:
    """What may be handed out, encoded as Notepad reads it on any version of Windows."""
    return _README.replace("\n", "\r\n").encode("utf-8-sig")
