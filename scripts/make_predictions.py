"""Write the predictions of the bundled spec `real-model`: a real classifier's, on invented data."""

import csv
from pathlib import Path

from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

FILE = Path(__file__).parents[1] / "nekan" / "exercise_specs" / "real-model-predictions.csv"

features, labels = make_classification(
    4000, n_informative=6, weights=[0.7], flip_y=0.03, class_sep=1.1, random_state=4
)
train, test, train_labels, test_labels = train_test_split(
    features, labels, test_size=0.5, random_state=4
)
scores = LogisticRegression().fit(train, train_labels).predict_proba(test)[:, 1]
with FILE.open("w", newline="") as file:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(["y_true", "y_score"])
    writer.writerows(
        (label, f"{score:.6f}") for label, score in zip(test_labels, scores, strict=True)
    )
