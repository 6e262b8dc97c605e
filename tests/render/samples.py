"""A sheet that uses every block, every form of answer and every kind of formula."""

import re
from fractions import Fraction
from html import unescape

import pypdfium2

from nekan.model.blocks import (
    Box,
    Dot,
    Drawing,
    Label,
    Line,
    Matrix,
    Note,
    Rect,
    Span,
    Table,
    Text,
    Tokens,
)
from nekan.model.steps import Misconception, Step
from nekan.model.variants import Option, Part, Scheme, Sheet, Tolerance, Variant

DRAWING = Drawing(
    70,
    36,
    (
        Line(((5, 30), (5, 18), (30, 8), (60, 8), (60, 30)), "bold", "light"),
        Line(((5, 30), (60, 8)), "dashed"),
        Rect(40, 16, 12, 10, "solid", "dark"),
        Dot(30, 8),
        Dot(5, 18, fill="white"),
        Label(30, 4, "임계값 <0.5>"),
        Label(60, 33, "FPR", "end", bold=True),
    ),
    '곡선과 "점" 둘',
)
MATRIX = Matrix(
    "실제",
    "예측",
    ("개", "고양이", "새", "합계"),
    ("개", "고양이", "새", "합계"),
    (
        ("11", "2", "3", "16"),
        ("4", "15", "6", "25"),
        ("7", "8", "19", "34"),
        ("22", "25", "28", "75"),
    ),
    "단위: 장",
    (("TP", "FN", "FN", ""), ("FP", "TN", "TN", ""), ("FP", "TN", "TN", ""), ("", "", "", "")),
    totals=True,
)
SCENE = (
    Text(
        "다음은 어느 모델의 **평가 결과**이다. 옳지 __않은__ 것을 찾고, $TP / (TP + FP)$의 값을 구하자. H₀은 귀무가설이다."
    ),
    MATRIX,
    Table(
        ("사례", "A", "B"),
        (("점수", "0.9", "0.4"), ("실제", "양성", "음성")),
        "점수표",
        True,
        ((0, 1),),
    ),
    Tokens(
        (
            (
                "후보 문장",
                (Span("나는", "O"), Span("서울에", "B-LOC", "marked"), Span("간다", "O", "struck")),
            ),
            (
                "참조",
                tuple(
                    map(
                        Span,
                        [
                            "오늘",
                            "아침에",
                            "나는",
                            "친구와",
                            "함께",
                            "기차를",
                            "타고",
                            "서울에",
                            "간다",
                        ],
                    )
                ),
            ),
        )
    ),
    DRAWING,
    Box(
        "<보기>", ("ㄱ. 정밀도는 재현율보다 크다.", "ㄴ. 임계값을 낮추면 재현율은 작아지지 않는다.")
    ),
    Note("점수가 임계값 이상이면 양성이다."),
)


def data(**numbers):
    return tuple(Step(name, str(value), name.upper(), "number") for name, value in numbers.items())


def variant_of(steps, parts=None, scene=(), misconceptions=(), **rest):
    """By default the last step is asked."""
    parts = parts or (Part(steps[-1].name, "값을 구하시오."),)
    return Variant(
        "q", "test", "CODE", "제목", "의도를 확인한다.", scene, steps, parts, misconceptions, **rest
    )


def full_sheet():
    steps = (
        *data(tp=6, fp=2, fn=3, c=5, r=7),
        Step(
            "p",
            "tp / (tp + fp)",
            "정밀도",
            why="분모는 {tp + fp}개이다.",
            meaning="{p:%}이(가) 맞았다.",
        ),
        Step("q", "tp / (tp + fn)", "재현율"),
        Step("f", "2 * p * q / (p + q)", "F1", check="2 * tp / (2 * tp + fp + fn)"),
        Step("bp", "1 if c >= r else exp(1 - r / c)", "BP"),
        Step("bleu", "bp * sqrt(p * q)", "BLEU"),
        Step("n", "tp * 1000 + (fp - fn) ^ 2", "인원", "count", "명"),
        Step("u", "tp / (c - 5)", "향상도", "number"),
    )
    swapped = Misconception(
        "swap", "FP와 FN을 바꿈", "진단", "조언", "지도", (("fp", "fn"),), ("p",)
    )
    calculated = variant_of(
        steps,
        tuple(Part(name, "값을 구하시오.") for name in ("p", "f", "bleu", "n", "u")),
        SCENE,
        (swapped,),
        scheme=Scheme(Fraction(2), partial_credit=(("swap", Fraction(1, 2)),)),
    )
    numbers = tuple(Option(f"0.{n}5", misconception="swap" * (n == 6)) for n in range(4, 9))
    names = (
        "정밀도(precision)",
        "재현율(recall)",
        "특이도(specificity)",
        "정확도(accuracy)",
        "F1 점수",
    )
    chosen = variant_of(
        steps,
        (
            Part("p", "정밀도는?", "choice", numbers, 3),
            Part(
                "name",
                "알맞은 지표는?",
                "choice",
                tuple(Option(n, why=f"{n}의 설명이다.") for n in names),
            ),
            Part(
                "essay", "이유를 쓰시오.", "written", working=(Text("정밀도가 {p}이기 때문이다."),)
            ),
            Part("q", "재현율을 구하시오."),
        ),
        misconceptions=(swapped,),
        decimals=3,
        scheme=Scheme(tolerance=Tolerance(absolute=Fraction(1, 100))),
    )
    return Sheet("BCDFGH", (calculated, chosen))


def read(html):
    """The text as it is spoken or copied, with a line for each paragraph."""
    html = re.sub(r"<(style|svg).*?</\1>", "", str(html), flags=re.DOTALL)
    text = unescape(re.sub(r"<[^>]*>", "", re.sub(r"</(p|h\d|tr)>", "\n", html)))
    return "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())


def page_texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_range() for page in document]
