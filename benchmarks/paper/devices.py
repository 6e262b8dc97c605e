"""A printer and a scanner, or a phone, between the filled page and its file."""

import io

import cv2
import numpy as np
from PIL import Image

from benchmarks.paper.forms import DPI


def scanned(paper, rng, bilevel=0.2):
    """150 to 300 dpi, up to 10° askew, any way up; a JPEG or PNG, or black and white.

    `bilevel` is the chance of black and white, for a grey page at over 150 dpi.
    """
    dpi = rng.choice([150, 200, 300])
    skew = rng.uniform(-10, 10) if rng.random() < 0.5 else rng.normal(0, 1)
    turn = skew + rng.choice([0, 180, 90], p=[0.55, 0.35, 0.1])
    sheet = _printed(paper, rng, dpi / DPI)
    height, width = sheet.shape[:2]
    cos, sin = abs(np.cos(np.radians(turn))), abs(np.sin(np.radians(turn)))
    size = np.array([width * cos + height * sin, width * sin + height * cos])
    move = cv2.getRotationMatrix2D((width / 2, height / 2), turn, 1)
    move[:, 2] += (size - (width, height)) / 2
    lid = int(rng.choice([245, 30]))
    image = cv2.warpAffine(sheet, move, size.astype(int).tolist(), borderValue=(lid,) * 3)
    image = _noisy(cv2.GaussianBlur(image, (0, 0), rng.uniform(0.3, 0.9)), rng, rng.uniform(1, 6))
    if paper.ndim == 2 and dpi > 150 and rng.random() < bilevel:
        return "bilevel", saved(image > rng.uniform(150, 190), "TIFF", compression="group4")
    kind = "grey" if paper.ndim == 2 else "colour"
    if rng.random() < 0.15:
        return kind, saved(image, "PNG", compress_level=1)
    return kind, saved(image, "JPEG", quality=int(rng.integers(40, 90)))


def photographed(paper, rng):
    """On a desk, from an angle, a little bent, under a shadow, out of focus."""
    long = int(rng.choice([2000, 2600, 3264, 4032]))
    size = np.array([long * 3 // 4, long])
    share = rng.uniform(0.68, 0.88)
    sheet = _bent(_printed(paper, rng, long * share / len(paper)), rng)
    height, width = sheet.shape[:2]
    corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    turn = np.radians(rng.uniform(-10, 10) + rng.choice([0, 180], p=[0.7, 0.3]))
    seen = corners - (width / 2, height / 2)
    seen /= (1 + seen @ (rng.uniform(-0.25, 0.25, 2) / height))[:, None]
    seen = seen @ np.array([(np.cos(turn), np.sin(turn)), (-np.sin(turn), np.cos(turn))])
    seen *= min(1, *(size / 2 / abs(seen).max(axis=0)))
    view = cv2.getPerspectiveTransform(corners, np.float32(seen + size / 2))
    desk = int(rng.integers(40, 200))
    image = cv2.warpPerspective(sheet, view, size.tolist(), borderValue=(desk,) * 3)
    light = _light(rng) if paper.ndim == 2 else _tinted(_light(rng), rng)
    image = cv2.multiply(image, cv2.resize(light, size.tolist()), dtype=cv2.CV_8U)
    image = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.5, 1.5) * long / 2600)
    image = _noisy(image, rng, rng.uniform(2, 7))
    if rng.random() < 0.3:
        image = cv2.addWeighted(image, 1.7, cv2.GaussianBlur(image, (0, 0), 2), -0.7, 0)
    image = np.rot90(image, rng.choice([0, 1], p=[0.7, 0.3]))
    return "photo", saved(image, "JPEG", quality=int(rng.integers(50, 92)))


def greyed(paper, rng):
    """A page in colour as a grey scan sees it. Some copiers use green alone, so red comes out dark."""
    return paper[..., 1].copy() if rng.random() < 0.25 else cv2.cvtColor(paper, cv2.COLOR_RGB2GRAY)


def saved(image, format, **options):
    file = io.BytesIO()
    Image.fromarray(np.ascontiguousarray(image)).save(file, format, **options)
    return file.getvalue()


def _printed(paper, rng, scale):
    """Shrunk to as little as 94% on its leaf, in toner that is not quite black."""
    shrink = rng.choice([1, 0.97, 0.94])
    print_ = cv2.resize(
        paper, None, fx=scale * shrink, fy=scale * shrink, interpolation=cv2.INTER_AREA
    )
    margins = [(round(side * (1 - shrink) / 2),) * 2 for side in print_.shape[:2]]
    black, white = rng.uniform(10, 45), rng.uniform(232, 255)
    leaf = cv2.copyMakeBorder(
        print_, *margins[0], *margins[1], cv2.BORDER_CONSTANT, value=(255,) * 3
    )
    return cv2.convertScaleAbs(leaf, alpha=(white - black) / 255, beta=black)


def _bent(sheet, rng):
    """Smooth waves of about a millimetre."""
    height, width = sheet.shape[:2]
    waves = rng.normal(0, rng.uniform(0, 1) * height / 297, (4, 3, 2)).astype(np.float32)
    places = cv2.resize(waves, (width, height), interpolation=cv2.INTER_CUBIC)
    places[..., 0] += np.arange(width, dtype=np.float32)
    places[..., 1] += np.arange(height, dtype=np.float32)[:, None]
    return cv2.remap(sheet, places, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _light(rng):
    uneven = rng.uniform(0.7, 1, (3, 3)).astype(np.float32)
    light = cv2.resize(uneven, (600, 800), interpolation=cv2.INTER_CUBIC)
    if rng.random() < 0.7:
        shadow = np.zeros_like(light)
        cv2.fillConvexPoly(shadow, cv2.convexHull(rng.integers(-200, 900, (4, 2), np.int32)), 1)
        light *= 1 - rng.uniform(0.2, 0.55) * cv2.GaussianBlur(shadow, (0, 0), rng.uniform(1.5, 15))
    return light


def _tinted(light, rng):
    """A warm or a cold lamp, whose shadows are of another colour."""
    lamp = 1 + rng.uniform(-0.06, 0.14) * np.array([0, -0.4, -1])
    shade = 1 + rng.uniform(-0.2, 0.2) * np.array([1, 0, -1])
    return np.float32(lamp * light[..., None] ** shade)


def _noisy(image, rng, strength):
    noise = rng.standard_normal((509, 499, *image.shape[2:]), np.float32) * np.float32(strength)
    tiled = np.tile(noise, (image.shape[0] // 509 + 1, image.shape[1] // 499 + 1, 1)[: image.ndim])
    return cv2.add(image, tiled[: image.shape[0], : image.shape[1]], dtype=cv2.CV_8U)
