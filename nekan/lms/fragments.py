"""A question's HTML for a page that is not ours, where neither our stylesheet nor inline SVG lives."""

import hashlib
import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from html import escape

from nekan.lms.labels import UNDEFINED_NUMBER, code_label
from nekan.model.blocks import Drawing
from nekan.model.numbers import UNDEFINED, short_text
from nekan.model.steps import Domain, Misconception
from nekan.model.variants import Option, Part, Posed, PosedPart, Tolerance, Variant
from nekan.render.conventions import shared_rules
from nekan.render.drawings import drawing_svg
from nekan.render.formulas import text_html
from nekan.render.prose import prose_html
from nekan.render.solutions import answer_html, opening_html, solution_html
from nekan.render.templating import stylesheet

_PIXELS_PER_MILLIMETRE = 96 / 25.4
_LONGEST_ALT = 256
_RULE = re.compile(r"^\.([\w-]+) \{([^}]*)\}", re.MULTILINE)
# Text has its quotation marks escaped, so this can only be an attribute.
_CLASSES = re.compile(r' class="([^"]*)"(?: style="([^"]*)")?')
# Canvas has no <s>, and a table should keep its lines wherever styles are taken out.
_PLAIN = {"<s>": "<del>", "</s>": "</del>", "<table ": '<table border="1" cellpadding="4" '}
_OWN_STYLES = """
.code { margin: 0; text-align: right; font-size: .8em; color: #666 }
.prompt { margin: 1em 0 .3em }
.scroll { overflow-x: auto }
.picture { max-width: 100%; height: auto }
.solved { clear: both; margin: .8em 0 .2em }
"""


class Figures:
    """Gives each drawing's `<img>`, and keeps its file by a name that comes from its content."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self.files: dict[str, bytes] = {}

    def __call__(self, drawing: Drawing) -> str:
        name, svg, attributes = _picture(drawing)
        self.files[name] = svg
        return f'<img class="picture" src="{self._folder}/{name}" {attributes}/>'


@lru_cache(maxsize=256)
def _picture(drawing: Drawing) -> tuple[str, bytes, str]:
    svg = str(drawing_svg(drawing)).encode()
    width = round(drawing.width * _PIXELS_PER_MILLIMETRE)
    attributes = f'alt="{escape(drawing.alt[:_LONGEST_ALT])}" width="{width}"'
    return f"{hashlib.sha256(svg).hexdigest()[:16]}.svg", svg, attributes


def fragment_styles() -> str:
    return stylesheet("blocks.css") + _OWN_STYLES


@cache
def _style(classes: str, own: str | None) -> str:
    rules = dict(_RULE.findall(fragment_styles()))
    declared = ";".join(filter(None, [*map(rules.get, classes.split()), own]))
    compact = re.sub(r"\s*([:;])\s*", r"\1", declared).strip()
    return f' style="{compact}"' if compact else ""


def styled(html: str) -> str:
    """The HTML with the rules of its classes written into it."""
    for ours, plain in _PLAIN.items():
        html = html.replace(ours, plain)
    pieces = _CLASSES.split(html)
    pieces[1::3] = map(_style, pieces[1::3], pieces[2::3])
    del pieces[2::3]
    return "".join(pieces)


def stem_html(variant: Variant, scene: str, index: int | None = None) -> str:
    """The code, the scene's HTML, and how to answer every part or the one at `index`."""
    parts = variant.parts if index is None else variant.parts[index : index + 1]
    steps = (variant.step(part) for part in parts if part.form == "number")
    domains = frozenset(step.domain for step in steps if step)
    rules = _how_to_answer(domains, variant.decimals, variant.scheme.tolerance)
    return f'<p class="code">{code_label(variant, index)}</p>{scene}{rules}'


@cache
def _how_to_answer(domains: frozenset[Domain], decimals: int, tolerance: Tolerance) -> str:
    """The same whatever the key is, so the last sentence is there even if no value is undefined."""
    if not domains:
        return ""
    rules = ["답 칸에는 수만 쓰고, 분수나 백분율(%), 단위는 쓰지 않는다."]
    if domains != {"count"}:
        plain_number = PosedPart("", "", "number", "number", "", Fraction(0), ())
        rules += shared_rules([Posed(0, "", "", (), (plain_number,), decimals, tolerance)])
    rules.append(f"‘{UNDEFINED}’이라고 답하려면 {UNDEFINED_NUMBER}를 쓴다.")
    return f'<p class="note">※ {" ".join(rules)}</p>'


def _number(variant: Variant, index: int) -> str:
    return f"({index + 1}) " if len(variant.parts) > 1 else ""


def prompt_html(variant: Variant, index: int) -> str:
    """A part's number, question and points."""
    part = variant.parts[index]
    points = short_text(variant.scheme.points_for(part.name))
    return f'<p class="prompt">{_number(variant, index)}{prose_html(part.prompt)} [{points}점]</p>'


def unit_html(variant: Variant, part: Part) -> str:
    step = variant.step(part)
    return f" {text_html(step.unit)}" if step and step.unit else ""


def worked_html(variant: Variant, figures: Figures) -> str:
    """The whole worked solution."""
    parts = (
        solved_html(variant, part, figures, variant.parts[:index], _number(variant, index))
        for index, part in enumerate(variant.parts)
    )
    return "".join([opening_html(variant, figures), *parts])


def solved_html(
    variant: Variant, part: Part, figures: Figures, after: Sequence[Part] = (), number: str = ""
) -> str:
    """One part's answer and working, without the steps that the parts in `after` worked."""
    answer = "채점 기준" if part.form == "written" else f"정답 {answer_html(variant, part)}"
    working = solution_html(variant, part, after, figures)
    if part.form == "written" and not working:
        return ""
    return f'<p class="solved"><b>{number}{answer}</b></p>{working}'


@lru_cache(maxsize=4096)
def mistake_html(known: Misconception) -> str:
    return str(prose_html(f"{known.diagnosis} {known.advice}".strip()))


def option_feedback(variant: Variant, option: Option) -> str:
    known = variant.misconception(option.misconception)
    return mistake_html(known) if known else str(prose_html(option.why))


def paragraphs(lines: Sequence[str]) -> str:
    return "".join(f"<p>{prose_html(line)}</p>" for line in lines if line)
