"""One step worked as a chain of equalities: names, numbers, fraction, value."""

from functools import lru_cache

from nekan.model.formulas import Node, evaluate, names_in, parse
from nekan.model.numbers import UNDEFINED, Number, fits, fixed_text, short_text
from nekan.model.steps import Step
from nekan.model.variants import Variant
from nekan.render.content.formulas import fraction, negated, numeral, typeset, word
from nekan.render.content.typesetting import separated
from nekan.render.content.values import Content, Emphasis, Formula, Run, Runs

# A decimal that ends within this many places is written out in full.
_EXACT_PLACES = 6
_LONG_NUMBER = 100_000
_OPPOSITES = {"<": ">=", "<=": ">", "==": "!=", ">=": "<", ">": "<=", "!=": "=="}


class Link(Content, frozen=True):
    """One side of an equality. If it is not `exact`, the signs on both sides of it are ≈."""

    formula: Formula
    exact: bool = True


def _is_legible(value: Number) -> bool:
    """Whether the exact value is worth showing: not a root, or a fraction of two long numbers."""
    return fits(value, _EXACT_PLACES) or min(abs(value.numerator), value.denominator) < _LONG_NUMBER


def worked(variant: Variant, step: Step, *, asked: bool = True) -> Runs:
    """The whole chain. A step that is not itself `asked` ends on its exact value, if that is short."""
    label = Link(word(step.label))
    value = variant.values[step.name]
    links = [label, *_formula_links(variant, step.formula, step.domain == "number")]
    if value is None:
        reason = f" → {_why_undefined(variant, step)} "
        return (*_joined(links), reason, Emphasis("bold", (UNDEFINED,)))
    if step.is_data and not asked:
        links = [label, Link(_exact(value, variant.decimals), _is_legible(value))]
    elif asked or not fits(value, _EXACT_PLACES) or fits(value, variant.decimals):
        links = _with_result(links, variant, step, value)
    else:
        links.append(Link(_decimal(value)))
    unit = (f"({step.unit})",) if step.unit else ()
    return _joined(links, strong=asked) + unit + _conditions(variant, step)


def checked(variant: Variant, step: Step, known: set[str]) -> Runs:
    """The step's `check` formula worked out, if it gives the same answer.

    Steps that it uses and that are not yet `known` to the reader are explained after it.
    """
    value = variant.values[step.name]
    if not step.check or value is None:
        return ()
    names = names_in(step.check)
    second = evaluate(step.check, variant.values)
    if second is None or any(variant.values[name] is None for name in names):
        return ()
    if fixed_text(second, variant.decimals) != fixed_text(value, variant.decimals):
        return ()
    links = _with_result(_formula_links(variant, step.check), variant, step, second)
    others = [
        _joined([Link(word(other.label)), *_formula_links(variant, other.formula)])
        for other in variant.steps
        if other.name in names - known and not other.is_data
    ]
    return _joined(links) + _remark("여기서", others)


def _remark(opening: str, items: list[Runs]) -> Runs:
    return (f"\u2002({opening} ", *separated(", ", items), ")") if items else ()


def _with_result(links: list[Link], variant: Variant, step: Step, value: Number) -> list[Link]:
    """End on the value as the key prints it: `0.80` takes the place of `0.8`."""
    exact = fits(value, variant.decimals)
    same = _decimal(value).terms if exact else None
    shown = numeral(step.text(value, variant.decimals, grouped=True))
    return [*(link for link in links if link.formula.terms != same), Link(shown, exact)]


def _joined(links: list[Link], *, strong: bool = False) -> Runs:
    """With `strong`, the last link is bold. One that only repeats the one before is left out."""
    previous = links[0]
    runs: list[Run] = [previous.formula]
    for link in links[1:]:
        if link.formula.terms != previous.formula.terms:
            # The no-break space keeps a sign with what follows it when the line wraps.
            runs += [" =\xa0" if link.exact and previous.exact else " ≈\xa0", link.formula]
            previous = link
    if strong and len(runs) > 1:
        runs[-1] = Emphasis("bold", (runs[-1],))
    return tuple(runs)


def _formula_links(variant: Variant, formula: str, decimal: bool = False) -> list[Link]:
    """From the formula in names down to its exact value, as far as the values are defined."""
    inputs = _inputs(variant, formula)
    links = [Link(_in_names(formula, tuple([(step.name, step.label) for step in inputs])))]
    numbers = [value for step in inputs if (value := variant.values[step.name]) is not None]
    if len(numbers) < len(inputs):
        return links
    node = _taken(parse(formula), variant)
    links.append(Link(_substituted(node, variant, inputs), all(map(_is_legible, numbers))))
    unreduced = _unreduced(node, variant)
    if unreduced:
        links.append(Link(unreduced))
    value = evaluate(formula, variant.values)
    if value is not None and _is_legible(value):
        # A quotient of decimals, such as 0.98/2, is not turned into 49/100 on the way to 0.49.
        whole = all(number.denominator == 1 for number in numbers)
        as_fraction = bool(unreduced) and not decimal and (whole or not fits(value, _EXACT_PLACES))
        links.append(Link(_exact(value, variant.decimals, as_fraction)))
    return links


def _inputs(variant: Variant, formula: str) -> list[Step]:
    names = names_in(formula)
    return [step for step in variant.steps if step.name in names]


@lru_cache(maxsize=1024)
def _in_names(formula: str, labels: tuple[tuple[str, str], ...]) -> Formula:
    return typeset(parse(formula), lambda name: word(dict(labels)[name]))


def _substituted(node: Node, variant: Variant, inputs: list[Step]) -> Formula:
    """The formula in numbers. If one computed value needs a fraction, all of them are fractions."""
    numbers = [variant.values[step.name] or 0 for step in inputs]
    mixed = any(not fits(n, _EXACT_PLACES) and _is_legible(n) for n in numbers)
    shown = {
        step.name: _exact(number, variant.decimals, mixed and not step.is_data)
        for step, number in zip(inputs, numbers, strict=True)
    }
    return typeset(node, shown.__getitem__)


def _unreduced(node: Node, variant: Variant) -> Formula | None:
    if node.op != "/":
        return None
    sides = [evaluate(side, variant.values) for side in node.args]
    plain = [_decimal(side) for side in sides if side is not None and fits(side, _EXACT_PLACES)]
    return fraction(*plain) if len(plain) == 2 else None


@lru_cache(maxsize=4096)
def _decimal(value: Number) -> Formula:
    return numeral(short_text(value, _EXACT_PLACES, grouped=True))


def _exact(value: Number, decimals: int, as_fraction: bool = False) -> Formula:
    """The exact value. If that is not legible, a decimal with two more places than the answer."""
    if not _is_legible(value):
        return numeral(fixed_text(value, decimals + 2, grouped=True))
    if value.denominator == 1 or (fits(value, _EXACT_PLACES) and not as_fraction):
        return _decimal(value)
    stacked = fraction(_decimal(abs(value.numerator)), _decimal(value.denominator))
    return negated(stacked) if value < 0 else stacked


def _taken(node: Node, variant: Variant) -> Node:
    """The formula with each conditional replaced by the branch that these values take."""
    if node.op == "if":
        test, then, otherwise = node.args
        outcome = evaluate(test, variant.values)
        if outcome is not None:
            return _taken(then if outcome else otherwise, variant)
    if not _has_cases(node):
        return node
    return Node(node.op, tuple(_taken(child, variant) for child in node.args))


@lru_cache(maxsize=1024)
def _has_cases(node: Node) -> bool:
    return node.op == "if" or any(map(_has_cases, node.args))


def _conditions(variant: Variant, step: Step) -> Runs:
    """For a formula with `if`, the conditions that held, in numbers: `(∵ 0.7 ≥ 0.5)`."""
    node = parse(step.formula)
    facts: list[Runs] = []
    while node.op == "if" and all(variant.values[n] is not None for n in names_in(step.formula)):
        test, then, node = node.args
        if evaluate(test, variant.values):
            node = then
        elif test.op in _OPPOSITES:
            test = test._replace(op=_OPPOSITES[test.op])
        else:
            test = Node("not", (test,))
        facts.append((_substituted(test, variant, _inputs(variant, step.formula)),))
    return _remark("∵", facts)


def _why_undefined(variant: Variant, step: Step) -> str:
    for earlier in variant.steps:
        if earlier.name in names_in(step.formula) and variant.values[earlier.name] is None:
            return f"{earlier.label}의 값이 없으므로"
    if _divides_by_zero(_taken(parse(step.formula), variant), variant):
        return "분모가 0이므로"
    return "이 값으로는 계산할 수 없으므로"


def _divides_by_zero(node: Node, variant: Variant) -> bool:
    if node.op in ("/", "%") and evaluate(node.args[1], variant.values) == 0:
        return True
    return any(_divides_by_zero(child, variant) for child in node.args)
