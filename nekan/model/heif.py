"""Whether an iPhone's photo arrived whole. Its decoder leaves missing tiles blank, and says nothing."""


def is_heif(data: bytes) -> bool:
    return data[4:8] == b"ftyp"


def is_cut_short(data: bytes) -> bool:
    """Whether the box that holds the pixels ends after the file does (ISO/IEC 14496-12, 4.2)."""
    start = 0
    while is_heif(data) and start + 8 <= len(data):
        size = int.from_bytes(data[start : start + 4])
        if size == 1:
            size = int.from_bytes(data[start + 8 : start + 16])
        # A box of size 0 runs to the end, and some phones add data of their own after the pixels.
        if size < 8 or data[start + 4 : start + 8] == b"mdat":
            return start + size > len(data)
        start += size
    return False
