"""Precision against recall, with the staircase whose area is the all-point AP."""

from fractions import Fraction

from nekan.generator.topics.detection.rankings import Ranking
from nekan.generator.topics.plane import Plane
from nekan.model.blocks import Dot, Drawing, Label, Line, Rect, Shape
from nekan.model.numbers import Number
from nekan.model.subject.metrics import METRICS

_MOST_COLUMNS = 20


def precision_steps(ranking: Ranking) -> Drawing:
    plane = Plane(8, 6, 56, 30)
    precisions, found = ranking.precisions(), ranking.found()
    stairs: list[tuple[Number, Number]] = [(0, 0)]
    for index in ranking.terms("all"):
        recall = Fraction(found[index], ranking.objects)
        stairs += [(stairs[-1][0], precisions[index]), (recall, precisions[index])]
    stairs.append((stairs[-1][0], 0))
    shapes: list[Shape] = [
        Line(plane.through(stairs), "none", "light"),
        *plane.grid(ranking.objects if ranking.objects <= _MOST_COLUMNS else 10, 5, "faint"),
        Line(plane.through(stairs[1:]), "bold"),
        *plane.axes(METRICS["recall"].label, METRICS["precision"].label),
    ]
    shapes += [
        Dot(
            *plane.at(Fraction(count, ranking.objects), precision), 0.7, "black" if hit else "white"
        )
        for count, precision, hit in zip(found, precisions, ranking.hits, strict=True)
    ]
    shapes += [
        Dot(71, 10, 0.7, "black"),
        Label(74, 10, "TP인 순위", "start", 2.6),
        Dot(71, 15, 0.7, "white"),
        Label(74, 15, "FP인 순위", "start", 2.6),
        Line(((69, 20), (72.5, 20)), "bold"),
        Label(74, 20, "보간 정밀도", "start", 2.6),
        Rect(69, 23.7, 3.5, 2.6, "none", "light"),
        Label(74, 25, "넓이가 AP", "start", 2.6),
    ]
    alt = "순위마다 재현율과 정밀도를 찍은 그림. 보간한 계단 아래의 넓이가 AP이다."
    return Drawing(90, 46, tuple(shapes), alt)
