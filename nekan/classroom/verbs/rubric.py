"""Changing a part's rubric while it is being marked. Marks are derived, so everyone's follow."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from nekan.classroom.home.store import Store
from nekan.classroom.responses.attempts import typed_points
from nekan.classroom.roster.issuing import current_spec
from nekan.classroom.verbs.regrade import Revision, revise_questions
from nekan.generator.amend.rubrics import WHILE_MARKING
from nekan.generator.spec.rubrics import text_id
from nekan.model.blocks import Frozen
from nekan.model.classes import Classroom
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.numbers import short_text
from nekan.model.records import Override, Record
from nekan.model.variants import Criterion, Scheme

_REASON = "채점하면서 채점 기준을 고침"


class TypedCriterion(Frozen, frozen=True):
    """A new one has no `id`."""

    text: str
    points: str
    id: str = ""


class RubricEdit(Frozen, frozen=True):
    """`seen` is the `rubric_stamp` of what was edited. An empty `worth` is the criteria's sum."""

    question: str
    part: str
    seen: str
    criteria: tuple[TypedCriterion, ...]
    worth: str = ""


def rubric_stamp(scheme: Scheme, part: str) -> str:
    return content_code([scheme.rubric_for(part), _worth(scheme, part)], 12)


def is_worth_summed(classroom: Classroom, scheme: Scheme, question: str, part: str) -> bool:
    """Whether the part has no points of its own, and is worth what its criteria add up to."""
    rubric = scheme.rubric_for(part)
    if not rubric or sum(one.points for one in rubric) != _worth(scheme, part):
        return False
    return not current_spec(classroom).questions[question].has_own_points(part)


def change_rubric(store: Store, edit: RubricEdit) -> Revision:
    with store.working():
        classroom = store.load()
        spec, schemes = current_spec(classroom), _schemes(classroom)
        scheme = schemes.get(edit.question)
        if not scheme or edit.part not in spec.questions[edit.question].written_parts:
            raise InputError("채점 기준을 둘 수 없는 문항입니다.")
        if edit.seen != rubric_stamp(scheme, edit.part):
            raise InputError(
                "그사이에 다른 곳에서 채점 기준을 고쳤습니다.",
                "닫고 다시 열어, 지금의 기준에서 고치세요.",
                code="rubric_changed",
            )
        criteria = _criteria(edit.criteria, store.records())
        worth = _worth(scheme, edit.part)
        if edit.worth:
            worth = _points(edit.worth, "배점")
        elif criteria:
            worth = sum((one.points for one in criteria), Fraction(0))
        changed = [edit.question]
        if "total" in spec.document.data:
            if worth != (fixed := _worth(scheme, edit.part)):
                raise InputError(
                    "총점을 정해 둔 학습지라, 여기에서는 배점을 바꿀 수 없습니다.",
                    f"배점을 {short_text(fixed)}점으로 두세요.",
                )
            # Points are then only weights, so every question's must be in the same unit.
            changed = list(spec.questions)
        settings = {
            id: _settings(schemes.get(id) or question.scheme(), question.asked)
            for id, question in spec.questions.items()
            if id in changed
        }
        own = settings[edit.question]
        own["points"][edit.part] = _exact(worth)
        if criteria and not edit.worth and "total" not in spec.document.data:
            del own["points"][edit.part]
        own["rubric"] = (own["rubric"] or {}) | {edit.part: _listed(criteria)}
        return revise_questions(store, settings, _REASON)


def _schemes(classroom: Classroom) -> dict[str, Scheme]:
    return {v.question: v.scheme for sheet in reversed(classroom.sheets) for v in sheet.variants}


def _worth(scheme: Scheme, part: str) -> Fraction:
    """Also while its question is void."""
    return dict(scheme.part_points).get(part, scheme.points)


def _settings(scheme: Scheme, asked: Sequence[str]) -> dict[str, Any]:
    return {
        "points": {part: _exact(_worth(scheme, part)) for part in asked},
        "rubric": {part: _listed(criteria) for part, criteria in scheme.rubrics} or None,
    }


def _listed(criteria: Sequence[Criterion]) -> list[dict[str, str]]:
    return [{"text": one.text, "points": _exact(one.points), "id": one.id} for one in criteria]


def _exact(points: Fraction) -> str:
    return short_text(points) if Fraction(short_text(points)) == points else str(points)


def _criteria(typed: Sequence[TypedCriterion], records: Sequence[Record]) -> list[Criterion]:
    """One that was deleted and is typed again in the same words goes back to those who had it."""
    applied = {id for one in records if type(one) is Override for id in one.criteria or ()}
    taken, criteria = {one.id for one in typed}, []
    for place, one in enumerate(typed, 1):
        if not (text := " ".join(one.text.split())):
            raise InputError(f"{place}번 기준의 말이 비어 있습니다.")
        id = one.id or (
            text_id(text) if text_id(text) in applied else WHILE_MARKING + text_id(text)
        )
        while not one.id and id in taken:
            id = WHILE_MARKING + text_id(id)
        criteria.append(Criterion(id, text, _points(one.points, f"{place}번 기준의 점수")))
    return criteria


def _points(text: str, what: str) -> Fraction:
    points = typed_points(text)
    if points is None or points < 0:
        raise InputError(f"{what}: 0 이상의 수로 적으세요.")
    return points
