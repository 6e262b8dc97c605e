"""Dealing stories to the questions of one sheet, so that none is told twice."""

from collections.abc import Callable, Mapping, Sequence

from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Question

_Place = tuple[str, int]
"""A question's id, and which of its stories this is."""


def dealt_streams(
    questions: Sequence[Question], stream: Callable[[str], Stream]
) -> dict[str, Stream]:
    """Each question's own `stream`, by id, with the stories that it has to itself on this sheet.

    A question keeps the story that it likes best unless an earlier one has it, or a later one can
    have no other. A story is repeated only when the questions' lists leave no way round that.
    """
    streams = {question.id: stream(question.id) for question in questions}
    liked = {q.id: streams[q.id].branch("stories").shuffled(q.stories) for q in questions}
    waiting = [(q.id, nth) for q in questions if q.stories for nth in range(q.stories_told)]
    told: set[str] = set()
    while waiting:
        holders: dict[str, _Place] = {}
        tried: set[str] = set()  # Kept after a failure, since those stories stay out of reach.
        places, waiting = waiting, []
        for place in places:
            if _seat(place, liked, holders, tried):
                tried.clear()
            else:
                waiting.append(place)
        for story, (id, _) in holders.items():
            streams[id].dealt += (story,)
        told |= holders.keys()
    choosers = [question.id for question in questions if question.chooses_its_stories]
    for story in sorted({story for id in choosers for story in liked[id]} - told):
        fewest = min(
            (id for id in choosers if story in liked[id]), key=lambda id: len(streams[id].dealt)
        )
        streams[fewest].dealt += (story,)
    return streams


def _seat(
    place: _Place, liked: Mapping[str, Sequence[str]], holders: dict[str, _Place], tried: set[str]
) -> bool:
    """Give the place a free story, or one whose holder can move to another (Kuhn's matching)."""
    for story in sorted(liked[place[0]], key=holders.__contains__):
        if story not in tried:
            tried.add(story)
            if story not in holders or _seat(holders[story], liked, holders, tried):
                holders[story] = place
                return True
    return False
