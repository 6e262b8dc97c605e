digests:
  default: P3NK79 W43Z5T GWMF7J WSG7MG f190af333a36
  choices: Q334HM NBNV79 Q76R57 RDR7SD 76bdc0aaf652
  decimals: NJ548H XCX4T5 TDZZKT RJVGV6 eadaca7360ab
  easy: X2NSRM W3FVGN XQW7K3 KD48RT 9e68a0acde40
  hard: XHBKR7 BS7HSQ RK4Q6N Z5H62Z dfd34d5c9569
  medical: F3BJJ8 R9VMMJ HDZK5G DBFNXC a9e64a6f5e22
  sklearn: Z7XKRM HR2WT9 JP8C6N N532M8 d7646c7bdbb0
  ask tp: TSVX3C PSF3H2 NSV2WW QMN3DN cbacfbaa6af2
  ask tp, choices: MWJ5HQ K9HBWF N9F4W8 KHNKM5 26f8efe54480
  ask fn: HGRFW8 HKQKW4 HVMR76 ZTJ8C9 d3ddba4f3ae8
  ask fn, choices: T2FMHJ TH987X VV2HWP VR3W8N cb25ea51b501
  ask fp: TFDQG3 QWCNQ2 V4BF7J N427X6 2be368d018bf
  ask fp, choices: B98KWR MBS2GW HV3BCK RVNDJT 9c3622e18df4
  ask tn: CR5VKW BGFTNT T6XNZZ W447FQ 86658e20f841
  ask tn, choices: XD4Z9T KHC9GG SDB92N VBM2BP f54eca89e5de
  ask precision: DD2THN WMFGKB ZH4GG6 HXKXDP c5dbb84958c6
  ask precision, choices: WR4HRB J6RHS9 N58D87 BZFJW3 25c42b989455
  ask recall: HCJVDB MPN6DQ G7PHDT WRR6T9 312f604b435e
  ask recall, choices: NSS63R MG45BN B644CH Q58ZRK cae495cb8993
  ask specificity: MF24VG TP9SPR WZP2QC V583FS c8fcd5b79bfe
  ask specificity, choices: ZZVXBW RFWZJH SR48FT QQT7SN 718b2685fb2b
  ask fpr: FRQGQX ZKP92V W3PT8R TPXSJN c390c29fdcbe
  ask fpr, choices: PQ9QR8 BPWR2K TFM2DK SQZVSQ b45eb6638ff8
  ask fnr: G23CWJ QFPRKW BQSG7S QR4KRH 30d207cfeb5d
  ask fnr, choices: BRVNZC RJVVKV CZGG39 VP26DC c1464651a3a0
  ask npv: KFRR86 WMKR4Z WG3JDB SXBFD3 a5148e9b756b
  ask npv, choices: J687HS BD8MVG RSH2SN ZNN88C e379cd60daa2
  ask accuracy: FDQMSG NXW656 SK4RQ4 XGRF8H 33d6a9f5f18a
  ask accuracy, choices: WDQ5NP TBRJ7B NCMJQV QQXJZK 7f3e7c6f6327
  ask error_rate: BRGPQV G5RMZJ HHVJHR NXGQPQ 5a88a7bbe357
  ask error_rate, choices: S96NP3 BMJ83D T8J4J9 SPWH3Z 5fac833f2e75
  ask f1: FBCH95 D9PBR6 F858PP KH7HH4 74f755d62de3
  ask f1, choices: MX8VPZ VJ5N6S QC87BW H99H56 cc778d659d76
  ask kappa: J7MH4D GK65CN N83QCQ JPFD5H 83bc04f1088c
  ask kappa, choices: TF7WDM ND83NW WNXXWB FFV7JJ 96ff63b0fc2c
  ask lift: RKC8FJ WMVFQP NXHD5Q ZSKSFW 7910ac8f1a19
  ask lift, choices: Z83RKP Z4ZRBD FZ4X7B M8XXDZ 454edc9d6630
  ask mcc: VVC7GK GQW8FJ KDVFH3 RP8GKD a94f5afde41a
  ask mcc, choices: GVK9JP PRN2HM HFRB7D R7JN5H 2c1ed7aed689
  ask balanced_accuracy: TWQFS9 XC6XW7 XG67JW B5R6B9 f54153904e9b
  ask balanced_accuracy, choices: KHWMFG W565RS ZZSV3P HC6TZC a69434fe3ec1
  ask youden: ZR6SRT BP7C4R TM5CHJ NWST6T 1e11ee606fc6
  ask youden, choices: BR349G QNK2TZ J763G6 FXVGHK fbe5f25cea3c
  ask lr_positive: CF2RT3 NWZ573 T27X4N VNGTGV d8ccdeaf9834
  ask lr_positive, choices: GPMCVQ SCFJ4W ZT9X34 DMWRV9 8385b0ee92e5
  ask lr_negative: DTDVBD H9X5KV V998WC QNP7VX ec2fb6ade263
  ask lr_negative, choices: FDZKJC BZTFFW DFG8DW PM4BKW 35bb9b60c680
  ask predicted: XHDJ25 JVCMFQ WK3C47 MMP6WD 58d9fea31e7a
  ask predicted, choices: N6SNWF HF6WB2 F5BZ6H VK7NK5 3d5c79fef165
  ask case: KZTNWW WFDF6T VT3VX9 V3NKVZ 04f519768b1a
  ask case, choices: BFB97G K9D4JJ XZ4CJB RKHFJV eefa06a1dd43
  ask concept: KMJ2WK F5JNB4 CJ59GM GMR2W5 3d3e0be1b848
  ask concept, choices: N8G2Z3 KPK98S XFGTKD WXRXPF 8d87c2fd5bde
first default draw:
  question: threshold-mqz4
  code: T8J3D6XC
  title: '망막 질환 검진: 점수와 임계값'
  intent: 점수를 임계값과 비교해 예측을 정하고, 실제와 견주어 네 칸을 셀 수 있다.
  scene:
  - Text:
      text: 판독 모델이 검진 대상자 14명에 대해 낸 점수를 실제 부류와 함께 표로 나타냈다. 양성은 **실제로 망막 질환이 있는 사람**이다. 점수가 **임계값 이상**이면 양성으로, 임계값 미만이면 음성으로 예측한다. 임계값은 **65**이다.
  - Table:
      head:
      - 번호
      - '1'
      - '2'
      - '3'
      - '4'
      - '5'
      - '6'
      - '7'
      rows:
      - - 실제
        - 양성
        - 음성
        - 음성
        - 양성
        - 양성
        - 양성
        - 양성
      - - 점수
        - '46'
        - '55'
        - '30'
        - '62'
        - '65'
        - '75'
        - '83'
      row_heads: true
  - Table:
      head:
      - 번호
      - '8'
      - '9'
      - '10'
      - '11'
      - '12'
      - '13'
      - '14'
      rows:
      - - 실제
        - 음성
        - 음성
        - 음성
        - 양성
        - 양성
        - 음성
        - 음성
      - - 점수
        - '32'
        - '66'
        - '77'
        - '57'
        - '82'
        - '5'
        - '39'
      row_heads: true
  parts:
  - Part:
      name: tp
      prompt: 참 양성(TP)의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: fn
      prompt: 거짓 음성(FN)의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: fp
      prompt: 거짓 양성(FP)의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: tn
      prompt: 참 음성(TN)의 수를 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: tp
      formula: '4'
      label: TP
      domain: count
      unit: 명
      why: 실제 양성 중 점수가 임계값 **이상**인 것을 센다.
      most: '14'
  - Step:
      name: fn
      formula: '3'
      label: FN
      domain: count
      unit: 명
      why: 실제 양성 중 점수가 임계값 **미만**인 것을 센다.
      most: '14'
  - Step:
      name: fp
      formula: '2'
      label: FP
      domain: count
      unit: 명
      why: 실제 음성 중 점수가 임계값 **이상**인 것을 센다.
      most: '14'
  - Step:
      name: tn
      formula: '5'
      label: TN
      domain: count
      unit: 명
      why: 실제 음성 중 점수가 임계값 **미만**인 것을 센다.
      most: '14'
  misconceptions:
  - Misconception:
      id: strict-threshold
      title: 임계값과 같은 점수를 음성으로 봄
      diagnosis: 점수가 임계값과 같은 사례를 음성으로 예측한 것 같습니다.
      advice: ‘이상’은 같은 경우를 포함합니다. 점수가 임계값과 같으면 양성입니다.
      reteach: 수직선에 임계값을 긋고, 선 위에 놓인 사례가 어느 쪽인지부터 정하게 해 보세요.
      overrides:
      - - tp
        - '3'
      - - fn
        - '4'
      parts:
      - tp
      - fn
  - Misconception:
      id: reversed-threshold
      title: 부등호를 반대로 봄
      diagnosis: 점수가 낮은 쪽을 양성으로 예측한 것 같습니다.
      advice: 점수가 높을수록 양성으로 의심됩니다. 임계값 이상인 쪽이 양성 예측입니다.
      reteach: 사례를 점수 순으로 늘어놓고, 가장 높은 점수부터 양성으로 표시하게 해 보세요.
      overrides:
      - - tp
        - '3'
      - - fn
        - '4'
      - - fp
        - '5'
      - - tn
        - '2'
      parts:
      - tp
      - fn
      - fp
      - tn
  - Misconception:
      id: swapped-errors
      title: FP와 FN을 바꿈
      diagnosis: FP와 FN을 서로 바꾸었거나, 실제와 예측의 축을 바꿔 읽은 것 같습니다.
      advice: 어느 쪽이 실제이고 어느 쪽이 예측인지 먼저 확인하세요. 칸 이름의 둘째 글자는 예측을 가리킵니다.
      reteach: 행과 열을 바꾼 표 두 개를 나란히 놓고, 축 이름부터 읽어 FP 칸을 찾게 해 보세요.
      overrides:
      - - fp
        - fn
      - - fn
        - fp
      parts:
      - fn
      - fp
  - Misconception:
      id: wrong-positive
      title: 양성과 음성을 반대로 봄
      diagnosis: 양성과 음성을 반대로 놓은 것 같습니다.
      advice: 양성은 좋은 쪽이나 첫 줄에 있는 쪽이 아니라 찾아내려는 쪽입니다. 무엇이 양성인지 다시 확인하세요.
      reteach: 문제를 풀기 전에 ‘여기서 양성은 ○○이다’를 먼저 쓰게 하고, 음성이 첫 줄에 오는 표로도 연습시켜 보세요.
      overrides:
      - - tp
        - tn
      - - tn
        - tp
      - - fp
        - fn
      - - fn
        - fp
      parts:
      - tp
      - fn
      - fp
      - tn
  - Misconception:
      id: truth-letter
      title: FN과 TN을 바꿈
      diagnosis: T와 F를 실제 부류로 읽어 FN과 TN을 바꾼 것 같습니다.
      advice: 칸 이름의 첫 글자 T와 F는 예측이 맞았는지 틀렸는지를 뜻합니다.
      reteach: 칸 이름을 뒤에서부터 읽게 해 보세요. ‘음성이라고 했는데(N) 틀렸다(F)’가 FN입니다.
      overrides:
      - - fn
        - tn
      - - tn
        - fn
      parts:
      - fn
      - tn
  working:
  - Text:
      text: 사례마다 예측을 정하고 실제와 견준다. 색칠한 사례는 점수가 임계값과 **같으므로 양성**으로 예측한다.
  - Table:
      head:
      - 번호
      - '1'
      - '2'
      - '3'
      - '4'
      - '5'
      - '6'
      - '7'
      rows:
      - - 실제
        - 양성
        - 음성
        - 음성
        - 양성
        - 양성
        - 양성
        - 양성
      - - 점수
        - '46'
        - '55'
        - '30'
        - '62'
        - '65'
        - '75'
        - '83'
      - - 칸
        - FN
        - TN
        - TN
        - FN
        - TP
        - TP
        - TP
      row_heads: true
      marked:
      - - 2
        - 5
  - Table:
      head:
      - 번호
      - '8'
      - '9'
      - '10'
      - '11'
      - '12'
      - '13'
      - '14'
      rows:
      - - 실제
        - 음성
        - 음성
        - 음성
        - 양성
        - 양성
        - 음성
        - 음성
      - - 점수
        - '32'
        - '66'
        - '77'
        - '57'
        - '82'
        - '5'
        - '39'
      - - 칸
        - TN
        - FP
        - FP
        - FN
        - TP
        - TN
        - TN
      row_heads: true
  - Drawing:
      width: 139.0
      height: 26.0
      alt: 점수의 수직선. 임계값 65 이상인 쪽에서 실제 양성은 TP, 실제 음성은 FP이고, 반대쪽에서 실제 양성은 FN, 실제 음성은 TN이다.
      shapes: ae445a4d27a6
  - Matrix:
      row_axis: 실제
      column_axis: 예측(판독 결과)
      rows:
      - 질환 있음(양성)
      - 질환 없음(음성)
      columns:
      - 양성
      - 음성
      cells:
      - - '4'
        - '3'
      - - '2'
        - '5'
      tags:
      - - TP
        - FN
      - - FP
        - TN
      totals: false
  decimals: 2
  answers:
    tp:
      key: '4'
      exact: '4'
      mistakes:
        strict-threshold: '3'
        reversed-threshold: '3'
        wrong-positive: '5'
    fn:
      key: '3'
      exact: '3'
      mistakes:
        strict-threshold: '4'
        reversed-threshold: '4'
        swapped-errors: '2'
        wrong-positive: '2'
        truth-letter: '5'
    fp:
      key: '2'
      exact: '2'
      mistakes:
        reversed-threshold: '5'
        swapped-errors: '3'
        wrong-positive: '3'
    tn:
      key: '5'
      exact: '5'
      mistakes:
        reversed-threshold: '2'
        wrong-positive: '4'
        truth-letter: '3'
