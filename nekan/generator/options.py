"""Choice parts whose options are words. Numbers become choices in `choices`."""

from collections.abc import Iterable

from nekan.generator.streams import Stream
from nekan.model.blocks import Block, Prose
from nekan.model.variants import Option, Part


def shuffled_part(
    rng: Stream, name: str, prompt: Prose, key: Option, wrong: Iterable[Option], *working: Block
) -> Part:
    options = rng.shuffled([key, *wrong])
    return Part(name, prompt, "choice", tuple(options), options.index(key), working)
