digests:
  default: N2DDC5 WDPQP9 FQ38JR W4CXGG 1bbf5efb6ea5
  choices: CH4ZT2 M5BT57 GWQ2SH PN9T2X 6e9c237a3eb3
  decimals: Q8CGR9 TD8S4Z NWWR8G DP4NQT daa79b54e0cf
  easy: CXSKDC NR5F4H KB7JNP W7WMRF 14dc523bb493
  hard: FPH44S XHCDMQ CSTGRF WBQ8N3 813e1749015a
  medical: KKD7X7 H7866H KJ5BMP PW87HH 4b6e64d5099b
  sklearn: HRWJ5M MDB69S W4WCBF ZNV49S 491e5a2a6e18
  ask tp: X343B6 SNJT49 P93RFH XRGQKC 6118835b43c2
  ask tp, choices: H562T6 PBV37Z FJGSKG NFZR4P ac8a601b6cea
  ask fn: NS3N9Z TKQR6N ZQW7F2 XB7GVQ 2ef8b5d249dc
  ask fn, choices: R2FHSF W2XFV3 BWXX9N HSGTCR 306b07a2e702
  ask fp: FTKBNF MVMGGH FW43JG TMQCW5 c3319bb5855b
  ask fp, choices: R4FWNV XBFHDX Q7NVTB P3WZM6 121916512567
  ask tn: JQQPXX DQT244 TCV4ZQ KX9HQK 4f952d6cf670
  ask tn, choices: VX9DHM KRJ8F8 TVB2K6 FSJZ27 9421a2acd5ae
  ask positives: X68G6W N5C9JD KBPZFV KZZNHS eab5f7a402c8
  ask positives, choices: VPFFD7 KHD6FV NQB56J ZGS7C9 01ab941c1715
  ask negatives: KGF4SF K9KJNF X34ZDZ ZSNGHM 270f9a7ed8ff
  ask negatives, choices: N6G3DF TB45FJ ZT299G ZDN289 d4202e762e1f
  ask predicted_positives: BF576H QPDJ69 PB49WF VFFVSG 6ac708316a96
  ask predicted_positives, choices: Q6F3RX WC36DQ TQXWH4 NC3W4R c8023e1b976c
  ask predicted_negatives: WB8PD2 PHX336 N8569V M7V4KB 4668a81d2963
  ask predicted_negatives, choices: H5RSJT M8T69G XCXJDD R62Q9G 489c69f6e8a5
  ask total: X7WTMH C8N79N FWHQDT MJ7H3Q d3c9b5ab64a6
  ask total, choices: B5HT8G CG6W69 TQVDNC G48KFS e2d81da1fb67
  ask precision: N3RHB7 ZZ96T3 MS5VZ2 P5PWT9 d3a9c2c0aafd
  ask precision, choices: W3WTV3 MPKBPM Z8F3HC DXVDVT ddf776f25ada
  ask recall: G9ZV29 V3FZ4T JFS2W7 K5FNJC 66b94f912a14
  ask recall, choices: RKP4JM DQMVWJ VTKD5M XBFNTC 803cbc871763
  ask specificity: TNRSSS NXVGR2 XC3M6Z HD484N 9ddfb9f6bee5
  ask specificity, choices: D7KDCQ FXNTXS MSHTG8 CVZX8B 781b24429fd9
  ask fpr: W22N4J B5NQ8C NBZM8J RDV74B 606fc8da270b
  ask fpr, choices: PTXFTV PPBZCQ QBPDGM FFMX9W a34b57e0b40d
  ask fnr: VSWCHQ RC9GCS HW7NH9 ZGM8X3 aa2f519f7131
  ask fnr, choices: DN7VWT TNCKDC DGG74H GSC4TT 993ba00aceb4
  ask npv: CZ4J7P D7GPQ5 FZVWNW CGFMF6 04fa36ffe777
  ask npv, choices: BPDVSZ RWNTJG VN5W6C S774QC c6c699f7134b
  ask accuracy: FZQDTV ZQS68G SRKZ9N D5ZHF7 97fac572e606
  ask accuracy, choices: ZBTHS6 PVBV29 P22WFC HSHH23 26eeb88606ac
  ask error_rate: P8GSVQ FTJCQ4 G7P62H D7HR3W 36b63ba0a253
  ask error_rate, choices: XS6NRQ HMZ8WF VZFTHX WZGMS8 b257630fd7e8
  ask f1: DJD9F8 DC7SR4 GXBKJN H4X358 9e547639e246
  ask f1, choices: JBRQZW VGWF2W BMVGDR V9P7XN 4eed54f5b492
  ask kappa: W2NJDC K43ZJT N2MBG7 CCGT4H 25992493fa63
  ask kappa, choices: VN96DB JX5HGK TT9SB9 WTT44T 2147531f9e3e
  ask lift: QN6G39 K4G3M7 TC9RRX WFM3D6 cd224a625f40
  ask lift, choices: KSTN37 J5WZNS R3CT2J QVQSNW e22852a10e76
first default draw:
  question: tally-zfhm
  code: HTGRPN33
  title: 고객 이탈 예측
  intent: 사례마다 실제와 예측을 견주어 혼동행렬을 만들 수 있다.
  scene:
  - Text:
      text: 어느 구독 서비스가 고객 18명의 해지 여부를 예측하고, 석 달 뒤의 실제 결과와 비교했다. 표는 그 결과이다. **실제로 해지한 고객**을 양성이라 하자.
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
      - '8'
      - '9'
      rows:
      - - 실제
        - 유지
        - 유지
        - 해지
        - 해지
        - 유지
        - 유지
        - 유지
        - 유지
        - 유지
      - - 예측
        - 해지
        - 유지
        - 해지
        - 해지
        - 유지
        - 해지
        - 해지
        - 유지
        - 유지
      row_heads: true
  - Table:
      head:
      - 번호
      - '10'
      - '11'
      - '12'
      - '13'
      - '14'
      - '15'
      - '16'
      - '17'
      - '18'
      rows:
      - - 실제
        - 해지
        - 해지
        - 유지
        - 해지
        - 유지
        - 유지
        - 유지
        - 해지
        - 유지
      - - 예측
        - 유지
        - 해지
        - 해지
        - 유지
        - 해지
        - 유지
        - 해지
        - 해지
        - 유지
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
      why: 실제가 **양성**이고 예측이 **양성**인 사례를 센다.
      most: (tp + fn + fp + tn)
  - Step:
      name: fn
      formula: '2'
      label: FN
      domain: count
      unit: 명
      why: 실제가 **양성**이고 예측이 **음성**인 사례를 센다.
      most: (tp + fn + fp + tn)
  - Step:
      name: fp
      formula: '6'
      label: FP
      domain: count
      unit: 명
      why: 실제가 **음성**이고 예측이 **양성**인 사례를 센다.
      most: (tp + fn + fp + tn)
  - Step:
      name: tn
      formula: '6'
      label: TN
      domain: count
      unit: 명
      why: 실제가 **음성**이고 예측이 **음성**인 사례를 센다.
      most: (tp + fn + fp + tn)
  misconceptions:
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
  - Misconception:
      id: prediction-only
      title: 예측만 보고 셈
      diagnosis: 실제는 보지 않고 예측만 보고 센 것 같습니다.
      advice: 한 칸에는 실제와 예측의 조건을 둘 다 만족하는 사례만 들어갑니다.
      reteach: 사례마다 실제와 예측을 한 쌍으로 읽고, 그 아래에 칸 이름을 적은 뒤 세게 해 보세요.
      overrides:
      - - tp
        - tp + fp
      - - fp
        - tp + fp
      - - fn
        - fn + tn
      - - tn
        - fn + tn
      parts:
      - tp
      - fn
      - fp
      - tn
  - Misconception:
      id: actual-only
      title: 실제만 보고 셈
      diagnosis: 예측은 보지 않고 실제만 보고 센 것 같습니다.
      advice: 한 칸에는 실제와 예측의 조건을 둘 다 만족하는 사례만 들어갑니다.
      reteach: 실제 양성인 사례에 먼저 동그라미를 치고, 그것을 예측에 따라 다시 둘로 나누게 해 보세요.
      overrides:
      - - tp
        - tp + fn
      - - fn
        - tp + fn
      - - fp
        - fp + tn
      - - tn
        - fp + tn
      parts:
      - tp
      - fn
      - fp
      - tn
  - Misconception:
      id: right-or-wrong-only
      title: 맞았는지만 보고 셈
      diagnosis: 양성과 음성을 나누지 않고, 맞힌 사례나 틀린 사례를 모두 센 것 같습니다.
      advice: 맞힌 사례는 TP와 TN으로, 틀린 사례는 FP와 FN으로 다시 나뉩니다.
      reteach: 네 칸의 합이 전체 사례 수와 같은지 검산하게 해 보세요.
      overrides:
      - - tp
        - tp + tn
      - - tn
        - tp + tn
      - - fp
        - fp + fn
      - - fn
        - fp + fn
      parts:
      - tp
      - fn
      - fp
      - tn
  working:
  - Text:
      text: 사례를 네 칸으로 나눈다. 네 칸의 합은 전체 사례 수와 같아야 한다.
  - Table:
      head:
      - 칸
      - 실제
      - 예측
      - 사례 번호
      rows:
      - - TP
        - 양성
        - 양성
        - 3, 4, 11, 17
      - - FN
        - 양성
        - 음성
        - 10, 13
      - - FP
        - 음성
        - 양성
        - 1, 6, 7, 12, 14, 16
      - - TN
        - 음성
        - 음성
        - 2, 5, 8, 9, 15, 18
      row_heads: true
  decimals: 2
  answers:
    tp:
      key: '4'
      exact: '4'
      mistakes:
        wrong-positive: '6'
        prediction-only: '10'
        actual-only: '6'
        right-or-wrong-only: '10'
    fn:
      key: '2'
      exact: '2'
      mistakes:
        swapped-errors: '6'
        wrong-positive: '6'
        truth-letter: '6'
        prediction-only: '8'
        actual-only: '6'
        right-or-wrong-only: '8'
    fp:
      key: '6'
      exact: '6'
      mistakes:
        swapped-errors: '2'
        wrong-positive: '2'
        prediction-only: '10'
        actual-only: '12'
        right-or-wrong-only: '8'
    tn:
      key: '6'
      exact: '6'
      mistakes:
        wrong-positive: '4'
        truth-letter: '2'
        prediction-only: '8'
        actual-only: '12'
        right-or-wrong-only: '10'
