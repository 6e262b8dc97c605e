"""Files of predictions as their programs write them, and what a class keeps of them."""

import io

import numpy as np
import pytest

from nekan.generator.data.reading import MAX_ROWS
from nekan.generator.spec.loading import parse_spec
from nekan.model.errors import InputError
from tests.generator.data.real_models import CLASSES, SCORES, model, rows_of, sheets_of, spec_on

TABLE = model(120)[["y_true", "y_score"]]
ROC = {"kind": "roc", "id": "q", "data": SCORES | {"rows": 60}}


def saved(write):
    file = io.BytesIO()
    write(file)
    return file.getvalue()


def orange(mark, types="0 1\tcontinuous", roles="class\tmeta"):
    head = "\n".join(["y_true\ty_score", types, roles, "?\t0.5", ""]).replace("\t", mark)
    return (head + TABLE.to_csv(sep=mark, index=False, header=False)).encode()


FILES = {
    "pandas with its index": lambda: TABLE.to_csv().encode(),
    "float labels": lambda: TABLE.astype(float).to_csv().encode(),
    "booleans": lambda: TABLE.astype({"y_true": bool}).to_csv().encode(),
    "minus one": lambda: TABLE.assign(y_true=TABLE.y_true * 2 - 1).to_csv().encode(),
    "Korean in CP949": lambda: TABLE.assign(y_true=np.where(TABLE.y_true, "양성", "음성")).to_csv().encode("cp949"),
    "decimal commas": lambda: TABLE.to_csv(sep=";", decimal=",").encode(),
    "percents": lambda: TABLE.assign(y_score=[f"{one * 100}%" for one in TABLE.y_score]).to_csv().encode(),
    "NumPy": lambda: saved(lambda file: np.savetxt(file, TABLE, delimiter=",", header="y_true,y_score")),
    "a workbook": lambda: saved(lambda file: TABLE.to_excel(file, startrow=2)),
    "Orange's tab": lambda: orange("\t"),
    "Orange's CSV": lambda: orange(",", "discrete\tcontinuous"),
    "Orange without roles": lambda: orange("\t", roles="\t"),
    "Orange's one header": lambda: TABLE.to_csv(index=False, header=["cD#y_true", "mC#y_score"]).encode(),
}  # fmt: skip


def keys_from(file, /, **data):
    spec = spec_on(ROC | {"data": ROC["data"] | data}, file=file)
    return sheets_of(spec, 1)[0].variants[0].values


@pytest.mark.parametrize("name", FILES)
def test_each_way_of_saving_gives_the_same_question(name):
    assert keys_from(FILES[name]()) == keys_from(TABLE.to_csv(index=False).encode())


def test_oranges_column_names_the_positive_class():
    table = TABLE.assign(y_true=np.where(TABLE.y_true, "spam", "ham"))
    file = table.rename(columns={"y_score": "Tree (spam)"}).to_csv().encode()
    assert keys_from(file, score="Tree (spam)") == keys_from(TABLE.to_csv().encode())


def test_a_class_keeps_only_the_named_columns_and_draws_the_same_from_them():
    spec = spec_on(ROC, {"kind": "averages", "data": CLASSES})
    (kept,) = spec.attachments
    assert kept.data.decode("utf-8-sig").splitlines()[0] == "guess,kind,y_score,y_true"
    assert b"secret" not in kept.data
    again = parse_spec(spec.text, "class.json", files=spec.attachments)
    assert again.attachments == spec.attachments
    assert sheets_of(again, 2) == sheets_of(spec, 2)


def test_a_label_stays_text_in_a_spreadsheet_and_in_sentences():
    table = TABLE.assign(y_true=np.where(TABLE.y_true, "=SUM({a}) **$x$**", "`b`"))
    data = ROC["data"] | {"positive": "=SUM({a}) **$x$**"}
    spec = spec_on(ROC | {"data": data}, file=table.to_csv().encode())
    (variant,) = sheets_of(spec, 1)[0].variants
    assert set(rows_of(variant).y_true) == {"'=SUM({a}) **$x$**", "`b`"}
    assert variant.values == keys_from(TABLE.to_csv().encode())
    assert (
        parse_spec(spec.text, "class.json", files=spec.attachments).attachments == spec.attachments
    )


def changed(column, value, row=3):
    table = TABLE.astype(object)
    table.loc[row, column] = value
    return table


REFUSALS = [
    (TABLE, {"score": "y_scor"}, "9번째 줄.*없는 열입니다: 'y_scor'.*혹시 'y_score'"),
    (changed("y_score", "[0.2 0.8]"), {}, "model.csv 5행.*점수로 읽을 수 없습니다"),
    (changed("y_score", "inf"), {}, "5행.*점수로 읽을 수 없습니다"),
    (changed("y_score", "1e999"), {}, "5행.*점수로 읽을 수 없습니다"),
    (changed("y_true", None), {}, "5행: 'y_true' 열에 값이 없습니다"),
    (TABLE, {"truth": "y_score", "score": "y_true"}, "부류로 볼 수 없습니다"),
    (TABLE.assign(y_score=1 - TABLE.y_score), {}, "점수가 오히려 낮습니다"),
    (TABLE.assign(y_score=TABLE.y_true * 2 + TABLE.y_score), {}, "AUC가 1"),
    (TABLE.assign(y_score=0.5), {}, "점수가 모두 같습니다"),
    (TABLE.assign(y_true=1), {}, "부류가 하나뿐"),
    (TABLE.assign(y_true=TABLE.y_true + 1), {}, "positive에 적으세요.*1, 2"),
    (TABLE, {"positive": "spam"}, "없는 부류입니다: 'spam'"),
    (TABLE, {"rows": 120}, "120행뿐"),
    (TABLE, {"threshold": 50}, "예측이 모두 같습니다"),
    (TABLE, {"counted": True}, "직접 세는 문제"),
    (TABLE, {"file": "other.csv"}, "없는 파일입니다: 'other.csv'"),
    (TABLE.assign(p=TABLE.y_score.round(1)), {"prediction": "p"}, "확률이 적힌 열이면 score"),
    (TABLE[:0], {}, "자료가 없습니다"),
]


@pytest.mark.parametrize(("table", "data", "message"), REFUSALS)
def test_a_file_that_would_give_wrong_keys_is_refused(table, data, message):
    with pytest.raises(InputError, match=f"(?s){message}"):
        keys_from(table.to_csv().encode(), **data)


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"kind": "bleu", "data": SCORES}, "쓸 수 있는 유형: averages"),
        ({"kind": "roc", "data": CLASSES}, r"\(score\)이 필요"),
        ({"kind": "averages", "data": SCORES}, r"\(prediction\)이 필요"),
        (ROC | {"ask": ["curve"]}, "대신 shape"),
        (ROC | {"given": {"labels": [0, 1], "scores": [1, 2]}}, "함께 쓸 수 없습니다"),
        ({"kind": "cost", "compare": "models", "data": SCORES}, "임계값만 비교"),
    ],
)
def test_data_that_does_not_suit_the_question_is_refused(question, message):
    with pytest.raises(InputError, match=message):
        spec_on(question)


def test_scores_that_are_no_probabilities_need_a_threshold_to_be_predictions():
    margins = TABLE.assign(y_score=TABLE.y_score * 8 - 4).to_csv().encode()
    with pytest.raises(InputError, match="threshold에 적으세요"):
        spec_on({"kind": "rates", "data": SCORES}, file=margins)
    spec = spec_on({"kind": "tally", "data": SCORES | {"threshold": 0}}, file=margins)
    (variant,) = sheets_of(spec, 1)[0].variants
    rows = rows_of(variant)
    assert variant.values["tp"] == ((rows.y_score >= 0) & (rows.y_true == 1)).sum()


def test_a_hundred_thousand_rows_are_read_and_one_more_is_refused():
    lines = [
        b"y_true,y_score",
        *(
            b"%d,0.%02d" % (row % 3 == 0, row % 70 + 25 * (row % 3 == 0))
            for row in range(MAX_ROWS + 1)
        ),
    ]
    assert 0.5 < keys_from(b"\n".join(lines[:-1]))["auc"] < 1
    with pytest.raises(InputError, match="100,001행"):
        keys_from(b"\n".join(lines))
