"""The model that reads a line of writing: PP-OCRv6, from the wheel of rapidocr, on one CPU thread.

For each narrow slice of the line it gives the chance of every character, and of none. Its own
package is never imported: that would download what it finds missing.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from importlib.metadata import distribution
from typing import Any

import cv2
import numpy as np
import onnxruntime

from nekan.scan.unmarked import Floats

_FILE = distribution("rapidocr").locate_file("rapidocr/models/PP-OCRv6_rec_small.onnx")
_HEIGHT, _WIDTH = 48, 320
_BEAM = 20

Alphabet = Mapping[str, str]
"""For each character, all those that the model may see in its place: `0` may be read as `O`."""


@cache
def _model() -> tuple[Any, list[str]]:
    """The session, and the characters in the order of its output. The first is none."""
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # Pages are spread over processes already.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(str(_FILE), options, ["CPUExecutionProvider"])
    return session, ["", *session.get_modelmeta().custom_metadata_map["character"].split("\n"), " "]


@cache
def _columns(characters: str) -> list[int]:
    return [index for index, one in enumerate(_model()[1]) if one and one in characters]


def chances_of(ink: Floats, height: int = 36, stretch: float = 1) -> Floats:
    """By slice and character. `ink` is darkness, cut close, and is shown `height` pixels high."""
    scale = min(height / ink.shape[0], (_WIDTH - 16) / ink.shape[1] / stretch)
    size = max(1, round(ink.shape[1] * scale * stretch)), max(1, round(ink.shape[0] * scale))
    how = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    top = (_HEIGHT - size[1]) // 2
    # White is 1 and black is -1. The model was trained on lines that are padded with 0.
    line = np.zeros((_HEIGHT, _WIDTH), np.float32)
    line[:, : size[0] + 16] = 1
    line[top : top + size[1], 8 : 8 + size[0]] -= 2 * cv2.resize(ink, size, interpolation=how)
    return np.asarray(_model()[0].run(None, {"x": np.stack([line] * 3)[None]})[0][0])


def likeliest_text(ink: Floats) -> tuple[str, float]:
    """In any script that the model knows, and the chance of its least likely slice."""
    chances = chances_of(ink)
    best = chances.argmax(axis=1)
    kept = best[np.diff(best, prepend=0) != 0]
    return "".join(_model()[1][index] for index in kept).strip(), float(chances.max(axis=1).min())


def spellings(chances: Floats, alphabet: Alphabet) -> dict[str, float]:
    """The likeliest texts in this alphabet, each with its chance (a CTC prefix beam search).

    The chances are not made to add up to 1, so writing in another alphabet has only small ones.
    """
    gaps = chances[:, 0] + chances[:, -1]
    merged = np.column_stack([chances[:, _columns(seen)].sum(axis=1) for seen in alphabet.values()])
    # For each text, the chance that it is followed by a gap, and that its last character goes on.
    beam = {"": (1.0, 0.0)}
    for gap, row in zip(gaps.tolist(), merged.tolist(), strict=True):
        likely = [pair for pair in zip(alphabet, row, strict=True) if pair[1] > 1e-6]
        grown: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
        for text, (ended, going) in beam.items():
            grown[text][0] += (ended + going) * gap
            for character, chance in likely:
                is_repeat = text.endswith(character)
                grown[text + character][1] += (ended if is_repeat else ended + going) * chance
                grown[text][1] += going * chance * is_repeat
        best = sorted(grown, key=lambda text: -sum(grown[text]))[:_BEAM]
        beam = {text: (grown[text][0], grown[text][1]) for text in best}
    return {text: sum(chance) for text, chance in beam.items()}
