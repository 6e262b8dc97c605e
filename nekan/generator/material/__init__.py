"""The Korean stories and sentences that questions are made from, kept as YAML beside this file."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

from pydantic import AfterValidator, BaseModel

from nekan.generator.spec.fields import suggestion
from nekan.generator.spec.yaml_reader import read_document

_Story = TypeVar("_Story", bound=BaseModel)


def read_material(name: str) -> Any:
    return read_document((files(__name__) / name).read_text(encoding="utf-8"), name).data


def story_file(name: str, model: type[_Story]) -> Callable[[], dict[str, _Story]]:
    """A loader of a list of stories, by id. It reads the file when first called."""

    @cache
    def load() -> dict[str, _Story]:
        return {one["id"]: model.model_validate(one) for one in read_material(name)}

    return load


def among(stories: Callable[[], dict[str, _Story]]) -> AfterValidator:
    """Checks that a spec's name is the id of one of these stories."""

    def known(name: str) -> str:
        if name not in stories():
            raise ValueError(f"없는 시나리오입니다: '{name[:40]}'. {suggestion(name, stories())}")
        return name

    return AfterValidator(known)
