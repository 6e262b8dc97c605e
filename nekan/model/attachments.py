"""The files that a spec names. A class keeps one copy of each, so it never needs the originals."""

from nekan.model.blocks import Frozen


class Attachment(Frozen, frozen=True):
    """`name` is as the spec writes it.

    `pixels` is the width and height of a picture that is ready to print: a PNG or JPEG that is
    upright and has no metadata.
    """

    name: str
    data: bytes
    pixels: tuple[int, int] | None = None
