"""What a server keeps between requests gives the same marks as starting afresh."""

from datetime import UTC, datetime

from nekan.classroom.responses.class_marks import grade
from nekan.classroom.verbs.absence import record_absence
from nekan.classroom.verbs.deliver import submit
from nekan.classroom.verbs.regrade import revise_questions
from nekan.classroom.verbs.review import decide, grading_of, mark_items
from nekan.classroom.verbs.term.live import summarise, updated
from nekan.model.marks import Decision
from tests.term.builders import DAON, GAON, NARAE, answers, hand_in, issued


def test_kept_marks_and_summaries_follow_every_change(tmp_path):
    store = issued(tmp_path)

    def send(**how):
        seat = store.load().seat_by_id[GAON.id]
        submit(store, seat, answers(store, GAON, **how), datetime.now(UTC))

    def give_points():
        grading = grading_of(store)
        decide(store, mark_items(grading, grading.results[0])["1(1)"], Decision("정답"))

    is_cheap = []
    for change in (
        lambda: send(swaps=True),
        lambda: send(wrong=["accuracy"]),
        give_points,
        lambda: record_absence(store, [DAON.id], "병결", "2"),
        lambda: hand_in(store, {NARAE: answers(store, NARAE)}),
    ):
        before, since = summarise("", store.load(), store.records()), len(store.records())
        change()
        assert grading_of(store) == grade(store.load(), list(store.records()))
        quick = updated(before, store.load(), store.records(), since)
        assert quick in (None, summarise("", store.load(), store.records())) and quick != before
        is_cheap.append(quick is not None)
    assert is_cheap == [True, True, True, True, False]
    revise_questions(store, {"rates": {"points": 3}})
    assert grading_of(store).results[0].score == 12
