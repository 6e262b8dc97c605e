"""Bundled stories for the kinds that the binary scenarios do not fit."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import TypeVar

from pydantic import AfterValidator, BaseModel

from nekan.generator.documents import read_document
from nekan.generator.fields import suggestion

_Story = TypeVar("_Story", bound=BaseModel)


def story_file(name: str, model: type[_Story]) -> Callable[[], dict[str, _Story]]:
    """A loader of the YAML list beside this module, by id. It reads the file when first called."""

    @cache
    def load() -> dict[str, _Story]:
        text = files("nekan.generator").joinpath(name).read_text(encoding="utf-8")
        return {one["id"]: model.model_validate(one) for one in read_document(text, name).data}

    return load


def among(stories: Callable[[], dict[str, _Story]]) -> AfterValidator:
    """Checks that a spec's name is the id of one of these stories."""

    def known(name: str) -> str:
        if name not in stories():
            raise ValueError(f"없는 시나리오입니다: '{name[:40]}'. {suggestion(name, stories())}")
        return name

    return AfterValidator(known)
