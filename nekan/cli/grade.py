"""`nekan grade`."""

from collections import Counter
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nekan.cli.options import ClassFolder, Formats, formats_in
from nekan.cli.terminal import progress_bars, quoted, refuse, say, warn
from nekan.model.numbers import short_text

if TYPE_CHECKING:
    from nekan.classroom.grading import Graded
    from nekan.classroom.revision import Revision
    from nekan.model.marks import Grading, Result

_MOST_SHOWN = 10
_PURPOSES = {"scores.xlsx": "점수표", "report.html": "학급 보고서", "marks.csv": "문항별 채점"}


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
        typer.Option(metavar="SPEC", help="배점, 허용 오차, 채점에서 뺄 문제를 바꾼 명세"),
    ] = None,
    format: Formats = None,
) -> None:
    """답안을 더하고, 학급의 모든 답안을 채점합니다."""
    from nekan.classroom.grading import grade_folder
    from nekan.generator.specs import load_spec

    formats = formats_in(format)
    marking = load_spec(spec) if spec else None
    told: set[str] = set()

    def announce(graded: "Graded") -> None:
        _announce(folder, graded)
        told.update(graded.notices)

    with progress_bars() as progress:
        graded = grade_folder(folder, files or (), marking, formats, progress, announce)
    if graded.grading.results:
        say(f"  학생별 피드백: {folder / 'results' / 'feedback'}")
    for notice in graded.notices:
        if notice not in told:
            warn(notice)
    for failure in graded.failures:
        refuse(failure)
    if graded.failures:
        raise typer.Exit(1)


def _announce(folder: Path, graded: "Graded") -> None:
    intake, grading = graded.intake, graded.grading
    if intake.submissions:
        say(f"새 답안 {intake.submissions:,}건을 읽었습니다.")
    elif intake.repeated:
        say("새 답안은 없습니다. 모두 이미 읽은 답안입니다.")
    if intake.decisions:
        say(f"검토표의 결정 {intake.decisions:,}건을 반영했습니다.")
    for notice in graded.notices:
        warn(notice)
    if graded.revision:
        _announce_revision(graded.revision)
        say(
            "해설지와 정답표는 새 기준으로 고치고, 나누어 준 학습지는 그대로 둡니다. "
            f"학습지도 새로 찍으려면: nekan generate {quoted(folder)}"
        )
    if grading.results:
        _announce_scores(grading)
    elif not grading.review:
        say(
            f"아직 답안이 없습니다. 이 표에 입력하고 다시 실행하세요: {folder / 'teacher' / 'answers.xlsx'}"
        )
        return
    _announce_review(folder, grading)
    for name, purpose in _PURPOSES.items():
        if (path := folder / "results" / name) in graded.written:
            say(f"  {purpose}: {path}")


def _announce_scores(grading: "Grading") -> None:
    from nekan.tables.wording import label, listed

    final = [result for result in grading.results if not result.pending]
    pending = len(grading.results) - len(final)
    line = f"{len(grading.results):,}명을 채점했습니다."
    if final:
        line += f" 평균 {_mean(final)}" + (f" (검토 중인 {pending:,}명 제외)" if pending else "")
    say(line)
    if grading.missing:
        say(f"미제출 {len(grading.missing):,}명: {listed([label(s) for s in grading.missing])}")


def _mean(results: "list[Result]") -> str:
    """In percent where sheets differ in worth, as in a follow-up."""
    worths = {result.max_score for result in results}
    if len(worths) == 1:
        mean = Fraction(sum(result.score for result in results), len(results))
        return f"{short_text(mean, 1)}점 / {short_text(worths.pop())}점"
    shares = [result.score / result.max_score for result in results if result.max_score]
    return f"{short_text(Fraction(100 * sum(shares), len(shares)), 1)}%"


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
        reason = item.reason.partition("\n")[0]
        say(f"  - {about}{typed}{': ' if about else ''}{reason} ({item.source})")
    if len(grading.review) > _MOST_SHOWN:
        say(f"  - 외 {len(grading.review) - _MOST_SHOWN:,}건")
    say(f"→ 검토표에 결정을 적어 저장한 뒤 다시 실행하세요: {folder / 'results' / 'review.xlsx'}")


def _announce_revision(revision: "Revision") -> None:
    if revision.changes:
        say(f"새 명세로 {len(revision.changes):,}명의 점수나 만점이 바뀌었습니다.")
    else:
        say("새 명세로 점수가 바뀐 학생은 없습니다.")
    for change in revision.changes:
        say(f"  - {change}")
    for warning in revision.warnings:
        warn(warning)
