"""How well mistakes are named: `python benchmarks/diagnosis.py [SHEETS] [KIND ...]`.

The students in `benchmarks/students` read their numbers off the page and work with formulas of their
own. Each mistake is made in one part, the others being right, and once more in the whole question.
Parts in words are only checked against our own keys: each wrong option must be named and earn nothing.
"""

import json
import math
import random
import sys
from collections import Counter, defaultdict
from fractions import Fraction as F

from benchmarks.students import matching, scores, tables
from benchmarks.students.pages import Page
from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.kinds import kind_named, kind_names
from nekan.generator.spec.loading import parse_spec
from nekan.grader.marking import mark_sheet
from nekan.model.variants import CIRCLED, Sheet

SPAM = {"scenario": "spam"}
ONE_DIVISION = ("precision", "recall", "specificity", "fpr", "fnr", "npv", "accuracy")
TEACHERS = {
    "variables": {"found": {"from": 20, "to": 60}, "missed": {"from": 3, "to": 19}},
    "text": "양성 중 {found}개를 찾고 {missed}개를 놓쳤다.",
    "steps": {"recall": {"formula": "found / (found + missed)", "type": "ratio"}},
    "parts": {"recall": "재현율을 구하시오."},
    "misconceptions": {"odds": {"title": "놓친 수로 나눔", "wrong": {"recall": "found / missed"}}},
}
# The settings that a kind is drawn with, where its defaults will not do.
QUESTIONS = {
    "rates": [
        {"ask": "precision, recall, specificity, fpr"},
        {"ask": "precision, recall, f1", "layout": "medical"},
        {"ask": "accuracy, npv, fnr"},
        {"ask": "f1"},
        {"ask": "error_rate, kappa, lift"},
        {"ask": "mcc, balanced_accuracy, youden"},
        {"ask": "lr_positive, lr_negative"},
    ],
    "margins": [{"ask": "fn", "difficulty": "easy"}],
    "recover": [SPAM | {"difficulty": "easy"}],
    "f_score": [{"ask": "mean, f1"}, {"ask": "f2"}],
    "averages": [{}, {"ask": "macro_f1, weighted_precision"}],
    "classification_report": [{"ask": "share, found, false_alarms, f1, weighted_precision"}],
    "roc_compare": [{"ask": "auc_a, auc_b, best_tpr, comparison"}],
    "pr_curve": [SPAM | {"ask": "recall, precision, baseline, ap"}],
    "gains": [{"ask": "response, gain, lift, needed"}],
    "calibration": [SPAM, SPAM | {"ask": "observed, ece"}],
    "rag": [{"ask": "precision_at_k, recall_at_k"}],
    "custom": [TEACHERS],
} | {kind: [SPAM] for kind in ("tally", "fill_matrix", "threshold", "threshold_move", "roc")}
# Only the teacher marks `written`.
KINDS = [kind for kind in kind_names() if kind != "written"]


def student_of(kind):
    """None for a kind that asks for no number."""
    return next(
        (getattr(one, kind) for one in (tables, scores, matching) if hasattr(one, kind)), None
    )


def decimal(value, places, nudge=F(1, 2)):
    units = math.floor(abs(value) * 10**places + nudge)
    return f"{'-' if value < 0 else ''}{units / 10**places:.{places}f}"


def written(value, domain, places, rng):
    """Mostly as asked; sometimes with a digit more, as a percentage, or as a fraction."""
    value = F(value)
    if domain == "count":
        return decimal(value, 0 if value.denominator == 1 else places)
    styles = [decimal(value, places)] * 5 + [f"약 {decimal(value, places + 1)}"]
    if domain == "ratio":
        styles.append(f"{decimal(value * 100, places - 1)}%")
    if value.denominator < 10**6:
        styles.append(f"{value.numerator}/{value.denominator}")
    return rng.choice(styles)


def marked(variant, answers):
    pairs = zip(variant.numbers(1), variant.parts, strict=True)
    typed = {number: answers.get(part.name, "") for number, part in pairs}
    return {mark.part: mark for mark in mark_sheet(Sheet("", (variant,)), typed)}


def in_numbers(variant, student, rng):
    """(what it is, the id that should name it, the part's mark) for each attempt."""
    right, mistakes = student(Page(variant))
    parts = zip(variant.parts, variant.posed(1).parts, strict=True)
    domains = {part.name: shown.domain for part, shown in parts if shown.domain}
    places = variant.decimals
    good = {
        name: decimal(right[name], 0 if one == "count" else places) for name, one in domains.items()
    }
    for name, mark in marked(variant, good).items():
        if name in good:
            yield "right", "", mark
    for id, values in mistakes.items():
        # A wrong method that comes to the very same value leaves nothing to mark.
        made = {
            name: written(values[name], domain, places, rng)
            for name, domain in domains.items()
            if values.get(name) is not None and abs(values[name] - right[name]) > 1e-9
        }
        for name, text in made.items():
            yield "mistake", id, marked(variant, good | {name: text})[name]
        if len(made) > 1:
            # Later parts may rightly follow from the first, so only the first is judged.
            yield "mistake", id, marked(variant, good | made)[next(iter(made))]
    # Any other value, cut off, can be just what right work from rounded steps gives.
    for name in (name for name in domains if variant.kind == "rates" and name in ONE_DIVISION):
        cut = decimal(right[name], places, 0)
        if abs(F(cut) - right[name]) > F(1, 2 * 10**places):
            yield "mistake", "truncation", marked(variant, good | {name: cut})[name]
    for name in (name for name, domain in domains.items() if domain == "ratio"):
        for _ in range(3):
            guess = decimal(F(rng.randint(0, 10**places), 10**places), places)
            yield "guess", "", marked(variant, good | {name: guess})[name]


def in_words(variant):
    for part in variant.parts:
        for at, option in enumerate(part.options):
            if at != part.key:
                typed = CIRCLED[at] if part.form == "choice" else option.text
                yield "option", option.misconception, marked(variant, {part.name: typed})[part.name]


def count(tally, what, id, mark):
    if what == "right":
        tally["right"] += 1
        tally["right refused"] += mark.verdict != "correct"
    elif what == "guess" and mark.verdict == "wrong":
        tally["guesses"] += 1
        tally["diagnosed guesses"] += bool(mark.misconceptions)
    elif what == "option":
        tally["options"] += 1
        tally["options unnamed"] += id not in mark.misconceptions or bool(mark.points)
    elif what == "mistake":
        tally["mistakes"] += 1
        tally["named"] += id in mark.misconceptions
        tally["named first"] += mark.misconceptions[:1] == (id,)
        tally["credited"] += bool(mark.points)
        if id not in mark.misconceptions:
            tally[f"· {id} in {mark.part}: {'credited' if mark.points else mark.verdict}"] += 1


def simulate(sheets, kinds=KINDS, seed="diagnosis"):
    """A tally for each kind."""
    rng, tallies = random.Random(seed), defaultdict(Counter)
    for kind in kinds:
        student = student_of(kind)
        entries = [{"kind": kind, **settings} for settings in QUESTIONS.get(kind, [{}])]
        if not student:
            entries = [{"kind": kind, "ask": [name]} for name in kind_named(kind).askable()]
        spec = parse_spec(json.dumps({"questions": entries}), kind)
        for sheet in range(sheets):
            for variant in draw_sheet(spec, seed, str(sheet)).variants:
                for attempt in (
                    *(in_numbers(variant, student, rng) if student else ()),
                    *in_words(variant),
                ):
                    count(tallies[kind], *attempt)
    return tallies


def summary(name, tally):
    made, guesses = tally["mistakes"] or math.nan, tally["guesses"] or math.nan
    return (
        f"{name:22}{tally['mistakes']:>9,}{tally['named'] / made:>8.1%}{tally['named first'] / made:>8.1%}"
        f"{tally['credited']:>9}{tally['diagnosed guesses'] / guesses:>9.1%}"
    ).replace("nan%", "   -")


def main(arguments):
    sheets = next((int(one) for one in arguments if one.isdigit()), 30)
    tallies = simulate(sheets, [one for one in arguments if not one.isdigit()] or KINDS)
    print(f"{'':22}{'mistakes':>9}{'named':>8}{'first':>8}{'credited':>9}{'guesses':>9}")
    for kind, tally in tallies.items():
        print(summary(kind, tally))
        for line, times in tally.most_common():
            if line.startswith("·"):
                print(f"    {line} ({times})")
    total = sum(tallies.values(), Counter())
    print(
        summary("all", total), "  (targets: 95% named, 0 credited, under 10% of guesses diagnosed)"
    )
    print(f"{total['right refused']} of {total['right']:,} right answers refused")
    print(f"{total['options unnamed']} of {total['options']:,} wrong options unnamed or credited")


if __name__ == "__main__":
    main(sys.argv[1:])
