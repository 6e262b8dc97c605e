"""Exam specs and classes for tests."""

from nekan.classroom.roster.issuing import issue
from nekan.generator.kinds import kind_named, kind_names
from tests.builders import spec_of
from tests.lms.systems import GAON, NARAE

PEOPLE = [GAON, NARAE]
RUBRIC = [{"text": "까닭을 밝힘", "points": 2}, {"text": "예를 듦", "points": 1}]
# The written question is first, and `mixed` has parts in both sections.
QUESTIONS = (
    {
        "kind": "written",
        "id": "essay",
        "prompt": "쓰시오.",
        "solution": "까닭과 예.",
        "rubric": RUBRIC,
    },
    {
        "kind": "rates",
        "id": "mixed",
        "ask": ["precision", "recall", "f1"],
        "choices": {"recall": 5},
    },
    {"kind": "statements", "id": "claims"},
    {"kind": "rates", "id": "pair", "ask": ["accuracy", "specificity"], "choices": 5},
)
NUMBERS = ["1", "2", "3", "4", "서1", "서2(1)", "서2(2)"]


def exam_spec(*questions, **top):
    return spec_of(*(questions or QUESTIONS), **{"style": "exam", "total": 100, **top})


def exam_class(*questions, forms=2, **top):
    return issue(exam_spec(*questions, **top), PEOPLE, "exam", forms=forms)


def every_kind():
    """Each kind, asked for its first and last parts and for those that bring a figure or a box."""
    questions = []
    for name in sorted(set(kind_names()) - {"custom", "written"}):
        parts = kind_named(name).askable()
        ask = [parts[0], parts[-1], *(p for p in parts if p in ("shape", "curve", "best"))]
        questions.append({"kind": name, "ask": [*dict.fromkeys(ask)], "choices": 5})
    return questions
