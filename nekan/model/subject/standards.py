"""The 성취기준 of the 2022 curriculum under which schools teach this subject.

Each `gist` is our own summary, from others' descriptions, and not the official sentence.
"""

from typing import NamedTuple

CURRICULUM = "2022 개정"


class Standard(NamedTuple):
    area: str
    gist: str


STANDARDS = {
    "12인기02-04": Standard(
        "인공지능과 학습", "훈련 데이터로 학습시킨 모델을 테스트 데이터로 평가하기"
    ),
    "12인기04-04": Standard("인공지능 프로젝트", "성능 평가 결과를 바탕으로 프로젝트 개선하기"),
    "12데과03-05": Standard(
        "데이터 모델링과 평가", "여러 방법으로 얻은 모델의 결과를 견주어 평가하기"
    ),
    "12데과03-06": Standard("데이터 모델링과 평가", "분석 방법을 견주어 목적에 맞는 것을 적용하기"),
    "12데과04-03": Standard("데이터 과학 프로젝트", "둘 이상의 방법으로 분석하고 결과 견주기"),
    "12인수04-01": Standard("예측과 최적화", "데이터에서 구한 확률로 예측하기"),
    "12확통02-04": Standard("확률", "조건부확률로 생활 속 문제 풀기"),
}
