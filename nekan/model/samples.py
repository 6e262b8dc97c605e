"""The samples of a real model's predictions on a sheet: their files, and printing each only once."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from nekan.model.blocks import Block, Sample, Text

_NOT_IN_A_NAME = re.compile(r'[\\/:*?"<>|`\x00-\x1f]')


def sample_file(stem: str, question: str) -> str:
    """`20315.real-model.csv`. Characters that Windows refuses are spelt as in an address: `%2F`."""
    return f"{stem}.{_NOT_IN_A_NAME.sub(lambda found: f'%{ord(found[0]):02X}', question)}.csv"


def sample_in(scene: Iterable[Block]) -> Sample | None:
    return next((block for block in scene if isinstance(block, Sample)), None)


def unrepeated(
    scene: Iterable[Block], number: object, shown: dict[Sample, object]
) -> Iterator[Block]:
    """The scene of question `number`. `shown` gathers the first question to print each sample."""
    for block in scene:
        if isinstance(block, Sample) and block.tables and shown.setdefault(block, number) != number:
            yield Text(
                f"{'자료는' if block.is_file else '표는'} **{shown[block]}번 문제**의 것과 같다."
            )
            yield replace(block, tables=())
        else:
            yield block
