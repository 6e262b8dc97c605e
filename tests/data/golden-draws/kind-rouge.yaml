digests:
  default: MC2V6R V2J9KN TX7SKC F9KHRR a4f65adc6efa
  choices: N3JVX4 RQGM3B FN5XTX KCCC9X eae98f7acc6e
  decimals: X8RDQD R8QRBD DQKFKX VXW8ZC 862ad7fd0000
  easy: Q4KPZ9 HCJMRB C9ZD93 ZMD7ND 878a2355c084
  hard: B4NNF6 JKSFSX V4RCVX KDDBVZ 80ee7ff168a5
  ask rouge1_recall: R7KWD4 FVXCCC P3VX9C WS5675 c40f4b4f9573
  ask rouge1_recall, choices: SHJNBF DH3XWB QG7TVK CKFTNQ 6134e8dd6156
  ask rouge1_precision: JD6QV8 BGS7PK HCPKKR PHMB4S 277904194743
  ask rouge1_precision, choices: Z2G2WK FRBBWG XHWDXK F3V3T9 1bf412e4be9f
  ask rouge1_f1: NKZBJK RSP834 H5G46N SC2VS7 902ff79a2c6b
  ask rouge1_f1, choices: V5M9M6 VMQ6QJ QDF3VJ T4WF5P 61c2dbc0fc1f
  ask rouge2_recall: W689RD MJFTM5 KHZR4S DTRGSM 93e508d61887
  ask rouge2_recall, choices: M2KXG2 HDK4HW ZQGVG5 JMFBWQ 56cf5c556046
  ask rouge2_precision: GQVVST N6BCXJ Q3GW9T SCW63N 3191f4c7fe00
  ask rouge2_precision, choices: NZ24X8 Q4C4F7 FP9MD5 CBN6V3 6060fd16c325
  ask rouge2_f1: MF4JVX FWSWBM SRQJKF D9MH8N 32bd861cd579
  ask rouge2_f1, choices: S93ZSB FTH3XV GQXZDX MH4NVF dfc24924cb3e
  ask lcs: BJN9XB JSPZTX SW9ZSX KP8RQM c765ef67afb1
  ask lcs, choices: PJNJKN KXCZ2H P7K4NW B77X75 9549975da7b7
  ask rougel_recall: P52V35 PX522R R7ZWKQ NPDCRQ 774e08449e0c
  ask rougel_recall, choices: S43CDV WD67M7 R7SVQD FVMS42 a9ab13f7bdff
  ask rougel_precision: VDM2HB N4VHRM JT5T3C H7JNNZ 698c8fe4a7b9
  ask rougel_precision, choices: X64JC8 VPXSQ4 PWTPF4 TKFH7C 92e1fc33d62a
  ask rougel_f1: NF7ZWW JCWMQD KC5NT2 PGNHTC cf36ed8e7009
  ask rougel_f1, choices: DFT5GX TT4PR9 PNC9Z4 MMDD87 fd149bdc7f0f
first default draw:
  question: rouge-rw87
  code: DMQJFV42
  title: '요약: ROUGE'
  intent: 참조 문장의 내용을 후보가 얼마나 담았는지 n-gram과 LCS로 잴 수 있다.
  scene:
  - Text:
      text: 모델이 쓴 요약문(후보)을 사람이 쓴 요약문(참조)과 비교한다.
  - Box:
      title: 원문
      lines:
      - 밤늦게 기차에서 내린 대학생들은 그동안 택시를 타야 했다. 시는 다음 주부터 역과 대학 사이에 심야 버스를 새로 운행한다. 버스는 삼십 분마다 온다.
  - Tokens:
      rows:
      - - 참조
        - - Span:
              text: 다음
              style: plain
          - Span:
              text: 주
              style: plain
          - Span:
              text: 월요일부터
              style: plain
          - Span:
              text: 우리
              style: plain
          - Span:
              text: 시에서는
              style: plain
          - Span:
              text: 새로운
              style: plain
          - Span:
              text: 야간
              style: plain
          - Span:
              text: 버스를
              style: plain
          - Span:
              text: 삼십
              style: plain
          - Span:
              text: 분마다
              style: plain
          - Span:
              text: 운행할
              style: plain
          - Span:
              text: 예정이다
              style: plain
      - - 후보
        - - Span:
              text: 우리
              style: plain
          - Span:
              text: 시에서는
              style: plain
          - Span:
              text: 다음
              style: plain
          - Span:
              text: 주
              style: plain
          - Span:
              text: 월요일부터
              style: plain
          - Span:
              text: 역과
              style: plain
          - Span:
              text: 대학
              style: plain
          - Span:
              text: 사이에
              style: plain
          - Span:
              text: 야간
              style: plain
          - Span:
              text: 버스를
              style: plain
          - Span:
              text: 삼십
              style: plain
          - Span:
              text: 분마다
              style: plain
          - Span:
              text: 운행한다
              style: plain
  - Note:
      text: 토큰은 띄어쓰기로 나누고, 글자가 모두 같아야 같은 토큰이다. n-gram은 이어진 토큰 n개이다.
  - Note:
      text: ROUGE-N은 두 문장에 함께 나오는 N-gram을 센다. 같은 N-gram은 더 적게 나온 쪽의 횟수만큼 센다. ROUGE-L은 최장 공통 부분 수열(LCS), 곧 두 문장에 같은 순서로 나오는 가장 긴 토큰의 열을 센다. 떨어져 있어도 된다. 재현율은 참조를, 정밀도는 후보를 기준으로 한 비율이다.
  parts:
  - Part:
      name: rouge1_recall
      prompt: ROUGE-1 재현율을 구하시오.
      form: number
      key: 0
  - Part:
      name: rouge2_recall
      prompt: ROUGE-2 재현율을 구하시오.
      form: number
      key: 0
  - Part:
      name: rougel_recall
      prompt: ROUGE-L 재현율을 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: shared1
      formula: '9'
      label: 겹치는 1-gram 수
      domain: count
      unit: 개
      most: '13'
  - Step:
      name: candidate1
      formula: '13'
      label: 후보의 1-gram 수
      domain: count
      unit: 개
  - Step:
      name: reference1
      formula: '12'
      label: 참조의 1-gram 수
      domain: count
      unit: 개
  - Step:
      name: rouge1_precision
      formula: shared1 / candidate1
      label: ROUGE-1 정밀도
      domain: ratio
      why: 분모는 **후보의 1-gram** {candidate1}개이다.
      term: precision
  - Step:
      name: rouge1_recall
      formula: shared1 / reference1
      label: ROUGE-1 재현율
      domain: ratio
      why: 분모는 **참조의 1-gram** {reference1}개이다.
      term: recall
  - Step:
      name: rouge1_f1
      formula: 2 * rouge1_precision * rouge1_recall / (rouge1_precision + rouge1_recall)
      label: ROUGE-1 F1
      domain: ratio
      why: F1 점수는 정밀도와 재현율의 **조화평균**이다.
      check: 2 * shared1 / (candidate1 + reference1)
      term: f1
  - Step:
      name: shared2
      formula: '6'
      label: 겹치는 2-gram 수
      domain: count
      unit: 개
      most: '13'
  - Step:
      name: candidate2
      formula: '12'
      label: 후보의 2-gram 수
      domain: count
      unit: 개
  - Step:
      name: reference2
      formula: '11'
      label: 참조의 2-gram 수
      domain: count
      unit: 개
  - Step:
      name: rouge2_precision
      formula: shared2 / candidate2
      label: ROUGE-2 정밀도
      domain: ratio
      why: 분모는 **후보의 2-gram** {candidate2}개이다.
      term: precision
  - Step:
      name: rouge2_recall
      formula: shared2 / reference2
      label: ROUGE-2 재현율
      domain: ratio
      why: 분모는 **참조의 2-gram** {reference2}개이다.
      term: recall
  - Step:
      name: rouge2_f1
      formula: 2 * rouge2_precision * rouge2_recall / (rouge2_precision + rouge2_recall)
      label: ROUGE-2 F1
      domain: ratio
      why: F1 점수는 정밀도와 재현율의 **조화평균**이다.
      check: 2 * shared2 / (candidate2 + reference2)
      term: f1
  - Step:
      name: lcs
      formula: '7'
      label: LCS 길이
      domain: count
      why: 두 문장에 **같은 순서로** 나오는 토큰을 가장 많이 고른다.
      most: '12'
  - Step:
      name: candidate
      formula: '13'
      label: 후보의 토큰 수
      domain: count
      unit: 개
  - Step:
      name: reference
      formula: '12'
      label: 참조의 토큰 수
      domain: count
      unit: 개
  - Step:
      name: rougel_precision
      formula: lcs / candidate
      label: ROUGE-L 정밀도
      domain: ratio
      why: 분모는 **후보의 토큰** {candidate}개이다.
      term: precision
  - Step:
      name: rougel_recall
      formula: lcs / reference
      label: ROUGE-L 재현율
      domain: ratio
      why: 분모는 **참조의 토큰** {reference}개이다.
      term: recall
  - Step:
      name: rougel_f1
      formula: 2 * rougel_precision * rougel_recall / (rougel_precision + rougel_recall)
      label: ROUGE-L F1
      domain: ratio
      why: F1 점수는 정밀도와 재현율의 **조화평균**이다.
      check: 2 * lcs / (candidate + reference)
      term: f1
  misconceptions:
  - Misconception:
      id: swapped-denominators
      title: 정밀도와 재현율의 분모를 바꿈
      diagnosis: 정밀도와 재현율의 분모를 서로 바꾼 것 같습니다.
      advice: 정밀도의 분모는 모델이 내놓은 것의 수이고, 재현율의 분모는 정답에 있는 것의 수입니다.
      reteach: 모델이 내놓은 것과 정답을 겹치는 두 원으로 그리고, 어느 원으로 나누는지 말하게 해 보세요.
      overrides:
      - - rouge1_precision
        - rouge1_recall
      - - rouge1_recall
        - rouge1_precision
      - - rouge2_precision
        - rouge2_recall
      - - rouge2_recall
        - rouge2_precision
      - - rougel_precision
        - rougel_recall
      - - rougel_recall
        - rougel_precision
      parts:
      - rouge1_recall
      - rouge2_recall
      - rougel_recall
  - Misconception:
      id: words-as-ngrams
      title: n-gram의 수를 토큰 수로 셈
      diagnosis: n-gram의 수가 아니라 토큰의 수로 나눈 것 같습니다.
      advice: 토큰이 k개인 문장에서 2-gram은 k − 1개, 3-gram은 k − 2개입니다.
      reteach: 이웃한 토큰을 호로 이어 n-gram을 모두 적고 그 수를 세게 해 보세요.
      overrides:
      - - candidate2
        - '13'
      - - reference2
        - '12'
      parts:
      - rouge2_recall
  - Misconception:
      id: rouge-contiguous
      title: 이어진 부분만 셈
      diagnosis: 끊기지 않고 이어진 공통 부분만 센 것 같습니다.
      advice: 최장 공통 부분 수열은 순서만 지키면 되고, 사이에 다른 토큰이 끼어도 됩니다.
      reteach: 두 문장을 위아래로 놓고 같은 토큰을 선으로 잇되, 선이 엇갈리지 않게 가장 많이 긋게 해 보세요.
      overrides:
      - - lcs
        - '4'
      parts:
      - rougel_recall
  - Misconception:
      id: rouge-any-order
      title: 순서를 따지지 않음
      diagnosis: 순서와 관계없이 겹치는 토큰을 모두 센 것 같습니다.
      advice: 최장 공통 부분 수열은 순서만 지키면 되고, 사이에 다른 토큰이 끼어도 됩니다.
      reteach: 두 문장을 위아래로 놓고 같은 토큰을 선으로 잇되, 선이 엇갈리지 않게 가장 많이 긋게 해 보세요.
      overrides:
      - - lcs
        - '9'
      parts:
      - rougel_recall
  working:
  - Text:
      text: 참조에서 후보와 겹치는 것을 색칠하면 다음과 같다.
  - Tokens:
      rows:
      - - 1-gram
        - - Span:
              text: 다음
              tag: 일치
              style: marked
          - Span:
              text: 주
              tag: 일치
              style: marked
          - Span:
              text: 월요일부터
              tag: 일치
              style: marked
          - Span:
              text: 우리
              tag: 일치
              style: marked
          - Span:
              text: 시에서는
              tag: 일치
              style: marked
          - Span:
              text: 새로운
              style: plain
          - Span:
              text: 야간
              tag: 일치
              style: marked
          - Span:
              text: 버스를
              tag: 일치
              style: marked
          - Span:
              text: 삼십
              tag: 일치
              style: marked
          - Span:
              text: 분마다
              tag: 일치
              style: marked
          - Span:
              text: 운행할
              style: plain
          - Span:
              text: 예정이다
              style: plain
      - - 2-gram
        - - Span:
              text: 다음 주
              tag: 일치
              style: marked
          - Span:
              text: 주 월요일부터
              tag: 일치
              style: marked
          - Span:
              text: 월요일부터 우리
              style: plain
          - Span:
              text: 우리 시에서는
              tag: 일치
              style: marked
          - Span:
              text: 시에서는 새로운
              style: plain
          - Span:
              text: 새로운 야간
              style: plain
          - Span:
              text: 야간 버스를
              tag: 일치
              style: marked
          - Span:
              text: 버스를 삼십
              tag: 일치
              style: marked
          - Span:
              text: 삼십 분마다
              tag: 일치
              style: marked
          - Span:
              text: 분마다 운행할
              style: plain
          - Span:
              text: 운행할 예정이다
              style: plain
      - - LCS
        - - Span:
              text: 다음
              tag: 일치
              style: marked
          - Span:
              text: 주
              tag: 일치
              style: marked
          - Span:
              text: 월요일부터
              tag: 일치
              style: marked
          - Span:
              text: 우리
              style: plain
          - Span:
              text: 시에서는
              style: plain
          - Span:
              text: 새로운
              style: plain
          - Span:
              text: 야간
              tag: 일치
              style: marked
          - Span:
              text: 버스를
              tag: 일치
              style: marked
          - Span:
              text: 삼십
              tag: 일치
              style: marked
          - Span:
              text: 분마다
              tag: 일치
              style: marked
          - Span:
              text: 운행할
              style: plain
          - Span:
              text: 예정이다
              style: plain
  decimals: 2
  answers:
    rouge1_recall:
      key: '0.75'
      exact: 3/4
      mistakes:
        swapped-denominators: '0.692307692'
    rouge2_recall:
      key: '0.55'
      exact: 6/11
      mistakes:
        swapped-denominators: '0.5'
        words-as-ngrams: '0.5'
    rougel_recall:
      key: '0.58'
      exact: 7/12
      mistakes:
        swapped-denominators: '0.538461538'
        rouge-contiguous: '0.333333333'
        rouge-any-order: '0.75'
