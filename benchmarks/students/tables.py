"""Students who work on confusion matrices and stated rates."""

import re
from fractions import Fraction as F
from math import prod, sqrt

from benchmarks.students.pages import harmonic, instead, mean, merged, number, numbers, over
from nekan.model.blocks import Box, Matrix, Table


def table(tp, fn, fp, tn):
    """Every count and rate of a matrix. One with a zero denominator is None."""
    pos, neg, called, total = tp + fn, fp + tn, tp + fp, tp + fn + fp + tn
    chance = F(pos * called + neg * (fn + tn)) / total**2
    return {
        "tp": tp, "fn": fn, "fp": fp, "tn": tn, "positives": pos, "negatives": neg, "total": total,
        "predicted_positives": called, "predicted_negatives": fn + tn,
        "precision": over(tp, called), "recall": over(tp, pos), "specificity": over(tn, neg),
        "fpr": over(fp, neg), "fnr": over(fn, pos), "npv": over(tn, tn + fn), "fdr": over(fp, called),
        "accuracy": over(tp + tn, total), "error_rate": over(fp + fn, total),
        "f1": over(2 * tp, 2 * tp + fp + fn), "chance": chance,
        "kappa": over(F(tp + tn) / total - chance, 1 - chance),
        "lift": over(tp * total, called * pos),
        "mcc": over(tp * tn - fp * fn, F(sqrt(pos * neg * called * (fn + tn)))),
        "balanced_accuracy": over(tp * neg + tn * pos, 2 * pos * neg),
        "youden": over(tp * neg - fp * pos, pos * neg),
        "lr_positive": over(tp * neg, fp * pos), "lr_negative": over(fn * neg, tn * pos),
    }  # fmt: skip


def misread(tp, fn, fp, tn):
    return {
        "swapped-errors": table(tp, fp, fn, tn),
        "wrong-positive": table(tn, fp, fn, tp),
        "truth-letter": table(tp, tn, fp, fn),
    }


def wrong_shares(tp, fn, fp, tn):
    r, total = table(tp, fn, fp, tn), tp + fn + fp + tn
    taken_for = {
        "precision": "recall accuracy specificity",
        "recall": "precision specificity fnr",
        "specificity": "npv fpr recall fnr",
        "fpr": "specificity fnr fdr",
        "fnr": "recall fpr",
        "npv": "specificity fdr",
        "accuracy": "precision error_rate",
        "error_rate": "accuracy",
    }
    tops = {"precision": tp, "recall": tp, "specificity": tn, "fpr": fp, "fnr": fn, "npv": tn}
    return {
        **{f"{a}-as-{b}": {a: r[b]} for a, others in taken_for.items() for b in others.split()},
        "over-total": {name: over(top, total) for name, top in tops.items()},
        "complement": {"precision": r["fdr"], "npv": over(fn, fn + tn)},
        "precision-odds": {"precision": over(tp, fp)},
        "recall-over-correct": {"recall": over(tp, tp + tn)},
        "fpr-over-positives": {"fpr": over(fp, tp + fn)},
        "accuracy-only-tp": {"accuracy": over(tp, total)},
        "accuracy-balanced": {"accuracy": r["balanced_accuracy"]},
        "error_rate-only-fp": {"error_rate": over(fp, total)},
        "error_rate-only-fn": {"error_rate": over(fn, total)},
    }


def rates(page):
    tp, fn, fp, tn = cells = page.cells()
    r = table(*cells)
    p, s, t, base = r["precision"], r["recall"], r["specificity"], r["positives"] / r["total"]
    root = F(sqrt(r["positives"] * r["negatives"] * (tp + fp) * (fn + tn)))
    rules = {
        "f1": {
            "f1-arithmetic-mean": (p + s) / 2, "f1-geometric-mean": F(sqrt(p * s)),
            "f1-no-factor": p * s / (p + s), "f1-jaccard": tp / (tp + fp + fn),
            "f1-from-accuracy": harmonic(r["accuracy"], s), "f1-from-specificity": harmonic(t, s),
        },
        "kappa": {
            "kappa-as-accuracy": r["accuracy"], "kappa-half-chance": 2 * r["accuracy"] - 1,
            "kappa-no-division": r["accuracy"] - r["chance"],
        },
        "lift": {"lift-from-recall": s / base, "lift-inverted": base / p},
        "mcc": {
            "mcc-added": (tp * tn + fp * fn) / root, "mcc-no-root": (tp * tn - fp * fn) / root**2,
            "mcc-reversed": -r["mcc"],
        },
        "balanced_accuracy": {
            "balanced-as-accuracy": r["accuracy"], "balanced-from-precision": (p + s) / 2,
            "balanced-from-fpr": (s + r["fpr"]) / 2,
        },
        "youden": {"youden-as-mean": (s + t) / 2, "youden-difference": s - t, "youden-from-precision": s + p - 1},
        "lr_positive": {
            "lr-positive-over-specificity": s / t, "lr-positive-of-counts": tp / fp,
            "lr-positive-as-negative": r["lr_negative"], "lr-positive-inverted": 1 / r["lr_positive"],
        },
        "lr_negative": {
            "lr-negative-inverted": 1 / r["lr_negative"], "lr-negative-of-counts": fn / tn,
            "lr-negative-as-positive": r["lr_positive"],
        },
    }  # fmt: skip
    own = (instead(name, wrong) for name, wrong in rules.items())
    return r, merged(misread(*cells), wrong_shares(*cells), *own)


def counted(pairs):
    """TP, FN, FP and TN of (actual, predicted) pairs."""
    pairs = list(pairs)
    return [pairs.count((actual, called)) for actual in (True, False) for called in (True, False)]


def tally(page):
    tp, fn, fp, tn = cells = counted(zip(page.labels(), page.labels("예측"), strict=True))
    return table(*cells), misread(*cells) | {
        "prediction-only": {"tp": tp + fp, "tn": fn + tn},
        "actual-only": {"tp": tp + fn, "tn": fp + tn},
        "right-or-wrong-only": {"tp": tp + tn, "fp": fp + fn},
    }


def totals(page):
    tp, fn, fp, tn = cells = page.cells()
    return table(*cells), {
        "crosswise-sum": {
            "positives": tp + fp,
            "negatives": fn + tn,
            "predicted_positives": tp + fn,
        },
        "n-as-total": {"negatives": sum(cells)},
        "hits-only": {"positives": tp, "negatives": tn, "predicted_positives": tp},
        "wrong-positive": table(tn, fp, fn, tp),
    }


def margins(page):
    """Easy tables, with FN as the only blank."""
    (tp, _, positives), (fp, _, _), (_, _, total) = page.matrix()
    return {"fn": positives - tp}, {
        "not-subtracted": {"fn": positives},
        "from-total": {"fn": total - tp},
        "wrong-line": {"fn": fp},
    }


def recover(page):
    """Easy questions, which state P, N and a rate of each."""
    lines = page.blocks(Box)[0].lines

    def clue(*words):
        return next((numbers(one)[-1] for one in lines if any(w in one for w in words)), None)

    positives, negatives = clue("실제 스팸"), clue("실제 정상")
    recall = clue("재현율") or 1 - clue("FNR")
    specificity = clue("특이도") or 1 - clue("FPR")
    tp, tn, total = recall * positives, specificity * negatives, positives + negatives
    right = table(tp, positives - tp, negatives - tn, tn)
    first, second = ("tp" if clue("재현율") else "fn"), ("tn" if clue("특이도") else "fp")
    return right, {
        "rest-of-rate": table(positives - tp, tp, tn, negatives - tn),
        "rate-of-total": {
            first: right[first] / positives * total,
            second: right[second] / negatives * total,
        },
    }


def fill_matrix(page):
    """Normal questions, which state each line's sum and one of its cells."""
    groups = {"실제 스팸": {0, 1}, "실제 정상": {2, 3}, "스팸으로": {0, 2}, "정상으로": {1, 3}}
    cells, names, whole = [0] * 4, ("tp", "fn", "fp", "tn"), {}
    for line in page.blocks(Box)[0].lines:
        outer, inner = (groups[name] for name in re.findall("|".join(groups), line))
        (told,), (rest,), (size, count) = outer & inner, outer - inner, numbers(line)
        cells[told], cells[rest], whole[names[rest]] = count, size - count, size
    tp, fn, fp, tn = cells
    return table(*cells), misread(*cells) | {
        "not-subtracted": whole,
        "misread-prediction": table(fn, tp, tn, fp),
    }


def paradox(page):
    tp, fn, fp, tn = cells = page.cells()
    right = table(*cells) | {"baseline_accuracy": (fp + tn) / sum(cells)}
    baseline = {
        "baseline-from-hits": tn / sum(cells),
        "baseline-complement": (tp + fn) / sum(cells),
        "baseline-half": F(1, 2),
        "baseline-as-model": right["accuracy"],
        "baseline-predicted": (fn + tn) / sum(cells),
    }
    return right, merged(
        misread(*cells), wrong_shares(*cells), instead("baseline_accuracy", baseline)
    )


def f_score(page):
    p, r = page.stated(r"precision\)\S* #"), page.stated(r"recall\)\S* #")

    def f(weight):
        return (1 + weight) * p * r / (weight * p + r)

    return {"mean": (p + r) / 2, "f1": f(1), "f2": f(4)}, {
        "f1-arithmetic-mean": {"f1": (p + r) / 2},
        "f1-geometric-mean": {"f1": F(sqrt(p * r))},
        "f1-no-factor": {"f1": f(1) / 2},
        "mean-as-harmonic": {"mean": f(1)},
        "f2-swapped": {"f2": f(F(1, 4))},
        "f2-unsquared": {"f2": f(2)},
        "f2-as-f1": {"f2": f(1)},
    }


def population(size, base, recall, fpr):
    sick, well = size * base, size * (1 - base)
    return table(sick * recall, sick * (1 - recall), well * fpr, well * (1 - fpr))


def prevalence(page):
    base, recall, last = page.percents()
    fpr = min(last, 1 - last)
    right = population(1, base, recall, fpr)
    ppv = {
        "ppv-as-recall": recall,
        "ppv-recall-minus-fpr": recall - fpr,
        "ppv-as-prevalence": base,
        "ppv-joint": base * recall,
        "ppv-as-specificity": 1 - fpr,
        "ppv-no-base-rate": recall / (recall + fpr),
        "ppv-as-positive-rate": right["predicted_positives"],
        "ppv-all-found": base / right["predicted_positives"],
    }
    npv = {"npv-as-specificity": 1 - fpr, "npv-joint": right["tn"], "npv-as-fdr": right["fdr"]}
    turned = {"specificity-as-fpr": population(1, base, recall, last)}
    return right, merged(instead("precision", ppv), instead("npv", npv), turned)


def screening(page):
    base, size = page.percents()[0], page.stated("#명")
    (s1, t1), (s2, t2) = (map(number, row[1:]) for row in page.blocks(Table)[0].rows)
    both = population(size, base, s1 * s2, (1 - t1) * (1 - t2))
    either = population(size, base, 1 - (1 - s1) * (1 - s2), 1 - t1 * t2)
    right, other = (both, either) if "모두 양성" in page.text else (either, both)
    return right, {
        "other-rule": other,
        "first-test-only": population(size, base, s1, 1 - t1),
        "second-test-only": population(size, base, s2, 1 - t2),
        "averaged-tests": population(size, base, (s1 + s2) / 2, 1 - (t1 + t2) / 2),
        "precision-as-recall": {"precision": right["recall"]},
        "over-total": {"precision": right["tp"] / size, "recall": right["tp"] / size},
    }


def hypothesis(page):
    r = table(*page.cells())
    alpha, beta = r["fpr"], r["fnr"]
    return {"alpha": alpha, "beta": beta, "power": 1 - beta}, {
        "alpha-as-beta": {"alpha": beta},
        "beta-as-alpha": {"beta": alpha},
        "alpha-as-fdr": {"alpha": r["fdr"]},
        "alpha-over-total": {"alpha": r["fp"] / r["total"]},
        "beta-over-total": {"beta": r["fn"] / r["total"]},
        "beta-from-alpha": {"beta": 1 - alpha},
        "power-from-alpha": {"power": 1 - alpha},
        "power-as-beta": {"power": beta},
        "power-as-precision": {"power": r["precision"]},
    }


def discoveries(page):
    size, base = numbers(page.text)[0], page.percents()[0]
    alpha, power = page.stated(r"α\)\S* #"), page.stated(r"검정력\S* #")
    right = population(size, base, power, alpha)
    return right, {
        "fdr-as-fpr": {"fdr": alpha},
        "fdr-as-precision": {"fdr": right["precision"]},
        "fdr-over-total": {"fdr": right["fp"] / size},
        "fdr-no-base-rate": {"fdr": alpha / (alpha + power)},
        "swapped-types": {"fp": right["fn"], "fn": right["fp"]},
        "rate-of-total": {"fp": alpha * size},
        "rest-of-rate": {"fn": right["tp"]},
        "power-from-alpha": population(size, base, 1 - alpha, alpha),
    }


def one_against_rest(rows, at):
    tp, actual, called = rows[at][at], sum(rows[at]), sum(row[at] for row in rows)
    return tp, actual - tp, called - tp, sum(map(sum, rows)) - actual - called + tp


def collapse(page):
    rows = page.matrix()
    at = page.blocks(Matrix)[0].rows.index(re.search("‘(.+?)’", page.text)[1])
    tp, fn, fp, _ = cells = one_against_rest(rows, at)
    diagonal = sum(row[nth] for nth, row in enumerate(rows))
    return table(*cells), misread(*cells) | {
        "tn-diagonal": {"tn": diagonal - tp},
        "tp-diagonal": {"tp": diagonal},
        "whole-line": {"fn": tp + fn, "fp": tp + fp},
        "tn-rest": {"tn": sum(cells) - tp},
    }


def averages(page):
    rows = page.matrix()
    classes = [table(*one_against_rest(rows, at)) for at in range(len(rows))]
    total, pooled = (
        classes[0]["total"],
        table(*(sum(c[k] for c in classes) for k in ("tp", "fn", "fp", "tn"))),
    )
    right, wrong = {}, {}
    for rate in ("precision", "recall", "f1"):
        right[f"macro_{rate}"] = mean(one[rate] for one in classes)
        right[f"weighted_{rate}"] = sum(one[rate] * one["positives"] for one in classes) / total
        right[f"micro_{rate}"] = pooled[rate]
        for way, other in (("macro", "micro"), ("micro", "macro"), ("weighted", "macro")):
            wrong[f"{way}-{rate}-as-{other}"] = {f"{way}_{rate}": right[f"{other}_{rate}"]}
        wrong[f"micro-{rate}-with-tn"] = {f"micro_{rate}": pooled["accuracy"]}
    of_averages = harmonic(right["macro_precision"], right["macro_recall"])
    return right, wrong | {
        "macro-precision-turned": {"macro_precision": right["macro_recall"]},
        "macro-f1-from-averages": {"macro_f1": of_averages},
        "weighted-precision-turned": {"weighted_precision": right["weighted_recall"]},
        "weighted-precision-divided-again": {
            "weighted_precision": right["weighted_precision"] / len(rows)
        },
    }


def classification_report(page):
    lines = {row[0]: row[1:] for row in page.blocks(Table)[0].rows}
    classes = {
        name: [(numbers(one) or [None])[0] for one in row] for name, row in [*lines.items()][:-4]
    }

    def row_of(part):
        return classes[re.search("‘(.+?)’", page.prompts[part])[1]]

    def whole(value):
        return int(value + F(1, 2))

    read, column = row_of("share"), int(page.prompts["share"].startswith("실제"))
    p, r, _, support = row_of("found")
    blank = next(row for row in classes.values() if row[2] is None)
    total, found = sum(row[3] for row in classes.values()), whole(r * support)
    weighted = [sum(row[at] * row[3] for row in classes.values()) / total for at in (0, 1)]
    right = {
        "share": read[column],
        "found": found,
        "false_alarms": whole(found / p) - found,
        "f1": harmonic(*blank[:2]),
        "weighted_precision": weighted[0],
    }
    return right, {
        "report-other-column": {
            "share": read[1 - column],
            "found": whole(p * support),
            "weighted_precision": weighted[1],
        },
        "report-f1-column": {"share": read[2]},
        "support-as-hits": {"found": support},
        "support-as-predicted": {"false_alarms": whole((1 - p) * support)},
        "swapped-errors": {"false_alarms": support - found},
        "f1-arithmetic-mean": {"f1": mean(blank[:2])},
        "mean-as-product": {"f1": prod(blank[:2])},
        "report-other-average": {"weighted_precision": mean(row[0] for row in classes.values())},
    }


def custom(page):
    """On the teacher's question in `diagnosis.py`."""
    found, missed = numbers(page.text)
    return {"recall": found / (found + missed)}, {
        "odds": {"recall": found / missed},
        "complement": {"recall": missed / (found + missed)},
    }
