"""Drawing cases whose scores rank them well, but not perfectly."""

from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Difficulty, Redraw
from nekan.generator.topics.thresholds.curves import curve_of
from nekan.generator.topics.thresholds.scores import Case, arranged, draw_scale

MOST_TERMS = 24
"""A sum of up to so many terms is worked term by term. A longer one is left to a computer."""


def draw_ranking(
    rng: Stream, difficulty: Difficulty, positives: int, negatives: int, ties: int = 0
) -> list[Case]:
    """In printed order. At `ties` places a positive and a negative have the same score."""
    noisy = [(rng.integer(30, 130), True) for _ in range(positives)]
    noisy += [(rng.integer(0, 100), False) for _ in range(negatives)]
    labels = [positive for _, positive in sorted(noisy)]
    levels = sorted(rng.sample(range(4, 99, 2), len(labels)))
    meetings = [nth for nth in range(1, len(labels)) if labels[nth] != labels[nth - 1]]
    for nth in sorted(rng.sample(meetings, ties)):
        levels[nth] = levels[nth - 1]
    scale = draw_scale(rng, difficulty)
    cases = [Case(label, scale(level)) for label, level in zip(labels, levels, strict=True)]
    wins, _ = curve_of(cases).pairs()
    if not 0.6 < wins / (positives * negatives) < 0.92:
        raise Redraw("양성의 점수가 대체로 높되 음성과 섞여 있어야 한다")
    return arranged(rng, cases, difficulty)
