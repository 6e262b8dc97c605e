digests:
  default: G858PW FCC7SP RGTMX7 HXCMVM 135ad471cf7e
  choices: W5FX7K B29MN5 HVF43H NVRH3C 29e77c16d7b7
  decimals: DRMQGR RVC472 NXCQ8D MRQ83J 05c0c4478f46
  easy: KHQPWH JDGD6D ZM6NRQ PMWK87 11fc61c20d14
  hard: B3277X BF7HP6 HR2ZRQ K3BZMH 0c062a57f7e6
  medical: XXMVGV MNN9C6 XQ5G4Z PJVBQ3 4928feedd0af
  sklearn: DCTG3K R846SC Z89HK7 QSXTN4 b1268d9b46ae
  ask mean: GVK9B2 B7HRRF T42BBJ NHW9PR 078900ba835a
  ask mean, choices: GJWNM2 PCQ2V5 X89N36 TRVMK3 165a5f2e8855
  ask f1: FN8M8H RC8KXD HSTRWG TPRFF7 026f27ff522f
  ask f1, choices: K9MFCC JFNS3V DR2QXT K5C665 c2cf69af3a4a
  ask gap: KZ4W86 S98VZT RMH28Q GZPHPG a4b30160400e
  ask gap, choices: TNNSZX HH6VXC WS6HT2 J983WC 4425af5d0e4e
  ask f2: G6VHSX J26PQR P8V76J NP7MNN d47588599622
  ask f2, choices: DVC78D K8NK64 D7K7KN MHCJDK 00d1f795a35e
  ask f05: J6HXGR CW8V4N F7XRHQ T4D5PH ffbb16b2e2be
  ask f05, choices: P2RCCF RHV3BV FHSBP4 KDW5T9 c477d3d28553
  ask best: NQMHDG H6GQFQ H56DG2 KTZR5N de2626181c5d
  ask best, choices: TSXMKZ H2DH32 WXRGQC W8SSCG d61760de236b
  ask explain: F9TMP5 JD7G35 FSGQM9 QJMVHR 9a76db8a4cee
  ask explain, choices: SB2ZV4 XSPVMB RTZ545 FGFQRK ecb8cb0c1718
first default draw:
  question: f_score-r6ph
  code: TSZ3TZK7
  title: 도로 파손 탐지
  intent: F1 점수가 조화평균임을 알고, 산술평균과의 차이를 설명할 수 있다.
  scene:
  - Text:
      text: 도로 파손 탐지에서 어느 탐지 모델의 정밀도(precision)는 0.88, 재현율(recall)은 0.22이다.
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
      title: 조화평균 대신 산술평균을 구함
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
      title: F1의 분자에 2를 곱하지 않음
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
      title: 조화평균 대신 기하평균을 구함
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
