digests:
  default: W4SWKG DMN3J3 XBXRFH J597MB 85f97f9c5e72
  choices: GC6WVG CNMRXF DRV8R6 KS2JDQ e5c6208c7a7c
  decimals: SVZGMT CMD43M BJ82PS SPRZZ6 8df103480d0d
  easy: CTBC28 T5CNNV S9VCFM JPQSVP cee55b0df772
  hard: V44P36 KPTB8D PKVXF5 NWF4FW f91bf881a7a8
  ask p1: KF8GNK R3X8KR F897J4 GFF2X3 d5d27f28cfa2
  ask p1, choices: JKNMCN MST9PN P3QXPV XDMMNJ ed1150f3921d
  ask p2: C7Z9GX K78NN8 PKSH27 KWX3WS 74ac858ca88f
  ask p2, choices: DBPBPZ X9QXFP Q3CPPP XPRV95 3732a55a4fde
  ask p3: TW57HK VWBFPZ MH9M9S MGHPNX 246b50fde88d
  ask p3, choices: GSFSWF CC6G39 J4KC52 F2XWQP ac8f18eff2eb
  ask p4: MB4NNM VSWVVR B3JJ2K H8SPF6 12a6006bcc81
  ask p4, choices: M846D7 DSSDN5 GZTJ3W C3XWC3 d996250915b9
  ask bp: ZJMRHH X65FHJ CK2BNC CQ7BDT bfa5d8292fbb
  ask bp, choices: PMQXMD M48P2M BDZVBF CQ83XD 032c56202072
  ask bleu1: FKKZMM TZ8TZ7 QXMDCB H8NQFH 7616cc6ea4e2
  ask bleu1, choices: QG2H6G MQ6MGZ ZJWZB3 P8CNXD 0135ede67a86
  ask bleu2: MJX4V9 TM2J7X VFPKF8 KW4TJK 75e38714eac3
  ask bleu2, choices: G7HPQG PGVJ7D CKFHKJ HPX3C5 310a009463ad
  ask bleu3: XK9X38 ZSTWMG JBQWWH RN4T6C ecd23c41b4ef
  ask bleu3, choices: FZSCZH JPDRSJ N2HQMC NCSPWV ab3c2df74153
  ask bleu4: R57WMN GB23QR G45PQG WH24H5 d35d960ca689
  ask bleu4, choices: PVVHPG M646SG RSZ9TT JZTTWZ 5a28a2ac0071
first default draw:
  question: bleu-x8j5
  code: V6RKPPTW
  title: '기계 번역: BLEU'
  intent: 횟수를 제한한 n-gram 정밀도와 길이 벌점으로 BLEU를 계산할 수 있다.
  scene:
  - Text:
      text: 모델이 번역한 문장(후보)을 사람이 번역한 문장(참조)과 비교한다.
  - Box:
      title: 원문
      lines:
      - This winter, a family of otters returned to the now clean city stream for the first time in ten years.
  - Tokens:
      rows:
      - - 참조 1
        - - Span:
              text: 이번
              style: plain
          - Span:
              text: 겨울에
              style: plain
          - Span:
              text: 수달
              style: plain
          - Span:
              text: 한
              style: plain
          - Span:
              text: 가족이
              style: plain
          - Span:
              text: 물이
              style: plain
          - Span:
              text: 맑아진
              style: plain
          - Span:
              text: 도심의
              style: plain
          - Span:
              text: 하천으로
              style: plain
          - Span:
              text: 십
              style: plain
          - Span:
              text: 년
              style: plain
          - Span:
              text: 만에
              style: plain
          - Span:
              text: 찾아왔다
              style: plain
      - - 참조 2
        - - Span:
              text: 수달
              style: plain
          - Span:
              text: 한
              style: plain
          - Span:
              text: 가족이
              style: plain
          - Span:
              text: 올해
              style: plain
          - Span:
              text: 겨울에
              style: plain
          - Span:
              text: 도심
              style: plain
          - Span:
              text: 하천으로
              style: plain
          - Span:
              text: 십
              style: plain
          - Span:
              text: 년
              style: plain
          - Span:
              text: 만에
              style: plain
          - Span:
              text: 다시
              style: plain
          - Span:
              text: 찾아왔다
              style: plain
      - - 후보
        - - Span:
              text: 올해
              style: plain
          - Span:
              text: 겨울에
              style: plain
          - Span:
              text: 수달
              style: plain
          - Span:
              text: 한
              style: plain
          - Span:
              text: 가족이
              style: plain
          - Span:
              text: 도심의
              style: plain
          - Span:
              text: 한
              style: plain
          - Span:
              text: 하천으로
              style: plain
          - Span:
              text: 찾아왔다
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
      formula: '8'
      label: 인정된 1-gram 수
      domain: count
      unit: 개
  - Step:
      name: grams1
      formula: '9'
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
      formula: '4'
      label: 인정된 2-gram 수
      domain: count
      unit: 개
  - Step:
      name: grams2
      formula: '8'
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
      formula: '9'
      label: c
      domain: count
      unit: 개
  - Step:
      name: r
      formula: '12'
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
        - '9'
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
      id: bleu-first-reference
      title: 참조 문장 하나만 봄
      diagnosis: 첫째 참조 문장하고만 비교한 것 같습니다.
      advice: n-gram은 어느 참조 문장에 있어도 인정하고, 길이는 후보와 가장 가까운 참조 문장의 것을 씁니다.
      reteach: 후보 문장의 n-gram을 빠짐없이 적고, 하나씩 참조 문장에서 찾아 표시하게 해 보세요.
      overrides:
      - - matches1
        - '7'
      - - matches2
        - '3'
      - - bp
        - min(1, exp(1 - 13 / c))
      parts:
      - p1
      - p2
      - bp
      - bleu2
  - Misconception:
      id: bleu-distinct
      title: 서로 다른 n-gram만 셈
      diagnosis: 되풀이된 n-gram을 분모에서도 한 번만 센 것 같습니다.
      advice: n-gram 정밀도는 인정된 n-gram의 수를 후보 문장의 n-gram 수로 나눈 값입니다.
      reteach: 후보 문장의 n-gram을 빠짐없이 적고, 하나씩 참조 문장에서 찾아 표시하게 해 보세요.
      overrides:
      - - grams1
        - '8'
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
        - '9'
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
              text: 올해
              tag: 일치
              style: marked
          - Span:
              text: 겨울에
              tag: 일치
              style: marked
          - Span:
              text: 수달
              tag: 일치
              style: marked
          - Span:
              text: 한
              tag: 일치
              style: marked
          - Span:
              text: 가족이
              tag: 일치
              style: marked
          - Span:
              text: 도심의
              tag: 일치
              style: marked
          - Span:
              text: 한
              tag: 횟수 초과
              style: struck
          - Span:
              text: 하천으로
              tag: 일치
              style: marked
          - Span:
              text: 찾아왔다
              tag: 일치
              style: marked
      - - 2-gram
        - - Span:
              text: 올해 겨울에
              tag: 일치
              style: marked
          - Span:
              text: 겨울에 수달
              tag: 일치
              style: marked
          - Span:
              text: 수달 한
              tag: 일치
              style: marked
          - Span:
              text: 한 가족이
              tag: 일치
              style: marked
          - Span:
              text: 가족이 도심의
              style: plain
          - Span:
              text: 도심의 한
              style: plain
          - Span:
              text: 한 하천으로
              style: plain
          - Span:
              text: 하천으로 찾아왔다
              style: plain
  decimals: 2
  answers:
    p1:
      key: '0.89'
      exact: 8/9
      mistakes:
        no-clipping: '1'
        bleu-over-reference: '0.666666667'
        bleu-first-reference: '0.777777778'
        bleu-distinct: '1'
    p2:
      key: '0.50'
      exact: 1/2
      mistakes:
        bleu-over-reference: '0.363636364'
        bleu-first-reference: '0.375'
        words-as-ngrams: '0.444444444'
    bp:
      key: '0.72'
      exact: ''
      mistakes:
        bleu-first-reference: '0.641180388'
        bleu-no-penalty: '1'
        bleu-inverted-penalty: '1.28402542'
    bleu2:
      key: '0.48'
      exact: ''
      mistakes:
        no-clipping: '0.506664149'
        bleu-over-reference: '0.352795629'
        bleu-first-reference: '0.346276987'
        bleu-distinct: '0.506664149'
        words-as-ngrams: '0.450368132'
        bleu-no-penalty: '0.666666667'
        bleu-inverted-penalty: '0.856016944'
        bleu-arithmetic-mean: '0.497591188'
        bleu-no-root: '0.31845836'
