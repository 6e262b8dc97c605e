"""How well mistakes are named: `python benchmarks/diagnosis.py [STUDENTS]`.

The simulated students take only the four cells from a sheet. Their formulas are written here, from
the textbook definitions, and owe nothing to the product's catalogue or its arithmetic.
"""

import math
import random
import sys
from collections import Counter
from fractions import Fraction as F

from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.spec.loading import parse_spec
from nekan.grader.marking import mark_sheet
from nekan.model.variants import Sheet

SPEC = """
title: 진단
questions:
  - {kind: rates, ask: [precision, recall, specificity, fpr]}
  - {kind: rates, ask: [precision, recall, f1], layout: medical}
  - {kind: rates, ask: [accuracy, npv, fnr]}
  - {kind: rates, ask: [f1]}
"""
# An F1 from the student's own rates, or an FPR that is 1 less their own specificity, is right work.
FOLLOWS_FROM = {"f1": "precision", "fpr": "specificity"}


def harmonic(a, b):
    return 2 * a * b / (a + b)


def rates(tp, fn, fp, tn):
    return {
        "precision": F(tp, tp + fp),
        "recall": F(tp, tp + fn),
        "specificity": F(tn, tn + fp),
        "fpr": F(fp, fp + tn),
        "fnr": F(fn, fn + tp),
        "npv": F(tn, tn + fn),
        "accuracy": F(tp + tn, tp + fn + fp + tn),
        "f1": F(2 * tp, 2 * tp + fp + fn),
    }


def wrong_rules(tp, fn, fp, tn):
    """For each rate, the id by which each mistake should be named, and the value that it gives."""
    r, total = rates(tp, fn, fp, tn), tp + fn + fp + tn
    p, s = r["precision"], r["recall"]

    def instead(name, *others):
        return {f"{name}-as-{other}": r[other] for other in others}

    return {
        "precision": instead("precision", "recall", "accuracy", "specificity")
        | {"over-total": F(tp, total), "complement": 1 - p, "precision-odds": F(tp, fp)},
        "recall": instead("recall", "precision", "specificity", "fnr")
        | {"over-total": F(tp, total), "recall-over-correct": F(tp, tp + tn)},
        "specificity": instead("specificity", "npv", "fpr", "recall", "fnr")
        | {"over-total": F(tn, total)},
        "fpr": instead("fpr", "specificity", "fnr")
        | {"fpr-as-fdr": 1 - p, "over-total": F(fp, total), "fpr-over-positives": F(fp, tp + fn)},
        "fnr": instead("fnr", "recall", "fpr") | {"over-total": F(fn, total)},
        "npv": instead("npv", "specificity") | {"over-total": F(tn, total), "npv-as-fdr": 1 - p},
        "accuracy": instead("accuracy", "precision")
        | {
            "accuracy-only-tp": F(tp, total),
            "complement": F(fp + fn, total),
            "accuracy-balanced": (s + r["specificity"]) / 2,
        },
        "f1": {
            "f1-arithmetic-mean": (p + s) / 2,
            "f1-geometric-mean": F(math.sqrt(p * s)),
            "f1-no-factor": p * s / (p + s),
            "f1-jaccard": F(tp, tp + fp + fn),
            "f1-from-accuracy": harmonic(r["accuracy"], s),
            "f1-from-specificity": harmonic(r["specificity"], s),
        },
    }


def misread_tables(tp, fn, fp, tn):
    return {
        "swapped-errors": rates(tp, fp, fn, tn),
        "wrong-positive": rates(tn, fp, fn, tp),
        "truth-letter": rates(tp, tn, fp, fn),
    }


def decimal(value, places, nudge=F(1, 2)):
    return f"{math.floor(value * 10**places + nudge) / 10**places:.{places}f}"


def written(value, places, rng):
    """Mostly as asked; sometimes as a percentage, with a digit more, or as a fraction."""
    styles = [decimal(value, places)] * 5 + [f"약 {decimal(value, places + 1)}"]
    styles.append(f"{decimal(value * 100, places - 1)}%")
    if value.denominator < 10**6:
        styles.append(f"{value.numerator}/{value.denominator}")
    return rng.choice(styles)


def attempts(variant, rng):
    """(mistake, answers by part, the parts where it was made). Other answers are right."""
    cells = [int(variant.values[cell]) for cell in ("tp", "fn", "fp", "tn")]
    right, places = rates(*cells), variant.decimals
    asked = [part.name for part in variant.parts]
    good = {name: decimal(right[name], places) for name in asked}
    for name in asked:
        for id, value in wrong_rules(*cells)[name].items():
            yield id, good | {name: written(value, places, rng)}, [name]
        # A cut-off F1 can be just what right work from rounded rates gives.
        cut = decimal(right[name], places, 0)
        if name != "f1" and abs(F(cut) - right[name]) > F(1, 2 * 10**places):
            yield "truncation", good | {name: cut}, [name]
    for id, values in misread_tables(*cells).items():
        made = [n for n in asked if values[n] != right[n] and FOLLOWS_FROM.get(n) not in asked]
        yield id, {name: written(values[name], places, rng) for name in asked}, made


def marked(variant, answers):
    typed = dict(zip(variant.numbers(1), answers.values(), strict=True))
    return {mark.part: mark for mark in mark_sheet(Sheet("", (variant,)), typed)}


def guesses(variant, rng):
    """The marks of one uniformly random answer to each part, the others being right."""
    good = {part.name: variant.answer(part) for part in variant.parts}
    scale = 10**variant.decimals
    for name in good:
        for _ in range(5):
            guess = decimal(F(rng.randint(0, scale), scale), variant.decimals)
            yield marked(variant, good | {name: guess})[name]


def simulate(students, seed="diagnosis"):
    spec, rng, tally = parse_spec(SPEC, "diagnosis.yaml"), random.Random(seed), Counter()
    for student in range(students):
        for variant in draw_sheet(spec, seed, str(student)).variants:
            for id, answers, made in attempts(variant, rng):
                marks = marked(variant, answers)
                for mark in (marks[name] for name in made):
                    tally["mistakes"] += 1
                    tally["named"] += id in mark.misconceptions
                    tally["named first"] += mark.misconceptions[:1] == (id,)
                    tally["credited"] += bool(mark.points)
            for mark in guesses(variant, rng):
                if mark.verdict == "wrong":
                    for counter in ("guesses", f"guesses {mark.part}"):
                        tally[counter] += 1
                        tally[f"diagnosed {counter}"] += bool(mark.misconceptions)
    return tally


def main():
    tally = simulate(int(sys.argv[1]) if sys.argv[1:] else 300)
    print(f"{tally['mistakes']:,} mistakes, {tally['credited']} credited (target 0)")
    print(f"  named {tally['named'] / tally['mistakes']:.1%} (target 95%)")
    print(f"  named first {tally['named first'] / tally['mistakes']:.1%}")
    for counter in sorted(name for name in tally if name.startswith("guesses")):
        share = tally[f"diagnosed {counter}"] / tally[counter]
        print(f"{tally[counter]:>7,} wrong {counter}: {share:.1%} diagnosed (target under 10%)")


if __name__ == "__main__":
    main()
