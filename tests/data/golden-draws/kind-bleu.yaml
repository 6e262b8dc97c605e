digests:
  default: F5PGW4 SK6XFD VN5C7S HT8P4B b357aa21d37a
  choices: DVRD9G P4F8T8 TFH7WM TB8F5S a916b707f85e
  decimals: HVKCQR RWBXZN B686HT P3SVKM e91c3736f79b
  easy: PGH9TQ FHXD3D TBP3SD VKPR24 fe908ad2f2a0
  hard: P343PC RJRWK6 W38ZW7 S39MSF e8d003a00e68
  ask p1: MCQBDZ S2PZ4X D2R3Z2 MVTFSG fff273ef22d0
  ask p1, choices: JKZCVM SR5S82 C7QD46 H34SN7 2bf9fbc02572
  ask p2: D4NX2G P42N65 FFZZQQ QFB47Q fcfd6995d059
  ask p2, choices: X5M89Q FF89PG DCS36V S8CVGX 387381fc6e2b
  ask p3: NZ6CQC Q3B9ZS GTW66K H977T7 f0b8e34de427
  ask p3, choices: H23CC3 DQ4RH9 VVPQ84 WPX55J f0d82368643f
  ask p4: G5CTP9 MGFKFQ FR25BX K2RKHC 1f9f5c2ca9f3
  ask p4, choices: PMXBW9 T35CC5 TZ5WW4 JT3PFZ 792efd682ab1
  ask bp: TSS4C6 J725JG GCGGB5 WRG84D 60d1ae188604
  ask bp, choices: KJS3T5 WF68B5 JD8M6H J8X6WG 28da6a8f56d0
  ask bleu1: N3V7CJ W4M2P8 RTNKC6 SF2KWC beeb12a2cffd
  ask bleu1, choices: VVFTWP QRFGN9 VRVRF6 FJ8QVD 0ef2a6e6bca9
  ask bleu2: Q95JTB QT46W2 S6MKN7 C9Z4Q5 4989cd53d2e8
  ask bleu2, choices: JDTBTV QTR474 WGJSVP S43GPK 0695a03fdfe2
  ask bleu3: F9HPF7 ZRZ7JV N5NFGM W67VTX 2c2976d18485
  ask bleu3, choices: X3TJSJ CTC2H6 RQQZJ8 JTD62Z 8742546fa951
  ask bleu4: XXPTK8 N5WXRX C286KK JQK9NQ 846520b767b2
  ask bleu4, choices: ZX8ZPH SD8DSV HZDW69 MVRDXX 10dde1342dfa
first default draw:
  question: bleu-x8j5
  code: NHZSXTSK
  title: '기계 번역: BLEU'
  intent: 횟수를 제한한 n-gram 정밀도와 길이 벌점으로 BLEU를 계산할 수 있다.
  scene:
  - Text:
      text: 모델이 번역한 문장(후보)을 사람이 번역한 문장(참조)과 비교한다.
  - Box:
      title: 원문
      lines:
      - This winter, a family of otters came back once more to the city stream after ten years.
  - Tokens:
      rows:
      - - 참조 1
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
              text: 도심
              style: plain
          - Span:
              text: 하천으로
              style: plain
          - Span:
              text: 무려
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
              text: 돌아왔다
              style: plain
      - - 참조 2
        - - Span:
              text: 수달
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
              text: 다시
              style: plain
          - Span:
              text: 돌아왔다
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
              text: 다시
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
      formula: '10'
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
      formula: '9'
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
      formula: '10'
      label: c
      domain: count
      unit: 개
  - Step:
      name: r
      formula: '11'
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
      - - bp
        - min(1, exp(1 - 13 / c))
      parts:
      - p1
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
        - '9'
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
        - '10'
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
              text: 다시
              tag: 일치
              style: marked
          - Span:
              text: 찾아왔다
              style: plain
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
              text: 하천으로 다시
              style: plain
          - Span:
              text: 다시 찾아왔다
              style: plain
  decimals: 2
  answers:
    p1:
      key: '0.80'
      exact: 4/5
      mistakes:
        no-clipping: '0.9'
        bleu-over-reference: '0.727272727'
        bleu-first-reference: '0.7'
        bleu-distinct: '0.888888889'
    p2:
      key: '0.44'
      exact: 4/9
      mistakes:
        bleu-over-reference: '0.4'
        words-as-ngrams: '0.4'
    bp:
      key: '0.90'
      exact: ''
      mistakes:
        bleu-first-reference: '0.740818221'
        bleu-no-penalty: '1'
        bleu-inverted-penalty: '1.09516944'
    bleu2:
      key: '0.54'
      exact: ''
      mistakes:
        no-clipping: '0.572269431'
        bleu-over-reference: '0.48803301'
        bleu-first-reference: '0.413208661'
        bleu-distinct: '0.568725933'
        words-as-ngrams: '0.511853339'
        bleu-no-penalty: '0.596284794'
        bleu-inverted-penalty: '0.653032884'
        bleu-arithmetic-mean: '0.563009949'
        bleu-no-root: '0.321719971'
