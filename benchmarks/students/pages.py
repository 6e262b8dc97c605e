"""What a student can read on a worksheet."""

import re
from fractions import Fraction

from nekan.model.blocks import Box, Drawing, Matrix, Table, Text, Tokens

NUMBER = r"−?\d+(?:,\d{3})*(?:\.\d+)?%?"


def number(text):
    value = Fraction(text.replace(",", "").replace("−", "-").removesuffix("%"))
    return value / 100 if text.endswith("%") else value


def numbers(text):
    return [number(one) for one in re.findall(NUMBER, text)]


class Page:
    def __init__(self, variant):
        posed = variant.posed(1)
        self.scene = posed.scene
        pairs = zip(variant.parts, posed.parts, strict=True)
        self.prompts = {part.name: shown.prompt.replace("**", "") for part, shown in pairs}
        lines = [line for box in self.blocks(Box) for line in box.lines]
        self.text = " ".join([*(one.text for one in self.blocks(Text)), *lines]).replace("**", "")

    def blocks(self, kind):
        return [block for block in self.scene if isinstance(block, kind)]

    def stated(self, pattern):
        """The number that stands for # in the pattern, in the story or a prompt."""
        everything = " ".join([self.text, *self.prompts.values()])
        found = re.search(pattern.replace("#", f"({NUMBER})"), everything)
        return found and number(found[1])

    def percents(self):
        return [number(one) for one in re.findall(r"[\d.]+%", self.text)]

    def row(self, head):
        """One row of a table of cases, across its folds."""
        rows = (cells for table in self.blocks(Table) for cells in (table.head, *table.rows))
        return [cell for cells in rows if cells[0] == head for cell in cells[1:]]

    def labels(self, head="실제"):
        """In the spam story."""
        return [{"스팸": True, "정상": False}[label] for label in self.row(head)]

    def cases(self):
        return list(zip(self.labels(), map(number, self.row("점수")), strict=True))

    def matrix(self):
        """Rows are the actual classes. An empty or lettered cell is None."""
        (table,) = self.blocks(Matrix)
        rows = [[(numbers(cell) or [None])[0] for cell in row] for row in table.cells]
        return rows if table.row_axis == "실제" else [list(one) for one in zip(*rows, strict=True)]

    def cells(self):
        (tp, fn), (fp, tn) = self.matrix()
        return tp, fn, fp, tn

    def sentences(self):
        return [row for block in self.blocks(Tokens) for row in block.rows]

    def alt(self):
        return self.blocks(Drawing)[0].alt


def instead(part, rules):
    """Mistakes in one part, from `{id: value}`."""
    return {id: {part: value} for id, value in rules.items()}


def merged(*groups):
    wrong = {}
    for group in groups:
        for id, values in group.items():
            wrong[id] = wrong.get(id, {}) | values
    return wrong


def over(top, bottom):
    return Fraction(top) / bottom if bottom else None


def harmonic(a, b):
    return over(2 * a * b, a + b)


def mean(values):
    values = list(values)
    return over(sum(values), len(values))
