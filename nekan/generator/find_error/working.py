"""The lines that someone with a misconception writes on the way to one step."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from nekan.generator.find_error.equations import (
    branches,
    is_short,
    names_of,
    numeral,
    source,
    words,
)
from nekan.generator.numeric_steps import number_formula
from nekan.model.blocks import Prose
from nekan.model.formulas import Node, evaluate, names_in, parse
from nekan.model.numbers import Number, fits
from nekan.model.steps import Misconception, Step, solve_mistaken
from nekan.model.variants import Variant

# A formula that takes more characters than this, in names or in numbers, is not written out.
_LONGEST_FORMULA = 600
_NO_BREAK = "\xa0"


class Line(NamedTuple):
    """One step as it was worked. Without a `formula`, its value was read or counted."""

    step: Step
    formula: Node | None
    value: Number


class Working:
    """`lines` lead to the step, and end with it. It has none if some value on the way is undefined.

    The right values of the `hidden` steps are not shown, nor how they were reached.
    """

    def __init__(
        self, variant: Variant, step: Step, known: Misconception, hidden: Set[str]
    ) -> None:
        self.known = known
        self.values = solve_mistaken(variant.steps, known, variant.values)
        self._variant, self._step = variant, step
        self._steps = {one.name: one for one in variant.steps}
        self._overrides = dict(known.overrides)
        self._touched = set(self._overrides)
        for one in variant.steps:
            if self._touched & names_in(one.formula):
                self._touched.add(one.name)
        self._hidden = {name for name in hidden if self.values[name] == variant.values[name]}
        for one in variant.steps:
            # FN = P − TP would give a hidden TP away.
            if one.name not in self._touched and self._hidden & names_in(one.formula):
                self._hidden.add(one.name)
        found: dict[str, Line | None] = {}
        self._visit(step, found)
        lines = [line for line in found.values() if line]
        self.lines = lines if len(lines) == len(found) else []

    def _visit(self, step: Step, found: dict[str, Line | None]) -> None:
        if step.name in found or step.name in self._hidden:
            return
        formula, value = self._formula(step), self.values[step.name]
        for name in names_of(formula) if formula else ():
            self._visit(self._steps[name], found)
        found[step.name] = None if value is None else Line(step, formula, value)

    def _formula(self, step: Step) -> Node | None:
        written = self._overrides.get(step.name, step.formula)
        node = parse(written)
        is_one_number = not names_in(written) and sum(bool(one.args) for one in branches(node)) < 2
        if step.is_data or is_one_number:
            return None
        if step.name not in self._overrides:
            return self._taken(node)
        if node.op == "name" and not self._steps[node.text].is_data:
            # "정밀도 = 재현율" would name the mistake. Recall's formula only makes it.
            node = parse(self._steps[node.text].formula)
        return self._taken(self._from_right_values(node))

    def _from_right_values(self, node: Node) -> Node:
        """An override reads right values, so a step that the mistake spoils is written out in it."""
        if node.op == "name" and node.text in self._touched:
            step, value = self._steps[node.text], self._variant.values[node.text]
            if step.is_data and value is not None:
                return parse(number_formula(value))
            return self._from_right_values(parse(step.formula))
        return node._replace(args=tuple(map(self._from_right_values, node.args)))

    def _taken(self, node: Node) -> Node:
        """With each conditional replaced by the branch that these values take."""
        if node.op == "if":
            test, then, otherwise = node.args
            return self._taken(then if evaluate(test, self.values) else otherwise)
        return node._replace(args=tuple(map(self._taken, node.args)))

    def origins(self) -> list[Line]:
        """The lines in which the mistake is made, and not merely carried on."""
        return [
            line
            for line in self.lines
            if line.step.name in self._overrides
            and line.value != self._variant.values[line.step.name]
        ]

    def betrays(self, line: Line) -> bool:
        """Whether a hidden value can be read off the line, as FP is off `TN = N + FP = 229`."""
        if not line.formula or len(self._hidden.intersection(names_of(line.formula))) != 1:
            return False
        return all(node.op in ("+", "-") for node in branches(line.formula) if node.args)

    def printed(self) -> Iterator[Prose]:
        """Data gets a line of its own only where no formula shows it among its numbers."""
        shown = {
            name
            for line in self.lines
            if line.formula and self._in_numbers(line.formula)
            for name in names_of(line.formula)
        }
        for line in self.lines:
            if not (line.step.is_data and line.step.name in shown):
                yield self._chain(line)

    def in_names(self, formula: Node) -> str:
        text = source(formula, lambda name: words(self._steps[name].label))
        return text if len(text) <= _LONGEST_FORMULA else ""

    def _in_numbers(self, formula: Node) -> str:
        if self._hidden.intersection(names_of(formula)):
            return ""
        text = source(formula, lambda name: numeral(self.values[name] or 0, self._variant.decimals))
        if not formula.args:
            return text.strip("()")
        return text if len(text) <= _LONGEST_FORMULA else ""

    def _chain(self, line: Line) -> Prose:
        step, formula, value = line
        decimals = self._variant.decimals
        links = [(words(step.label), True)]
        if formula:
            is_exact = all(is_short(self.values[name] or 0) for name in names_of(formula))
            links += [(self.in_names(formula), True), (self._in_numbers(formula), is_exact)]
        if step is self._step:
            links.append((step.text(value, decimals), fits(value, decimals)))
        else:
            links.append((numeral(value, decimals).strip("()"), is_short(value)))
        chain, (last, was_exact) = f"${links[0][0]}$", links[0]
        for text, is_exact in links[1:]:
            if text and text != last:
                chain += f" {'=' if is_exact and was_exact else '≈'}{_NO_BREAK}${text}$"
                last, was_exact = text, is_exact
        return chain
