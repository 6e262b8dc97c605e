"""Files of predictions, and specs that name them."""

import io
import json
from functools import cache

import numpy as np
import pandas as pd

from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.spec.loading import parse_spec
from nekan.model.attachments import Attachment
from nekan.model.samples import sample_in

SCORES = {"file": "model.csv", "truth": "y_true", "score": "y_score"}
LABELS = {"file": "model.csv", "truth": "y_true", "prediction": "y_pred"}
CLASSES = {"file": "model.csv", "truth": "kind", "prediction": "guess"}


@cache
def model(rows=1500, prevalence=0.3, separation=1.6):
    """A binary model's scores and labels, a three-class model's labels, and a private column."""
    rng = np.random.default_rng(7)
    truth = (rng.random(rows) < prevalence).astype(int)
    score = 1 / (1 + np.exp(-1.5 * rng.normal(separation * (truth - 0.6))))
    names = np.array(["setosa", "versicolor", "virginica"])
    kind = rng.choice(3, rows, p=[0.5, 0.3, 0.2])
    guess = np.where(rng.random(rows) < 0.6, kind, rng.choice(3, rows, p=[0.2, 0.2, 0.6]))
    return pd.DataFrame(
        {
            "patient": [f"secret-{row}" for row in range(rows)],
            "y_true": truth,
            "y_score": score,
            "y_pred": (score >= 0.45).astype(int),
            "kind": names[kind],
            "guess": names[guess],
        }
    )


@cache
def model_csv():
    return model().to_csv().encode()


def spec_text(*questions, **top):
    return json.dumps({**top, "questions": questions}, ensure_ascii=False, indent=1)


def spec_on(*questions, file=None, **top):
    files = [Attachment("model.csv", file or model_csv())]
    return parse_spec(spec_text(*questions, **top), "test.yaml", files=files)


def sheets_of(spec, count):
    return [draw_sheet(spec, "seed", str(student)) for student in range(count)]


def rows_of(variant):
    """The student's file, as they would read it."""
    return pd.read_csv(io.BytesIO(sample_in(variant.scene).csv))
