"""`nekan grade`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nekan.classroom.home import paths
from nekan.cli.options import ClassFolder, Formats, formats_in
from nekan.cli.terminal import progress_bars, quoted, refuse, say, warn
from nekan.model.numbers import short_text

if TYPE_CHECKING:
    from nekan.classroom.verbs.grade import Graded
    from nekan.classroom.verbs.regrade import Revision
    from nekan.model.marks import Grading

_MOST_SHOWN = 10
_PURPOSES = {paths.SCORES: "점수표", paths.REPORT: "학급 보고서", paths.MARKS: "문항별 채점"}


def grade(
    folder: ClassFolder,
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[FILE]...",
            help="답안 표나 검토표. 폴더 안의 answers.xlsx와 review.xlsx는 적지 않아도 읽습니다.",
        ),
    ] = None,
    spec: Annotated[
        str | None,
        typer.Option(metavar="SPEC", help="배점, 정답, 인정할 답, 풀이, 글이나 그림을 고친 명세"),
    ] = None,
    reason: Annotated[
        str, typer.Option(metavar="TEXT", help="정정 기록에 날짜와 함께 남길 사유")
    ] = "",
    blanks: Annotated[
        bool, typer.Option("--blanks", help="아직 비어 있는 칸은 학생이 비워 둔 것으로 확정합니다.")
    ] = False,
    format: Formats = None,
) -> None:
    """답안을 더하고, 학급의 모든 답안을 채점합니다."""
    from nekan.classroom.verbs.grade import grade_folder, later_spec

    formats = formats_in(format)
    marking = later_spec(folder, spec) if spec else None
    told: set[str] = set()

    def announce(graded: "Graded") -> None:
        _announce(folder, graded)
        told.update(graded.notices)

    with progress_bars() as progress:
        graded = grade_folder(
            folder, files or (), marking, formats, progress, announce, blanks=blanks, reason=reason
        )
    if graded.grading.results:
        say(f"  학생별 피드백: {folder / paths.FEEDBACK}")
    for notice in graded.notices:
        if notice not in told:
            warn(notice)
    for failure in graded.failures:
        refuse(failure)
    if graded.failures:
        raise typer.Exit(1)


def _announce(folder: Path, graded: "Graded") -> None:
    intake, grading = graded.intake, graded.grading
    for line in intake.summary:
        say(line)
    for notice in graded.notices:
        warn(notice)
    if graded.revision:
        _announce_revision(folder, graded.revision)
        if (record := folder / paths.AMENDMENTS) in graded.written:
            say(f"  정정 기록: {record}")
        if graded.revision.changes and not graded.revision.reason:
            say(f'  사유를 기록에 남기려면: nekan grade {quoted(folder)} --reason "사유"')
    if grading.results:
        _announce_scores(grading)
    elif not grading.review:
        say(f"아직 답안이 없습니다. 이 표에 입력하고 다시 실행하세요: {folder / paths.ANSWERS}")
        return
    _announce_review(folder, grading)
    _announce_handwriting(folder, grading)
    for name, purpose in _PURPOSES.items():
        if (path := folder / name) in graded.written:
            say(f"  {purpose}: {path}")


def _announce_scores(grading: "Grading") -> None:
    from nekan.tables.wording import label, listed

    pending = sum(result.pending for result in grading.results)
    line = f"{len(grading.results):,}명을 채점했습니다."
    if mean := grading.mean:
        unit = "%" if mean.out_of is None else f"점 / {short_text(mean.out_of)}점"
        line += f" 평균 {short_text(mean.value, 1)}{unit}"
    if pending:
        line += f" (검토 중인 {pending:,}명 제외)" if mean else " 모두 검토 중입니다."
    say(line)
    if grading.unplaced:
        names = listed([label(student) for student in grading.unplaced])
        say(f"답안을 확인해야 하는 {len(grading.unplaced):,}명: {names}")
    unscored: dict[str, list[str]] = {"미제출": [], "결시": [], "추가 시험 대기": []}
    for student in grading.missing:
        if student.id in grading.making_up:
            unscored["추가 시험 대기"].append(label(student))
        elif absent := grading.absent.get(student.id):
            unscored["결시"].append(f"{label(student)} ({absent.summary})")
        else:
            unscored["미제출"].append(label(student))
    for state, students in unscored.items():
        if students:
            say(f"{state} {len(students):,}명: {listed(students)}")


def _announce_review(folder: Path, grading: "Grading") -> None:
    from nekan.tables.review import KIND_NAMES
    from nekan.tables.wording import label

    if not grading.review:
        return
    counts = Counter(KIND_NAMES[item.kind] for item in grading.review)
    say(f"확인할 것: {', '.join(f'{kind} {count:,}건' for kind, count in counts.items())}")
    for item in grading.review[:_MOST_SHOWN]:
        about = " ".join(filter(None, [label(item.student), item.number]))
        typed = f" '{' '.join(item.typed.split())[:30]}'" if item.number else ""
        reason, source = item.reason.partition("\n")[0], item.source and f" ({item.source})"
        say(f"  - {about}{typed}{': ' if about else ''}{reason}{source}")
    if len(grading.review) > _MOST_SHOWN:
        say(f"  - 외 {len(grading.review) - _MOST_SHOWN:,}건")
    if any(item.kind == "blanks" for item in grading.review):
        say(f"→ 빈칸이 모두 학생이 비워 둔 것이면: nekan grade {quoted(folder)} --blanks")
    say(f"→ 검토표에 결정을 적어 저장한 뒤 다시 실행하세요: {folder / paths.REVIEW}")


def _announce_handwriting(folder: Path, grading: "Grading") -> None:
    if grading.unconfirmed:
        say(f"손으로 쓴 답 {grading.unconfirmed:,}개는 그림을 보고 확인해야 점수가 됩니다.")
    elif not any(item.kind == "unknown_student" and item.picture for item in grading.review):
        return
    say(
        f"→ 브라우저에서 확인하려면 다음을 실행하고 '채점 화면' 주소를 여세요: nekan serve {quoted(folder)}"
    )
    if grading.unconfirmed:
        say(
            f"→ 브라우저 없이 하려면 이 파일의 '손글씨' 시트에 적어 저장하세요: {folder / paths.REVIEW}"
        )
    say(f"→ 확인을 마치면 점수표와 피드백을 새로 만드세요: nekan grade {quoted(folder)}")


def _announce_revision(folder: Path, revision: "Revision") -> None:
    for amended in revision.amended:
        say(f"정정: {amended}")
    say(revision.summary)
    for change in revision.changes:
        say(f"  - {change}")
    for warning in revision.warnings:
        warn(warning)
    if revision.reprint:
        say(f"학습지와 해설지를 새로 만듭니다: {folder / paths.STUDENTS}")
    else:
        say(
            "해설지와 정답표는 새 기준으로 고치고, 나누어 준 학습지는 그대로 둡니다. "
            f"학습지도 새로 찍으려면: nekan generate {quoted(folder)}"
        )
