"""Every kind's keys, against scikit-learn on the rows that the student got."""

import re
from collections import Counter

import pytest
from sklearn import metrics
from sklearn.calibration import calibration_curve

from nekan.generator.draw.draws import broken_rules
from nekan.generator.kinds import kind_named, kind_names
from nekan.model.blocks import Box, Matrix, Table
from nekan.model.samples import sample_file, sample_in
from nekan.model.text.prose import plain
from tests.generator.data.real_models import CLASSES, LABELS, SCORES, rows_of, sheets_of, spec_on

KINDS = [name for name in kind_names() if "data" in kind_named(name).model_fields]
RATES = ["precision", "recall", "f1"]
SUMMARIES = ["mcc", "youden", "lr_positive"]
ASKS = {
    "rates": [
        ["specificity", "fpr", "npv"],
        ["fnr", "error_rate", "kappa", "lift"],
        RATES,
        SUMMARIES,
    ],
    "pr_curve": [["recall", "precision", "ap"], ["best_precision", "baseline"]],
    "gains": [["captured", "gain", "lift", "needed"]],
    "calibration": [["brier", "log_loss"], ["confidence", "observed", "ece"]],
    "classification_report": [["found", "false_alarms"]],
    "tally": [["tp", "fn", "positives", "predicted_negatives"]],
    "threshold": [["fp", "tn", "predicted", "accuracy"]],
    "roc": [["fpr", "tpr", "auc"], ["best_tpr", "shape"]],
    "cost": [["cost1", "cost4", "best", "lowest"]],
    "paradox": [["accuracy", "baseline_accuracy", "balanced_accuracy"]],
    "averages": [["macro_f1", "weighted_precision", "micro_recall"], ["macro_recall", "accuracy"]],
    "collapse": [["tp", "tn", "precision"]],
}
CASES = [(kind, ask) for kind in KINDS for ask in ASKS.get(kind, [None])]


def question(kind, ask, **data):
    columns = CLASSES if kind_named(kind).reads == "classes" else SCORES
    return {"kind": kind, "id": "q", "data": columns | data} | ({"ask": ask} if ask else {})


def variants(*arguments, count=3, **data):
    return [sheet.variants[0] for sheet in sheets_of(spec_on(question(*arguments, **data)), count)]


def said(variant, pattern):
    """What the student reads, in the scene or a prompt."""
    texts = [getattr(block, "text", "") for block in variant.scene]
    return re.search(pattern, plain(" ".join([*texts, *(part.prompt for part in variant.parts)])))


def expected(variant):
    """Worked out from the student's file and the question's own words."""
    rows = rows_of(variant)
    if variant.kind == "averages":
        return {
            f"{way}_{rate}": getattr(metrics, f"{rate}_score")(
                rows.kind, rows.guess, average=way, zero_division=0
            )
            for way in ("macro", "micro", "weighted")
            for rate in RATES
        } | {"accuracy": metrics.accuracy_score(rows.kind, rows.guess)}
    if variant.kind == "collapse":
        positive = said(variant, "‘(.+?)’ 부류를 양성")[1]
        return binary(rows.kind == positive, rows.guess == positive)
    if variant.kind == "classification_report":
        counted = said(variant, "‘(.+?)’ 부류를 바르게")[1]
        cells = binary(rows.kind == counted, rows.guess == counted)
        return {"found": cells["tp"], "false_alarms": cells["fp"]}
    truth, score = rows.y_true == 1, rows.y_score
    if variant.kind == "gains":
        ranked = truth[score.nlargest(len(score), keep="first").index].tolist()
        top, share = (int(said(variant, one)[1]) for one in ("높은 (\\d+)", "(\\d+)% 이상"))
        found = [sum(ranked[:count]) for count in range(len(ranked) + 1)]
        return {
            "captured": found[top],
            "gain": found[top] / truth.sum(),
            "lift": found[top] / top / truth.mean(),
            "needed": [100 * one >= share * truth.sum() for one in found].index(True),
        }
    if variant.kind == "calibration":
        observed, confidence = calibration_curve(truth, score, n_bins=4)
        sizes = sum(score > edge for edge in (0.25, 0.5, 0.75)).value_counts().sort_index()
        fullest = max(range(len(sizes)), key=lambda nth: (sizes.iloc[nth], nth))
        return {
            "brier": metrics.brier_score_loss(truth, score),
            "log_loss": metrics.log_loss(truth, score),
            "confidence": confidence[fullest],
            "observed": observed[fullest],
            "ece": (sizes * abs(observed - confidence)).sum() / len(score),
        }
    if variant.kind == "cost":
        fp, fn = (
            int(said(variant, f"{cell} 하나의 비용은 ([\\d,]+)")[1].replace(",", ""))
            for cell in ("FP", "FN")
        )
        cuts = said(variant, "임계값은 ([\\d., ]+) 중에서")[1].split(", ")
        tables = [binary(truth, score >= float(cut)) for cut in cuts]
        costs = [one["fp"] * fp + one["fn"] * fn for one in tables]
        error, amount = said(variant, "(F[PN]) 하나의 비용만 ([\\d,]+)").groups()
        later = {"fp": fp, "fn": fn, error.lower(): int(amount.replace(",", ""))}
        lowest = min(one["fp"] * later["fp"] + one["fn"] * later["fn"] for one in tables)
        return {f"cost{nth}": cost for nth, cost in enumerate(costs, 1)} | {"lowest": lowest}
    if variant.kind == "threshold_move":
        old, new = map(float, said(variant, "임계값을 ([\\d.]+)에서 ([\\d.]+)").groups())
        return binary(truth, score >= new) | {"changed": ((score >= old) != (score >= new)).sum()}
    stated = said(variant, "(?:임계값은|임계값이|점수가) (\\d[\\d.]*)")
    known = binary(truth, score >= (float(stated[1]) if stated else 0.5))
    fprs, tprs, _ = metrics.roc_curve(truth, score, drop_intermediate=False)
    if limit := said(variant, "FPR이 ([\\d.]+) 이하"):
        known["best_tpr"] = tprs[fprs <= float(limit[1])].max()
    if least := said(variant, "재현율이 ([\\d.]+) 이상"):
        precisions, recalls, _ = metrics.precision_recall_curve(truth, score)
        known["best_precision"] = precisions[recalls >= float(least[1])].max()
    known |= {"ap": metrics.average_precision_score(truth, score), "baseline": truth.mean()}
    return known | {"auc": metrics.roc_auc_score(truth, score)}


def binary(truth, called):
    tn, fp, fn, tp = metrics.confusion_matrix(truth, called).ravel()
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(
        truth, called, average="binary", zero_division=0
    )
    specificity, accuracy = tn / (tn + fp), (truth == called).mean()
    return {
        **{"tp": tp, "fp": fp, "fn": fn, "tn": tn, "precision": precision, "f1": f1},
        **dict.fromkeys(("recall", "tpr", "power"), recall),
        **dict.fromkeys(("fpr", "alpha"), 1 - specificity),
        **dict.fromkeys(("fnr", "beta"), 1 - recall),
        **dict.fromkeys(("predicted", "predicted_positives"), called.sum()),
        "specificity": specificity,
        "accuracy": accuracy,
        "error_rate": 1 - accuracy,
        "npv": tn / (tn + fn),
        "mean": (precision + recall) / 2,
        "kappa": metrics.cohen_kappa_score(truth, called),
        "lift": precision / truth.mean(),
        "balanced_accuracy": metrics.balanced_accuracy_score(truth, called),
        "mcc": metrics.matthews_corrcoef(truth, called),
        "youden": recall + specificity - 1,
        "lr_positive": recall / (1 - specificity) if fp else None,
        "baseline_accuracy": max(truth.mean(), 1 - truth.mean()),
        "positives": truth.sum(),
        "negatives": (~truth).sum(),
        "predicted_negatives": (~called).sum(),
    }


def keys(variant):
    return {
        part.name: float(variant.values[part.name]) for part in variant.parts if variant.step(part)
    }


def test_every_kind_on_scores_or_counts_takes_data():
    assert set(KINDS) == {
        *("threshold", "threshold_move", "cost", "roc", "rates", "tally", "totals", "margins"),
        *("recover", "statements", "paradox", "f_score", "prevalence", "hypothesis"),
        *("collapse", "averages", "pr_curve", "gains", "calibration", "fill_matrix"),
        "classification_report",
    }


@pytest.mark.parametrize("rows", [24, 200])
@pytest.mark.parametrize(("kind", "ask"), CASES)
def test_keys_agree_with_scikit_learn_and_mistakes_are_told_apart(kind, ask, rows):
    for variant in variants(kind, ask, rows=rows, count=2):
        known = expected(variant)
        assert len(rows_of(variant)) == rows
        assert keys(variant) == pytest.approx({name: known[name] for name in keys(variant)})
        assert not list(broken_rules(variant, may_be_undefined=False))


@pytest.mark.parametrize(
    ("kind", "ask"), [case for case in CASES if kind_named(case[0]).shows != "counts"]
)
def test_the_solutions_code_gives_the_keys_from_the_students_file(
    kind, ask, tmp_path, monkeypatch, capsys
):
    (variant,) = variants(kind, ask, rows=200, count=1)
    monkeypatch.chdir(tmp_path)
    (tmp_path / sample_file("학번", "q")).write_bytes(sample_in(variant.scene).csv)
    (box,) = (block for block in variant.working if isinstance(block, Box))
    exec("\n".join(map(plain, box.lines)), names := {})
    assert {name: names[name] for name in keys(variant)} == pytest.approx(keys(variant))
    assert capsys.readouterr().out.strip()


@pytest.mark.parametrize("rows", [24, 200])
@pytest.mark.parametrize("kind", [name for name in KINDS if kind_named(name).shows != "counts"])
def test_a_question_on_rows_prints_no_counts(kind, rows):
    (variant,) = variants(kind, None, rows=rows, count=1)
    tables = [block for block in variant.scene if isinstance(block, Matrix | Table)]
    # An empty matrix holds no numbers, and a table of logarithms holds no whole ones.
    cells = [one.cells if isinstance(one, Matrix) else one.rows for one in tables]
    assert not any(cell.isdecimal() for rows in cells for row in rows for cell in row)


def test_counted_prints_the_matrix_of_the_students_rows():
    (variant,) = variants("rates", None, counted=True, count=1)
    (matrix,) = (block for block in variant.scene if isinstance(block, Matrix))
    known = expected(variant)
    assert [int(cell) for row in matrix.cells for cell in row] == [
        known[cell] for cell in ("tp", "fn", "fp", "tn")
    ]
    assert not sample_in(variant.scene).tables


def test_the_printed_table_is_the_file():
    (variant,) = variants("roc", None, rows=30, count=1)
    printed = {}
    for table in sample_in(variant.scene).tables:
        for name, *cells in table.rows:
            printed.setdefault(name, []).extend(cells)
    rows = rows_of(variant)
    assert list(map(float, printed["점수"])) == list(rows.y_score)
    assert printed["실제"] == ["양성" if label else "음성" for label in rows.y_true]
    assert {len(text) for text in printed["점수"]} == {len("0.123")}


def test_predicted_labels_are_used_as_they_stand_unless_a_threshold_is_set():
    for data, cut in ((LABELS, None), (LABELS | SCORES, None), (LABELS | SCORES, 0.7)):
        settings = data | {"rows": 100} | ({"threshold": cut} if cut else {})
        (variant,) = sheets_of(spec_on({"kind": "tally", "data": settings}), 1)[0].variants
        rows = rows_of(variant)
        known = binary(rows.y_true == 1, rows.y_score >= cut if cut else rows.y_pred == 1)
        assert keys(variant) == {cell: known[cell] for cell in keys(variant)}


def test_one_of_several_classes_can_be_positive():
    settings = CLASSES | {"positive": "virginica", "rows": 60}
    spec = spec_on(
        *({"kind": kind, "ask": ["recall"], "data": settings} for kind in ("rates", "collapse"))
    )
    for variant in sheets_of(spec, 1)[0].variants:
        rows = rows_of(variant)
        recall = metrics.recall_score(rows.kind == "virginica", rows.guess == "virginica")
        assert keys(variant) == {"recall": pytest.approx(recall)}


def test_redrawing_the_sample_favours_no_option():
    spec = spec_on({"kind": "tally", "ask": ["recall"], "choices": 4, "data": SCORES})
    places = Counter(sheet.variants[0].parts[0].key for sheet in sheets_of(spec, 60))
    assert min(places[place] for place in range(4)) >= 7
