"""Retrieval-augmented generation: precision and recall at k, and the share of supported claims."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from nekan.generator.topics import kit, text

_AT_K = kit.Remedy(
    "상위 k개 안의 관련 문서 수를, 정밀도는 k로 나누고 재현율은 전체 관련 문서 수로 나눕니다.",
    "검색 결과의 k번째 뒤에 선을 긋고, 선 밖의 관련 문서와 검색되지 않은 관련 문서를 따로 적게 해 보세요.",
)
_SUPPORT = kit.Remedy(
    "충실도는 주장이 사실인지가 아니라 검색된 문서가 뒷받침하는지를 따집니다.",
    "사실이지만 문서에 없는 주장과, 문서에 있지만 틀린 주장을 하나씩 찾게 해 보세요.",
)

_NO_CUTOFF = _AT_K.mistake(
    "rag-no-cutoff", "k에서 자르지 않음", "상위 k개가 아니라 검색 결과 전체로 계산한"
)
_OVER_LISTED = _AT_K.mistake(
    "rag-over-listed", "검색된 관련 문서로만 나눔", "검색되지 않은 관련 문서를 분모에서 빠뜨린"
)
_OVER_CORPUS = _AT_K.mistake(
    "rag-over-corpus", "전체 문서 수로 나눔", "저장된 모든 문서의 수로 나눈"
)
_TRUTH = _SUPPORT.mistake(
    "rag-truth", "사실 여부로 셈", "근거가 있는 주장이 아니라 사실인 주장을 센"
)
_BOTH = _SUPPORT.mistake(
    "rag-true-and-supported", "사실이기도 한 주장만 셈", "근거가 있는 주장 중에서 사실인 것만 센"
)
_UNSUPPORTED = _SUPPORT.mistake(
    "rag-unsupported", "근거 없는 주장의 비율을 구함", "근거가 없는 주장의 비율을 구한"
)

_Flags = Annotated[kit.Series[kit.Flag], Field(max_length=100)]
_Size = Annotated[int, kit.whole(0, 10**6)]
_Cutoff = Annotated[int, kit.whole(1, 1000)]


class GivenRag(kit.Settings):
    """`hits` says which retrieved documents are relevant, and `claims` which claims are supported."""

    hits: Annotated[
        _Flags, kit.Label("순위마다 관련 여부", "관련 있는 문서는 1, 아니면 0으로 적습니다.")
    ] = ()
    relevant: Annotated[_Size | None, kit.Label("관련 문서의 수")] = None
    k: Annotated[_Cutoff | None, kit.Label("살펴볼 순위(k)")] = None
    claims: Annotated[
        _Flags, kit.Label("주장마다 근거 여부", "근거가 있으면 1, 없으면 0으로 적습니다.")
    ] = ()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.hits and (self.relevant is None or self.relevant < sum(self.hits)):
            raise ValueError(
                f"relevant에 전체 관련 문서의 수를 적으세요. hits의 1의 개수({sum(self.hits)}) 이상이어야 합니다."
            )
        return self


class _Stage(NamedTuple):
    scene: tuple[kit.Block, ...]
    steps: tuple[kit.Step, ...]
    parts: tuple[kit.Part, ...]
    wrong: list[kit.Miscount]


class _Claim(NamedTuple):
    """`source` is the fact in the document that bears on it, if there is one."""

    said: str
    source: text.Fact | None
    is_supported: bool
    is_true: bool


class Rag(kit.Question):
    label = "RAG 평가"
    summary = "RAG의 검색을 정밀도@k와 재현율@k로, 답변을 충실도로 평가한다"
    teaching_order = 290

    given: GivenRag | None = None
    ask: kit.Names[Literal["precision_at_k", "recall_at_k", "faithfulness"]] = (
        "precision_at_k",
        "recall_at_k",
        "faithfulness",
    )

    @property
    def _retrieves(self) -> bool:
        return self.ask != ("faithfulness",)

    @model_validator(mode="after")
    def _data_suffices(self) -> Self:
        if self.given and self._retrieves and not self.given.hits:
            raise ValueError(
                "검색을 물으려면 given에 hits와 relevant를 적으세요. 아니면 ask에서 빼세요."
            )
        if self.given and "faithfulness" in self.ask and not self.given.claims:
            raise ValueError(
                "faithfulness를 물으려면 given에 claims를 적으세요. 아니면 ask에서 빼세요."
            )
        return self

    @property
    def stories(self) -> tuple[str, ...]:
        return () if self.given else tuple(text.replies())

    def draft(self, rng: kit.Stream) -> kit.Draft:
        answer = rng.story(text.replies())
        stages = []
        if self._retrieves:
            stages.append(_given_search(self.given) if self.given else self._search(rng))
        if "faithfulness" in self.ask:
            stages.append(
                _given_claims(self.given.claims) if self.given else self._claims(rng, answer)
            )
        steps = tuple(step for stage in stages for step in stage.steps)
        parts = {part.name: part for stage in stages for part in stage.parts}
        question = "질문" if self.given else f"‘{answer.question}’라는 질문"
        return kit.Draft(
            title="검색 증강 생성(RAG)",
            intent="RAG를 검색과 생성의 두 단계로 나누어, 각각에 알맞은 비율로 평가할 수 있다.",
            scene=(
                kit.Text(f"문서를 검색해 답변하는 챗봇이 {question}을 받았다."),
                *(block for stage in stages for block in stage.scene),
            ),
            steps=steps,
            parts=tuple(parts[name] for name in self.ask),
            misconceptions=kit.miscounts(steps, [one for stage in stages for one in stage.wrong]),
            working=(
                kit.Text(
                    "검색은 관련 문서를 얼마나 잘 찾았는지로, 생성은 답변이 그 문서에 근거했는지로 평가한다."
                ),
            ),
        )

    def _search(self, rng: kit.Stream) -> _Stage:
        """Relevant documents lie inside the cutoff, beyond it, and outside the list."""
        k = rng.choice(
            {"easy": (4, 5), "normal": (3, 4, 5, 6, 7), "hard": (6, 7, 8, 9)}[self.difficulty]
        )
        inside, beyond = rng.integer(k // 3 or 1, k - 1), rng.integer(1, 2)
        hits = rng.shuffled([nth < inside for nth in range(k)])
        hits += rng.shuffled([nth < beyond for nth in range(3)])
        unlisted = rng.integer(1, 3)
        relevant, corpus = inside + beyond + unlisted, 10 * rng.integer(4, 9)
        if relevant == k:
            raise kit.Redraw("k와 관련 문서의 수가 달라야 한다")
        ids = rng.sample(range(1, corpus + 1), len(hits) + unlisted)
        wanted = sorted(id for id, hit in zip(ids, hits + [True] * unlisted, strict=True) if hit)
        scene: tuple[kit.Block, ...] = (
            kit.Text(
                f"저장된 문서 {corpus}개 중 이 질문과 관련 있는 문서는 **{', '.join(map(str, wanted))}번**이고, "
                "검색 결과는 다음과 같다."
            ),
            *kit.case_tables(
                {"순위": kit.numbering(len(hits)), "문서 번호": list(map(str, ids[: len(hits)]))}
            ),
        )
        stage = _retrieval(scene, hits, relevant, k)
        over_corpus = dict.fromkeys(("precision_at_k", "recall_at_k"), f"found / {corpus}")
        return stage._replace(wrong=[*stage.wrong, (_OVER_CORPUS, over_corpus)])

    def _claims(self, rng: kit.Stream, answer: text.ChatbotReply) -> _Stage:
        """The student reads the document. Unless easy, truth and support disagree in both directions."""
        count = rng.integer(*{"easy": (4, 6), "normal": (5, 8), "hard": (7, 9)}[self.difficulty])
        supported = rng.integer(2, count - 1)
        outdated = rng.integer(1, min(2, supported - 1))
        lucky = rng.integer(1, count - supported)
        easy = self.difficulty == "easy"
        if 2 * supported == count or (lucky == outdated and not easy):
            raise kit.Redraw("근거가 있는 주장의 수와 사실인 주장의 수가 달라야 한다")
        unclaimed, *facts = rng.sample(answer.facts, count + 1)
        claims = [
            _Claim(fact.claim, fact, True, nth >= outdated)
            for nth, fact in enumerate(facts[:supported])
        ]
        for nth, fact in enumerate(facts[supported:]):
            is_distorted = nth >= lucky and fact.distorted
            said, source = (fact.distorted, fact) if is_distorted else (fact.claim, None)
            claims.append(_Claim(said, source, False, nth < lucky))
        retrieved = {unclaimed, *(claim.source for claim in claims)}
        document = " ".join(fact.document for fact in answer.facts if fact in retrieved)
        claims = rng.shuffled(claims)
        columns = 2 if easy else 3
        rows = tuple(
            (str(nth), claim.said, "맞음" if claim.is_true else "틀림")[:columns]
            for nth, claim in enumerate(claims, 1)
        )
        lead = "검색된 문서의 내용과, 챗봇의 답변을 주장 단위로 나눈 표는 다음과 같다."
        if not easy:
            lead += " 문서가 오래되어, 각 주장이 지금도 맞는지는 담당자에게 따로 물어보았다."
        scene = (
            kit.Text(lead),
            kit.Box("검색된 문서", (document,)),
            kit.Table(("번호", "답변의 주장", "담당자의 확인")[:columns], rows),
        )
        stage = _faithfulness(scene, supported, count, (_evidence(claims),))
        by_truth: list[kit.Miscount] = [
            (_TRUTH, {"supported": supported - outdated + lucky}),
            (_BOTH, {"supported": supported - outdated}),
        ]
        return stage if easy else stage._replace(wrong=by_truth + stage.wrong)


def _evidence(claims: Sequence[_Claim]) -> kit.Table:
    def found(claim: _Claim) -> str:
        if not claim.source:
            return "문서에 나오지 않는다."
        return ("" if claim.is_supported else "문서와 다르다: ") + claim.source.document

    rows = tuple(
        (str(nth), "있음" if claim.is_supported else "없음", found(claim))
        for nth, claim in enumerate(claims, 1)
    )
    return kit.Table(("번호", "근거", "문서의 내용"), rows)


def _given_search(given: GivenRag) -> _Stage:
    relevant, k = given.relevant or 0, given.k or len(given.hits)
    marks = ["있음" if hit else "없음" for hit in given.hits]
    scene: tuple[kit.Block, ...] = (
        kit.Text(
            f"이 질문과 관련 있는 문서는 모두 **{relevant:,}개**이고, 검색 결과는 다음과 같다."
        ),
        *kit.case_tables({"순위": kit.numbering(len(marks)), "관련": marks}),
    )
    return _retrieval(scene, given.hits, relevant, k)


def _retrieval(scene: tuple[kit.Block, ...], hits: Sequence[bool], relevant: int, k: int) -> _Stage:
    ranks = ", ".join(str(rank) for rank, hit in enumerate(hits[:k], 1) if hit)
    found = kit.Text(f"상위 {k}개 중 관련 문서는 {f'{ranks}위에 있다' if ranks else '없다'}.")
    steps = (
        kit.count_step("k", k, "k", most=max(k, len(hits))),
        kit.count_step("relevant", relevant, "전체 관련 문서 수"),
        kit.count_step("found", sum(hits[:k]), "찾은 관련 문서 수", most=len(hits)),
        kit.Step(
            "precision_at_k",
            kit.step_formula("precision", tp="found", predicted_positives="k"),
            f"정밀도@{k}",
            why="분모는 **상위 문서** {k}개이다.",
            meaning="상위 문서 중 {precision_at_k:%}이(가) 질문과 관련 있다.",
            term="precision",
        ),
        kit.Step(
            "recall_at_k",
            kit.step_formula("recall", tp="found", positives="relevant"),
            f"재현율@{k}",
            why="분모는 검색되지 않은 것까지 포함한 **전체 관련 문서** {relevant}개이다.",
            meaning="관련 문서 중 {recall_at_k:%}을(를) 찾아왔다." if relevant else "",
            term="recall",
        ),
    )
    note = (
        "정밀도@k는 상위 k개 안의 관련 문서 수를 k로 나눈 값이고, 재현율@k는 같은 수를 전체 관련 문서 수로 "
        "나눈 값이다."
    )
    if not relevant:
        note += f" {kit.ZERO_DENOMINATOR}"
    parts = (
        kit.Part("precision_at_k", f"정밀도@{k}을(를) 구하시오.", working=(found,)),
        kit.Part("recall_at_k", f"재현율@{k}을(를) 구하시오.", working=(found,)),
    )
    wrong: list[kit.Miscount] = [
        (kit.SWAPPED_SIDES, {"precision_at_k": "recall_at_k", "recall_at_k": "precision_at_k"}),
        (_NO_CUTOFF, {"found": sum(hits), "k": len(hits)}),
        (_OVER_LISTED, {"relevant": sum(hits)}),
    ]
    return _Stage((*scene, kit.Note(note)), steps, parts, wrong)


def _given_claims(claims: Sequence[bool]) -> _Stage:
    marks = ["있음" if supported else "없음" for supported in claims]
    tables = kit.case_tables({"주장": kit.numbering(len(marks)), "문서의 근거": marks})
    lead = kit.Text(
        "검토자가 챗봇의 답변을 주장 단위로 나누고, 검색된 문서를 읽어 다음과 같이 판정했다. "
        "표의 판정을 그대로 쓴다."
    )
    return _faithfulness((lead, *tables), sum(claims), len(claims))


def _faithfulness(
    scene: tuple[kit.Block, ...], supported: int, count: int, working: tuple[kit.Block, ...] = ()
) -> _Stage:
    note = kit.Note(
        "충실도(faithfulness)는 답변의 주장 중 검색된 문서에 근거가 있는 것의 비율이다."
    )
    steps = (
        kit.count_step("claims", count, "전체 주장 수"),
        kit.count_step("supported", supported, "근거가 있는 주장 수"),
        kit.Step(
            "faithfulness",
            "supported / claims",
            "충실도",
            why="분모는 **답변의 모든 주장** {claims}개이다. 사실인지는 따지지 않고 근거가 있는 것을 센다.",
            meaning="문서가 틀렸다면 충실한 답변도 틀릴 수 있다.",
        ),
    )
    part = kit.Part("faithfulness", "답변의 충실도를 구하시오.", working=working)
    return _Stage(
        (*scene, note), steps, (part,), [(_UNSUPPORTED, {"supported": "claims - supported"})]
    )
