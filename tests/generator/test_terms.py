import re

import msgspec
import pytest

from tests.builders import variants_of
from tests.generator.kinds.printed_tables import marks

MEDICAL = {"scenario": "disease", "terms": "medical"}
RATES = {"kind": "rates", "id": "재현율", "ask": ["recall", "precision", "f1"], **MEDICAL}


def test_rates_in_medical_terms():
    (variant,) = variants_of(RATES | {"given": {"tp": 30, "fn": 10, "fp": 20, "tn": 90}})
    assert [part.prompt for part in variant.parts[:2]] == [
        "민감도(sensitivity)를 구하시오.",
        "양성예측도(PPV)를 구하시오.",
    ]
    assert variant.question == "재현율"
    right, wrong, _ = marks(variant, "민감도 = 0.75", "0.75", "")
    assert right.verdict == "correct"
    assert "그 값은 민감도입니다. 양성예측도는" in wrong.diagnosis


@pytest.mark.parametrize(
    "question",
    [RATES | {"id": "q"}, {"kind": "recover", **MEDICAL}, {"kind": "screening"},
     {"kind": "statements", "ask": ["combination", "incorrect"], **MEDICAL}],
)  # fmt: skip
def test_no_other_name_or_wrong_particle_is_left(question):
    text = msgspec.json.encode(variants_of(question, 20), enc_hook=str).decode()
    assert "민감도" in text
    assert not re.findall(
        r"재현율|정밀도|민감도(?:\(sensitivity\))?\**(?:[은을과] |이 |으로)", text
    )
