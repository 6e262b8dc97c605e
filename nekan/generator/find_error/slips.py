"""Mistakes that can be made in any formula. They stand in where a part has too few of its own."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from nekan.generator.find_error.equations import source
from nekan.generator.mistakes import Remedy
from nekan.model.formulas import MAX_LENGTH, Node, parse
from nekan.model.steps import Misconception, Step

# A long sum offers a slip at every term. Only so many places are tried.
_MOST_PLACES = 40

_ON_FORMULA = Remedy(
    "구하는 값의 뜻을 말로 먼저 쓰고, 식의 연산이 그 뜻과 맞는지 하나씩 확인하세요.",
    "식의 분자, 분모와 각 항이 무엇을 뜻하는지 말하게 한 뒤 수를 넣게 해 보세요.",
)


def _turned(old: str, new: str) -> Callable[[Node], list[Node]]:
    return lambda node: [node._replace(op=new)] if node.op == old else []


def _reversed(op: str) -> Callable[[Node], list[Node]]:
    return lambda node: [node._replace(args=node.args[::-1])] if node.op == op else []


def _slip(id: str, title: str, did: str) -> Misconception:
    return _ON_FORMULA.mistake(id, title, did, "wrong-formula")


_REWRITES: dict[Misconception, Callable[[Node], list[Node]]] = {
    _slip("upside-down", "분자와 분모를 바꿈", "분자와 분모를 서로 바꾼"): _reversed("/"),
    _slip("term-left-out", "더하거나 뺄 항을 빠뜨림", "더하거나 빼야 할 항 하나를 빠뜨린"): (
        lambda node: list({"+": node.args, "-": node.args[:1]}.get(node.op, ()))
    ),
    _slip(
        "factor-left-out", "곱하거나 나눌 수를 빠뜨림", "곱하거나 나누어야 할 수 하나를 빠뜨린"
    ): (lambda node: list({"*": node.args, "/": node.args[:1]}.get(node.op, ()))),
    _slip("subtracted-for-added", "더해야 할 것을 뺌", "더해야 할 것을 뺀"): _turned("+", "-"),
    _slip("added-for-subtracted", "빼야 할 것을 더함", "빼야 할 것을 더한"): _turned("-", "+"),
    _slip("multiplied-for-added", "더해야 할 것을 곱함", "더해야 할 것을 곱한"): _turned("+", "*"),
    _slip("added-for-multiplied", "곱해야 할 것을 더함", "곱해야 할 것을 더한"): _turned("*", "+"),
    _slip("multiplied-for-divided", "나누어야 할 것을 곱함", "나누어야 할 것을 곱한"): _turned(
        "/", "*"
    ),
    _slip("divided-for-multiplied", "곱해야 할 것을 나눔", "곱해야 할 것을 나눈"): _turned(
        "*", "/"
    ),
    _slip("subtracted-for-divided", "나누어야 할 것을 뺌", "나누어야 할 것을 뺀"): _turned(
        "/", "-"
    ),
    _slip("divided-for-subtracted", "빼야 할 것을 나눔", "빼야 할 것을 나눈"): _turned("-", "/"),
    _slip("subtracted-backwards", "빼는 순서를 바꿈", "빼는 순서를 거꾸로 한"): _reversed("-"),
}
SLIPS = tuple(_REWRITES)


def ways_to_make(slip: Misconception, path: Sequence[Step]) -> Iterator[Misconception]:
    """The slip at each place in the steps that lead to the last of `path`, the last step first."""
    formulas = (
        (step.name, source(node))
        for step in reversed(path)
        if not step.is_data
        for node in _everywhere(_REWRITES[slip], parse(step.formula))
    )
    for _, (name, formula) in zip(range(_MOST_PLACES), formulas, strict=False):
        if len(formula) <= MAX_LENGTH:
            yield replace(slip, overrides=((name, formula),), parts=(path[-1].name,))


def _everywhere(rewrite: Callable[[Node], list[Node]], node: Node) -> Iterator[Node]:
    yield from rewrite(node)
    for at, child in enumerate(node.args):
        for new in _everywhere(rewrite, child):
            yield node._replace(args=(*node.args[:at], new, *node.args[at + 1 :]))
