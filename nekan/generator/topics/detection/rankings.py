"""Detections in order of confidence, and the average precision of such a ranking."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import ceil
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from nekan.generator.draw.streams import Stream
from nekan.generator.mistakes import Miscount
from nekan.generator.numeric_steps import count_step
from nekan.generator.questions import Redraw
from nekan.generator.spec.fields import Settings, whole
from nekan.generator.spec.labels import Label
from nekan.generator.topics.case_lists import Flag, Series, case_tables, numbering
from nekan.model.blocks import Note, Table
from nekan.model.steps import Misconception, Step
from nekan.model.subject.metrics import METRICS

MAX_DETECTIONS = 100
_TERMS_ON_A_LINE = 4
_TERMS_IN_BRACKETS = 25

Interpolation = Literal["all", "eleven", "none"]

AP_DEFINITIONS: dict[Interpolation, Note] = {
    "all": Note(
        "AP는 TP인 순위마다 보간 정밀도를 구해 더한 뒤 **실제 물체의 수**로 나눈 값이다(모든 점 보간). "
        "보간 정밀도는 그 순위와 그 뒤 순위의 정밀도 중 가장 큰 값이다."
    ),
    "eleven": Note(
        "AP는 재현율 0, 0.1, …, 1에서의 보간 정밀도 11개를 평균한 값이다(11점 보간). "
        "보간 정밀도는 재현율이 그 값 이상인 순위의 정밀도 중 가장 큰 값이고, 그런 순위가 없으면 0이다."
    ),
    "none": Note(
        "AP는 TP인 순위마다 그 순위까지의 정밀도를 구해 더한 뒤 **실제 물체의 수**로 나눈 값이다(보간하지 않음)."
    ),
}

_OVER_FOUND = Misconception(
    "ap-over-found",
    "찾은 물체의 수로 나눔",
    "실제 물체의 수가 아니라 찾은 물체(TP)의 수로 나눈 것 같습니다.",
    "끝내 찾지 못한 물체도 분모에 들어갑니다. 그만큼 재현율이 1에 못 미칩니다.",
    "정밀도-재현율 곡선을 그려, 놓친 물체만큼 오른쪽이 비어 있는 것을 보여 주세요.",
)
_OVER_DETECTIONS = Misconception(
    "ap-over-detections",
    "탐지의 수로 나눔",
    "실제 물체의 수가 아니라 탐지의 수로 나눈 것 같습니다.",
    "TP가 하나 나올 때마다 재현율은 ‘1 ÷ 실제 물체의 수’만큼 늘어납니다.",
    "정밀도-재현율 곡선 아래를 폭이 같은 직사각형으로 나누고, 그 폭을 말하게 해 보세요.",
)
_OTHER_INTERPOLATION = Misconception(
    "ap-interpolation",
    "보간 방법을 따르지 않음",
    "정밀도를 문제에서 정한 것과 다른 방법으로 보간했거나, 보간을 빠뜨린 것 같습니다.",
    "AP는 보간 방법에 따라 값이 달라집니다. 문제의 정의를 다시 읽어 보세요.",
    "정밀도의 표를 오른쪽 끝에서부터 읽으며 그때까지의 최댓값을 적게 하고, 보간 전과 견주어 보세요.",
)
_LAST_PRECISION = Misconception(
    "ap-last-precision",
    "전체의 정밀도를 구함",
    "순위를 따지지 않고 모든 탐지의 정밀도를 구한 것 같습니다.",
    "AP는 순위마다 구한 정밀도로 계산합니다. 맞힌 탐지가 앞에 올수록 커집니다.",
    "TP의 수는 같고 순서만 다른 두 목록의 AP를 견주게 해 보세요.",
)


class Ranking(NamedTuple):
    """`hits` says of each detection, by descending confidence, whether it is a TP."""

    objects: int
    hits: Sequence[bool]

    def found(self) -> list[int]:
        return list(accumulate(map(int, self.hits)))

    def precisions(self) -> list[Fraction]:
        return [Fraction(found, rank) for rank, found in enumerate(self.found(), 1)]

    def peaks(self) -> list[int]:
        """For each index, the last one from there on that has the highest precision."""
        precisions = self.precisions()
        peaks = list(range(len(precisions)))
        for index in reversed(peaks[:-1]):
            if precisions[peaks[index + 1]] >= precisions[index]:
                peaks[index] = peaks[index + 1]
        return peaks

    def terms(self, interpolation: Interpolation) -> Counter[int]:
        """How many times AP's sum takes the precision at each index."""
        at_hits = [index for index, hit in enumerate(self.hits) if hit]
        if interpolation == "none":
            return Counter(at_hits)
        if interpolation == "all":
            peaks = self.peaks()
            return Counter(peaks[index] for index in at_hits)
        return Counter(index for index in self.at_tenths() if index is not None)

    def at_tenths(self) -> list[int | None]:
        """For recalls of 0, 0.1, …, 1, the index whose precision stands there. None if it is not reached."""
        at_hits, peaks = [index for index, hit in enumerate(self.hits) if hit], self.peaks()
        needed = (max(1, ceil(tenth * self.objects / 10)) for tenth in range(11))
        return [peaks[at_hits[count - 1]] if count <= len(at_hits) else None for count in needed]

    def total(self, interpolation: Interpolation) -> Fraction:
        precisions = self.precisions()
        terms = self.terms(interpolation).items()
        return sum((times * precisions[index] for index, times in terms), Fraction(0))

    def ap(self, interpolation: Interpolation) -> Fraction:
        return self.total(interpolation) / (11 if interpolation == "eleven" else self.objects)

    def ap_written(self, interpolation: Interpolation) -> Fraction | str:
        """A short one as its sum, so that a mistake can be printed as someone's working."""
        found, counted = self.found(), self.terms(interpolation)
        terms = [f"{found[index]} / {index + 1}" for index in counted]
        if not 0 < len(terms) <= 2 * _TERMS_ON_A_LINE:
            return self.ap(interpolation)
        pairs = zip(counted.values(), terms, strict=True)
        total = " + ".join(term if times == 1 else f"{times} * ({term})" for times, term in pairs)
        return f"({total}) / {11 if interpolation == 'eleven' else self.objects}"


class GivenRanking(Settings):
    objects: Annotated[int, whole(1, 10**6), Label("실제 물체의 수")]
    hits: Annotated[
        Series[Flag],
        Field(min_length=1, max_length=MAX_DETECTIONS),
        Label("탐지마다 맞았는지", "신뢰도가 높은 것부터, TP는 1, FP는 0으로 적습니다."),
    ]

    @model_validator(mode="after")
    def _enough_objects(self) -> Self:
        if sum(self.hits) > self.objects:
            raise ValueError(
                f"hits에 1이 {sum(self.hits)}개인데 물체(objects)는 {self.objects}개뿐입니다. "
                "같은 물체를 또 찾은 탐지는 0으로 적으세요."
            )
        return self

    def ranking(self) -> Ranking:
        return Ranking(self.objects, self.hits)


def draw_ranking(rng: Stream, fewest: int, most: int, *, dips: bool) -> Ranking:
    """A ranking that misses some object. With `dips`, interpolation changes its AP."""
    for _ in range(100):
        hits = [rng.chance(85 if rank == 0 else 55) for rank in range(rng.integer(fewest, most))]
        ranking = Ranking(sum(hits) + rng.integer(1, 3), hits)
        if 2 <= sum(hits) < len(hits) != ranking.objects and (
            not dips or ranking.ap("all") - ranking.ap("none") > Fraction(3, 200)
        ):
            return ranking
    raise Redraw("보간하면 AP가 달라져야 한다")


def numerator(terms: Sequence[str], name: str, label: str) -> tuple[tuple[Step, ...], str]:
    """A sum to be divided. A long one gets a step of its own, because a fraction cannot wrap."""
    if len(terms) <= _TERMS_ON_A_LINE:
        return (), "+".join(terms) or "0"
    # `a+b+c+…` nests one level for each term. Brackets keep it under the formula depth limit.
    starts = range(0, len(terms), _TERMS_IN_BRACKETS)
    total = "+".join(f"({'+'.join(terms[start : start + _TERMS_IN_BRACKETS])})" for start in starts)
    return (Step(name, total, label, "number"),), name


def ap_steps(
    ranking: Ranking, interpolation: Interpolation, suffix: str = "", label: str = "AP"
) -> tuple[Step, ...]:
    """The steps to `ap` + `suffix`. Each precision is a step, so that a student may round it."""
    found = ranking.found()
    steps = [count_step(f"objects{suffix}", ranking.objects, "실제 물체 수")]
    terms = []
    for index, times in ranking.terms(interpolation).items():
        tp, rank, precision = (f"{stem}{suffix}_{index + 1}" for stem in ("tp", "rank", "p"))
        steps += [
            count_step(tp, found[index], "누적 TP"),
            count_step(rank, index + 1, "순위", ""),
            Step(precision, f"{tp} / {rank}", f"{index + 1}위 정밀도"),
        ]
        terms.append(precision if times == 1 else f"{times}*{precision}")
    summing, total = numerator(terms, f"sum{suffix}", "정밀도의 합")
    eleven = interpolation == "eleven"
    ap = Step(
        f"ap{suffix}",
        f"({total}) / {11 if eleven else f'objects{suffix}'}",
        label,
        why=_eleven_counted(ranking)
        if eleven
        else f"TP마다 {'보간 ' if interpolation == 'all' else ''}정밀도를 하나씩 더하고, "
        f"**실제 물체** {{objects{suffix}}}개로 나눈다.",
        term="ap",
    )
    return (*steps, *summing, ap)


def _eleven_counted(ranking: Ranking) -> str:
    places = [
        f"{index + 1}위 정밀도가 {times}곳" for index, times in ranking.terms("eleven").items()
    ]
    if unreached := ranking.at_tenths().count(None):
        places.append(f"0이 {unreached}곳")
    return f"재현율 11곳의 보간 정밀도는 {', '.join(places)}이다. 이를 모두 더해 11로 나눈다."


def ap_miscounts(
    ranking: Ranking, interpolation: Interpolation, suffix: str = ""
) -> list[Miscount]:
    name, found = f"ap{suffix}", sum(ranking.hits)
    if not found:
        return []
    other: Interpolation = "none" if interpolation == "all" else "all"
    return [
        (_OVER_FOUND, {name: Ranking(found, ranking.hits).ap_written(interpolation)}),
        (_OTHER_INTERPOLATION, {name: ranking.ap_written(other)}),
        (
            _OVER_DETECTIONS,
            {name: Ranking(len(ranking.hits), ranking.hits).ap_written(interpolation)},
        ),
        (_LAST_PRECISION, {name: ranking.precisions()[-1]}),
    ]


def verdicts(ranking: Ranking) -> list[str]:
    return ["TP" if hit else "FP" for hit in ranking.hits]


def precision_tables(
    ranking: Ranking, interpolation: Interpolation, caption: str = "", numbers: Sequence[str] = ()
) -> tuple[Table, ...]:
    """The solution's table. `numbers` are those of the detections on the worksheet."""
    found = ranking.found()
    precisions = [f"{count}/{rank}" for rank, count in enumerate(found, 1)]
    rows: dict[str, Sequence[str]] = {
        "순위": numbering(len(found)),
        "탐지 번호": numbers,
        "판정": verdicts(ranking),
        METRICS["recall"].label: [f"{count}/{ranking.objects}" for count in found],
        METRICS["precision"].label: precisions,
    }
    if interpolation == "all":
        peaks = zip(ranking.peaks(), ranking.hits, strict=True)
        rows["보간 정밀도"] = [precisions[peak] if hit else "" for peak, hit in peaks]
    at_hits = [index for index, hit in enumerate(ranking.hits) if hit]
    tables = case_tables({head: row for head, row in rows.items() if row}, caption, at_hits)
    if interpolation != "eleven":
        return tables
    tenths = ranking.at_tenths()
    levels: dict[str, Sequence[str]] = {
        METRICS["recall"].label: [f"{tenth / 10:g}" for tenth in range(11)],
        "순위": ["없음" if index is None else str(index + 1) for index in tenths],
        "보간 정밀도": ["0" if index is None else precisions[index] for index in tenths],
    }
    lead = f"{caption} 11점 보간: 재현율이 그 값 이상인 순위 중 정밀도가 가장 높은 것".strip()
    return (*tables, *case_tables(levels, lead))
