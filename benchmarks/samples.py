"""How many of 120 students get an AUC of 1.00 from a strong model, and what drawing them costs.

    python -m benchmarks.samples

The baseline takes plain random rows. The model is a logistic regression, cross-validated on
scikit-learn's copy of the Breast Cancer Wisconsin data.
"""

import time

import pandas as pd
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from tests.generator.data.real_models import SCORES, model, rows_of, sheets_of, spec_on

STUDENTS = 120


def is_trivial(rows):
    return rows.y_true.nunique() < 2 or roc_auc_score(rows.y_true, rows.y_score) >= 0.995


def timed(work, *arguments, **options):
    start = time.perf_counter()
    return work(*arguments, **options), time.perf_counter() - start


if __name__ == "__main__":
    features, truth = load_breast_cancer(return_X_y=True)
    classifier = make_pipeline(StandardScaler(), LogisticRegression())
    scores = cross_val_predict(classifier, features, truth, method="predict_proba")[:, 1]
    table = pd.DataFrame({"y_true": truth, "y_score": scores})
    print(f"whole file: AUC {roc_auc_score(truth, scores):.3f}")
    for rows in (12, 200):
        spec = spec_on(
            {"kind": "roc", "data": SCORES | {"rows": rows}}, file=table.to_csv().encode()
        )
        sheets, seconds = timed(sheets_of, spec, STUDENTS)
        ours = sum(is_trivial(rows_of(sheet.variants[0])) for sheet in sheets)
        plain = sum(is_trivial(table.sample(rows, random_state=seed)) for seed in range(STUDENTS))
        print(f"{rows} rows: plain {plain}, nekan {ours}; {seconds / STUDENTS:.3f} s a student")
    large = model(100_000).to_csv().encode()
    spec, seconds = timed(spec_on, {"kind": "roc", "data": SCORES | {"rows": 1000}}, file=large)
    print(
        f"100,000 rows: read in {seconds:.1f} s, kept as {len(spec.attachments[0].data) / 1e6:.1f} MB"
    )
    print(f"1,000 rows of them: {timed(sheets_of, spec, 20)[1] / 20:.3f} s a student")
