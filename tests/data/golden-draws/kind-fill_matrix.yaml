digests:
  default: RVQ49Z VHBJWD XGTDPK RNSGFT 2689b53021c6
  choices: XHH38T Z42PZT TJWB98 B5687V fbe87645c3ba
  decimals: ZH536P W3QZ4V KNWHZR N5GKJ5 19d866f1d934
  easy: QFBQN2 MNTMFM HHK299 P42GQS 3142c0e33ba3
  hard: F37XGD VRKMW5 WWKW22 NRZPDC dbcb835cc05f
  medical: FF3CZR DKRVSB PSD3GW SCHGRC 7ab4b2710627
  sklearn: K7MMTB B8BD4B B3Q62H ZJFRCJ 4815f82a68cc
  ask tp: KFQZX7 Q9Z9C2 SQDCK8 QT8MBT 74fc28a192a5
  ask tp, choices: GB8FMW R7MRG9 BCZM4R CCB8DP f57f2cae3ac3
  ask fn: MHH5SN VJ9RHD FBX977 B5VFQ4 0decb4d83ea7
  ask fn, choices: S85JX9 DWNGVX P5JVPC C84C65 a1a36d53af19
  ask fp: TS8QH8 DPG6DG H7VKMG VB98GT b78eb1de37d5
  ask fp, choices: D4MMDP R5GDK9 PVVGNB Q9MP4P ca884117684e
  ask tn: BSV2ZH DHPK2D SRCCB3 WXQ9M5 21ecb5b644f2
  ask tn, choices: CJ558V T3KC39 XWPSCK HT3TS3 57c90ea19865
  ask precision: NWD5KD H2DTRT CJRXTC NBF7VX aec3f5e32c32
  ask precision, choices: KB9W4F FR9P4K ZMSFCW T5P5T5 a1f951b432d6
  ask recall: PRDFNM MB4XHV MZ5W5G Z78SSZ 3527dd171865
  ask recall, choices: WNBZPQ WRHH75 K6X3WJ N54V45 fb7dc37c4718
  ask specificity: MWZP2M WQPB83 G74KKZ RDD8WX 17e05fe74446
  ask specificity, choices: B8SJ44 WGFFQD C44HXV HJCVP4 d96c6f567157
  ask fpr: KXDF6P SRN69B WV7R5N FZ74VR db019dfac068
  ask fpr, choices: GGW873 VBNF3B RBWBX3 T2ZP5M 0efa9cc9e9db
  ask fnr: KCZW54 MJ7KVS PG9ZN3 ZJJ2XF 34739ef479ba
  ask fnr, choices: C7Q83S SG7S86 NGH49B N8RJJ7 cb6740989ccc
  ask npv: G37R7R Z3XP33 J5GC5K DJP8VG cf26ee552aae
  ask npv, choices: TQKJ8V HK8SCN ZNHR25 TCVXV7 b2f4a0621553
  ask accuracy: VVWQHW B3HST7 NTHF6F QR3VM7 e360c5742c1e
  ask accuracy, choices: WC48JC PHPS43 DWV2TN HMMJ86 8d29d51899a0
  ask error_rate: XWC77H J64H7S FQTD7P NGZVHK 5e5bc35ea25e
  ask error_rate, choices: SKK2F2 VHP5DX DSQWRZ NBPZWH 9f1c4cdc4e36
  ask f1: M5RP2S VRFQVJ T35C24 DS7RP4 6889e6f09de2
  ask f1, choices: VKZJTZ C467C5 H6ZHGW SXZBQN 62ebf99b2ed2
  ask kappa: WXDZDM WCW7S3 QNHHQ8 V3KQ5N ea306be3dba2
  ask kappa, choices: R7W6GW VJP96T HJNMV8 MSTBVZ aa4416afba4a
  ask lift: V47Z5R QHV9ZZ ZKDV9B KKWJVN 28f164249e02
  ask lift, choices: T4QPK9 NQX43G P5CDG4 NT75HC 6d6bf87c4e0d
  ask mcc: ZQZG5D CQPQQS RK6N28 X6J7QK 126a40c0f20a
  ask mcc, choices: V265D2 T3QVGW WQQGHS B2F7PF c63f89bad3c5
  ask balanced_accuracy: NRQNGR NNVFJD P799C5 B8FD5R b7e50af7343e
  ask balanced_accuracy, choices: D3C69D QH2B6R PGKFFP C4DH66 a4884fc1f1d5
  ask youden: KMT8DS C2XG4X J7TMSQ SR4C29 64646e1012bc
  ask youden, choices: WPG4NH TG9674 M6R4P4 HP26JT a23b4a0f3929
  ask lr_positive: PZVQ34 NNGVCS F42V8D WVWS4G bad286097db4
  ask lr_positive, choices: J7KBRP ZP3N4F Q8T87R PSKKJB f721d2260351
  ask lr_negative: QFM9BS SMQ98V G4K52D QMFCG8 643bea29aabd
  ask lr_negative, choices: GM5WSN X5KDN5 XKQNVN HTMTV5 124a89976c68
first default draw:
  question: fill_matrix-zhp4
  code: R6K3BXCP
  title: 부정맥 감지
  intent: 실제와 예측의 축을 확인하고, 결과를 혼동행렬의 알맞은 칸에 정리할 수 있다.
  scene:
  - Text:
      text: 어느 대학 병원이 참가자 387명에게 스마트워치와 심전도 장비를 함께 채우고, 워치의 부정맥 알림이 맞는지 확인했다. 양성은 **실제로 부정맥이 있는 사람**이고, 결과는 다음과 같다.
  - Box:
      lines:
      - ◦ 알림을 받지 않은 사람 286명 중 부정맥이 없는 사람은 278명이다.
      - ◦ 알림을 받은 사람 101명 중 실제로 부정맥이 있는 사람은 84명이다.
  - Text:
      text: 이 결과를 아래 혼동행렬에 정리하려 한다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측(알림)
      rows:
      - 부정맥(양성)
      - 정상(음성)
      columns:
      - 울림(양성)
      - 안 울림(음성)
      cells:
      - - ㉠
        - ㉡
      - - ㉢
        - ㉣
      caption: '양성: 부정맥, 단위: 명'
      totals: false
  parts:
  - Part:
      name: tp
      prompt: ㉠에 알맞은 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: fn
      prompt: ㉡에 알맞은 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: fp
      prompt: ㉢에 알맞은 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: tn
      prompt: ㉣에 알맞은 수를 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: total
      formula: '387'
      label: 전체 수
      domain: count
      unit: 명
      most: '387'
  - Step:
      name: predicted_negatives
      formula: '286'
      label: 음성 예측 수
      domain: count
      unit: 명
      most: '387'
  - Step:
      name: tn
      formula: '278'
      label: TN
      domain: count
      unit: 명
      why: '**알림을 받지 않은 사람** 중 **부정맥이 없는 사람**의 수는 글에 나와 있다.'
      most: '387'
  - Step:
      name: fn
      formula: predicted_negatives - tn
      label: FN
      domain: count
      unit: 명
      why: '**알림을 받지 않은 사람** 중 나머지이다.'
      most: total
  - Step:
      name: predicted_positives
      formula: '101'
      label: 양성 예측 수
      domain: count
      unit: 명
      most: '387'
  - Step:
      name: tp
      formula: '84'
      label: TP
      domain: count
      unit: 명
      why: '**알림을 받은 사람** 중 **실제로 부정맥이 있는 사람**의 수는 글에 나와 있다.'
      most: '387'
  - Step:
      name: fp
      formula: predicted_positives - tp
      label: FP
      domain: count
      unit: 명
      why: '**알림을 받은 사람** 중 나머지이다.'
      most: total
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
      id: not-subtracted
      title: 합계를 그대로 씀
      diagnosis: 합계에서 다른 칸을 빼지 않은 것 같습니다.
      advice: 한 줄의 두 칸을 더하면 그 줄의 합계입니다. 글에 나온 수가 합계인지 한 칸인지 확인하세요.
      reteach: 글의 수마다 ‘무엇 중 무엇’인지 적고, 합계는 표 바깥에 먼저 쓰게 해 보세요.
      overrides:
      - - fn
        - predicted_negatives
      - - fp
        - predicted_positives
      parts:
      - fn
      - fp
  - Misconception:
      id: from-total
      title: 전체 수에서 뺌
      diagnosis: 그 줄의 합계가 아니라 전체 수에서 뺀 것 같습니다.
      advice: 한 줄의 두 칸을 더하면 그 줄의 합계입니다. 글에 나온 수가 합계인지 한 칸인지 확인하세요.
      reteach: 글의 수마다 ‘무엇 중 무엇’인지 적고, 합계는 표 바깥에 먼저 쓰게 해 보세요.
      overrides:
      - - fn
        - total - tn
      - - fp
        - total - tp
      parts:
      - fn
      - fp
  - Misconception:
      id: misread-prediction
      title: 예측을 반대로 읽음
      diagnosis: 양성 예측과 음성 예측의 칸을 서로 바꾼 것 같습니다.
      advice: 글의 수가 바르게 판정한 것인지 잘못 판정한 것인지 확인하고, 두 축의 이름이 만나는 칸에 적으세요.
      reteach: 수를 적기 전에 그 칸을 ‘실제 ○○, 예측 ○○’로 소리 내어 읽게 해 보세요.
      overrides:
      - - tp
        - fn
      - - fn
        - tp
      - - fp
        - tn
      - - tn
        - fp
      parts:
      - tp
      - fn
      - fp
      - tn
  - Misconception:
      id: misread-actual
      title: 실제를 반대로 읽음
      diagnosis: 실제 양성과 실제 음성의 칸을 서로 바꾼 것 같습니다.
      advice: 글의 수가 바르게 판정한 것인지 잘못 판정한 것인지 확인하고, 두 축의 이름이 만나는 칸에 적으세요.
      reteach: 수를 적기 전에 그 칸을 ‘실제 ○○, 예측 ○○’로 소리 내어 읽게 해 보세요.
      overrides:
      - - tp
        - fp
      - - fp
        - tp
      - - fn
        - tn
      - - tn
        - fn
      parts:
      - tp
      - fn
      - fp
      - tn
  working:
  - Text:
      text: 양성은 **실제로 부정맥이 있는 사람**이다. 두 축의 이름을 읽고 네 칸에 이름을 붙인다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측(알림)
      rows:
      - 부정맥(양성)
      - 정상(음성)
      columns:
      - 울림(양성)
      - 안 울림(음성)
      cells:
      - - '84'
        - '8'
      - - '17'
        - '278'
      tags:
      - - TP
        - FN
      - - FP
        - TN
      totals: false
  - Text:
      text: ㉠은 TP, ㉡은 FN, ㉢은 FP, ㉣은 TN의 칸이다.
  decimals: 2
  answers:
    tp:
      key: '84'
      exact: '84'
      mistakes:
        wrong-positive: '278'
        misread-prediction: '8'
        misread-actual: '17'
    fn:
      key: '8'
      exact: '8'
      mistakes:
        swapped-errors: '17'
        wrong-positive: '17'
        truth-letter: '278'
        not-subtracted: '286'
        from-total: '109'
        misread-prediction: '84'
        misread-actual: '278'
    fp:
      key: '17'
      exact: '17'
      mistakes:
        swapped-errors: '8'
        wrong-positive: '8'
        not-subtracted: '101'
        from-total: '303'
        misread-prediction: '278'
        misread-actual: '84'
    tn:
      key: '278'
      exact: '278'
      mistakes:
        wrong-positive: '84'
        truth-letter: '8'
        misread-prediction: '17'
        misread-actual: '8'
