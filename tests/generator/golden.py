"""Golden draws: what each kind and bundled spec draws from a fixed seed.

The same spec and seed must give the same sheets in every release. After a change that is meant to
alter them, run `python -m tests.generator.golden` and review the diff of `tests/data/golden-draws`.
"""

import hashlib
import json
from fractions import Fraction
from pathlib import Path

import msgspec
import yaml

from nekan.generator.draw.sheets import draw_practice, draw_sheet
from nekan.generator.kinds import kind_named, kind_names
from nekan.generator.spec.bundled import bundled_names
from nekan.generator.spec.loading import load_spec
from tests.builders import spec_of

FOLDER = Path(__file__).parent.parent / "data" / "golden-draws"
SEED = "golden"
STUDENTS = 4

# What a kind cannot draw without.
REQUIRED = {
    "written": {"prompt": "정확도의 한계를 쓰시오.", "solution": "드문 양성을 놓쳐도 높다."},
    "custom": {
        "variables": {"tp": {"from": 20, "to": 80}, "fp": {"among": [4, 6, 9, 12]}},
        "require": ["tp > 3 * fp"],
        "text": "TP는 {tp}개, FP는 {fp}개이다.",
        "steps": {"precision": {"formula": "tp / (tp + fp)", "label": "정밀도", "type": "ratio"}},
        "parts": {
            "precision": "정밀도을(를) 구하시오.",
            "which": {"prompt": "헛경보는?", "options": ["TP", "FP", "FN"], "answer": 2},
        },
        "misconceptions": {"fdr": {"title": "FP를 셈", "wrong": {"precision": "fp / (tp + fp)"}}},
    },
}

# Fields are listed by name, so that adding one to the model leaves the golden draws as they are.
PINNED = {
    "Variant": "question code title intent scene parts steps misconceptions working decimals",
    "Part": "name prompt form options key working",
    "Option": "text name value misconception why right_if",
    "Step": "name formula label domain unit why meaning check most term",
    "Misconception": "id title diagnosis advice reteach overrides parts",
    "Text": "text",
    "Note": "text",
    "Box": "title lines",
    "Table": "head rows caption row_heads marked",
    "Matrix": "row_axis column_axis rows columns cells caption tags totals",
    "Sample": "csv tables is_file",
    "Tokens": "rows",
    "Span": "text tag style",
    "Drawing": "width height alt shapes",
    "Line": "points stroke fill",
    "Rect": "x y width height stroke fill",
    "Dot": "x y radius fill",
    "Label": "x y text anchor size bold",
}


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]


def pinned(value):
    """The value as plain lists and dictionaries, without its empty fields."""
    if isinstance(value, msgspec.Struct):
        name = type(value).__name__
        fields = {field: pinned(getattr(value, field)) for field in PINNED[name].split()}
        if name == "Drawing":
            fields["shapes"] = digest(fields["shapes"])
        return {name: {field: one for field, one in fields.items() if one not in ("", [], None)}}
    if isinstance(value, tuple):
        return [pinned(one) for one in value]
    if isinstance(value, bytes):
        return digest(value.hex())
    if isinstance(value, float):
        return round(value, 6)
    return str(value) if isinstance(value, Fraction) else value


def spelt_out(variant):
    """The variant, with each part's answer and the value that each misconception gives for it."""

    def shown(value):
        # Roots and logarithms may differ in their last digits between machines.
        return None if value is None else f"{float(value):.9g}"

    answers = {
        part.name: {
            "key": variant.answer(part),
            "exact": variant.exact(part),
            "mistakes": {known.id: shown(value) for known, value in variant.mistakes(part)},
        }
        for part in variant.parts
    }
    return {**pinned(variant)["Variant"], "answers": answers}


def summary(sheets):
    """The sheets' codes, which change with what students see, and a digest of everything."""
    everything = [[spelt_out(variant) for variant in sheet.variants] for sheet in sheets]
    return f"{' '.join(sheet.code for sheet in sheets)} {digest(everything)}"


def settings_of(name):
    """Each setting that is pinned for a kind, by its label."""
    kind = kind_named(name)
    settings = {"default": {}, "choices": {"choices": 5}, "decimals": {"decimals": 3}}
    for difficulty in ("easy", "hard"):
        settings[difficulty] = {"difficulty": difficulty}
    if "layout" in kind.model_fields:
        for layout in ("medical", "sklearn"):
            settings[layout] = {"layout": layout}
    for part in kind.askable():
        settings[f"ask {part}"] = {"ask": [part]}
        settings[f"ask {part}, choices"] = {"ask": [part], "choices": 4}
    return settings


def kind_sheets(name):
    sheets = {}
    for label, setting in settings_of(name).items():
        spec = spec_of({"kind": name, **REQUIRED.get(name, {}), **setting})
        sheets[label] = [draw_sheet(spec, SEED, str(student)) for student in range(STUDENTS)]
    return sheets


def kind_golden(name):
    sheets = kind_sheets(name)
    return {
        "digests": {label: summary(drawn) for label, drawn in sheets.items()},
        "first default draw": spelt_out(sheets["default"][0].variants[0]),
    }


def spec_golden(name):
    spec = load_spec(name)
    sheets = [draw_sheet(spec, SEED, str(student)) for student in range(STUDENTS)]
    missed = {(variant.question, part.name) for _, variant, part in sheets[0].numbered()}
    return {
        "sheets": summary(sheets),
        "follow-up": summary([draw_practice(spec, f"{SEED} again", "0", sheets[0], missed)]),
        "first sheet": {
            variant.question: f"{variant.code} {digest(spelt_out(variant))}"
            for variant in sheets[0].variants
        },
    }


FILES = {
    **{f"kind-{name}.yaml": (kind_golden, name) for name in kind_names()},
    **{f"spec-{name}.yaml": (spec_golden, name) for name in bundled_names()},
    "settings.yaml": (spec_golden, FOLDER.parent / "golden-settings.yaml"),
}


def drawn_now(file):
    draw, name = FILES[file]
    return yaml.safe_dump(
        draw(name), allow_unicode=True, sort_keys=False, default_flow_style=False, width=200
    )


if __name__ == "__main__":
    for old in FOLDER.glob("*.yaml"):
        old.unlink()
    for file in FILES:
        (FOLDER / file).write_text(drawn_now(file), "utf-8", newline="\n")
