digests:
  default: WZF55K GWMVHT C6PQCW SQW267 d1bbac309656
  choices: R3V8V7 WJRWFX J7GX2J HGDMX2 95ee0a47424c
  decimals: DZZB4C R98J4Z HMVK2B QHBSPV 9ed346a62459
  easy: ZDBSG3 K673R6 CS6SJV WNDH89 071a63134f5f
  hard: NS6R3D KHVR22 SD5KJS HP3W9K 72bdd8ed2332
  medical: C3V8M7 H2JTHK NP4DTZ RP4JCF d053817eea7b
  sklearn: G75Q66 WVJJ62 G4CQF5 SKGJG8 26cf501eda90
  ask tp: PP2CQQ R2R25M V8JVPF QKF8WG 566133c71150
  ask tp, choices: MSS7M9 RJ2R6Z SWBFCK NX3BWD a31365485c60
  ask fn: CQ84J8 CVGZ8P F96GKJ KPSM6K 895158e3cd04
  ask fn, choices: JCVSGK FT7HFF RBGN8P SDK76X 82fe94a0ae0a
  ask fp: FPBS7P M875D6 PPBVJB JMCV97 5e5ced437ab1
  ask fp, choices: G88VTD TKDJWW PWSDBG D6G4H3 db5cc81393b2
  ask tn: SPJKCZ XN4GB5 MFJGJ5 RF6XHH eadbe8964fe2
  ask tn, choices: D8CRRJ TZJMPD PRVT96 XHWZVS 126c13ab5e49
  ask positives: PNWR5Q HRMDGX Z7DJMB WXB2XD d079222585cc
  ask positives, choices: K3CJDH MFS9MT JJ23ZN WM33KH 7f7fe41dbe0a
  ask negatives: S54R8X MHTQN5 KX7SD6 FCPGGV bcfcdfa2f028
  ask negatives, choices: XVS2TD FZTKJS JSJDT6 TJGR82 faa9d91ea71f
  ask predicted_positives: V5XHP4 TBFDM8 PCHPF7 MP8XKQ 9c6769a2b58e
  ask predicted_positives, choices: T96T9W FT75H9 RGBMTJ HM6KSX 2f463294aca0
  ask predicted_negatives: T4TT8B WRQZZF S4D53G XW2VTZ ccd7da6bb41b
  ask predicted_negatives, choices: X2G95Z G62QN2 T7TWSG VNBCC5 8252320f90bb
  ask total: FHPDGT W2CTN7 PS6C7X ZZTSZB 8da68d5c3c8e
  ask total, choices: SHP658 WSD4DV K2ZGZ8 FKN5JM fc9f362c4201
  ask precision: PDR8GN PF7DK3 XXKR5V RD2CWB 82627da7b16f
  ask precision, choices: DS7H96 C2GP4P DHQ5JG XBH8KG e2fc4b3cd902
  ask recall: FWX8WF M4GT3H D8NSWX SH9WDM f094cc481e05
  ask recall, choices: W6FK2Q BNZ4S2 ZW9Q6B CB6TDN 2b3646b2fab3
  ask specificity: ZZSQPZ RVTT92 R2W3MH CDBNBS 764fc226315f
  ask specificity, choices: W2SK4Z QTS3T3 CX29HM FS7C8M 9f2f0330490d
  ask fpr: NQWJ9C X6KTQ8 RZV5QK B6DCV4 30024d63c45a
  ask fpr, choices: TFZ8NZ QVVXMB XQ57NQ WN9ZBZ 59e724185f47
  ask fnr: VSWCHQ SSF7KN N4MCKN XB9PBX 6c1a64795f3e
  ask fnr, choices: DFWGJB XQVQ5P DZCFXX BR3FGJ 90855c20bc7e
  ask npv: RNBXQR XWJGF4 HNF6T5 FFSHWN b992dfa908ad
  ask npv, choices: NKQKMG CG7Z55 R53Q79 C5H93W e0067f5109fb
  ask accuracy: CMP2NS KQDDMG ZHNJ5H J57GKQ 54991040e7b7
  ask accuracy, choices: QC6S63 JFH2HH FMBR8Z FV52VS b94ca88dab58
  ask error_rate: PN2TQB WXV9M9 DTBRV5 HVQTK5 6460d8524bff
  ask error_rate, choices: VV94WM D6KTXQ GNN4GZ M95SPV 159e0aab37b2
  ask f1: CHX6W3 RKH2WS QZM8KK ZNSN8C 6191941e97a6
  ask f1, choices: FVVZHB D53ZSH Z52FH7 FRFPNN bcaf23b1d4f5
  ask kappa: T8NVPT G65B7W VVG63Z FDS22P d024ab86de12
  ask kappa, choices: ZHJ857 F6M6QW WD3HFQ VJBPZD 9919ae1af1ca
  ask lift: T6BP3X G2XBCW ZB4DQ5 ZZ9437 47db251b4cec
  ask lift, choices: F39CBK SVTQ2B MF3Q2Z FD3J4M b121b942c667
  ask mcc: G3FJRQ PSQT4R WRHNRP JG25ZP 2f3282a1771e
  ask mcc, choices: FFPDX2 VNPXB5 J2WB9J KSBKD6 d8bc5c81e1de
  ask balanced_accuracy: NR6H7S MKX8CB JGF4FC D348JM 593fe56ec2e3
  ask balanced_accuracy, choices: BGXVH3 MVBKMM DZ9HTH VRS3DF d3f8e427d6f4
  ask youden: HFKNM7 G6QTCF RTQ2B8 K9XTCM 7c303000cbab
  ask youden, choices: JCHKCT P3VN3C SVBH5K WDXZ9V 326530ac8c59
  ask lr_positive: VSTVQF R37XQP ZV6KW3 R634FF beefc813aacc
  ask lr_positive, choices: T5NT9V XQJRV5 TDBM8G WXQN8C e2bef95e0950
  ask lr_negative: Z2ZM8K ZRM95V JM59PX NR7DVN a7874dfb33a9
  ask lr_negative, choices: WPQV8V BGCTJC CWG336 MBZQT9 3aae2c03735b
first default draw:
  question: tally-zfhm
  code: ZN9Z4SHM
  title: 악성 댓글 차단
  intent: 사례마다 실제와 예측을 견주어 혼동행렬을 만들 수 있다.
  scene:
  - Text:
      text: 어느 게시판에서 운영진이 미리 검토한 댓글 22개로 악성 댓글 필터를 평가했다. 표는 그 결과이다. **실제 악성 댓글**을 양성이라 하자.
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
      - '10'
      - '11'
      rows:
      - - 실제
        - 정상
        - 악성
        - 정상
        - 정상
        - 악성
        - 정상
        - 악성
        - 정상
        - 악성
        - 악성
        - 악성
      - - 예측
        - 악성
        - 악성
        - 정상
        - 정상
        - 악성
        - 악성
        - 정상
        - 정상
        - 악성
        - 악성
        - 악성
      row_heads: true
  - Table:
      head:
      - 번호
      - '12'
      - '13'
      - '14'
      - '15'
      - '16'
      - '17'
      - '18'
      - '19'
      - '20'
      - '21'
      - '22'
      rows:
      - - 실제
        - 악성
        - 정상
        - 악성
        - 정상
        - 악성
        - 악성
        - 정상
        - 악성
        - 악성
        - 정상
        - 악성
      - - 예측
        - 악성
        - 정상
        - 정상
        - 정상
        - 악성
        - 정상
        - 악성
        - 악성
        - 정상
        - 정상
        - 악성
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
      formula: '9'
      label: TP
      domain: count
      unit: 개
      why: 실제가 **양성**이고 예측이 **양성**인 사례를 센다.
      most: (tp + fn + fp + tn)
  - Step:
      name: fn
      formula: '4'
      label: FN
      domain: count
      unit: 개
      why: 실제가 **양성**이고 예측이 **음성**인 사례를 센다.
      most: (tp + fn + fp + tn)
  - Step:
      name: fp
      formula: '3'
      label: FP
      domain: count
      unit: 개
      why: 실제가 **음성**이고 예측이 **양성**인 사례를 센다.
      most: (tp + fn + fp + tn)
  - Step:
      name: tn
      formula: '6'
      label: TN
      domain: count
      unit: 개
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
        - 2, 5, 9, 10, 11, 12, 16, 19, 22
      - - FN
        - 양성
        - 음성
        - 7, 14, 17, 20
      - - FP
        - 음성
        - 양성
        - 1, 6, 18
      - - TN
        - 음성
        - 음성
        - 3, 4, 8, 13, 15, 21
      row_heads: true
  decimals: 2
  answers:
    tp:
      key: '9'
      exact: '9'
      mistakes:
        wrong-positive: '6'
        prediction-only: '12'
        actual-only: '13'
        right-or-wrong-only: '15'
    fn:
      key: '4'
      exact: '4'
      mistakes:
        swapped-errors: '3'
        wrong-positive: '3'
        truth-letter: '6'
        prediction-only: '10'
        actual-only: '13'
        right-or-wrong-only: '7'
    fp:
      key: '3'
      exact: '3'
      mistakes:
        swapped-errors: '4'
        wrong-positive: '4'
        prediction-only: '12'
        actual-only: '9'
        right-or-wrong-only: '7'
    tn:
      key: '6'
      exact: '6'
      mistakes:
        wrong-positive: '9'
        truth-letter: '4'
        prediction-only: '10'
        actual-only: '9'
        right-or-wrong-only: '15'
