"""Rows of answers that plainly belong elsewhere: on another sheet, or one cell along.

Each row is scored against a key by a log likelihood ratio: how much likelier its answers are from a
student who worked that key than from chance. A ratio of N arises by chance at most once in N tries,
so the bar rises with the number of things that are tried.
"""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nekan.grader.marking import mark_sheet
from nekan.model.exams import number_order
from nekan.model.numbers import parse_number, short_text
from nekan.model.variants import Sheet

_FALSE_ALARMS_PER_FILE = 0.01
# The share of answers that a student is taken to get right.
_SKILL = 0.7
# The chance that a wrong answer equals some key: an option or a word, a count, a rate.
_CHANCE_OF_OPTION, _CHANCE_OF_COUNT, _CHANCE_OF_RATE = 0.25, 0.08, 0.03
_ROW_OFFSETS = (-2, -1, 1, 2)
# With this many rows misplaced, a row that fits nothing is more likely misplaced than weak.
_ROWS_THAT_TAINT_A_TABLE = 3
# To tell that a whole file is another class's.
_FEWEST_RATES, _FEWEST_ANSWERS = 12, 100
_NO_KEY, _BLANK, _NOBODYS = -1, -2, -3

_Floats = NDArray[np.float64]


class Handed(NamedTuple):
    """Answers by printed number, and the sheet that they were handed in for.

    `earlier` are sheets that the student had before this one, and may have answered instead.
    """

    sheet: Sheet
    answers: Mapping[str, str]
    earlier: Sequence[Sheet] = ()


class Misplacement(NamedTuple):
    """Rows are named by their index.

    `elsewhere` gives the sheet that a row fits, and `shifted` the number from which its answers are
    one cell off. If several rows are misplaced, those that fit no sheet at all are `tainted`.
    `columns` gives, for a number whose column is out of place, the other rows that this affects.
    In a `foreign` file, next to nothing fits any sheet of the class.
    """

    elsewhere: dict[int, Sheet]
    shifted: dict[int, str]
    tainted: list[int]
    columns: dict[str, list[int]]
    foreign: bool


def find_misplaced(
    rows: Sequence[Handed], roster: Sequence[Sheet], sheets: Sequence[Sheet]
) -> Misplacement:
    """`roster` has each student's sheet in their order, and `sheets` all that the class has."""
    fit = _Fit(rows, roster, sheets)
    own = [fit.score(row, fit.own[row]) for row in range(len(rows))]
    elsewhere = dict(fit.rows_off(own)) | dict(fit.other_sheets(own))
    for row, handed in enumerate(rows):
        for sheet in handed.earlier:
            if fit.score(row, fit.index[sheet.code]) > max(own[row], 0):
                elsewhere[row] = sheet
    others = (row for row in range(len(rows)) if row not in elsewhere)
    shifted = {row: number for row in others if (number := fit.cell_off(row))}
    found = elsewhere.keys() | shifted.keys()
    unsupported = [row for row, score in enumerate(own) if score <= 0 and row not in found]
    tainted = unsupported if len(found) >= _ROWS_THAT_TAINT_A_TABLE else []
    found |= set(tainted)
    columns = {
        n: left for n, off in fit.columns_off() if (left := [r for r in off if r not in found])
    }
    is_foreign = not (found or columns) and sum(own) < 0 and fit.is_foreign()
    return Misplacement(elsewhere, shifted, tainted, columns, is_foreign)


@lru_cache(maxsize=4096)
def _plain(text: str, decimals: int) -> str:
    """One spelling for `0.80`, `4/5` and `80%`, and for `③` and `3`."""
    text = unicodedata.normalize("NFKC", text[:40]).replace(" ", "").replace(",", "").upper()
    with suppress(ValueError):
        return short_text(parse_number(text), decimals)
    return text


def _chance(plain: str) -> float:
    if "." in plain:
        return _CHANCE_OF_RATE
    return _CHANCE_OF_COUNT if plain.isdecimal() and len(plain) > 1 else _CHANCE_OF_OPTION


def _lead(other: _Floats, own: _Floats) -> float:
    """By how much another key beats both the row's own key and chance."""
    return float(other.sum() - max(own.sum(), 0))


def _strong_runs(leads: _Floats, bar: float) -> Iterator[int]:
    """The rows with a lead, in each run of two or more whose leads add up to the bar."""
    total, run, reported = 0.0, list[int](), 0
    for row, lead in enumerate(leads):
        # Capped, so that one strong run does not carry the unrelated rows after it.
        total = min(max(total + lead, 0), bar)
        if not total:
            run, reported = [], 0
        elif lead > 0:
            run.append(row)
            if total == bar and len(run) > 1:
                yield from run[reported:]
                reported = len(run)


class _Fit:
    """Keys and answers as tables of integers, with a column for each printed number."""

    def __init__(
        self, rows: Sequence[Handed], roster: Sequence[Sheet], sheets: Sequence[Sheet]
    ) -> None:
        self._rows = rows
        self._sheets = [*{s.code: s for s in (*sheets, *(r.sheet for r in rows))}.values()]
        self.index = index = {sheet.code: place for place, sheet in enumerate(self._sheets)}
        self.own = [index[row.sheet.code] for row in rows]
        self._roster = [index[sheet.code] for sheet in roster]
        decimals = min(variant.decimals for sheet in self._sheets for variant in sheet.variants)
        keys = [
            {n: _plain(variant.answer(part), decimals) for n, variant, part in sheet.numbered()}
            for sheet in self._sheets
        ]
        self._numbers = sorted(dict.fromkeys(n for key in keys for n in key), key=number_order)
        texts = {text for key in keys for text in key.values() if text}
        codes = {text: code for code, text in enumerate(texts)}
        self._keys = np.array(
            [[codes.get(key.get(n, ""), _NO_KEY) for n in self._numbers] for key in keys]
        )
        self._plain = [
            [_plain(row.answers.get(n, ""), decimals) for n in self._numbers] for row in rows
        ]
        self._typed = np.array(
            [[codes.get(t, _NOBODYS) if t else _BLANK for t in row] for row in self._plain]
        )
        # The share of the sheets whose key each answer is. A common key is little evidence of any.
        holders = np.zeros(self._typed.shape)
        for column, typed in enumerate(self._typed.T):
            ordered = np.sort(self._keys[:, column])
            holders[:, column] = ordered.searchsorted(typed, "right") - ordered.searchsorted(typed)
        self._shared = holders / len(keys)
        least = np.array([[*map(_chance, row)] for row in self._plain])
        chance = np.clip((holders - 1) / len(keys), least, _SKILL)
        is_typed = self._typed != _BLANK
        self._hit: _Floats = np.log(_SKILL / chance) * is_typed
        self._miss: _Floats = np.log((1 - _SKILL) / (1 - chance)) * is_typed

    def _bar(self, tries: int) -> float:
        return log(len(self._rows) * tries / _FALSE_ALARMS_PER_FILE)

    def _cells(self, row: int, keys: NDArray[np.int_]) -> _Floats:
        cells: _Floats = np.where(keys == self._typed[row], self._hit[row], self._miss[row])
        return cells

    def score(self, row: int, sheet: int) -> float:
        return float(self._cells(row, self._keys[sheet]).sum())

    def _unexplained(self, row: int) -> NDArray[np.bool_]:
        """False for a wrong number that a known mistake on the student's own sheet gives."""
        sheet, answers, _ = self._rows[row]
        explained = {
            mark.number
            for mark, (_, _, part) in zip(mark_sheet(sheet, answers), sheet.numbered(), strict=True)
            if part.form == "number" and (mark.misconceptions or mark.verdict == "follow_through")
        }
        return np.array([number not in explained for number in self._numbers])

    def other_sheets(self, own: Sequence[float]) -> Iterator[tuple[int, Sheet]]:
        """Rows that fit any other sheet. Two that fit each other's are evidence together."""
        bar, best = self._bar(len(self._sheets)), {}
        for row, key in enumerate(self._keys[self.own]):
            if self._hit[row][key != self._typed[row]].sum() >= bar / 2:
                scores = self._cells(row, self._keys).sum(axis=1)
                if scores.max() > max(own[row], 0):
                    best[row] = int(scores.argmax())
        fitting = {(self.own[row], sheet): row for row, sheet in best.items()}
        for row, sheet in best.items():
            partner = fitting.get((sheet, self.own[row]), row)
            rows = {row, partner}
            if sum(self.score(one, best[one]) - max(own[one], 0) for one in rows) < bar:
                continue
            # One mistake, such as swapping FP and FN, can give the whole key of another table.
            if sum(self._unexplained_lead(one, best[one]) for one in rows) >= bar:
                yield row, self._sheets[sheet]

    def _unexplained_lead(self, row: int, sheet: int) -> float:
        counted = self._unexplained(row)
        other, own = (self._cells(row, self._keys[one])[counted] for one in (sheet, self.own[row]))
        return _lead(other, own)

    def cell_off(self, row: int) -> str | None:
        """The number from which the row is typed one cell to the left or right."""
        key, bar = self._keys[self.own[row]], self._bar(2 * len(self._numbers))
        if self._hit[row][key != self._typed[row]].sum() < bar:
            return None
        own = self._cells(row, key)
        for moved in (np.append(key[1:], _NO_KEY), np.append(_NO_KEY, key[:-1])):
            cells = self._cells(row, moved)
            start = int(np.cumsum((cells - own)[::-1])[::-1].argmax())
            if _lead(cells[start:], own[start:]) >= bar:
                return self._numbers[start]
        return None

    def _neighbours(self) -> Iterator[tuple[list[int], _Floats]]:
        """For each way to be a row or two off: each row's sheet then, and its cells' scores."""
        places = {sheet: place for place, sheet in enumerate(self._roster)}
        in_file = (self.own, range(len(self.own)))
        in_roster = (self._roster, [places.get(sheet, 0) for sheet in self.own])
        for sheets, positions in (in_file, in_roster):
            for offset in _ROW_OFFSETS:
                near = [sheets[(position + offset) % len(sheets)] for position in positions]
                yield near, np.where(self._keys[near] == self._typed, self._hit, self._miss)

    def rows_off(self, own: Sequence[float]) -> Iterator[tuple[int, Sheet]]:
        """Runs of rows that each fit a neighbour's sheet, though no one row need be proof."""
        bar = self._bar(2 * len(_ROW_OFFSETS) * len(self._rows))
        for near, scores in self._neighbours():
            leads = scores.sum(axis=1) - np.maximum(own, 0)
            yield from ((row, self._sheets[near[row]]) for row in _strong_runs(leads, bar))

    def columns_off(self) -> Iterator[tuple[str, list[int]]]:
        """Numbers whose column alone is a row or two off, or holds nearly everyone's next answer."""
        keys, bar = self._keys[self.own], self._bar(2 * len(_ROW_OFFSETS) * len(self._numbers))
        is_wrong = (keys != self._typed) & (self._typed != _BLANK)
        own = np.where(keys == self._typed, self._hit, 0)
        neighbours = [scores - own for _, scores in self._neighbours()]
        for column, number in enumerate(self._numbers):
            runs = [[*_strong_runs(leads[:, column], bar)] for leads in neighbours]
            wrong = [int(row) for row in np.flatnonzero(is_wrong[:, column])]
            if first := [run[0] for run in runs if run]:
                yield number, [row for row in wrong if row >= min(first) - max(_ROW_OFFSETS)]
                continue
            # Many students confuse two rates, but hardly a whole class.
            for beside in keys[:, max(column - 1, 0) : column + 2].T:
                moved = is_wrong[:, column] & (beside == self._typed[:, column])
                if (
                    moved.sum() >= max(0.85 * len(keys), 6)
                    and self._hit[moved, column].sum() >= bar
                ):
                    yield number, wrong

    def is_foreign(self) -> bool:
        return self._has_foreign_rates() or self._is_right_by_chance()

    def _has_foreign_rates(self) -> bool:
        """Whether the rates are varied, as worked ones are, and neither right nor known mistakes."""
        is_rate = np.array([["." in text for text in row] for row in self._plain])
        rates = [text for row in self._plain for text in row if "." in text]
        right = (self._keys[self.own] == self._typed) & is_rate
        if len(rates) < _FEWEST_RATES or right.sum() > 0.15 * len(rates):
            return False
        if len(set(rates)) < min(len(rates) / 2, 20):
            return False
        sample = range(min(len(self._rows), 30))
        unexplained = sum((self._unexplained(row) & is_rate[row]).sum() for row in sample)
        return bool(unexplained >= 0.6 * is_rate[: len(sample)].sum())

    def _is_right_by_chance(self) -> bool:
        """Whether many different rows fit their own sheets no better than anyone else's."""
        telling = (self._typed != _BLANK) & (self._shared < _SKILL)
        different_rows = len(np.unique(self._typed, axis=0))
        if telling.sum() < _FEWEST_ANSWERS or 2 * different_rows < len(self._rows):
            return False
        right = ((self._keys[self.own] == self._typed) & telling).sum()
        expected = self._shared[telling].sum()
        return bool(expected >= 10 and 0.5 * expected <= right <= 1.4 * expected)
