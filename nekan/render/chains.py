"""One step worked as a chain of equalities: names, numbers, fraction, value."""

from functools import lru_cache
from typing import NamedTuple

from nekan.model.formulas import Node, evaluate, names_in, parse
from nekan.model.numbers import UNDEFINED, Number, fits, fixed_text, short_text
from nekan.model.steps import Step
from nekan.model.variants import Variant
from nekan.render.formulas import Piece, fraction, negated, numeral, text_html, typeset, word

# A decimal that ends within this many places is written out in full.
_EXACT_PLACES = 6
_LONG_NUMBER = 100_000
_OPPOSITES = {"<": ">=", "<=": ">", "==": "!=", ">=": "<", ">": "<=", "!=": "=="}


class Link(NamedTuple):
    html: str
    exact: bool = True


def _is_legible(value: Number) -> bool:
    """A root has no exact form, and a fraction of two long numbers tells a reader nothing."""
    return fits(value, _EXACT_PLACES) or min(abs(value.numerator), value.denominator) < _LONG_NUMBER


def worked(variant: Variant, step: Step, *, asked: bool = True) -> str:
    """The whole chain. A step that is only on the way keeps its exact value where that is short."""
    label = Link(word(step.label).html)
    value = variant.values[step.name]
    links = [label, *_formula_links(variant, step.formula, step.domain == "number")]
    if value is None:
        return f"{_joined(links)} → {_why_undefined(variant, step)} <b>{UNDEFINED}</b>"
    if step.is_data and not asked:
        links = [label, Link(_exact(value, variant.decimals).html, _is_legible(value))]
    elif asked or not fits(value, _EXACT_PLACES) or fits(value, variant.decimals):
        links = _with_result(links, variant, step, value)
    else:
        links.append(Link(_decimal(value).html))
    unit = text_html(step.unit)
    return _joined(links, strong=asked) + (f"({unit})" if unit else "") + _conditions(variant, step)


def checked(variant: Variant, step: Step, known: set[str]) -> str:
    """The second route to the value, if it leads there. Steps not yet `known` are shown with it."""
    value = variant.values[step.name]
    if not step.check or value is None:
        return ""
    names = names_in(step.check)
    second = evaluate(step.check, variant.values)
    if second is None or any(variant.values[name] is None for name in names):
        return ""
    if fixed_text(second, variant.decimals) != fixed_text(value, variant.decimals):
        return ""
    links = _with_result(_formula_links(variant, step.check), variant, step, second)
    others = [
        _joined([Link(word(other.label).html), *_formula_links(variant, other.formula)])
        for other in variant.steps
        if other.name in names - known and not other.is_data
    ]
    return _joined(links) + (f"\u2002(여기서 {', '.join(others)})" if others else "")


def _with_result(links: list[Link], variant: Variant, step: Step, value: Number) -> list[Link]:
    """End on the value as the key prints it, in place of a shorter spelling of that decimal."""
    exact = fits(value, variant.decimals)
    same = _decimal(value).html if exact else None
    shown = numeral(step.text(value, variant.decimals, grouped=True)).html
    return [*(link for link in links if link.html != same), Link(shown, exact)]


def _joined(links: list[Link], *, strong: bool = False) -> str:
    terms, previous = [links[0].html], links[0]
    for link in links[1:]:
        if link.html != previous.html:
            # The no-break space keeps a sign with what follows it when the line wraps.
            terms += [f" {'=' if link.exact and previous.exact else '≈'}\xa0", link.html]
            previous = link
    if strong and len(terms) > 1:
        terms[-1] = f"<b>{terms[-1]}</b>"
    return "".join(terms)


def _formula_links(variant: Variant, formula: str, decimal: bool = False) -> list[Link]:
    """From the formula in names down to its exact value, as far as the values are defined."""
    node, values = parse(formula), variant.values
    links = [Link(_in_names(formula, tuple((step.name, step.label) for step in variant.steps)))]
    inputs = [values[name] for name in names_in(formula)]
    if None in inputs:
        return links
    node = _taken(node, variant)
    exact = all(_is_legible(value) for value in inputs if value is not None)
    links.append(Link(_substituted(node, variant, formula), exact))
    unreduced = _unreduced(node, variant)
    if unreduced:
        links.append(Link(unreduced))
    value = evaluate(node, values)
    if value is not None and _is_legible(value):
        # A quotient of decimals, such as 0.98/2, is not turned into 49/100 on the way to 0.49.
        whole = all(number.denominator == 1 for number in inputs if number is not None)
        as_fraction = (
            bool(unreduced) and not decimal and (whole or not fits(value, variant.decimals))
        )
        links.append(Link(_exact(value, variant.decimals, as_fraction).html))
    return links


@lru_cache(maxsize=1024)
def _in_names(formula: str, labels: tuple[tuple[str, str], ...]) -> str:
    return typeset(parse(formula), lambda name: word(dict(labels)[name])).html


def _substituted(node: Node, variant: Variant, formula: str) -> str:
    """Once one computed value needs a fraction, all of them are fractions."""
    numbers = {name: variant.values[name] or 0 for name in names_in(formula)}
    data = {step.name for step in variant.steps if step.is_data}
    mixed = any(_is_legible(n) and not fits(n, _EXACT_PLACES) for n in numbers.values())
    return typeset(
        node, lambda name: _exact(numbers[name], variant.decimals, mixed and name not in data)
    ).html


def _unreduced(node: Node, variant: Variant) -> str:
    if node.op != "/":
        return ""
    sides = [evaluate(side, variant.values) for side in node.args]
    plain = [_decimal(side) for side in sides if side is not None and fits(side, _EXACT_PLACES)]
    return fraction(*plain).html if len(plain) == 2 else ""


@lru_cache(maxsize=4096)
def _decimal(value: Number) -> Piece:
    return numeral(short_text(value, _EXACT_PLACES, grouped=True))


def _exact(value: Number, decimals: int, as_fraction: bool = False) -> Piece:
    """A value without a legible exact form gets enough extra places to leave the result alone."""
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
    if not node.args:
        return node
    return Node(node.op, tuple(_taken(child, variant) for child in node.args))


def _conditions(variant: Variant, step: Step) -> str:
    """Why that branch was taken, in numbers."""
    node, facts = parse(step.formula), []
    while node.op == "if" and all(variant.values[n] is not None for n in names_in(step.formula)):
        test, then, node = node.args
        if evaluate(test, variant.values):
            node = then
        elif test.op in _OPPOSITES:
            test = test._replace(op=_OPPOSITES[test.op])
        else:
            test = Node("not", (test,))
        facts.append(_substituted(test, variant, step.formula))
    return f"\u2002(∵ {', '.join(facts)})" if facts else ""


def _why_undefined(variant: Variant, step: Step) -> str:
    for earlier in variant.steps:
        if earlier.name in names_in(step.formula) and variant.values[earlier.name] is None:
            return f"{text_html(earlier.label)}의 값이 없으므로"
    if _divides_by_zero(_taken(parse(step.formula), variant), variant):
        return "분모가 0이므로"
    return "이 값으로는 계산할 수 없으므로"


def _divides_by_zero(node: Node, variant: Variant) -> bool:
    if node.op in ("/", "%") and evaluate(node.args[1], variant.values) == 0:
        return True
    return any(_divides_by_zero(child, variant) for child in node.args)
