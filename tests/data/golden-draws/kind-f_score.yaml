digests:
  default: VHSD72 P987XM P6X29P RJCHJ7 676c26fcbbdf
  choices: WT5PN7 DD6KTT HDW59G GDC2B7 d1d96bc3aae9
  decimals: P32NBH GH3BDP ZKPKQX RRQNBZ e2769afa9099
  easy: DVKSBM CF8R8T ZM6NRQ ZTSH65 b08b0f79b44e
  hard: KB833C WQNS8F KB3DMG VNHRMF c5ed71be3db4
  medical: TTW9N3 ZGK476 QJB77V G9TXJS 291a3a259f92
  sklearn: HRWVD5 GNFPCN CJFPV7 GNPFPR a9b3aebb0183
  ask mean: SJJDR5 B3WR5V WJDGBH Z972JV 9b93fb421a23
  ask mean, choices: FSB8BM GJ48ZQ Z9CCM7 PQ26KD 91724912ae44
  ask f1: S8WP9P XWP6W9 P9XNV2 JHCZKH b807d99583f0
  ask f1, choices: WR7G96 B4FVWR Z2QTF8 T96WK9 87ab04cbcb09
  ask gap: CHC49X Z8NG5K JP7S2W TVQ4H6 0ed7dd76fcef
  ask gap, choices: JX925F KVWVP5 RRFMSB V9ZZ55 1ca7911d6f75
  ask f2: HT723X W6PTVD K2KS4B M9HX6F eca9d159a515
  ask f2, choices: S7FCPN TTCK72 FZN847 QDCF5X b1bc5cac7ef6
  ask f05: HPMJXG TVBTVP CHPMTX BPR95F f543c8d2df43
  ask f05, choices: RQQ5P5 M8TQ45 XDK6DS PBH7MH 914a6ae7070f
  ask best: BPS4C7 MNMNQP M8J6CX K8KC99 a8e08b936cc2
  ask best, choices: Z8K4VC VFW524 XJH36J TRJXVZ baff383c9b46
first default draw:
  question: f_score-r6ph
  code: XW8RNCRD
  title: 질병 검사
  intent: F1 점수가 조화평균임을 알고, 산술평균과의 차이를 설명할 수 있다.
  scene:
  - Text:
      text: 질병 검사에서 어느 검사의 정밀도(precision)는 0.88, 재현율(recall)은 0.22이다.
  parts:
  - Part:
      name: mean
      prompt: 정밀도와 재현율의 산술평균을 구하시오.
      form: number
      key: 0
  - Part:
      name: f1
      prompt: F1 점수를 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: precision
      formula: '0.88'
      label: 정밀도
      domain: ratio
  - Step:
      name: recall
      formula: '0.22'
      label: 재현율
      domain: ratio
  - Step:
      name: mean
      formula: (precision + recall) / 2
      label: 산술평균
      domain: ratio
      why: 두 값을 더해 2로 나눈다.
      meaning: 산술평균은 한쪽이 낮아도 다른 쪽이 높으면 그만큼 메워진다.
  - Step:
      name: f1
      formula: 2 * precision * recall / (precision + recall)
      label: F1
      domain: ratio
      why: F1 점수는 정밀도와 재현율의 **조화평균**이다.
      meaning: 조화평균은 두 값 중 작은 쪽에 가까우므로, 둘 다 높아야 F1 점수가 높다.
  - Step:
      name: gap
      formula: mean - f1
      label: 차
      domain: ratio
      meaning: 정밀도와 재현율의 차이가 클수록 두 평균의 차이도 크다.
  misconceptions:
  - Misconception:
      id: f1-arithmetic-mean
      title: F1에서 산술평균을 구함
      diagnosis: 정밀도와 재현율의 산술평균을 구한 것 같습니다.
      advice: F1은 정밀도와 재현율의 조화평균입니다. 식을 다시 확인하세요.
      reteach: F1이 ‘정밀도와 재현율의 조화평균’임을 말로 먼저 쓰고, 그 말을 식으로 옮기게 해 보세요.
      overrides:
      - - f1
        - (precision + recall) / 2
      parts:
      - f1
  - Misconception:
      id: f1-no-factor
      title: F1에서 2를 곱하지 않음
      diagnosis: 분자에 2를 곱하지 않은 것 같습니다.
      advice: F1은 정밀도와 재현율의 조화평균입니다. 식을 다시 확인하세요.
      reteach: F1이 ‘정밀도와 재현율의 조화평균’임을 말로 먼저 쓰고, 그 말을 식으로 옮기게 해 보세요.
      overrides:
      - - f1
        - precision * recall / (precision + recall)
      parts:
      - f1
  - Misconception:
      id: f1-geometric-mean
      title: F1에서 기하평균을 구함
      diagnosis: 정밀도와 재현율의 기하평균을 구한 것 같습니다.
      advice: F1은 정밀도와 재현율의 조화평균입니다. 식을 다시 확인하세요.
      reteach: F1이 ‘정밀도와 재현율의 조화평균’임을 말로 먼저 쓰고, 그 말을 식으로 옮기게 해 보세요.
      overrides:
      - - f1
        - sqrt(precision * recall)
      parts:
      - f1
  - Misconception:
      id: mean-as-harmonic
      title: 산술평균 대신 조화평균을 구함
      diagnosis: 조화평균(F1 점수)을 구한 것 같습니다.
      advice: 산술평균은 두 값의 합을 2로 나눈 값입니다.
      reteach: 정밀도 0.9, 재현율 0.1처럼 치우친 예에서 산술평균과 조화평균을 수직선에 찍게 해 보세요.
      overrides:
      - - mean
        - 2 * precision * recall / (precision + recall)
      parts:
      - mean
  - Misconception:
      id: mean-not-halved
      title: 2로 나누지 않음
      diagnosis: 두 값을 더하기만 한 것 같습니다.
      advice: 산술평균은 두 값의 합을 2로 나눈 값입니다.
      reteach: 정밀도 0.9, 재현율 0.1처럼 치우친 예에서 산술평균과 조화평균을 수직선에 찍게 해 보세요.
      overrides:
      - - mean
        - precision + recall
      parts:
      - mean
  - Misconception:
      id: mean-as-product
      title: 두 값을 곱함
      diagnosis: 두 값을 곱한 것 같습니다.
      advice: 산술평균은 두 값의 합을 2로 나눈 값입니다.
      reteach: 정밀도 0.9, 재현율 0.1처럼 치우친 예에서 산술평균과 조화평균을 수직선에 찍게 해 보세요.
      overrides:
      - - mean
        - precision * recall
      parts:
      - mean
  decimals: 2
  answers:
    mean:
      key: '0.55'
      exact: 11/20
      mistakes:
        mean-as-harmonic: '0.352'
        mean-not-halved: '1.1'
        mean-as-product: '0.1936'
    f1:
      key: '0.35'
      exact: 44/125
      mistakes:
        f1-arithmetic-mean: '0.55'
        f1-no-factor: '0.176'
        f1-geometric-mean: '0.44'
