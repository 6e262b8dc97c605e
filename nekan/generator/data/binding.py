"""Giving a spec's questions the rows that their `data` names."""

import re
from collections.abc import Iterator, Mapping

from nekan.generator.data.cells import class_of, named_class
from nekan.generator.data.predictions import Predictions, predictions_in
from nekan.generator.data.questions import DataQuestion
from nekan.generator.data.reading import kept_table
from nekan.generator.data.settings import FEWEST_ROWS, MOST_PRINTED, Data
from nekan.generator.data.sources import Form, Source
from nekan.generator.questions import Question
from nekan.generator.spec.assets import MAX_UPLOAD_BYTES, SpecFiles
from nekan.generator.spec.faults import Place
from nekan.generator.spec.fields import FaultAt, suggestion
from nekan.generator.topics.multiclass import MAX_CLASSES
from nekan.model.attachments import Attachment
from nekan.model.errors import InputError

_USUAL_ROWS = {"printed": 20, "classes": 30, "counted": 200}
_POSITIVE_NAMES = ("1", "yes", "y", "positive", "pos", "양성", "예")
# Orange names a column of probabilities for its model and its class: `Tree (spam)`.
_CLASS_IN_NAME = re.compile(r".* \((.+)\)")
# Below this, the scores are plainly those of another class.
_LOWEST_AUC = 0.4


def with_sources(
    questions: Mapping[str, Question], places: Mapping[str, Place], files: SpecFiles
) -> Iterator[tuple[str, Question]]:
    """Each question that has `data`, by its id. Each file is read once, and kept in its reduced form."""
    by_file: dict[str, list[tuple[DataQuestion, Data]]] = {}
    ids: dict[str, str] = {}
    for question in questions.values():
        if isinstance(question, DataQuestion) and question.data:
            # Windows and macOS would give the two questions' rows one file.
            if (other := ids.setdefault(question.id.casefold(), question.id)) != question.id:
                cause = f"대소문자만 다른 id가 있습니다: '{other}', '{question.id}'"
                raise files.error((*places[question.id], "id"), cause, "다른 id를 붙이세요.")
            by_file.setdefault(question.data.file, []).append((question, question.data))
    for name, users in by_file.items():
        where = {question.id: (*places[question.id], "data") for question, _ in users}
        table = _kept(name, {where[question.id]: data for question, data in users}, files)
        for question, data in users:
            try:
                yield question.id, question.with_source(_source(question, data, table))
            except FaultAt as fault:
                raise files.error((*where[question.id], *fault.place), str(fault)) from None


def _kept(name: str, users: Mapping[Place, Data], files: SpecFiles) -> bytes:
    first = (*next(iter(users)), "file")
    file = files.read(name, first, MAX_UPLOAD_BYTES)
    named = {
        getattr(data, key): (*place, key)
        for place, data in reversed([*users.items()])
        for key in ("truth", "score", "prediction")
        if getattr(data, key)
    }
    scores = frozenset(data.score for data in users.values())
    try:
        table = kept_table(file.data, name, tuple(sorted(named)), scores)
    except InputError as error:
        place = named.get(error.values.get("column", ""), first)
        cause = f"{name}{f' {error.line}행' if error.line else ''}: " if error.file else ""
        raise files.error(place, cause + error.cause, error.fix) from None
    files.keep(Attachment(name, table))
    return table


def _source(question: DataQuestion, data: Data, table: bytes) -> Source:
    whole = predictions_in(table, data.truth, data.score, data.prediction)
    _check_classes(question, data, whole)
    positive = ""
    if question.reads != "classes":
        positive = _positive(data, whole)
        _check_scores(question, data, whole, positive)
    elif data.positive:
        _positive(data, whole)
    is_counted = question.shows == "counts" or data.counted
    usual = "counted" if is_counted else "printed" if positive else "classes"
    rows = data.rows or max(FEWEST_ROWS, min(_USUAL_ROWS[usual], len(whole.truth) // 2))
    if rows >= len(whole.truth):
        cause = f"파일의 자료가 {len(whole.truth):,}행뿐이어서 학생마다 다른 {rows:,}행을 뽑을 수 없습니다."
        raise FaultAt(("rows",), f"{cause} rows를 줄이거나 자료를 늘리세요.")
    form: Form = "counted" if is_counted else "printed" if rows <= MOST_PRINTED else "file"
    return Source(table, data.truth, data.score, data.prediction, positive, rows, form)


def _check_classes(question: DataQuestion, data: Data, whole: Predictions) -> None:
    if len(whole.classes) < 2:
        raise FaultAt(("truth",), f"'{data.truth}' 열에 부류가 하나뿐입니다: '{whole.classes[0]}'")
    if question.reads == "classes" and len(whole.classes) > MAX_CLASSES:
        cause = (
            f"부류가 {len(whole.classes)}개입니다. 이 유형에는 {MAX_CLASSES}개까지 쓸 수 있습니다."
        )
        raise FaultAt(("truth",), cause)
    if strays := sorted({class_of(label) for label in set(whole.predicted)} - {*whole.classes}):
        cause = f"'{data.prediction}' 열에 실제 부류({', '.join(whole.classes[:5])})에는 없는 값이 있습니다: '{strays[0]}'."
        raise FaultAt(("prediction",), f"{cause} 확률이 적힌 열이면 score에 적으세요.")


def _positive(data: Data, whole: Predictions) -> str:
    if data.positive:
        if found := named_class(data.positive, whole.classes):
            return found
        cause = f"'{data.truth}' 열에 없는 부류입니다: '{data.positive[:40]}'."
        raise FaultAt(("positive",), f"{cause} {suggestion(data.positive, whole.classes)}")
    if (scored := _CLASS_IN_NAME.fullmatch(data.score)) and named_class(scored[1], whole.classes):
        return named_class(scored[1], whole.classes)
    usual = [one for one in whole.classes if one.lower() in _POSITIVE_NAMES]
    # Of the classes 1 and 2, scikit-learn's AUC takes 2 as positive and its precision takes 1.
    if len(whole.classes) == 2 and len(usual) == 1 and "2" not in whole.classes:
        return usual[0]
    raise FaultAt(
        (),
        f"어느 부류가 양성인지 positive에 적으세요. 파일의 부류: {', '.join(whole.classes[:20])}",
    )


def _check_scores(question: DataQuestion, data: Data, whole: Predictions, positive: str) -> None:
    if not data.score:
        return
    if len(set(whole.scores)) < 2:
        raise FaultAt(("score",), f"'{data.score}' 열의 점수가 모두 같습니다.")
    if (auc := whole.auc(positive)) < _LOWEST_AUC:
        cause = f"양성('{positive}')의 점수가 오히려 낮습니다 (파일 전체의 AUC {auc:.2f})."
        raise FaultAt(
            ("score",),
            f"{cause} 다른 부류의 확률이 적힌 열이 아닌지, positive가 맞는지 확인하세요.",
        )
    if auc == 1:
        cause = "파일 전체의 AUC가 1이어서, 어느 행을 뽑아도 양성과 음성이 완전히 갈립니다."
        raise FaultAt(
            ("score",), f"{cause} 학습에 쓰지 않은 자료의 예측이나 더 단순한 모델의 예측을 쓰세요."
        )
    threshold = question.set_threshold
    if data.threshold is None and threshold is not None and not whole.are_probabilities:
        raise FaultAt(
            (), "점수가 0과 1 사이의 확률이 아닙니다. 양성으로 예측할 기준을 threshold에 적으세요."
        )
    if threshold is not None and not min(whole.floats) < threshold <= max(whole.floats):
        cause = f"임계값 {float(threshold):g}에서는 예측이 모두 같습니다 (점수: {min(whole.floats):g}~{max(whole.floats):g})."
        raise FaultAt(
            ("threshold",) if data.threshold is not None else (),
            f"{cause} threshold를 그 사이의 값으로 적으세요.",
        )
