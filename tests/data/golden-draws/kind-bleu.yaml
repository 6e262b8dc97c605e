digests:
  default: CVZVJC V4QQH3 NSFJZ9 NJDRNJ a14f9c0b7967
  choices: TPGBDB H76BW6 MP9ZVP TW692C 5ac23943027e
  decimals: TSVVJ7 KD5884 K3K9GT MJTJM7 f46377ff7dab
  easy: F5B2GQ Q8BTCC BM2PGV GFJMBK e617c1052617
  hard: R5NMB8 JT8WFK SDV4K8 N2BFNR 2f2948552653
  ask p1: RVBDJM MNPNSR BBS77G KDK74T 5a412a22a0ab
  ask p1, choices: MBQH8D M9FDMC J8MJNQ H8GJQ4 fa8b458c5a59
  ask p2: KXHSCF RKVGDX TC8483 N8Z4QC a2592dfedbb2
  ask p2, choices: R7JJWP NKPP5J M87QXP XVKMRM d85b9e5d430f
  ask p3: FTRJZZ JJNQF8 J75J45 ZT6KBH 0a211571b6df
  ask p3, choices: ZKFHKS ZT2BC4 H3G4FT J3V55H 2c48c22ebabf
  ask p4: FZ878P H26P65 NPTT3H MNWB6H 778f6a15a4cd
  ask p4, choices: THPGBN Q8939B F7WJT2 P64JJK acf8cee13086
  ask bp: RK398X M2T2FH HBKXFQ WVPS8Q 74176c5020af
  ask bp, choices: DTK5KG D7QSXW DSG5X5 DTHCJJ 758352821d9f
  ask bleu1: CQ5R2P R92V9C CQNDHR W3G6CB bf55a7b232d9
  ask bleu1, choices: NQF3DJ R2T9DH NWMRC6 JQJ7MZ 3a7915d7a295
  ask bleu2: JJP6K5 S3VKZG NZMWDK FW5XT8 1534693e50c7
  ask bleu2, choices: QGPP6K NVQ5J4 RX26ZD ZZJHGF daf9d12f10df
  ask bleu3: VTG5TF V64G5V DRPPQ3 XCHVGW ee2143df1068
  ask bleu3, choices: CH7S2M T2QBV5 KSX9KV KDZH4C 4341da0e152e
  ask bleu4: QDZDB5 DQP8RS ZWNGQK QS9FDN 815e3717ec77
  ask bleu4, choices: GJVKVT FZ633P VVX2BS PQHCGN 3433087d15ad
first default draw:
  question: bleu-x8j5
  code: H2CR56VZ
  title: '기계 번역: BLEU'
  intent: 횟수를 제한한 n-gram 정밀도와 길이 벌점으로 BLEU를 계산할 수 있다.
  scene:
  - Text:
      text: 모델이 번역한 문장(후보)을 사람이 번역한 문장(참조)과 비교한다.
  - Box:
      title: 원문
      lines:
      - This spring a university research team filmed a small fish in the deep sea for the first time.
  - Tokens:
      rows:
      - - 참조 1
        - - Span:
              text: 올봄에
              style: plain
          - Span:
              text: 대학
              style: plain
          - Span:
              text: 연구진은
              style: plain
          - Span:
              text: 깊은
              style: plain
          - Span:
              text: 바닷속에서
              style: plain
          - Span:
              text: 작은
              style: plain
          - Span:
              text: 물고기를
              style: plain
          - Span:
              text: 최초로
              style: plain
          - Span:
              text: 촬영했다
              style: plain
      - - 참조 2
        - - Span:
              text: 대학
              style: plain
          - Span:
              text: 연구
              style: plain
          - Span:
              text: 팀은
              style: plain
          - Span:
              text: 올해
              style: plain
          - Span:
              text: 봄에
              style: plain
          - Span:
              text: 깊은
              style: plain
          - Span:
              text: 바닷속에서
              style: plain
          - Span:
              text: 조그만
              style: plain
          - Span:
              text: 물고기를
              style: plain
          - Span:
              text: 최초로
              style: plain
          - Span:
              text: 촬영했다
              style: plain
      - - 후보
        - - Span:
              text: 올봄에
              style: plain
          - Span:
              text: 대학
              style: plain
          - Span:
              text: 연구진은
              style: plain
          - Span:
              text: 작은
              style: plain
          - Span:
              text: 잠수정으로
              style: plain
          - Span:
              text: 작은
              style: plain
          - Span:
              text: 물고기를
              style: plain
          - Span:
              text: 촬영했다
              style: plain
  - Note:
      text: 토큰은 띄어쓰기로 나누고, 글자가 모두 같아야 같은 토큰이다. n-gram은 이어진 토큰 n개이다.
  - Note:
      text: n-gram 정밀도는 후보의 n-gram 중 참조에 있는 것의 비율이다. 같은 n-gram은 그것이 가장 많이 나온 참조 문장 하나에서의 횟수까지만 인정한다(클리핑).
  - Note:
      text: 길이 벌점 BP는 c < r이면 exp(1 − r/c)이고 그 밖에는 1이다. c는 후보의 토큰 수, r은 후보와 길이가 가장 가까운 참조(둘이면 짧은 쪽)의 토큰 수이다. 계산기를 써도 된다.
  - Note:
      text: BLEU-N은 1-gram부터 N-gram까지의 정밀도의 기하평균에 BP를 곱한 값(0~1)이다. 평활화는 하지 않는다.
  parts:
  - Part:
      name: p1
      prompt: 1-gram 정밀도를 구하시오.
      form: number
      key: 0
  - Part:
      name: p2
      prompt: 2-gram 정밀도를 구하시오.
      form: number
      key: 0
  - Part:
      name: bp
      prompt: 길이 벌점(BP)을 구하시오.
      form: number
      key: 0
  - Part:
      name: bleu2
      prompt: BLEU-2를 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: matches1
      formula: '6'
      label: 인정된 1-gram 수
      domain: count
      unit: 개
  - Step:
      name: grams1
      formula: '8'
      label: 후보의 1-gram 수
      domain: count
      unit: 개
  - Step:
      name: p1
      formula: matches1 / grams1
      label: 1-gram 정밀도
      domain: ratio
      why: 분모는 **후보의 1-gram** {grams1}개이고, 그중 {matches1}개가 인정된다.
  - Step:
      name: matches2
      formula: '3'
      label: 인정된 2-gram 수
      domain: count
      unit: 개
  - Step:
      name: grams2
      formula: '7'
      label: 후보의 2-gram 수
      domain: count
      unit: 개
  - Step:
      name: p2
      formula: matches2 / grams2
      label: 2-gram 정밀도
      domain: ratio
      why: 분모는 **후보의 2-gram** {grams2}개이고, 그중 {matches2}개가 인정된다.
  - Step:
      name: c
      formula: '8'
      label: c
      domain: count
      unit: 개
  - Step:
      name: r
      formula: '9'
      label: r
      domain: count
      unit: 개
  - Step:
      name: bp
      formula: exp(1 - r / c)
      label: BP
      domain: ratio
      why: 후보의 토큰은 {c}개, 길이가 가장 가까운 참조의 토큰은 {r}개이다. 후보가 **짧으므로** 벌점이 있다.
  - Step:
      name: bleu2
      formula: bp * sqrt(p1 * p2)
      label: BLEU-2
      domain: ratio
      why: 정밀도의 **기하평균**에 BP를 곱한다.
      meaning: BLEU는 참조와 겹치는 정도를 잴 뿐, 내용이 사실인지는 재지 않는다.
  misconceptions:
  - Misconception:
      id: no-clipping
      title: 되풀이된 말을 모두 인정함
      diagnosis: 되풀이된 n-gram을 나온 횟수만큼 모두 일치한 것으로 센 것 같습니다.
      advice: 같은 n-gram은 참조 문장에 나온 횟수까지만 인정합니다.
      reteach: 한 낱말만 되풀이한 문장이 만점을 받아도 되는지 묻고, 참조 문장의 낱말을 하나씩 지워 가며 세게 해 보세요.
      overrides:
      - - matches1
        - '7'
      parts:
      - p1
      - bleu2
  - Misconception:
      id: bleu-over-reference
      title: 참조 문장의 길이로 나눔
      diagnosis: 참조 문장의 n-gram 수로 나눈 것 같습니다.
      advice: n-gram 정밀도는 인정된 n-gram의 수를 후보 문장의 n-gram 수로 나눈 값입니다.
      reteach: 후보 문장의 n-gram을 빠짐없이 적고, 하나씩 참조 문장에서 찾아 표시하게 해 보세요.
      overrides:
      - - grams1
        - r - 0
      - - grams2
        - r - 1
      parts:
      - p1
      - p2
      - bleu2
  - Misconception:
      id: bleu-distinct
      title: 서로 다른 n-gram만 셈
      diagnosis: 되풀이된 n-gram을 분모에서도 한 번만 센 것 같습니다.
      advice: n-gram 정밀도는 인정된 n-gram의 수를 후보 문장의 n-gram 수로 나눈 값입니다.
      reteach: 후보 문장의 n-gram을 빠짐없이 적고, 하나씩 참조 문장에서 찾아 표시하게 해 보세요.
      overrides:
      - - grams1
        - '7'
      parts:
      - p1
      - bleu2
  - Misconception:
      id: words-as-ngrams
      title: n-gram의 수를 토큰 수로 셈
      diagnosis: n-gram의 수가 아니라 토큰의 수로 나눈 것 같습니다.
      advice: 토큰이 k개인 문장에서 2-gram은 k − 1개, 3-gram은 k − 2개입니다.
      reteach: 이웃한 토큰을 호로 이어 n-gram을 모두 적고 그 수를 세게 해 보세요.
      overrides:
      - - grams2
        - '8'
      parts:
      - p2
      - bleu2
  - Misconception:
      id: bleu-no-penalty
      title: BP를 빠뜨림
      diagnosis: 후보가 짧은데도 BP를 1로 둔 것 같습니다.
      advice: BP는 후보가 참조보다 짧을 때만 1보다 작고, 그렇지 않으면 1입니다.
      reteach: 맞는 낱말 두 개만 쓴 후보의 정밀도를 구하게 하여, 왜 짧은 문장에만 벌점을 주는지 보여 주세요.
      overrides:
      - - bp
        - '1'
      parts:
      - bp
      - bleu2
  - Misconception:
      id: bleu-inverted-penalty
      title: BP의 두 길이를 바꿈
      diagnosis: BP의 식에서 r과 c를 바꿔 넣은 것 같습니다.
      advice: BP는 후보가 참조보다 짧을 때만 1보다 작고, 그렇지 않으면 1입니다.
      reteach: 맞는 낱말 두 개만 쓴 후보의 정밀도를 구하게 하여, 왜 짧은 문장에만 벌점을 주는지 보여 주세요.
      overrides:
      - - bp
        - exp(1 - c / r)
      parts:
      - bp
      - bleu2
  - Misconception:
      id: bleu-arithmetic-mean
      title: 산술평균을 구함
      diagnosis: 정밀도의 산술평균을 구한 것 같습니다.
      advice: BLEU는 n-gram 정밀도의 기하평균에 BP를 곱한 값입니다.
      reteach: 정밀도 하나가 0인 예에서 산술평균과 기하평균을 견주고, 마지막에 BP를 곱하게 해 보세요.
      overrides:
      - - bleu2
        - bp * (p1 + p2) / 2
      parts:
      - bleu2
  - Misconception:
      id: bleu-no-root
      title: 제곱근을 빠뜨림
      diagnosis: 정밀도를 곱하기만 하고 거듭제곱근을 구하지 않은 것 같습니다.
      advice: BLEU는 n-gram 정밀도의 기하평균에 BP를 곱한 값입니다.
      reteach: 정밀도 하나가 0인 예에서 산술평균과 기하평균을 견주고, 마지막에 BP를 곱하게 해 보세요.
      overrides:
      - - bleu2
        - bp * p1 * p2
      parts:
      - bleu2
  working:
  - Text:
      text: 후보의 n-gram 중 색칠한 것은 인정되고, 줄을 그은 것은 참조에 나온 횟수를 넘어 인정되지 않는다.
  - Tokens:
      rows:
      - - 1-gram
        - - Span:
              text: 올봄에
              tag: 일치
              style: marked
          - Span:
              text: 대학
              tag: 일치
              style: marked
          - Span:
              text: 연구진은
              tag: 일치
              style: marked
          - Span:
              text: 작은
              tag: 일치
              style: marked
          - Span:
              text: 잠수정으로
              style: plain
          - Span:
              text: 작은
              tag: 횟수 초과
              style: struck
          - Span:
              text: 물고기를
              tag: 일치
              style: marked
          - Span:
              text: 촬영했다
              tag: 일치
              style: marked
      - - 2-gram
        - - Span:
              text: 올봄에 대학
              tag: 일치
              style: marked
          - Span:
              text: 대학 연구진은
              tag: 일치
              style: marked
          - Span:
              text: 연구진은 작은
              style: plain
          - Span:
              text: 작은 잠수정으로
              style: plain
          - Span:
              text: 잠수정으로 작은
              style: plain
          - Span:
              text: 작은 물고기를
              tag: 일치
              style: marked
          - Span:
              text: 물고기를 촬영했다
              style: plain
  decimals: 2
  answers:
    p1:
      key: '0.75'
      exact: 3/4
      mistakes:
        no-clipping: '0.875'
        bleu-over-reference: '0.666666667'
        bleu-distinct: '0.857142857'
    p2:
      key: '0.43'
      exact: 3/7
      mistakes:
        bleu-over-reference: '0.375'
        words-as-ngrams: '0.375'
    bp:
      key: '0.88'
      exact: ''
      mistakes:
        bleu-no-penalty: '1'
        bleu-inverted-penalty: '1.11751907'
    bleu2:
      key: '0.50'
      exact: ''
      mistakes:
        no-clipping: '0.540416778'
        bleu-over-reference: '0.441248451'
        bleu-distinct: '0.534873895'
        words-as-ngrams: '0.468014658'
        bleu-no-penalty: '0.56694671'
        bleu-inverted-penalty: '0.633573759'
        bleu-arithmetic-mean: '0.520042818'
        bleu-no-root: '0.283659719'
