digests:
  default: W6ZZK4 MBSR8W Z3CJ99 M6S79V fa67babc57bd
  choices: J29VMM QRWTTV RT28N7 GBNF4F b682facc36d6
  decimals: TDKW7Q BCV5ZH SCRQQQ HPCD3Z 24e1148b45ba
  easy: JZX623 NK4MQJ NJTVQP FV22MX 3ba1835ddf47
  hard: BQZQFH S7X2NR WDR9QC G4X3MT 29033be1a788
  ask p1: Z74FF6 CP56BJ BKGPXK KPPTVK fc781bce1215
  ask p1, choices: F4CDCB G4479K Z9HR27 VN3VZT 43e86edd8625
  ask p2: PHZZHP CKG8M2 Q9BMBN TKDTRC 1bbbd449c709
  ask p2, choices: CJNBHR M62BZ4 JC9MBT T2698D d2d37a09aaf6
  ask p3: GMRC3S WGJFHH ZQ9XT4 K2W835 0dfe299bc2cf
  ask p3, choices: H8MR43 SR9H42 JGNQW6 RXG78F 902a259f94b0
  ask p4: NSTBHM ZXS6K3 DTGJMW NK758T 41c9d2317eb3
  ask p4, choices: Z2H7TC GDPWV8 SFKZGV GRSHQF 18ab74ce95e8
  ask bp: JQ7X84 VJBW85 G46NVD DQRQM5 d933bd82fb62
  ask bp, choices: S8H69R KZ57WW Q8M274 JDPTGW 33206c10f624
  ask bleu1: WX9VQ5 Z7TDKN GQZWX3 TG5N3G 00cbf120594a
  ask bleu1, choices: JZBPZZ HX5R2H NSXZKM B4QRKG ef7980323ff8
  ask bleu2: CQXQWP DFPMFB RM83XH VMJGSJ 1e2df6fbdc97
  ask bleu2, choices: BNX4H3 KS9MFX VVKRV3 RW6M84 9aecd4e65eee
  ask bleu3: DFZ98K JBZXT2 B2HPK6 CPXMZR 012a5caaba89
  ask bleu3, choices: V4W2B7 QPZ2CK BTXVPR N5BZ63 bd59394b99fd
  ask bleu4: QQPSRT PNJG5C HJF3T3 C76889 b3f0d0658fc5
  ask bleu4, choices: ZZ4PDV CBDBS6 X5VVTQ SXW4J3 86c871bef779
first default draw:
  question: bleu-x8j5
  code: Q3PXF2ZZ
  title: '기계 번역: BLEU'
  intent: 횟수를 제한한 n-gram 정밀도와 길이 벌점으로 BLEU를 계산할 수 있다.
  scene:
  - Text:
      text: 모델이 번역한 문장(후보)을 사람이 번역한 문장(참조)과 비교한다.
  - Tokens:
      rows:
      - - 참조 1
        - - Span:
              text: 시합이
              style: plain
          - Span:
              text: 끝난
              style: plain
          - Span:
              text: 뒤에
              style: plain
          - Span:
              text: 우리
              style: plain
          - Span:
              text: 편
              style: plain
          - Span:
              text: 선수들은
              style: plain
          - Span:
              text: 관중에게
              style: plain
          - Span:
              text: 고개
              style: plain
          - Span:
              text: 숙여
              style: plain
          - Span:
              text: 고맙다는
              style: plain
          - Span:
              text: 인사를
              style: plain
          - Span:
              text: 전했다
              style: plain
      - - 참조 2
        - - Span:
              text: 우리
              style: plain
          - Span:
              text: 편
              style: plain
          - Span:
              text: 선수들은
              style: plain
          - Span:
              text: 시합이
              style: plain
          - Span:
              text: 끝난
              style: plain
          - Span:
              text: 뒤에
              style: plain
          - Span:
              text: 관중에게
              style: plain
          - Span:
              text: 고개
              style: plain
          - Span:
              text: 숙여
              style: plain
          - Span:
              text: 감사
              style: plain
          - Span:
              text: 인사를
              style: plain
          - Span:
              text: 했다
              style: plain
      - - 후보
        - - Span:
              text: 시합이
              style: plain
          - Span:
              text: 끝난
              style: plain
          - Span:
              text: 뒤에
              style: plain
          - Span:
              text: 우리
              style: plain
          - Span:
              text: 팀
              style: plain
          - Span:
              text: 선수들은
              style: plain
          - Span:
              text: 관중에게
              style: plain
          - Span:
              text: 관중에게
              style: plain
          - Span:
              text: 고맙다는
              style: plain
          - Span:
              text: 인사를
              style: plain
          - Span:
              text: 했다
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
      formula: '9'
      label: 인정된 1-gram 수
      domain: count
      unit: 개
  - Step:
      name: grams1
      formula: '11'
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
      formula: '6'
      label: 인정된 2-gram 수
      domain: count
      unit: 개
  - Step:
      name: grams2
      formula: '10'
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
      formula: '11'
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
        - '10'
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
        - '8'
      - - matches2
        - '5'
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
        - '10'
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
        - '11'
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
              text: 시합이
              tag: 일치
              style: marked
          - Span:
              text: 끝난
              tag: 일치
              style: marked
          - Span:
              text: 뒤에
              tag: 일치
              style: marked
          - Span:
              text: 우리
              tag: 일치
              style: marked
          - Span:
              text: 팀
              style: plain
          - Span:
              text: 선수들은
              tag: 일치
              style: marked
          - Span:
              text: 관중에게
              tag: 일치
              style: marked
          - Span:
              text: 관중에게
              tag: 횟수 초과
              style: struck
          - Span:
              text: 고맙다는
              tag: 일치
              style: marked
          - Span:
              text: 인사를
              tag: 일치
              style: marked
          - Span:
              text: 했다
              tag: 일치
              style: marked
      - - 2-gram
        - - Span:
              text: 시합이 끝난
              tag: 일치
              style: marked
          - Span:
              text: 끝난 뒤에
              tag: 일치
              style: marked
          - Span:
              text: 뒤에 우리
              tag: 일치
              style: marked
          - Span:
              text: 우리 팀
              style: plain
          - Span:
              text: 팀 선수들은
              style: plain
          - Span:
              text: 선수들은 관중에게
              tag: 일치
              style: marked
          - Span:
              text: 관중에게 관중에게
              style: plain
          - Span:
              text: 관중에게 고맙다는
              style: plain
          - Span:
              text: 고맙다는 인사를
              tag: 일치
              style: marked
          - Span:
              text: 인사를 했다
              tag: 일치
              style: marked
  decimals: 2
  answers:
    p1:
      key: '0.82'
      exact: 9/11
      mistakes:
        no-clipping: '0.909090909'
        bleu-over-reference: '0.75'
        bleu-first-reference: '0.727272727'
        bleu-distinct: '0.9'
    p2:
      key: '0.60'
      exact: 3/5
      mistakes:
        bleu-over-reference: '0.545454545'
        bleu-first-reference: '0.5'
        words-as-ngrams: '0.545454545'
    bp:
      key: '0.91'
      exact: ''
      mistakes:
        bleu-no-penalty: '1'
        bleu-inverted-penalty: '1.08690405'
    bleu2:
      key: '0.64'
      exact: ''
      mistakes:
        no-clipping: '0.674369571'
        bleu-over-reference: '0.58402118'
        bleu-first-reference: '0.550620449'
        bleu-distinct: '0.670989252'
        words-as-ngrams: '0.609990229'
        bleu-no-penalty: '0.70064905'
        bleu-inverted-penalty: '0.761538289'
        bleu-arithmetic-mean: '0.647471417'
        bleu-no-root: '0.448249443'
