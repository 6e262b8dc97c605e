"""Changes to single values of a spec's text, which leave the rest as its author wrote it."""

import io
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from msgspec import Struct
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from nekan.generator.editing.comments import put_back, taken_out
from nekan.generator.spec.faults import Place
from nekan.generator.spec.yaml_reader import CONTROL, MAX_CHARACTERS, MAX_VALUES, normalised
from nekan.model.errors import InputError

MAX_EDITS = 2000

_MERGE = "<<"
_WORD = re.compile(r"[\w.%/-]{1,30}")
# Between brackets, YAML 1.1 and 1.2 disagree on whether these need quotes.
_DISPUTED = re.compile(r"[?:]")


class _Edit(Struct, frozen=True, tag=str.lower, tag_field="do"):
    place: Place


class Set(_Edit, frozen=True):
    """`value` is text, or lists and mappings of it. Missing mappings on the way are made."""

    value: Any


class Insert(_Edit, frozen=True):
    value: Any


class Remove(_Edit, frozen=True):
    pass


class Copy(_Edit, frozen=True):
    """The copy of a list's item stands right after it."""


class Move(_Edit, frozen=True):
    """`to` is a place in this list or another, as it is once the item has been taken out."""

    to: Place


class Rename(_Edit, frozen=True):
    """The entry of a mapping gets this `key`, and with `position`, another place in its order."""

    key: str
    position: int | None = None


Edit = Set | Insert | Remove | Copy | Move | Rename


def edited(text: str, edits: Sequence[Edit]) -> str:
    if not edits:
        return text
    # Typing without a connection leaves one edit for each key, of which only the last matters.
    edits = [one for one, after in pairwise([*edits, None]) if one and not _replaces(after, one)]
    if len(edits) > MAX_EDITS:
        raise _refused(f"저장하지 못한 채 바꾼 곳이 {MAX_EDITS:,}군데가 넘습니다.")
    try:
        document = _Document(normalised(text))
        for edit in edits:
            document.apply(edit)
        return document.text()
    except (YAMLError, LookupError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise _refused("이 명세에는 바꾼 내용을 적어 넣을 수 없습니다.") from error


def _refused(cause: str) -> InputError:
    return InputError(cause, code="edit_refused")


def _replaces(later: Edit | None, edit: Edit) -> bool:
    return isinstance(edit, Set) and isinstance(later, Set) and later.place == edit.place


class _AllText(VersionedResolver):
    """As in `yaml_reader`, a scalar is text or nothing: `010` and `0.50` are written as they were."""

    @property
    def versioned_resolver(self) -> Any:
        null = [("tag:yaml.org,2002:null", re.compile(r"^(?:~|null|)$"))]
        return dict.fromkeys(("~", "n", ""), null)


def _round_trip() -> YAML:
    made = YAML()
    made.Resolver = _AllText
    made.preserve_quotes = True
    made.width = 10**6
    made.indent(mapping=2, sequence=4, offset=2)
    return made


class _Document:
    def __init__(self, text: str) -> None:
        bare, self._comments = taken_out(text)
        self._may_have_aliases = "&" in bare
        self._values_left, self._characters_left = MAX_VALUES, MAX_CHARACTERS
        # ruamel.yaml warns of an anchor's name that is used twice, which YAML allows.
        with warnings.catch_warnings(action="ignore"):
            self._root = next(filter(None, _round_trip().load_all(bare)), CommentedMap())

    def text(self) -> str:
        for node in _collections(self._root):
            node.anchor.always_dump = bool(node.anchor.value)
        written = io.StringIO()
        _round_trip().dump(self._root, written)
        return put_back(written.getvalue(), self._comments)

    def apply(self, edit: Edit) -> None:
        place, holder, key = edit.place, self._holder(edit.place), edit.place[-1]
        if isinstance(edit, Set | Insert | Copy):
            self._count(holder[key] if isinstance(edit, Copy) else edit.value)
        match edit:
            case Set(value=value):
                holder[key] = _styled(value, _make_room(holder, value))
            case Insert(value=value):
                is_row = isinstance(value, list)
                holder.insert(key, _styled(value, _make_room(holder, value) or is_row))
                self._shift(place, 1)
            case Remove() if isinstance(holder, list):
                del holder[int(key)]
                self._comments = [one for one in self._comments if not _within(one.place, place)]
                self._shift(place, -1)
            case Remove():
                _write_out_merge(holder, key)
                # A key with no value counts as absent, and its comment waits there for the next.
                if any(one.text and _within(one.place, place) for one in self._comments):
                    holder[key] = None
                else:
                    holder.pop(key, None)
            case Copy():
                holder.insert(int(key) + 1, _copied(holder[key]))
                self._shift((*place[:-1], int(key) + 1), 1)
            case Move(to=to):
                item, in_transit = holder.pop(key), ("",)
                self._follow(place, in_transit)
                self._shift(place, -1)
                target = self._holder(to)
                target.insert(to[-1], _styled(item, True) if _make_room(target, item) else item)
                self._shift(to, 1)
                self._follow(in_transit, to)
            case Rename(key=name, position=position):
                if isinstance(holder, list):
                    raise TypeError(place)
                _write_out_merge(holder, key)
                if name != key and holder.get(name) is not None:
                    raise ValueError(name)
                index = list(holder).index(key) if position is None else position
                holder.insert(index, _styled(name, True), holder.pop(key))
                self._follow(place, (*place[:-1], name))

    def _count(self, added: Any) -> None:
        """Refuse more than a whole spec may hold, before the slow work of writing it out."""
        self._values_left -= 1
        self._characters_left -= len(added) if isinstance(added, str) else 0
        if min(self._values_left, self._characters_left) < 0:
            raise _refused(f"명세가 너무 길어집니다. {MAX_CHARACTERS:,}자까지 쓸 수 있습니다.")
        if isinstance(added, dict | list):
            for inner in added.values() if isinstance(added, dict) else added:
                self._count(inner)

    def _holder(self, place: Place) -> Any:
        """The list or mapping that holds this place, and that no alias shares with another."""
        node = self._root
        for key in place[:-1]:
            if isinstance(node, dict) and node.get(key) is None:
                _make_room(node, {})
                node[key] = _copied(_merged(node).get(key) or CommentedMap())
            elif node[key] is None:
                node[key] = CommentedMap()
            elif self._is_shared(node[key]):
                node[key] = _copied(node[key])
            node = node[key]
        if not isinstance(node, list if isinstance(place[-1], int) else dict):
            raise TypeError(place)
        return node

    def _is_shared(self, node: Any) -> bool:
        return self._may_have_aliases and sum(one is node for one in _collections(self._root)) > 1

    def _shift(self, place: Place, by: int) -> None:
        """Keep comments with the list's items from this one on, which have moved `by` places."""
        depth = len(place) - 1

        def shifted(old: Place) -> Place:
            index = old[depth] if _within(old, place[:depth]) and len(old) > depth else None
            if not isinstance(index, int) or index < int(place[-1]):
                return old
            return (*old[:depth], index + by, *old[depth + 1 :])

        self._replace_places(shifted)

    def _follow(self, place: Place, to: Place) -> None:
        self._replace_places(lambda old: (*to, *old[len(place) :]) if _within(old, place) else old)

    def _replace_places(self, new: Callable[[Place], Place]) -> None:
        self._comments = [
            one._replace(place=new(one.place)) if one.place else one for one in self._comments
        ]


def _within(place: Place | None, outer: Place) -> bool:
    return place is not None and place[: len(outer)] == outer


def _collections(node: Any) -> Iterator[Any]:
    """Each list and mapping, as often as it stands in the document."""
    if isinstance(node, dict | list):
        yield node
        for inner in node.values() if isinstance(node, dict) else node:
            yield from _collections(inner)


def _merged(mapping: Any) -> dict[str | int, Any]:
    """What `<<` brings into the mapping."""
    source = mapping.get(_MERGE)
    if not isinstance(source, dict):
        return {}
    own = {key: value for key, value in source.items() if key != _MERGE and value is not None}
    return _merged(source) | own


def _write_out_merge(mapping: Any, key: str | int) -> None:
    """An entry that `<<` brings in can be taken away only once the mapping holds it itself."""
    if key in (merged := _merged(mapping)):
        del mapping[_MERGE]
        mapping.update({k: _copied(v) for k, v in merged.items() if mapping.get(k) is None})


def _copied(node: Any) -> Any:
    """In the same style, and without anchors."""
    if not isinstance(node, dict | list):
        return node
    copy: Any = (
        CommentedMap((key, _copied(value)) for key, value in node.items())
        if isinstance(node, dict)
        else CommentedSeq(map(_copied, node))
    )
    if getattr(node, "fa").flow_style():  # noqa: B009
        copy.fa.set_flow_style()
    return copy


def _make_room(holder: Any, value: Any) -> bool:
    """An empty `[]` or `{}` opens out for more than a word. Says if `holder` stays in brackets."""
    if not holder and not (isinstance(value, str) and _WORD.fullmatch(value)):
        holder.fa.set_block_style()
    return bool(holder.fa.flow_style())


def _styled(value: Any, in_brackets: bool) -> Any:
    """A new value as a person would write it: `[a, b]` for words and rows, and `|` for lines."""
    if isinstance(value, dict):
        return CommentedMap(
            (_styled(key, True), _styled(one, in_brackets)) for key, one in value.items()
        )
    if isinstance(value, list):
        items = CommentedSeq(_styled(one, in_brackets or isinstance(one, list)) for one in value)
        if in_brackets or all(isinstance(one, str) and _WORD.fullmatch(one) for one in value):
            items.fa.set_flow_style()
        return items
    if value is None:
        return None
    text = CONTROL.sub(" ", normalised(re.sub("\r\n?|[\x0b\u2028\u2029]", "\n", value)))
    if "\n" in text and text == text.strip() and not in_brackets:
        return LiteralScalarString(text)
    needs_quotes = "\n" in text or (in_brackets and _DISPUTED.search(text))
    return DoubleQuotedScalarString(text) if needs_quotes else text
