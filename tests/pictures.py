"""Pictures for tests, built in code."""

import io

from PIL import Image


def picture_bytes(size=(120, 60), format="PNG", **saving):
    """Red on the left and blue on the right, so that a turn shows."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    written = io.BytesIO()
    image.save(written, format, **saving)
    return written.getvalue()
