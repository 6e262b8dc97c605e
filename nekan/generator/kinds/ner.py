"""Score named-entity recognition by token and by strict span."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from nekan.generator.topics import kit, text

_T = TypeVar("_T")

_STRICTLY = "엄격한 기준에서는 시작, 끝, 유형이 모두 같아야 TP입니다."
_LIST = "정답과 예측의 개체를 (시작, 끝, 유형)으로 각각 적고, 똑같은 것만 짝짓게 해 보세요."
_TABLE = "토큰마다 정답과 예측의 유형을 위아래로 적고, 둘 다 O인 토큰부터 지우게 해 보세요."

_PARTIAL = kit.Misconception(
    "ner-partial",
    "일부만 겹친 개체를 인정함",
    "경계가 틀린 개체도 맞힌 것으로 센 것 같습니다.",
    _STRICTLY,
    _LIST,
)
_ANY_TYPE = kit.Misconception(
    "ner-any-type",
    "유형이 틀린 것을 인정함",
    "유형이 틀린 것도 맞힌 것으로 센 것 같습니다.",
    "위치가 맞아도 유형이 다르면 TP가 아닙니다.",
    _LIST,
)
_CHARGED_ONCE = kit.Misconception(
    "ner-charged-once",
    "경계 오류를 한 번만 셈",
    "경계가 틀린 개체를 FP와 FN 중 한쪽에서 빠뜨린 것 같습니다.",
    "경계가 틀리면 그 예측은 FP이고, 그 정답은 FN입니다. 두 분모에 모두 들어갑니다.",
    _LIST,
)
_WITH_OUTSIDE = kit.Misconception(
    "ner-with-o",
    "O 토큰까지 셈",
    "개체가 아닌 토큰(O)까지 넣어 계산한 것 같습니다.",
    "정답과 예측이 모두 O인 토큰은 분자에도 분모에도 넣지 않습니다.",
    _TABLE,
)
_OTHER_UNIT = kit.Misconception(
    "ner-other-unit",
    "토큰 단위와 개체 단위를 바꿈",
    "토큰 단위와 개체 단위를 바꿔 계산한 것 같습니다.",
    "토큰 단위는 토큰을 하나씩 세고, 엄격한 기준은 여러 토큰으로 된 개체를 하나로 셉니다.",
    _TABLE,
)

_STRICT = kit.Overlap(
    "strict_",
    "개체 ",
    "strict_tp",
    "predicted_entities",
    "true_entities",
    "예측한 개체",
    "정답 개체",
)
_TOKEN = kit.Overlap(
    "token_", "토큰 ", "token_tp", "predicted_tokens", "true_tokens",
    "예측이 O가 아닌 토큰", "정답이 O가 아닌 토큰",
)  # fmt: skip
_Name = Literal[
    "token_tp", "token_precision", "token_recall", "token_f1",
    "strict_tp", "strict_precision", "strict_recall", "strict_f1",
]  # fmt: skip


def _as_sentences(value: object) -> object:
    """One sentence or several, each as a list or with spaces between its items."""
    if isinstance(value, str):
        return [value.split()]
    if not isinstance(value, list):
        return value
    if all(isinstance(one, str) and len(one.split()) == 1 for one in value):
        return [value]
    return [one.split() if isinstance(one, str) else one for one in value]


def _tag(tag: str) -> str:
    if not re.fullmatch(r"O|[BI]-\S{1,20}", tag):
        raise ValueError(f"태그는 O, B-유형, I-유형 중 하나여야 합니다 (적힌 값: {tag[:40]}).")
    return tag


_Sentences = Annotated[
    tuple[
        Annotated[
            tuple[_T, ...], Field(min_length=1, max_length=text.MAX_TOKENS), kit.Label(series=True)
        ],
        ...,
    ],
    Field(min_length=1, max_length=10),
    BeforeValidator(_as_sentences),
]
_Tag = Annotated[str, AfterValidator(_tag)]


class GivenTags(kit.Settings):
    tokens: Annotated[_Sentences[kit.Words] | None, kit.Label("문장의 토큰", item="문장")] = None
    truth: Annotated[
        _Sentences[_Tag], kit.Label("정답 태그", "B-PER, I-PER, O처럼 적습니다.", item="문장")
    ]
    predicted: Annotated[_Sentences[_Tag], kit.Label("예측 태그", item="문장")]

    @model_validator(mode="after")
    def _aligned(self) -> Self:
        expected = list(map(len, self.truth))
        for name, sentences in (("predicted", self.predicted), ("tokens", self.tokens)):
            if sentences and (found := list(map(len, sentences))) != expected:
                raise ValueError(
                    f"문장별 개수가 맞지 않습니다 (truth: {expected}, {name}: {found}). "
                    "토큰마다 태그를 하나씩 적으세요."
                )
        return self

    def tagged(self) -> list[text.Tagged]:
        tokens = self.tokens or [
            [f"토큰{n}" for n in kit.numbering(len(tags))] for tags in self.truth
        ]
        return [text.Tagged(*one) for one in zip(tokens, self.truth, self.predicted, strict=True)]


class Ner(kit.Question):
    label = "개체명 인식"
    summary = "개체명 인식을 토큰 단위와 엄격한 개체 단위로 채점한다"
    teaching_order = 260

    given: GivenTags | None = None
    ask: kit.Names[_Name] = ("token_precision", "token_recall", "strict_precision", "strict_recall")

    @property
    def stories(self) -> tuple[str, ...]:
        return () if self.given else text.material().entity_sentences

    @property
    def stories_told(self) -> int:
        return text.MOST_SENTENCES

    def draft(self, rng: kit.Stream) -> kit.Draft:
        sentences = self.given.tagged() if self.given else text.draw_tagged(rng, self.difficulty)
        steps = (*_token_steps(sentences), *_strict_steps(sentences))
        counts = {step.name: int(step.formula) for step in steps if step.is_data}
        if not self.given and any(
            counts[one.predicted] == counts[one.actual] or not counts[one.matched]
            for one in (_TOKEN, _STRICT)
        ):
            raise kit.Redraw("예측한 수와 정답의 수가 달라야 한다")
        units = {name.split("_")[0] for name in self.ask}
        notes = [
            "B는 개체의 첫 토큰, I는 이어지는 토큰이고, 태그가 없는 토큰은 개체가 아니다(O). "
            "모든 문장과 유형의 개수를 합쳐서 계산한다.",
        ]
        if "token" in units:
            notes.append(
                "토큰 단위: B와 I는 구별하지 않고 유형이 같으면 TP이다. O는 양성으로 세지 않는다."
            )
        if "strict" in units:
            notes.append("엄격한 기준: 개체의 시작, 끝, 유형이 모두 같아야 TP이다.")
            if self.fixed:
                notes.append("B 없이 시작한 I는 개체로 세지 않는다.")
        if 0 in counts.values():
            notes.append(f"TP가 없으면 F1 점수는 0으로 한다. {kit.ZERO_DENOMINATOR}")
        return kit.Draft(
            title="개체명 인식",
            intent="같은 예측도 토큰 단위와 개체 단위에서 점수가 다름을 알고 각각 계산할 수 있다.",
            scene=(
                kit.Text(
                    "문장에서 개체명을 찾는 모델을 평가한다. 다음은 정답 태그와 모델이 예측한 태그이다."
                ),
                *(
                    kit.Tokens(
                        (
                            _row("정답", one.tokens, one.truth),
                            _row("예측", one.tokens, one.predicted),
                        )
                    )
                    for one in sentences
                ),
                *map(kit.Note, notes),
            ),
            steps=steps,
            parts=tuple(kit.number_part(name, _title(name)) for name in self.ask),
            misconceptions=kit.miscounts(steps, _miscounts(sentences, steps)),
            working=_working(sentences, units),
        )


def _title(name: str) -> str:
    unit, rate = name.split("_")
    subject = "TP의 수" if rate == "tp" else kit.METRICS[rate].noun
    return f"{'토큰 단위로' if unit == 'token' else '엄격한 기준으로'} 채점할 때의 {subject}"


def _row(label: str, tokens: Sequence[str], tags: Sequence[str]) -> text.TokenRow:
    return label, tuple(
        kit.Span(token) if tag == text.OUTSIDE else kit.Span(token, tag, "marked")
        for token, tag in zip(tokens, tags, strict=True)
    )


def _types(sentences: Sequence[text.Tagged]) -> list[tuple[str, str]]:
    """Each token's true and predicted type, which is empty for O."""
    pairs = (pair for one in sentences for pair in zip(one.truth, one.predicted, strict=True))
    return [(truth[2:], predicted[2:]) for truth, predicted in pairs]


def _token_steps(sentences: Sequence[text.Tagged]) -> tuple[kit.Step, ...]:
    types = _types(sentences)
    hits = sum(truth == predicted != "" for truth, predicted in types)
    why = "정답과 예측의 유형이 같은 토큰을 센다. O는 세지 않는다."
    return (
        kit.Step(
            "token_tp", str(hits), "토큰 TP", "count", "개", why, most=str(len(types)), term="tp"
        ),
        kit.count_step("predicted_tokens", sum(bool(one) for _, one in types), "예측한 토큰 수"),
        kit.count_step("true_tokens", sum(bool(one) for one, _ in types), "정답 토큰 수"),
        *_TOKEN.steps(hits),
    )


def _found(
    sentences: Sequence[text.Tagged], alike: Callable[[text.Entity, text.Entity], bool]
) -> int:
    """How many true entities are `alike` to some predicted one."""
    return sum(
        any(alike(truth, guess) for guess in text.entities_in(one.predicted))
        for one in sentences
        for truth in text.entities_in(one.truth)
    )


def _strict_steps(sentences: Sequence[text.Tagged]) -> tuple[kit.Step, ...]:
    hits = _found(sentences, text.Entity.__eq__)
    predicted = sum(len(text.entities_in(one.predicted)) for one in sentences)
    actual = sum(len(text.entities_in(one.truth)) for one in sentences)
    why = "시작, 끝, 유형이 **모두** 같은 개체를 센다."
    most = "max(predicted_entities, true_entities)"
    return (
        kit.Step("strict_tp", str(hits), "개체 TP", "count", "개", why, most=most, term="tp"),
        kit.count_step("predicted_entities", predicted, "예측한 개체 수"),
        kit.count_step("true_entities", actual, "정답 개체 수"),
        *_STRICT.steps(hits),
    )


def _miscounts(sentences: Sequence[text.Tagged], steps: tuple[kit.Step, ...]) -> list[kit.Miscount]:
    types = _types(sentences)
    partly = _found(sentences, lambda one, other: one.type == other.type and one.overlaps(other))
    ragged = f"({partly} - strict_tp)"
    counts = list(zip(_TOKEN[2:5], _STRICT[2:5], strict=True))
    return [
        (_PARTIAL, {"strict_tp": partly}),
        *_TOKEN.miscounts(steps),
        *_STRICT.miscounts(steps),
        (_ANY_TYPE, {"strict_tp": _found(sentences, lambda one, other: one[:2] == other[:2])}),
        (_ANY_TYPE, {"token_tp": sum(all(pair) for pair in types)}),
        (_OTHER_UNIT, dict(counts) | {strict: token for token, strict in counts}),
        (
            _WITH_OUTSIDE,
            {
                "token_tp": sum(truth == predicted for truth, predicted in types),
                "predicted_tokens": len(types),
                "true_tokens": len(types),
            },
        ),
        (
            _CHARGED_ONCE,
            {name: f"{name} - {ragged}" for name in ("predicted_entities", "true_entities")},
        ),
    ]


def _working(sentences: Sequence[text.Tagged], units: set[str]) -> tuple[kit.Block, ...]:
    """The predictions, with each TP shaded and each FP's reason under it."""
    tokens, entities = [], []
    for one in sentences:
        for token, truth, predicted in zip(*one, strict=True):
            if predicted != text.OUTSIDE:
                hit = truth[2:] == predicted[2:]
                tokens.append(kit.Span(token, "TP" if hit else "FP", "marked" if hit else "plain"))
        actual = text.entities_in(one.truth)
        for guess in text.entities_in(one.predicted):
            words = " ".join(one.tokens[guess.start : guess.end])
            entities.append(
                kit.Span(words, _verdict(guess, actual), "marked" if guess in actual else "plain")
            )
    rows = {"token": ("토큰", tuple(tokens)), "strict": ("개체", tuple(entities))}
    shown = tuple(row for unit, row in rows.items() if unit in units and row[1])
    return (
        (kit.Text("모델이 개체라고 예측한 것을 하나씩 정답과 견준다."), kit.Tokens(shown))
        if shown
        else ()
    )


def _verdict(guess: text.Entity, actual: Sequence[text.Entity]) -> str:
    if guess in actual:
        return "TP"
    if any(guess[:2] == truth[:2] for truth in actual):
        return "FP: 유형 틀림"
    return "FP: 경계 틀림" if any(map(guess.overlaps, actual)) else "FP: 개체 아님"
