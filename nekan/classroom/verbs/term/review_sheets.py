"""`followup` across a term: a sheet for each student, on what they have still not mastered."""

from collections.abc import Collection, Container, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.home.store import Store
from nekan.classroom.responses.class_marks import showing_feedback
from nekan.classroom.roster.issuing import issued_spec
from nekan.classroom.roster.practice_sheets import FollowUp, Need, Parts, with_practice_sheets
from nekan.classroom.verbs.follow_up import follow_up_folder, resumed
from nekan.classroom.verbs.generate import Generated, claimed, publish
from nekan.classroom.verbs.term.sources import is_term_folder, recipe_for, term_of
from nekan.generator.draw.fresh import draw_fresh
from nekan.generator.draw.sheets import practice_streams, sheet_of
from nekan.generator.draw.streams import Stream
from nekan.generator.spec.combining import combined, combined_id
from nekan.generator.spec.faults import SpecError
from nekan.generator.spec.loading import MAX_QUESTIONS, Spec
from nekan.model.classes import Classroom, Heading
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.progress import Progress, silent
from nekan.model.solutions import solution_fingerprint
from nekan.model.term.transcripts import Term, Transcript
from nekan.model.variants import Sheet

_PARTS_FOR_A_CONCEPT = 2
# Past this, each gets one part, to keep the sheet short.
_MANY_CONCEPTS = 8
# These say who was taken for whom. The term's other notices are about totals.
_ABOUT_PEOPLE = (
    "term_other_ids", "term_other_names", "term_shared_ids", "term_namesakes", "term_unnamed",
)  # fmt: skip


def review_id(term: Term) -> str:
    """The same worksheets always have the same review."""
    return content_code([[summary.id for summary in term.summaries], "review"], 8)


def review_term(
    term: Term,
    stores: Sequence[Store],
    title: str,
    earlier: Store | None,
    typing: Collection[str] = (),
    progress: Progress = silent,
) -> FollowUp:
    """The term's review, or its `earlier` one brought in line with the marks.

    `stores` are those of `term.summaries`. A sheet stands once its student has answered on it, or
    is `typing` their answers.
    """
    rooms = [store.load() for store in stores]
    firsts = _first_with_spec(term, rooms)
    needs = [Need(one.student, _parts_to_practise(term, firsts, one)) for one in term.present]
    if not (earlier or any(need.parts for need in needs)):
        if not any(one.concepts for one in term.present):
            fix = "답안을 먼저 채점한 뒤 복습지를 만드세요."
            raise InputError("아직 채점한 답안이 없습니다.", fix)
        raise InputError("더 연습할 개념이 있는 학생이 없어 복습지를 만들지 않았습니다.")
    review, started = resumed(_empty(term, rooms, firsts.values(), title), earlier)
    seen = {
        solution_fingerprint(variant) for room in rooms for variant in room.variant_by_code.values()
    }
    draw = partial(_draw, issued_spec(review), review.seed, seen)
    made = with_practice_sheets(review, needs, {*started, *typing}, draw, progress)
    # A review sheet tells its student which answers were wrong, as feedback does.
    for store, room in zip(stores, rooms, strict=True):
        store.append(showing_feedback(room, store.records()))
    return made._replace(notices=[*made.notices, *_notices(term)])


def _first_with_spec(term: Term, rooms: Sequence[Classroom]) -> dict[int, int]:
    """For each class that is a source of questions, the index of the first with the same spec."""
    counted = [index for index in term.oldest_first if not term.summaries[index].is_practice]
    specs = [(room.spec, room.attachments) for room in rooms]
    return {index: specs.index(specs[index]) for index in counted or term.oldest_first}


def _parts_to_practise(term: Term, firsts: Mapping[int, int], one: Transcript) -> Parts:
    """For each concept that they lack, the parts that they missed most recently.

    If they missed it only in practice, the latest parts on that concept serve.
    """
    wanted, own = set[tuple[str, str]](), one.by_summary
    most = 1 if len(one.to_practise) > _MANY_CONCEPTS else _PARTS_FOR_A_CONCEPT
    for concept in one.to_practise:
        asking = [
            (index, part)
            for index in reversed(firsts)
            if index in own and concept in own[index].concepts
            for part in term.summaries[index].parts.get(concept, ())
        ]
        missed = [(at, part) for at, part in asking if part in own[at].missed]
        best = (missed or asking)[:most]
        wanted |= {
            (combined_id(firsts[at], id), name) for at, (id, name) in best if at == best[0][0]
        }
    return wanted


def _empty(term: Term, rooms: Sequence[Classroom], sources: Iterable[int], title: str) -> Classroom:
    """Its spec has every question of the term, so that it stays the same when marks change."""
    specs = {index: issued_spec(rooms[index]) for index in sorted(set(sources))}
    if sum(len(spec.questions) for spec in specs.values()) > MAX_QUESTIONS:
        cause = f"복습지는 모두 {MAX_QUESTIONS}문제까지의 학습지로 만들 수 있습니다."
        raise InputError(cause, "최근의 학습지만으로 만드세요.")
    text, files = combined(title, specs)
    last = rooms[-1]
    review = Classroom(
        review_id(term),
        # Not derived from the classes' ids alone, which are printed on answer sheets.
        content_code([[room.seed for room in rooms], "review"], 12),
        text,
        Heading(title, school=last.heading.school, logo=last.heading.logo),
        (),
        policy=last.policy,
        formats=last.formats,
        attachments=files,
        reviews=tuple(room.id for room in rooms),
    )
    try:
        return replace(review, outline=issued_spec(review).outline)
    except SpecError as error:
        # The teacher never saw this text, so its line numbers would mean nothing.
        cause = f"학습지들을 한 복습지로 묶을 수 없습니다. {error.cause}"
        raise InputError(cause, "학습지를 줄여 다시 만드세요.") from None


def _draw(spec: Spec, seed: str, seen: Container[Hashable], need: Need, again: int) -> Sheet:
    asked = {
        id: parts
        for id in spec.questions
        if (parts := [part for question, part in need.parts or () if question == id])
    }
    streams = practice_streams(spec, asked, lambda id: Stream(seed, need.student.id, id, again))
    return sheet_of(
        draw_fresh(spec, spec.questions[id], streams[id], seen, only=parts)
        for id, parts in asked.items()
    )


def _notices(term: Term) -> Iterator[Notice]:
    yield from (notice for notice in term.notices if notice.code in _ABOUT_PEOPLE)
    if count := sum(bool(one.concepts) and not one.to_practise for one in term.present):
        text = f"더 연습할 개념이 없는 {count}명의 복습지는 만들지 않았습니다."
        yield Notice("followup_unneeded", text, count=count)
    if count := sum(not one.concepts for one in term.present):
        text = f"아직 채점한 답이 없는 {count}명은 채점한 뒤 복습지를 다시 만들면 더해집니다."
        yield Notice("followup_missing", text, count=count)
    if count := sum(any(w.status == "pending" for w in one.works) for one in term.present):
        text = f"{count}명은 채점이 끝나지 않은 답이 있어, 그 답은 빼고 연습할 개념을 골랐습니다."
        yield Notice("followup_pending", text, count=count)


def follow_up_folders(
    folders: Sequence[Path], output: Path | None = None, progress: Progress = silent
) -> Generated:
    """One class's follow-up, or the review of several classes or of a term's folder."""
    if len(folders) == 1 and not is_term_folder(folders[0]):
        return follow_up_folder(folders[0], output, progress)
    recipe, notices = recipe_for(folders)
    term = term_of(recipe, progress)
    last = Path(recipe.folders[-1])
    last = last if last.name not in ("", "..") else last.resolve()
    store = FolderStore(output or last.with_name(f"{last.name}-review"))
    with claimed(store):
        earlier = store.load() if store.exists() else None
        sources = [FolderStore(Path(name)) for name in recipe.folders]
        made = review_term(term, sources, "학기 복습", store if earlier else None, (), progress)
        notices += publish(store, earlier, made.classroom, progress)
    return Generated(store.folder, made.classroom, made.drawn, [*notices, *made.notices])
