"""What stands between dollar signs: mathematics that is typeset, and never evaluated.

It reads the formula language, and besides it `=`, products without a sign (`2PR`), subscripts
(`x_i`), sums (`sum(i=1, n, x_i)`), and the common commands of LaTeX (`\\frac{a}{b}`).

Beyond those of `formulas.Node`, a tree has these `op`s, with `text` as their sign: `symbol`,
`joined` (operands with the sign between them), `row` (side by side), `bracket`, `sub`, `accent`,
and `sum` (lower limit, upper limit and body).
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from nekan.model.formulas import FUNCTIONS, MAX_DEPTH, MAX_LENGTH, FormulaError, Node, is_formula

NOTHING = Node("symbol")

_GREEK = (
    "alpha beta gamma delta epsilon eta theta kappa lambda mu nu pi rho sigma tau phi chi psi omega"
)
_LETTERS = {
    f"\\{spelling}": unicodedata.lookup(f"GREEK {size} LETTER {name}".replace("lambda", "lamda"))
    for name in _GREEK.split()
    for size, spelling in (("SMALL", name), ("CAPITAL", name.title()))
} | {f"\\{name}": name for name in ("log", "ln", "exp", "min", "max", "Pr")}
_SIGNS = {
    "×": "*", "\\times": "*", "÷": "/", "\\div": "/", "−": "-", "**": "^", "\\cdot": "·", "⋅": "·",
    "==": "=", "<=": "≤", "\\le": "≤", "\\leq": "≤", ">=": "≥", "\\ge": "≥", "\\geq": "≥",
    "!=": "≠", "\\ne": "≠", "\\neq": "≠", "\\approx": "≈", "\\pm": "±", "\\in": "∈", "\\to": "→",
    "\\rightarrow": "→", "\\cap": "∩", "\\cup": "∪", "\\mid": "|", "\\%": "%", "\\infty": "∞",
    "...": "…", "\\dots": "…", "\\ldots": "…", "\\cdots": "…", "⋯": "…", "\\sum": "∑", "Σ": "∑",
    "\\prod": "∏", "\\dfrac": "\\frac", "\\tfrac": "\\frac", "\\sqrt": "√", "\\overline": "\\bar",
    "\\widehat": "\\hat",
}  # fmt: skip
_RELATIONS = frozenset("=<>≤≥≠≈≒∈→:")
_BRACKETS = {"(": ")", "[": "]", "\\{": "\\}"}
_WORDS = frozenset({"if", "else", "and", "or", "not"})
_OPENERS = frozenset({*_BRACKETS, "{", "√", "∞", "…", "∑", "∏", "\\frac", "\\hat", "\\bar"})
_COMBINING = {"\u0302": "hat", "\u0304": "bar"}
_LETTER = r"[^\W\d_Σ²³]"
_TOKEN = rf"""(?P<gap>(?:\s|\\[ ,;!]|\\(?:q?quad|left|right|displaystyle)(?![A-Za-z]))*)(?:
    \\(?:text|textrm|mathrm|operatorname)\s*\{{(?P<words>[^{{}}]*)\}}
  | (?P<number>(?:%s(?:\.\d+|\.(?!\.))?|\.\d+)(?:[eE][-+]?\d+)?)
  | (?P<name>{_LETTER}(?:{_LETTER}|\d)*(?:@\w+)?)
  | (?P<sign>\\[A-Za-z]+|\\.|\*\*|[<>=!]=|\.\.\.|\S) | \Z)"""
# `min(1,200)` is a formula of two numbers. Only where it is no formula is 1,200 one number.
_TOKENS = {
    is_plain: re.compile(
        _TOKEN % (r"\d+" if is_plain else r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)"), re.X
    )
    for is_plain in (True, False)
}
_SHORT = re.compile(r"[A-Za-zα-ωΑ-Ωŷ]\d*")


class _Token(NamedTuple):
    kind: str
    text: str
    spaced: bool


@lru_cache(maxsize=4096)
def parse_equation(text: str) -> Node:
    """The tree to typeset, or `FormulaError`."""
    if len(text) > MAX_LENGTH:
        raise FormulaError(f"수식이 너무 깁니다. {MAX_LENGTH}자 안으로 나누어 쓰세요.")
    reader = _Reader([_token(found) for found in _TOKENS[is_formula(text)].finditer(text)])
    try:
        tree = reader.listed()
    except RecursionError:
        raise _too_deep() from None
    reader.expect("")
    if _depth(tree) > MAX_DEPTH + 1:
        raise _too_deep()
    return tree


def _too_deep() -> FormulaError:
    return FormulaError("수식이 너무 복잡합니다. 나누어 쓰세요.")


def _depth(tree: Node) -> int:
    depth, level = 0, [tree]
    while level:
        depth, level = depth + 1, [child for node in level for child in node.args]
    return depth


def _token(found: re.Match[str]) -> _Token:
    kind = "end" if found.lastgroup == "gap" else str(found.lastgroup)
    text = "" if kind == "end" else found[kind]
    if kind == "sign" and text in _LETTERS:
        kind, text = "name", _LETTERS[text]
    elif kind == "sign" or (kind == "name" and text in _WORDS):
        kind, text = "sign", _SIGNS.get(text, text)
    return _Token(kind, text, bool(re.search(r"\s|\\[,;q]", found["gap"])))


def _joined(sign: str, *operands: Node) -> Node:
    return Node("joined", operands, sign)


class _Reader:
    """Recursive descent, from the loosest signs to the tightest."""

    def __init__(self, tokens: list[_Token]) -> None:
        self._tokens = tokens
        self._at = 0
        self._in_bars = False

    @property
    def _next(self) -> _Token:
        return self._tokens[self._at]

    def _take(self, *signs: str) -> str:
        """The next token, if it is one of these signs."""
        token = self._next
        if token.kind != "sign" or token.text not in signs:
            return ""
        self._at += 1
        return token.text

    def expect(self, sign: str) -> None:
        if not (self._take(sign) if sign else self._next.kind == "end"):
            raise self._stuck()

    def _stuck(self) -> FormulaError:
        kind, text, _ = self._next
        if kind == "end":
            return FormulaError("수식이 중간에 끝났습니다. 괄호의 짝과 마지막 기호를 확인하세요.")
        if text.startswith("\\") and text not in _OPENERS:
            return FormulaError(f"수식에 쓸 수 없는 명령입니다: {text[:30]}")
        return FormulaError(f"수식에서 '{text[:30]}' 부분을 읽을 수 없습니다.")

    def listed(self) -> Node:
        """`a, b`, and the bar of `P(A | B)`."""
        tree = self._cases()
        while sign := self._take(",", ";", *(() if self._in_bars else ("|",))):
            tree = _joined(" | " if sign == "|" else f"{sign} ", tree, self._cases())
        return tree

    def _cases(self) -> Node:
        tree = self._logical("or")
        if not self._take("if"):
            return tree
        test = self._logical("or")
        self.expect("else")
        return Node("if", (test, tree, self._cases()))

    def _logical(self, word: str) -> Node:
        operands: list[Node] = []
        while not operands or self._take(word):
            operands.append(self._logical("and") if word == "or" else self._relation())
        return Node(word, tuple(operands)) if len(operands) > 1 else operands[0]

    def _relation(self) -> Node:
        if self._take("not"):
            return Node("not", (self._relation(),))
        # `$≥ 0.5$` has no left side.
        tree = (
            NOTHING if self._next.kind == "sign" and self._next.text in _RELATIONS else self._sum()
        )
        while sign := self._take(*_RELATIONS):
            right = NOTHING if self._next.kind == "end" else self._sum()
            tree = Node("relation", (tree, right), sign)
        return tree

    def _sum(self) -> Node:
        tree = self._product()
        while sign := self._take("+", "-", "±", "∩", "∪"):
            tree = Node(sign, (tree, self._product()))
        return tree

    def _product(self) -> Node:
        tree = self._signed()
        while True:
            if sign := self._take("*", "·", "/", "%"):
                tree = Node(sign, (tree, self._signed(is_divisor=sign == "/")))
            elif self._starts_operand(self._next):
                tree = Node("row", (tree, Node("symbol", text=" "), self._signed()))
            else:
                return tree

    def _signed(self, *, is_divisor: bool = False) -> Node:
        if sign := self._take("-", "+", "±"):
            operand = self._signed(is_divisor=is_divisor)
            return (
                Node("neg", (operand,)) if sign == "-" else _row(Node("symbol", text=sign), operand)
            )
        return self._row(is_divisor)

    def _starts_operand(self, token: _Token) -> bool:
        return token.kind in ("number", "name", "words") or token.text in _OPENERS

    def _row(self, is_divisor: bool) -> Node:
        """Side by side binds tighter than a division, except in `1/2 x` and `1/N sum(…)`."""
        items = [self._scripted()]
        while self._starts_operand(token := self._next):
            is_factor = token.spaced and (
                items[-1].op in ("number", "bracket") or token.text in _BRACKETS
            )
            if is_divisor and (is_factor or token.text in ("sum", "prod", "∑", "∏")):
                break
            if token.spaced:
                items.append(Node("symbol", text=" "))
            items.append(self._scripted())
        return _row(*items) if len(items) > 1 else _unbracketed(items[0])

    def _scripted(self) -> Node:
        tree = self._atom()
        while True:
            if self._take("_"):
                tree = Node("sub", (tree, self._script()))
            elif self._take("^"):
                tree = Node("^", (_unbracketed(tree), self._exponent()))
            elif sign := self._take("²", "³"):
                tree = Node(
                    "^", (_unbracketed(tree), Node("number", text=str(unicodedata.digit(sign))))
                )
            elif sign := self._take(*_COMBINING):
                tree = Node("accent", (tree,), _COMBINING[sign])
            elif sign := self._take("'", "′", "!") or self._percent():
                tree = _row(tree, Node("symbol", text=sign.replace("'", "′")))
            else:
                return tree

    def _percent(self) -> str:
        """The sign of `50%`, and not that of the remainder `a % b`."""
        if self._next.text != "%" or self._starts_operand(self._tokens[self._at + 1]):
            return ""
        return self._take("%")

    def _exponent(self) -> Node:
        if self._take("-"):
            return Node("neg", (self._exponent(),))
        if sign := self._take("*", "+"):
            return Node("symbol", text=sign)
        tree = _unbracketed(self._atom())
        return Node("^", (tree, self._exponent())) if self._take("^") else tree

    def _words(self, name: str) -> str:
        """`_` is a space between words (`실제_양성`, `true_positive`), and otherwise a subscript."""
        while self._next.text == "_" and self._tokens[self._at + 1].kind in ("name", "number"):
            kind, text, _ = self._tokens[self._at + 1]
            is_short = _SHORT.fullmatch(name) or _SHORT.fullmatch(text) or kind == "number"
            if is_short and "_" not in name and not re.search("[가-힣]", name + text):
                break
            name, self._at = f"{name}_{text}", self._at + 2
        return name

    def _script(self) -> Node:
        """A name here is never a function: `x_max(1 - p)` is a product."""
        if self._next.kind != "name":
            return _unbracketed(self._atom())
        self._at += 1
        return Node("name", text=self._tokens[self._at - 1].text)

    def _atom(self) -> Node:
        kind, text, _ = self._next
        if kind == "end" or not (self._starts_operand(self._next) or text == "|"):
            raise self._stuck()
        self._at += 1
        if kind != "sign":
            return (
                self._named(text)
                if kind == "name"
                else Node("number" if kind == "number" else "symbol", text=text)
            )
        match text:
            case "∑" | "∏":
                return self._big_operator(text)
            case "\\frac":
                return Node("/", (self._script(), self._script()))
            case "\\hat" | "\\bar":
                return Node("accent", (self._script(),), text[1:])
            case "√" if self._next.text != "[":
                return Node("sqrt", (self._script(),))
            case "√":
                raise self._stuck()
            case "∞" | "…":
                return Node("symbol", text=text)
            case "|":
                return Node("abs", (self._inside("|"),))
            case "{":
                return self._inside("}")
        return Node(
            "bracket", (self._inside(_BRACKETS[text]),), (text + _BRACKETS[text]).replace("\\", "")
        )

    def _inside(self, closing: str) -> Node:
        """Up to a closing bracket. A sign alone, as in `LR^{+}`, is its symbol."""
        if self._next.text in ("+", "-", "*") and self._tokens[self._at + 1].text == closing:
            tree = Node("symbol", text=self._take("+", "-", "*").replace("-", "−"))
        else:
            outer, self._in_bars = self._in_bars, closing == "|"
            tree = self.listed()
            self._in_bars = outer
        self.expect(closing)
        return tree

    def _named(self, name: str) -> Node:
        sign = {"sum": "∑", "prod": "∏"}.get(name)
        if sign and self._next.text in ("_", "^") and self._has_limits():
            return self._big_operator(sign)
        if not ((sign or name in FUNCTIONS or name in ("hat", "bar")) and self._take("(")):
            return Node("name", text=self._words(name))
        args = [self._cases()]
        while self._take(","):
            args.append(self._cases())
        self.expect(")")
        if sign and len(args) <= 3:
            return Node("sum", (*[*args[:-1], NOTHING, NOTHING][:2], args[-1]), sign)
        if name in ("hat", "bar") and len(args) == 1:
            return Node("accent", tuple(args), name)
        if name in FUNCTIONS and len(args) <= FUNCTIONS[name][2]:
            return Node(name, tuple(args))
        raise FormulaError(f"{name}에 넣은 값의 개수가 맞지 않습니다.")

    def _has_limits(self) -> bool:
        """`sum_i x_i` is a sum, and `sum_tp / n` holds a name."""
        first, *rest = self._tokens[self._at + 1 : self._at + 3]
        return first.text in ("{", "(") or any(
            t.text == "^" or self._starts_operand(t) for t in rest
        )

    def _big_operator(self, sign: str) -> Node:
        limits = {"_": NOTHING, "^": NOTHING}
        while mark := self._take(*limits):
            limits[mark] = self._script()
        has_body = self._starts_operand(self._next) or self._next.text in ("|", "-")
        if not has_body:
            return Node("sum", (*limits.values(), NOTHING), sign)
        # `∑TP / ∑P` is a quotient of two sums, so the body ends before such a division.
        body = self._signed()
        while self._next.text in ("*", "·", "/") and self._tokens[self._at + 1].text != sign:
            joining = self._take("*", "·", "/")
            body = Node(joining, (body, self._signed(is_divisor=joining == "/")))
        return Node("sum", (*limits.values(), body), sign)


def _row(*items: Node) -> Node:
    return Node("row", items)


def _unbracketed(tree: Node) -> Node:
    """Round brackets are put back where they are needed, but those of a pair always stay."""
    is_grouping = tree.op == "bracket" and tree.text == "()" and tree.args[0].op != "joined"
    return tree.args[0] if is_grouping else tree


_PLAIN_SIGNS = {"*": " × ", "/": "/", "^": "^", "sub": "_", "and": " 그리고 ", "or": " 또는 "}
_OPEN = frozenset({"+", "-", "±", "∩", "∪", "%", "neg", "relation", "sum", "and", "or", "if"})


def has_subscript(tree: Node) -> bool:
    return tree.op == "sub" or any(map(has_subscript, tree.args))


def on_one_line(tree: Node) -> str:
    """The equation as plain text, for a spreadsheet's cell or a terminal."""
    op, args, text = tree
    tight = {"*", "·", "/", "row"} if op in ("/", "^", "sub") else set()
    is_loose = op in ("relation", "joined", "bracket", "row", "+", *FUNCTIONS)
    shown = [
        f"({on_one_line(arg)})" if not is_loose and arg.op in _OPEN | tight else on_one_line(arg)
        for arg in args
    ]
    match op:
        case "number" | "name" | "symbol":
            return text.replace("_", " ")
        case "joined" | "row":
            return text.join(shown)
        case "relation":
            return f" {text} ".join(shown).strip()
        case "bracket":
            return f"{text[0]}{shown[0]}{text[1]}"
        case "neg":
            return f"-{shown[0]}"
        case "sum":
            limits = (mark + limit for mark, limit in zip("_^", shown, strict=False) if limit)
            return f"{text}{''.join(limits)} {shown[2]}"
        case "if":
            return f"{shown[0]}일 때 {shown[1]}, 그 밖에는 {shown[2]}"
    if op in FUNCTIONS or len(args) == 1:
        return f"{text or op}({', '.join(shown)})"
    return _PLAIN_SIGNS.get(op, f" {op} ").join(shown)
