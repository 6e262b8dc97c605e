"""One spec made of questions from several, each with the settings, stories and files that it had."""

from collections.abc import Mapping
from functools import reduce
from operator import getitem
from typing import Any

import yaml
from msgspec.structs import replace

from nekan.generator.questions import INHERITED_KEYS, RULING_KEYS, StoryQuestion
from nekan.generator.spec.loading import Spec
from nekan.model.attachments import Attachment
from nekan.model.codes import content_code

_INHERITED = INHERITED_KEYS - {"points"}
_FILE_KEYS = ("image", "data")
_LONGEST_ID = 40


def combined_id(source: int, id: str) -> str:
    """The id that a question or story of the spec with this index has in the combined one."""
    return f"{source + 1}.{id if len(id) <= _LONGEST_ID else content_code(id, 12)}"


def combined(title: str, specs: Mapping[int, Spec]) -> tuple[str, tuple[Attachment, ...]]:
    """The text and the files of a spec that has every question of these, which are by index."""
    questions, stories, files = [], [], []
    for index, spec in specs.items():
        entries = [_entry(index, spec, id) for id in spec.questions]
        told = {name for entry in entries for name in entry.get("scenario", ())}
        own = (one | {"id": combined_id(index, str(one["id"]))} for one in _stories(spec))
        stories += [story for story in own if story["id"] in told]
        named = {entry[key]["file"] for entry in entries for key in _FILE_KEYS if entry.get(key)}
        kept = (replace(file, name=_file_name(index, file.name)) for file in spec.attachments)
        files += [file for file in kept if file.name in named]
        questions += entries
    data = {"title": title, **({"scenarios": stories} if stories else {}), "questions": questions}
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=1000), tuple(files)


def _stories(spec: Spec) -> list[dict[str, Any]]:
    return list(spec.document.data.get("scenarios", ()))


def _file_name(source: int, name: str) -> str:
    return f"{source + 1}/{name}"


def _entry(source: int, spec: Spec, id: str) -> dict[str, Any]:
    question, top = spec.questions[id], spec.document.data
    entry = {key: top[key] for key in top if key in _INHERITED & type(question).model_fields.keys()}
    entry |= reduce(getitem, spec.places[id], top) | {"id": combined_id(source, id)}
    if isinstance(question, StoryQuestion) and question.scenario:
        own = {str(story["id"]) for story in _stories(spec)}
        names = [story.id for story in question.scenario]
        entry["scenario"] = [combined_id(source, name) if name in own else name for name in names]
    for key in filter(entry.get, _FILE_KEYS):
        settings = entry[key] if isinstance(entry[key], dict) else {"file": entry[key]}
        entry[key] = settings | {"file": _file_name(source, settings["file"])}
    # An answer that was accepted on one form names an option that these sheets do not have.
    accepted = entry.get("accept", {}).items()
    entry = {key: value for key, value in entry.items() if key not in RULING_KEYS}
    if everywhere := {part: answers for part, answers in accepted if not isinstance(answers, dict)}:
        entry["accept"] = everywhere
    return entry
