"""From the bubbles chosen in a field to the answer that they spell."""

from collections.abc import Sequence
from typing import NamedTuple

from nekan.model.numbers import UNDEFINED
from nekan.scan.bubbles import COLOURED, Chosen, Hand, choose
from nekan.scan.ink import TileInk
from nekan.scan.tiles import AnswerField, Bubble, Group

HIDDEN = "답란이 잘렸거나 가려져 있습니다. 수정 테이프나 빛 반사일 수도 있습니다."

_WRITTEN = 0.2
_CLEAR_END = 0.6
_GAP = "숫자 사이에 표기하지 않은 자리가 있습니다."
_UNALIGNED = "자리를 맞추어 표기하지 않았습니다."
_UNMARKED = "네모 칸에 쓴 숫자를 표기하지 않은 자리가 있습니다."


class Spelt(NamedTuple):
    """An answer as read. With a `doubt`, `text` shows the marks and `likely` the best guess."""

    text: str
    doubt: str = ""
    likely: str = ""


def read_field(field: AnswerField, tile: TileInk, hand: Hand) -> Spelt:
    choices = {group: choose(group, tile, hand) for group in field.groups}
    spelt = _spelt(field, choices, tile)
    if tile.is_found and not any(
        _may_hide_a_mark(field, one, choices, tile, hand) for one in choices
    ):
        return spelt
    # Where the mark that counts may be the hidden one, nothing is suggested.
    is_whole = all(choices[one].marked for one in choices if _hidden(one, tile))
    return Spelt(spelt.text, HIDDEN, spelt.text if is_whole and not spelt.doubt else "")


def _spelt(field: AnswerField, choices: dict[Group, Chosen], tile: TileInk) -> Spelt:
    columns = [choices[column] for column in field.columns]
    if field.kind == "choice":
        text = ", ".join(sorted(bubble.value for bubble in columns[0].marked))
        return Spelt(text, columns[0].doubt, columns[0].value) if columns[0].doubt else Spelt(text)
    sign, undefined = (choices.get(group, Chosen()) for group in (field.sign, field.undefined))
    # A preliminary mark gives way to a black one, also between a number and "undefined".
    if any(column.is_clear for column in columns) and undefined.doubt == COLOURED:
        undefined = Chosen()
    elif undefined.is_clear:
        sign, *columns = (Chosen() if one.doubt == COLOURED else one for one in (sign, *columns))
    spelt = spell(field, [column.value for column in columns], sign.value, bool(undefined.value))
    doubts = [choice.doubt for choice in (*columns, sign, undefined)]
    written = [tile.writing[box] > _WRITTEN for box in field.boxes]
    if not undefined.marked and any(
        w and not c.marked for w, c in zip(written, columns, strict=True)
    ):
        doubts.append(_UNMARKED)
    if doubt := next(filter(None, doubts), ""):
        shown = ["?" if column.doubt else column.value for column in columns]
        text = _as_marked(field, shown, sign.value) or undefined.value or "?"
        # One column that could be anything leaves no number to suggest.
        is_open = not undefined.value and any(
            one.doubt and not one.value for one in (sign, *columns)
        )
        return Spelt(text, doubt, "" if is_open else spelt.likely if spelt.doubt else spelt.text)
    return spelt


def _hidden(group: Group, tile: TileInk) -> list[Bubble]:
    return [bubble for bubble in group if tile.bubbles[bubble].is_hidden]


def _may_hide_a_mark(
    field: AnswerField, group: Group, choices: dict[Group, Chosen], tile: TileInk, hand: Hand
) -> bool:
    """A hidden bubble is taken as empty only under tape, and only where a mark replaces it.

    A small spot of glare can pass for tape. It must not turn the mark under it into a blank.
    """
    hidden = _hidden(group, tile)
    if not all(bubble in tile.taped for bubble in hidden):
        return True
    rivals = field.columns if group == field.undefined else (group, field.undefined)
    if any(choices[rival].is_clear for rival in rivals if rival):
        return False
    # Tape from a corrected column may cover most of a bubble beside it. A fill would show in the rest.
    is_corrected = any(choice.is_clear and _hidden(one, tile) for one, choice in choices.items())
    return not all(
        is_corrected and hand.fills and tile.bubbles[bubble].end > _CLEAR_END for bubble in hidden
    )


def may_lack_a_mark(field: AnswerField, text: str, key: str) -> bool:
    """Whether this could be what is left of an answer after a scan has dropped a faint mark.

    Most numbers leave the sign and the first columns empty, so those count only where the key
    needs them and the rest agrees with it.
    """
    if text in (key, UNDEFINED):
        return False
    if field.kind == "choice" or not text:
        return not text
    is_short = len(text.partition(".")[2]) < len(field.columns) - field.whole
    return is_short or key.endswith(text.lstrip("0") or text)


def spell(
    field: AnswerField, digits: Sequence[str], sign: str = "", undefined: bool = False
) -> Spelt:
    """`digits` has one for each column, empty where none is marked."""
    run = "".join(digits)
    shown = _as_marked(field, digits, sign)
    if undefined:
        both = f"수와 ‘{UNDEFINED}’에 모두 표기했습니다."
        return Spelt(f"{shown}, {UNDEFINED}", both) if shown else Spelt(UNDEFINED)
    if not run:
        return Spelt(sign, "부호만 표기했습니다.") if sign else Spelt("")
    marked = [index for index, digit in enumerate(digits) if digit]
    first, last = marked[0], marked[-1]
    has_gap = last - first >= len(run)
    if field.kind == "id":
        return Spelt(shown, _GAP, run) if has_gap else Spelt(run)
    if last < field.whole - 1:
        return Spelt(shown, _GAP if has_gap else _UNALIGNED, sign + run)
    filled = [digit or "0" for digit in digits[: last + 1]]
    whole, decimals = int("".join(filled[: field.whole])), "".join(filled[field.whole :])
    number = f"{sign}{whole}.{decimals}".rstrip(".")
    if has_gap or first > field.whole:
        return Spelt(shown, _GAP, number)
    is_share = field.kind in ("ratio", "signed")
    # .67 can only be 0.67 for a rate, but for an amount it may be 67, written from the right.
    if first == field.whole and not is_share:
        return Spelt(shown, _UNALIGNED, number)
    # 6.7 with a column to spare is likelier 0.67, written from the left.
    if is_share and last < len(digits) - 1 and float(number.lstrip("-")) > 1:
        return Spelt(shown, _UNALIGNED, f"{sign}0.{run}")
    return Spelt(number)


def _as_marked(field: AnswerField, digits: Sequence[str], sign: str) -> str:
    if not any(digits):
        return sign
    places = "".join(digit or "_" for digit in digits)
    whole, decimals = places[: field.whole].lstrip("_"), places[field.whole :].rstrip("_")
    if field.kind == "id":
        return whole.rstrip("_")
    return f"{sign}{whole or '_'}.{decimals}".rstrip(".")
