"""A student's total: the weighted mean of their percentages, over the worksheets that they owe."""

from collections.abc import Container, Sequence
from fractions import Fraction

from nekan.model.term.summaries import Work
from nekan.model.term.transcripts import Column, Rules, Total

_NOT_OWED = ("excused", "unassigned", "left")


def total_of(
    works: Sequence[Work], columns: Sequence[Column], rules: Rules, given: Container[int]
) -> Total:
    """`given` holds the columns on which some classmate has answers.

    The rule for missing work applies only there: a worksheet that is yet to be handed out is not
    missing.
    """
    percents: dict[int, Fraction] = {}
    waiting, zeroed = [], []
    for at, (work, column) in enumerate(zip(works, columns, strict=True)):
        if not column.weight or work.status in _NOT_OWED or not work.max_score:
            continue
        if (percent := work.percent) is not None:
            percents[at] = percent
        elif work.status != "missing" or rules.missing == "wait" or at not in given:
            waiting.append(at)
        elif rules.missing == "zero":
            percents[at] = Fraction(0)
            zeroed.append(at)
    if not percents:
        return Total(None, None, tuple(waiting))
    dropped = []
    if rules.drop:
        # Of two equally low scores, dropping the heavier helps the student more.
        lowest = sorted(percents, key=lambda at: (percents[at], -columns[at].weight))
        dropped = lowest[: min(rules.drop, len(lowest) - 1)]
    kept = [(columns[at].weight, value) for at, value in percents.items() if at not in dropped]
    mean = Fraction(sum(weight * value for weight, value in kept), sum(w for w, _ in kept))
    if waiting:
        return Total(None, mean, tuple(waiting), (), tuple(zeroed))
    return Total(mean, mean, (), tuple(dropped), tuple(zeroed))
