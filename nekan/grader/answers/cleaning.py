"""Typed text in one spelling: what looks the same on a screen becomes the same string."""

import re
import unicodedata

MAX_LENGTH = 500

# Hangul fillers, the blank braille cell and variation selectors show nothing, but are not `Cf`.
_INVISIBLE = re.compile("[\u115f\u1160\u3164\uffa0\u2800\u034f\ufe00-\ufe0f]")
_REVERSES_TEXT = "\u202e"
_SCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻₀₁₂₃₄₅₆₇₈₉", "0123456789-0123456789")
_RAISED = "[⁰¹²³⁴⁵⁶⁷⁸⁹]"
# NFKC would join a raised or lowered digit to the number before it, so only these forms are kept.
_SCRIPT_FORMS = re.compile(
    rf"(?P<fraction>{_RAISED}+[/⁄][₀-₉]+)"
    rf"|(?P<power>(?:(?<=[×x*]10)|(?<=[×x*] 10))⁻?{_RAISED}+|(?<=\))²)"
    r"|(?<=[A-Za-z])[₀-₉]"
)
_SYMBOLS = str.maketrans(
    dict.fromkeys("−‐‑‒–—―─", "-")
    | dict.fromkeys("⁄∕÷", "/")
    | dict.fromkeys("×✕✖∗⋅·∙", "*")
    | dict.fromkeys("[{【〔", "(")
    | dict.fromkeys("]}】〕", ")")
    | dict.fromkeys('‘’“”"`「」', "'")
    | dict.fromkeys("∼〜", "~")
    | {"。": ".", "、": ",", "⋯": "..."}
)
_TEX_FRACTION = re.compile(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}")
_RAISED_POINT = re.compile(r"(?<![0-9.])0·(?=[0-9])")


def _on_the_line(match: re.Match[str]) -> str:
    text = match[0].translate(_SCRIPTS)
    return f" {text} " if match["fraction"] else f"^{text}" if match["power"] else text


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf" and character != _REVERSES_TEXT:
        return ""
    plain = unicodedata.normalize("NFKC", character)
    if category == "No":
        # ⅘ is a number of its own. ③ and ⁷ stay as they are, and never become digits.
        return f" {plain} " if "⁄" in plain else character
    return plain


def clean(typed: str) -> str:
    """Lower case, composed Hangul, ASCII digits and signs. A line break becomes a comma."""
    text = typed
    if not text.isascii():
        text = _SCRIPT_FORMS.sub(_on_the_line, text)
        text = "".join(map(_plain, _INVISIBLE.sub("", text)))
        text = _RAISED_POINT.sub("0.", unicodedata.normalize("NFC", text))
    text = _TEX_FRACTION.sub(r"((\1)/(\2))", text).translate(_SYMBOLS).lower()
    lines = filter(None, (" ".join(line.split()) for line in text.splitlines()))
    # Moodle and Excel put an apostrophe before text that could run as a formula.
    return ", ".join(lines).strip("' ")
