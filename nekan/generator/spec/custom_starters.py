"""How the editor begins a teacher's own question. Each start can be printed as it is."""

from nekan.generator.spec.labels import Label, Starter

_PROMPT = "물음을 적으세요."
_CHOICE = {
    "prompt": _PROMPT,
    "options": ["첫째 선택지", "둘째 선택지", "셋째 선택지"],
    "answer": "1",
}
_FOR_FORMULAS = (
    *("variables", "require", "steps", "misconceptions", "given", "ask"),
    *("difficulty", "choices", "follow_through", "partial_credit"),
)

NEW_PARTS = {
    "객관식": _CHOICE,
    "서술형": {"prompt": _PROMPT, "written": "true"},
}

STARTERS = (
    Starter(
        "객관식",
        "선택지를 직접 쓰고 정답을 고른다",
        {"title": "객관식", "parts": {"choice": _CHOICE}},
        {("parts", "choice"): Label()},
        (*_FOR_FORMULAS, "decimals", "tolerance"),
    ),
    Starter(
        "수로 답하는 문제",
        "물음과 정답을 직접 쓴다. 모든 학생이 같은 문제를 받는다",
        {
            "title": "단답형",
            "steps": {"answer": {"formula": "1", "label": "답"}},
            "parts": {"answer": {"prompt": _PROMPT}},
        },
        {
            ("parts", "answer", "prompt"): Label(),
            ("steps", "answer", "formula"): Label(
                "정답", "0.75나 3/4, 1200처럼 쉼표와 단위 없이 적습니다."
            ),
            ("decimals",): Label(
                "답의 소수 자릿수",
                "정답을 이 자리까지 반올림합니다. 0.125를 그대로 받으려면 3입니다.",
            ),
            ("steps", "answer", "unit"): Label(),
            ("parts", "answer", "solution"): Label(),
        },
        _FOR_FORMULAS,
    ),
    Starter(
        "수가 바뀌는 계산 문제",
        "변수와 식을 쓰면 학생마다 다른 수로 문제와 풀이를 만든다",
        {
            "title": "계산 문제",
            "variables": {
                "전체": {"from": "100", "to": "200", "step": "10"},
                "맞힌수": {"from": "60", "to": "95"},
            },
            "text": "어느 모델이 사진 {전체}장 중 {맞힌수}장을 바르게 분류했다.",
            "steps": {"정확도": {"formula": "맞힌수 / 전체"}},
            "parts": {"정확도": {"prompt": "정확도를 구하시오."}},
        },
        hides=("difficulty",),
    ),
)
