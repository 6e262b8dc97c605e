"""A spec's `total`: scaling its points, in tenths, so that every sheet is worth exactly that."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product

from nekan.generator.questions import Question
from nekan.generator.spec.rubrics import CriterionSettings
from nekan.model.classes import Slot
from nekan.model.numbers import exact_text, parse_number, round_half_up, short_text

_TENTHS = 10
# Only this many pools are tried above and below their share, which bounds the search.
_MOST_POOLS_VARIED = 5


class TotalError(ValueError):
    """The points cannot be scaled to the total. The message is for the teacher."""


def scaled_to(
    total: Fraction, questions: Mapping[str, Question], outline: Sequence[Slot]
) -> dict[str, Question]:
    """The questions, with their points and rubrics in proportion to those that they were given.

    A pool's questions all come to be worth the same. A void question keeps its share, so that
    voiding lowers the maximum and moves no other points.
    """
    weights = {id: _weights(question) for id, question in questions.items()}
    pools = [slot for slot in outline if slot.draw < len(slot.questions)]
    pooled = {id for slot in pools for id in slot.questions}
    others = {
        (id, part): w for id in weights if id not in pooled for part, w in weights[id].items()
    }
    means = [
        Fraction(sum(sum(weights[id].values()) for id in slot.questions), len(slot.questions))
        for slot in pools
    ]
    whole = sum(others.values()) + sum(m * slot.draw for m, slot in zip(means, pools, strict=True))
    if not whole:
        raise TotalError("배점이 모두 0점이어서 총점에 맞출 수 없습니다.")
    tenths = int(total * _TENTHS)
    draws = [slot.draw for slot in pools]
    each = _pool_shares([m * tenths / whole for m in means], draws, tenths, any(others.values()))
    left = tenths - sum(share * draw for share, draw in zip(each, draws, strict=True))
    shares = dict(zip(others, _apportioned(left, [*others.values()]), strict=True))
    for slot, share in zip(pools, each, strict=True):
        for id in slot.questions:
            own = _apportioned(share, [*weights[id].values()])
            shares |= zip(((id, part) for part in weights[id]), own, strict=True)
    return {
        id: _worth(question, {part: Fraction(shares[id, part], _TENTHS) for part in weights[id]})
        for id, question in questions.items()
    }


def written_out(question: Question) -> dict[str, object]:
    """The question's points and rubrics as a spec without a total would give them."""
    rubric = {
        part: [{"id": one.id, "text": one.text, "points": exact_text(one.points)} for one in own]
        for part, own in question.scheme().rubrics
    }
    points = {part: exact_text(worth) for part, worth in _weights(question).items()}
    return {"points": points, "rubric": rubric or None}


def changes_points(question: Question, points: object) -> bool:
    """Whether `points`, as a spec gives them, are not what the question's parts are worth now."""
    given = points if isinstance(points, dict) else dict.fromkeys(question.asked, points)
    return {part: parse_number(str(one)) for part, one in given.items()} != _weights(question)


def _weights(question: Question) -> dict[str, Fraction]:
    scheme = question.scheme()
    return {part: dict(scheme.part_points).get(part, scheme.points) for part in question.asked}


def _apportioned(units: int, weights: Sequence[Fraction]) -> list[int]:
    """Whole shares that add up to `units`, by largest remainder. A tie goes to the later one."""
    if not any(weights):
        if units:
            raise TotalError(
                "배점이 0점인 문제를 배점이 있는 문제와 한 묶음(pool)에 둘 수 없습니다."
            )
        return [0] * len(weights)
    whole = sum(weights)
    exact = [weight * units / whole for weight in weights]
    shares = [math.floor(one) for one in exact]
    by_remainder = sorted(range(len(exact)), key=lambda at: (exact[at] % 1, at), reverse=True)
    for at in by_remainder[: units - sum(shares)]:
        shares[at] += 1
    if any(weight and share <= 0 for weight, share in zip(weights, shares, strict=True)):
        raise TotalError("총점이 너무 작아 0.1점도 받지 못하는 물음이나 채점 기준이 생깁니다.")
    return shares


def _pool_shares(
    exact: Sequence[Fraction], draws: Sequence[int], tenths: int, has_others: bool
) -> list[int]:
    """What one question of each pool is worth. Without other questions, the pools must add up."""
    if has_others:
        return [round(one) for one in exact]
    shares = [math.floor(one) for one in exact]
    left = tenths - sum(share * draw for share, draw in zip(shares, draws, strict=True))
    by_draw = sorted(filter(exact.__getitem__, range(len(exact))), key=draws.__getitem__)
    varied = by_draw[:_MOST_POOLS_VARIED]
    for at in by_draw[_MOST_POOLS_VARIED:]:
        if draws[at] <= left:
            shares[at], left = shares[at] + 1, left - draws[at]
    fitting = [
        dict(zip(varied, moves, strict=True))
        for moves in product(range(-2, 4), repeat=len(varied))
        if sum(move * draws[at] for at, move in zip(varied, moves, strict=True)) == left
    ]
    if not fitting:
        total = short_text(Fraction(tenths, _TENTHS))
        raise TotalError(
            f"묶음(pool)에서 뽑는 문제들에 {total}점을 0.1점 단위로 똑같이 나눌 수 없습니다."
        )
    best = min(fitting, key=lambda way: sum((shares[at] + way[at] - exact[at]) ** 2 for at in way))
    return [share + best.get(at, 0) for at, share in enumerate(shares)]


def _worth(question: Question, points: dict[str, Fraction]) -> Question:
    before, rubric = _weights(question), {}
    for part, criteria in question.scheme().rubrics:
        old = [criterion.points for criterion in criteria]
        new = old
        if before[part]:
            # Criteria that added up to their part's points still do.
            together = round_half_up(sum(old) * points[part] / before[part], 1)
            shares = _apportioned(int(together * _TENTHS), old)
            new = [min(Fraction(share, _TENTHS), points[part]) for share in shares]
        rubric[part] = tuple(
            CriterionSettings(text=criterion.text, points=own, id=criterion.id)
            for criterion, own in zip(criteria, new, strict=True)
        )
    return question.model_copy(update={"points": points, "rubric": rubric})
