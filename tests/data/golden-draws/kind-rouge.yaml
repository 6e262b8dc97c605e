digests:
  default: Q7CMMJ WD9HW3 NNN3B2 FV34SZ 6c7469bcf3e6
  choices: F7MHFB K2CQKN N89QR6 V7MGCS 205a39c06ef2
  decimals: PRGM8C PT4NZ5 SVJF8Z D7HHTH f28a1ffdb0e7
  easy: DF962J WMF5P7 GH88BQ SN4P8D 7f15fdd9b159
  hard: NGZ9Q9 G9NCR9 GP5QPH QMB7RP d2fc959bf572
  ask rouge1_recall: FH2WTB SWXPZP DXQTWM JG522M 1dbc4ab06c62
  ask rouge1_recall, choices: RWN572 PQSN4J KS8NKW XPF3Z4 179be61ccab8
  ask rouge1_precision: PKK8TC XQWC4C K62PGP HBFCSS b033e66e0b21
  ask rouge1_precision, choices: M6CPX8 F6HMGK SQ8FFT D7SKT2 6d4558dd2194
  ask rouge1_f1: RJNNDZ RKN6KN FMCGZT CGGPGV c9c488b3744e
  ask rouge1_f1, choices: RPQCKT K6TVM4 SBVPZ5 XSP462 74f80a65b8b3
  ask rouge2_recall: HBQSD6 J4T9S6 K46GCB N9VD2V 2265dfc83e27
  ask rouge2_recall, choices: B6DRHB D52SXT BK2JNG NTGVTK 2e837a706227
  ask rouge2_precision: GTQBF3 T79GQ8 XFHCH2 QT7C8S f4923354c3f4
  ask rouge2_precision, choices: D8KH72 VTD6RN PTRBP5 NN3RK2 7d19cd75006e
  ask rouge2_f1: TT4VGW S22WSP CM2DTX MFPX5D fdaac137c0f3
  ask rouge2_f1, choices: CSFFR7 NQZ92S GK58FN Z68JJN ceae64334cc9
  ask lcs: SJVS9N M23WBC QW66N8 KD6PSX 3e403373d1b3
  ask lcs, choices: W8GDP3 N6M67R K4GR7F NBTVBP ace2c82e7700
  ask rougel_recall: T2F82V MX85ZV P6SHRF TWTTTN 7aad391c3402
  ask rougel_recall, choices: N6BNJQ N4QBZ5 H88JVC QT3CNV 8a1887e1af78
  ask rougel_precision: ZJX28T TJ5V6P JWZWVC Q878KP 427a155eb64f
  ask rougel_precision, choices: KRXCXN G4G4CX ZQ3DCD TMHX7T 776dac898c08
  ask rougel_f1: DSNNKD MGR6ZQ BXPBJ4 WSPV4F f26c4158f189
  ask rougel_f1, choices: FWK5GM WZQW38 J6ZFNW WND288 f3c9f3a3763b
first default draw:
  question: rouge-rw87
  code: WKMNC58D
  title: '요약: ROUGE'
  intent: 참조 문장의 내용을 후보가 얼마나 담았는지 n-gram과 LCS로 잴 수 있다.
  scene:
  - Text:
      text: 모델이 쓴 요약문(후보)을 사람이 쓴 요약문(참조)과 비교한다.
  - Tokens:
      rows:
      - - 참조
        - - Span:
              text: 지난
              style: plain
          - Span:
              text: 주말에
              style: plain
          - Span:
              text: 마을
              style: plain
          - Span:
              text: 주민들은
              style: plain
          - Span:
              text: 강가
              style: plain
          - Span:
              text: 공원에
              style: plain
          - Span:
              text: 어린
              style: plain
          - Span:
              text: 벚나무
              style: plain
          - Span:
              text: 이십
              style: plain
          - Span:
              text: 그루를
              style: plain
          - Span:
              text: 옮겨
              style: plain
          - Span:
              text: 심었다
              style: plain
      - - 후보
        - - Span:
              text: 마을
              style: plain
          - Span:
              text: 주민들은
              style: plain
          - Span:
              text: 지난
              style: plain
          - Span:
              text: 토요일에
              style: plain
          - Span:
              text: 벚나무
              style: plain
          - Span:
              text: 이십
              style: plain
          - Span:
              text: 그루를
              style: plain
          - Span:
              text: 옮겨
              style: plain
          - Span:
              text: 심었다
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
      formula: '8'
      label: 겹치는 1-gram 수
      domain: count
      unit: 개
      most: '9'
  - Step:
      name: candidate1
      formula: '9'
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
      formula: '5'
      label: 겹치는 2-gram 수
      domain: count
      unit: 개
      most: '9'
  - Step:
      name: candidate2
      formula: '8'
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
      most: '9'
  - Step:
      name: candidate
      formula: '9'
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
        - '9'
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
        - '5'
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
        - '8'
      parts:
      - rougel_recall
  working:
  - Text:
      text: 참조에서 후보와 겹치는 것을 색칠하면 다음과 같다.
  - Tokens:
      rows:
      - - 1-gram
        - - Span:
              text: 지난
              tag: 일치
              style: marked
          - Span:
              text: 주말에
              style: plain
          - Span:
              text: 마을
              tag: 일치
              style: marked
          - Span:
              text: 주민들은
              tag: 일치
              style: marked
          - Span:
              text: 강가
              style: plain
          - Span:
              text: 공원에
              style: plain
          - Span:
              text: 어린
              style: plain
          - Span:
              text: 벚나무
              tag: 일치
              style: marked
          - Span:
              text: 이십
              tag: 일치
              style: marked
          - Span:
              text: 그루를
              tag: 일치
              style: marked
          - Span:
              text: 옮겨
              tag: 일치
              style: marked
          - Span:
              text: 심었다
              tag: 일치
              style: marked
      - - 2-gram
        - - Span:
              text: 지난 주말에
              style: plain
          - Span:
              text: 주말에 마을
              style: plain
          - Span:
              text: 마을 주민들은
              tag: 일치
              style: marked
          - Span:
              text: 주민들은 강가
              style: plain
          - Span:
              text: 강가 공원에
              style: plain
          - Span:
              text: 공원에 어린
              style: plain
          - Span:
              text: 어린 벚나무
              style: plain
          - Span:
              text: 벚나무 이십
              tag: 일치
              style: marked
          - Span:
              text: 이십 그루를
              tag: 일치
              style: marked
          - Span:
              text: 그루를 옮겨
              tag: 일치
              style: marked
          - Span:
              text: 옮겨 심었다
              tag: 일치
              style: marked
      - - LCS
        - - Span:
              text: 지난
              style: plain
          - Span:
              text: 주말에
              style: plain
          - Span:
              text: 마을
              tag: 일치
              style: marked
          - Span:
              text: 주민들은
              tag: 일치
              style: marked
          - Span:
              text: 강가
              style: plain
          - Span:
              text: 공원에
              style: plain
          - Span:
              text: 어린
              style: plain
          - Span:
              text: 벚나무
              tag: 일치
              style: marked
          - Span:
              text: 이십
              tag: 일치
              style: marked
          - Span:
              text: 그루를
              tag: 일치
              style: marked
          - Span:
              text: 옮겨
              tag: 일치
              style: marked
          - Span:
              text: 심었다
              tag: 일치
              style: marked
  decimals: 2
  answers:
    rouge1_recall:
      key: '0.67'
      exact: 2/3
      mistakes:
        swapped-denominators: '0.888888889'
    rouge2_recall:
      key: '0.45'
      exact: 5/11
      mistakes:
        swapped-denominators: '0.625'
        words-as-ngrams: '0.416666667'
    rougel_recall:
      key: '0.58'
      exact: 7/12
      mistakes:
        swapped-denominators: '0.777777778'
        rouge-contiguous: '0.416666667'
        rouge-any-order: '0.666666667'
