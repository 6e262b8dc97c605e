"""Students who work on scores, thresholds and curves."""

import re
from fractions import Fraction as F
from itertools import pairwise
from math import ceil, log, sqrt
from operator import ge, gt, lt

from benchmarks.students.pages import instead, mean, merged, number, numbers, over
from benchmarks.students.tables import counted, misread, table, wrong_shares
from nekan.model.blocks import Table


def cells_at(cases, cut, rule=ge):
    return counted((label, rule(score, cut)) for label, score in cases)


def at(cases, cut, rule=ge):
    return table(*cells_at(cases, cut, rule))


def threshold(page):
    cases, cut = page.cases(), page.stated("임계값은 #")
    wrong = {"strict-threshold": at(cases, cut, gt), "reversed-threshold": at(cases, cut, lt)}
    if all(0 <= score <= 1 for _, score in cases):
        wrong["fixed-half"] = at(cases, F(1, 2))
    return at(cases, cut), wrong | misread(*cells_at(cases, cut))


def threshold_move(page):
    cases, old, new = page.cases(), page.stated("임계값이 #일"), page.stated("임계값을 #으?로")

    def moved(rule=ge):
        changed = sum(rule(score, old) != rule(score, new) for _, score in cases)
        return at(cases, new, rule) | {"changed": changed}

    cells = cells_at(cases, new)
    return moved(), merged(
        {"unmoved-threshold": at(cases, old), "strict-threshold": moved(gt)},
        {
            "reversed-threshold": at(cases, new, lt),
            "all-predicted": {"changed": cells[0] + cells[2]},
        },
        misread(*cells),
        wrong_shares(*cells),
    )


def cost(page):
    rows = [[number(cell) for cell in row[1:]] for row in page.blocks(Table)[0].rows]
    first = [page.stated(f"{cell} 하나의 \\S+ #") for cell in ("FP", "FN")]
    changed = [page.stated(f"{cell} 하나의 비용만 #") for cell in ("FP", "FN")]
    later = [new or old for old, new in zip(first, changed, strict=True)]

    def totals(each):
        return {"cost1": each(*rows[0], *first), "lowest": min(each(*row, *later) for row in rows)}

    return totals(lambda tp, fn, fp, tn, alarm, miss: fp * alarm + fn * miss), {
        "cost-swapped": totals(lambda tp, fn, fp, tn, alarm, miss: fp * miss + fn * alarm),
        "cost-unweighted": totals(lambda tp, fn, fp, tn, alarm, miss: fp + fn),
        "cost-one-error": totals(
            lambda tp, fn, fp, tn, alarm, miss: fp * alarm if alarm > miss else fn * miss
        ),
        "cost-rates": totals(
            lambda tp, fn, fp, tn, alarm, miss: fp / (fp + tn) * alarm + fn / (fn + tp) * miss
        ),
    }


def sweep(cases):
    """The table at each distinct score, from the highest."""
    return [at(cases, cut) for cut in sorted({score for _, score in cases}, reverse=True)]


def area(points, height=lambda left, right: (left + right) / 2):
    return sum((x1 - x0) * height(y0, y1) for (x0, y0), (x1, y1) in pairwise(points))


def roc_points(cases):
    return [(F(0), F(0)), *((one["fpr"], one["recall"]) for one in sweep(cases))]


def roc(page):
    cases, cut = page.cases(), page.stated("임계값이 #")
    r, strict, points = at(cases, cut), at(cases, cut, gt), roc_points(cases)
    unfinished = points[: [y for _, y in points].index(1) + 1]
    return {"fpr": r["fpr"], "tpr": r["recall"], "auc": area(points)}, {
        "roc-swapped-axes": {"fpr": r["recall"], "tpr": r["fpr"]},
        "roc-specificity": {"fpr": r["specificity"]},
        "roc-precision": {"tpr": r["precision"], "fpr": r["fdr"]},
        "roc-over-total": {"fpr": over(r["fp"], len(cases)), "tpr": over(r["tp"], len(cases))},
        "strict-threshold": {"fpr": strict["fpr"], "tpr": strict["recall"]},
        "roc-ascending": {"auc": area(roc_points([(label, -score) for label, score in cases]))},
        "auc-ties-lost": {"auc": area(points, min)},
        "auc-ties-won": {"auc": area(points, max)},
        "auc-missing-end": {"auc": area(unfinished)},
    }


def roc_compare(page):
    def height(points, x):
        return max(
            y0 + (y1 - y0) * (x - x0) / (x1 - x0)
            for (x0, y0), (x1, y1) in pairwise(points)
            if x0 <= x <= x1
        )

    told = (re.findall(r"\(([\d.]+), ([\d.]+)\)", half) for half in page.alt().split("B가"))
    a, b = ([(F(x), F(y)) for x, y in points] for points in told)
    limit = page.stated("FPR이 #")

    def areas(rule):
        return {"auc_a": rule(a), "auc_b": rule(b)}

    heights = [height(curve, limit) for curve in (a, b)]
    return areas(area) | {"best_tpr": max(heights)}, {
        "area-upper": areas(lambda curve: area(curve, max)),
        "area-lower": areas(lambda curve: area(curve, min)),
        "area-no-end": areas(lambda curve: area(curve[:-1])),
        "area-above": areas(lambda curve: 1 - area(curve)),
        "area-over-diagonal": areas(lambda curve: area(curve) - F(1, 2)),
        "other-curve": {"auc_a": area(b), "auc_b": area(a), "best_tpr": min(heights)},
        "limit-as-specificity": {"best_tpr": max(height(curve, 1 - limit) for curve in (a, b))},
    }


def pr_curve(page):
    def curve(cases):
        return [(F(0), F(1)), *((one["recall"], one["precision"]) for one in sweep(cases))]

    def ap(points):
        return area(points, lambda _, right: right)

    cases, cut = page.cases(), page.stated("임계값이 #")
    r, points = at(cases, cut), curve(cases)
    aps = {
        "pr-trapezoids": area(points),
        "pr-interpolated": ap(
            [(x, max(y for _, y in points[nth:])) for nth, (x, _) in enumerate(points)]
        ),
        "pr-every-threshold": mean(y for _, y in points[1:]),
        "pr-as-auc": area(roc_points(cases)),
        "pr-ties-split": ap(curve([(label, score + F(label, 10**6)) for label, score in cases])),
        "pr-ascending": ap(curve([(label, -score) for label, score in cases])),
        "pr-unsorted": ap(curve([(label, -nth) for nth, (label, _) in enumerate(cases)])),
    }
    return r | {"ap": ap(points), "baseline": F(r["positives"], len(cases))}, instead("ap", aps) | {
        "pr-swapped-axes": {"recall": r["precision"], "precision": r["recall"]},
        "strict-threshold": at(cases, cut, gt),
        "pr-baseline-half": {"baseline": F(1, 2)},
    }


def gains(page):
    hits, size = [number(one) for one in page.row("양성 수")], number(page.row("사례 수")[0])
    grades, share = int(page.stated("#등급까지")), page.stated("양성의 # 이상")
    base = mean(hits) / size

    def picking(chosen):
        return {
            "gain": sum(chosen) / sum(hits),
            "response": mean(chosen) / size,
            "lift": mean(chosen) / size / base,
        }

    right = picking(hits[:grades])
    enough = next(n for n in range(len(hits) + 1) if sum(hits[:n]) >= share * sum(hits))
    return right | {"needed": enough * size}, {
        "gains-one-grade": picking(hits[grades - 1 : grades]),
        "gains-from-bottom": picking(hits[-grades:]),
        "gain-for-response": {
            "gain": right["response"],
            "response": right["gain"],
            "lift": right["gain"] / base,
        },
        "gains-over-total": {"gain": right["gain"] * base},
        "lift-undivided": {"lift": right["response"]},
        "lift-inverted": {"lift": 1 / right["lift"]},
        "lift-as-difference": {"lift": right["response"] - base},
        "needed-as-positives": {"needed": ceil(share * sum(hits))},
        "needed-of-total": {"needed": share * size * len(hits)},
    }


def calibration(page):
    cases = page.cases()
    brier = mean((p - y) ** 2 for y, p in cases)
    loss = mean(F(-log(p if y else 1 - p)) for y, p in cases)
    bins = [[(y, p) for y, p in cases if nth < 4 * p <= nth + 1] for nth in range(4)]
    gaps = [(len(group), mean(y - p for y, p in group)) for group in bins if group]
    right = {
        "brier": brier,
        "log_loss": loss,
        "ece": sum(n * abs(gap) for n, gap in gaps) / len(cases),
    }
    wrong = {
        "brier-unsquared": {"brier": mean(abs(p - y) for y, p in cases)},
        "brier-rooted": {"brier": F(sqrt(brier))},
        "brier-thresholded": {"brier": mean((p >= F(1, 2)) != y for y, p in cases)},
        "loss-undivided": {"brier": brier * len(cases), "log_loss": loss * len(cases)},
        "loss-reversed": {"brier": mean((p - 1 + y) ** 2 for y, p in cases)},
        "loss-base-10": {"log_loss": loss / F(log(10))},
        "loss-base-2": {"log_loss": loss / F(log(2))},
        "loss-no-sign": {"log_loss": -loss},
        "loss-score-as-is": {"log_loss": mean(F(-log(p)) for _, p in cases)},
        "loss-only-positives": {"log_loss": mean(F(-y * log(p)) for y, p in cases)},
        "ece-unweighted": {"ece": mean(abs(gap) for _, gap in gaps)},
        "ece-signed": {"ece": abs(mean(y - p for y, p in cases))},
    }
    if "observed" in page.prompts:
        group = bins[int(4 * numbers(page.prompts["observed"])[-1]) - 1]
        right["observed"] = mean(y for y, _ in group)
        wrong["bin-swapped"] = {"observed": mean(p for _, p in group)}
        wrong["bin-over-total"] = {"observed": F(sum(y for y, _ in group), len(cases))}
    return right, wrong
