digests:
  default: F3NV5B Q8C33X RTTD32 XGPWSQ 110b7b1ffd9f
  choices: XRHQM7 SJ9SBN VNZVF5 GV39M7 e72cefe118fa
  decimals: MCDRK9 VQ3PTC VVF95G TVDSQD a215613d70a1
  easy: DNFVT5 P3W8ZC MSDSSP QX2R47 8b644b515e57
  hard: VCZS2J CMWCGX RDGQQK XQD783 bf8a1713151d
first default draw:
  question: custom-kmfb
  code: W8K5SGBF
  title: 문제
  scene:
  - Text:
      text: TP는 48개, FP는 4개이다.
  parts:
  - Part:
      name: precision
      prompt: 정밀도를 구하시오.
      form: number
      key: 0
  - Part:
      name: which
      prompt: 헛경보는?
      form: choice
      options:
      - Option:
          text: TP
      - Option:
          text: FN
      - Option:
          text: FP
      key: 2
  steps:
  - Step:
      name: tp
      formula: '48'
      label: tp
      domain: number
  - Step:
      name: fp
      formula: '4'
      label: fp
      domain: number
  - Step:
      name: precision
      formula: tp / (tp + fp)
      label: 정밀도
      domain: ratio
  misconceptions:
  - Misconception:
      id: fdr
      title: FP를 셈
      diagnosis: ‘FP를 셈’ 실수를 한 것 같습니다.
      advice: 풀이의 식과 자신이 쓴 식을 견주어 보세요.
      reteach: 바른 식과 틀린 식에 같은 수를 넣어 결과를 비교하게 해 보세요.
      overrides:
      - - precision
        - fp / (tp + fp)
      parts:
      - precision
  decimals: 2
  answers:
    precision:
      key: '0.92'
      exact: 12/13
      mistakes:
        fdr: '0.0769230769'
    which:
      key: ③
      exact: ''
      mistakes: {}
