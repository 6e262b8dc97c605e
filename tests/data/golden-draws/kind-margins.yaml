digests:
  default: VR229X TNDBN7 DB29M5 CQVMTD 02ea8b917edf
  choices: RMWVSQ VQZSJP RKHZKH ZSFF6M 9817832dff58
  decimals: KTNBV4 CRRJR6 KX2ZJB WPZJ7D 95ae6882cab1
  easy: PTGDJC KRCV4N HB9C98 BWQB2N 61ff638ad853
  hard: M7F72Q RGR82F VF9VQ4 D5MBQX 25f1f5c7cfb4
  medical: H5P5D5 Q8S43Z NMWW7G CN6BVV dcf20fc920dd
  sklearn: J6J5N6 DCRMHW VFW6WG T5C373 7dcb9c6bafdc
  ask tp: KTX5BP NN5ZMF HTP4PN JVXHDR 66f9dcd6520b
  ask tp, choices: WKTGR8 D3FB8S N96GNS PXWSK3 5f8ca2955610
  ask fn: M9GHX5 F4JFSH Q3Q7RF FH9857 92bd919df2c1
  ask fn, choices: C4G64B Z89PBH SW9KNZ JZQJRN 63bc22dc3c90
  ask fp: XK83TZ GBJHG6 NBVMKN TZQ5N9 dc1285047e5d
  ask fp, choices: TB5Z4W ZZDXB8 HFX5G2 QWBGR4 5d6d6c306332
  ask tn: GW7MCM F7CFMH NXP3Q2 ZR4GGJ 09ff6897ccde
  ask tn, choices: VNFKBD QXDDXH K74QGN TKGD8N 092bce156652
  ask positives: CWH5JS MB9B4F QG7F23 SHNG7G 3bd0d8515954
  ask positives, choices: K6VCKX RTNVXD QM5FK4 ZFD5VR 1036b24b8336
  ask negatives: ZKGQT6 XFGKGV XSHMCF CT4KX5 67dd6daeec16
  ask negatives, choices: H6SKB3 J74DZG WXRKH7 VQ369Q 2e0808d05026
  ask predicted_positives: GPN2PS RV4QKN BJGTCV NWK55K b2e1737d4556
  ask predicted_positives, choices: W3VZGG MP44PK KHCR7B CQBQWQ 8b882feab5d9
  ask predicted_negatives: C3XQD6 KG3NVW F7HHC6 W4DB9M 4b30e80d2fec
  ask predicted_negatives, choices: Q98MV3 KGX76K TKZMSV BSZ4BZ 5e049c7f1460
  ask total: PJSZQ6 XB47DX RM656M QD5J75 00ad0e8d010a
  ask total, choices: XW3DBT BMSVXM T7V3ZN VS3Q3F 076f16eb61fd
  ask precision: D8HDN4 SJG6G9 X6X57D R7M3B8 040f0851736a
  ask precision, choices: TQ8Z4R J3PXX9 BXCMM3 GF58FF ad70fa7f8806
  ask recall: FJC766 RF9Q99 PKFDKM WX8NJN 7f153c81e274
  ask recall, choices: MP29Q6 TXHWV7 N65S59 B7FRT8 fae165864983
  ask specificity: NJPZ4K VR6R9N DVBBDN BVWP4W be937a0fcee0
  ask specificity, choices: MKFM22 TJH6J7 VXRHCR GZFK85 d26816f5a6dc
  ask fpr: D2PW95 M6KBSH JC7TN2 ZGWJBP d901ce540122
  ask fpr, choices: MDMC8B D2ZB8D P35VX4 WB3RV3 68d822cca356
  ask fnr: ND4HJC GT8TG9 N3P9SJ N3QP7Q 138535ecf98e
  ask fnr, choices: J8HSG4 XCBDKN D9PHPQ SSQHTJ 2afb0e64ca77
  ask npv: BRWF6H JSJ6P6 C37HP7 BX8SBC 487968ad5d25
  ask npv, choices: M8JM28 TXPGC7 D2MDHD JZSDGW 384ebc5ed169
  ask accuracy: VZK27T CQ6RXG BGM7MG XTRND3 dc0af97403b0
  ask accuracy, choices: FKDKKB SW3CC5 W8GW6X QGT72C 2fec056228ca
  ask error_rate: TJG5XT XCQDM4 CKSVXZ TKKMTC 1e9a1909c17b
  ask error_rate, choices: KR8SFW P34B73 RCGNBP NCJV7X 6355d3d00de4
  ask f1: S9993T NDCRHK HRRMWN F6DDS2 feaf0676e1b7
  ask f1, choices: HKNFKZ C8DK5W NB8ZS7 PRSQ97 750b2ca7abf1
  ask kappa: XW3992 Z672XH VC86BX DSWD4Z d0a7502ae0fe
  ask kappa, choices: CXBSTV ZTXBCR CVM84B JTSJQQ 225e3ec45556
  ask lift: JDBXV9 DFB63B HCQTXK GCHQ63 f283a3eb9ec3
  ask lift, choices: FKX65Z FG5BGG PTQFC7 S8RV5G 6f7ccd67a9be
  ask mcc: F9CZD3 HJ7XC6 ZCHKGW BZGNWQ 7bfc933b2739
  ask mcc, choices: GSNNR5 XP3RWV ZKWT8G GGH99Q a422b7d70537
  ask balanced_accuracy: FJRMTC ZFZV89 MT568D Q2CTNP 8e8e32dc0b42
  ask balanced_accuracy, choices: CBF4TC JPQJX7 JK755X BTGSRD e7063ee44a1b
  ask youden: XP3GZ8 N67HR2 HK5G96 BWMQDW 60666873739b
  ask youden, choices: H59XG4 XGVG4N KXNGPW K5GWJQ 7911f62a5f36
  ask lr_positive: Z6SZ2N W7JNGP QV392B C6RQQ2 16675e99b91e
  ask lr_positive, choices: BB3M7C DZMHFV H478ZR NVZNB2 0efc26fc17c6
  ask lr_negative: Z22C6Z ZTNBHZ PVVBFB RJ9JHC 09349af49ed2
  ask lr_negative, choices: VRWCXR QV9K68 Q8PCMP RW8366 9bc33c993b2c
first default draw:
  question: margins-z445
  code: QSF4CZVT
  title: 가짜 후기 탐지
  intent: 칸과 합계의 관계를 이용해 혼동행렬을 완성할 수 있다.
  scene:
  - Text:
      text: 표는 가짜 후기 탐지의 결과를 나타낸 혼동행렬인데, 일부가 지워져 있다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측
      rows:
      - 가짜(양성)
      - 진짜(음성)
      - 합계
      columns:
      - 가짜(양성)
      - 진짜(음성)
      - 합계
      cells:
      - - '42'
        - ㉠
        - '54'
      - - ㉡
        - ㉢
        - '199'
      - - '60'
        - ''
        - ''
      caption: '양성: 가짜, 단위: 개'
      totals: true
  parts:
  - Part:
      name: fn
      prompt: ㉠에 알맞은 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: fp
      prompt: ㉡에 알맞은 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: tn
      prompt: ㉢에 알맞은 수를 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: tp
      formula: '42'
      label: TP
      domain: count
      unit: 개
      most: total
  - Step:
      name: positives
      formula: '54'
      label: 실제 양성 수
      domain: count
      unit: 개
      most: total
  - Step:
      name: negatives
      formula: '199'
      label: 실제 음성 수
      domain: count
      unit: 개
      most: total
  - Step:
      name: predicted_positives
      formula: '60'
      label: 양성 예측 수
      domain: count
      unit: 개
      most: total
  - Step:
      name: fn
      formula: positives - tp
      label: FN
      domain: count
      unit: 개
      why: '**실제 가짜 후기의 수**은(는) TP과(와) FN의 합이다.'
      most: total
  - Step:
      name: fp
      formula: predicted_positives - tp
      label: FP
      domain: count
      unit: 개
      why: '**가짜로 판정된 후기의 수**은(는) TP과(와) FP의 합이다.'
      most: total
  - Step:
      name: tn
      formula: negatives - fp
      label: TN
      domain: count
      unit: 개
      why: '**손님이 쓴 진짜 후기의 수**은(는) FP과(와) TN의 합이다.'
      most: total
  - Step:
      name: predicted_negatives
      formula: fn + tn
      label: 음성 예측 수
      domain: count
      unit: 개
      why: '**진짜로 판정된 후기의 수**은(는) FN과(와) TN의 합이다.'
      most: total
  - Step:
      name: total
      formula: positives + negatives
      label: 전체 수
      domain: count
      unit: 개
      why: '**전체 후기의 수**은(는) 실제 양성 수과(와) 실제 음성 수의 합이다.'
      check: predicted_positives + predicted_negatives
  misconceptions:
  - Misconception:
      id: wrong-line
      title: 행과 열을 바꿔 계산함
      diagnosis: 행의 합계를 써야 할 곳에 열의 합계를 쓰거나 그 반대로 한 것 같습니다.
      advice: 구하는 칸과 같은 줄에 있는 수끼리 계산하세요.
      reteach: 빈칸이 든 가로줄과 세로줄을 각각 덧셈식으로 쓰게 해 보세요.
      overrides:
      - - fn
        - predicted_positives - tp
      - - fp
        - positives - tp
      - - tn
        - predicted_positives - fp
      parts:
      - fn
      - fp
      - tn
  - Misconception:
      id: from-total
      title: 전체 수에서 뺌
      diagnosis: 그 줄의 합계가 아니라 전체 수에서 뺀 것 같습니다.
      advice: 한 줄의 두 칸을 더하면 전체가 아니라 그 줄의 합계가 됩니다.
      reteach: 표를 다 채운 뒤 가로와 세로의 합이 모두 맞는지 검산하게 해 보세요.
      overrides:
      - - fn
        - total - tp
      - - fp
        - total - tp
      - - tn
        - total - fp
      parts:
      - fn
      - fp
      - tn
  - Misconception:
      id: not-subtracted
      title: 합계를 그대로 씀
      diagnosis: 합계에서 나머지 한쪽을 빼지 않고 그대로 쓴 것 같습니다.
      advice: 합계에는 두 부분이 들어 있습니다. 구하지 않는 쪽을 빼세요.
      reteach: 합계 칸과 안쪽 칸을 구별해 표시하고, 줄마다 덧셈식을 쓰게 해 보세요.
      overrides:
      - - fn
        - positives
      - - fp
        - predicted_positives
      - - tn
        - negatives
      parts:
      - fn
      - fp
      - tn
  working:
  - Text:
      text: 모르는 수가 하나뿐인 줄부터 차례로 채우면 표는 다음과 같다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측
      rows:
      - 가짜(양성)
      - 진짜(음성)
      - 합계
      columns:
      - 가짜(양성)
      - 진짜(음성)
      - 합계
      cells:
      - - '42'
        - '12'
        - '54'
      - - '18'
        - '181'
        - '199'
      - - '60'
        - '193'
        - '253'
      tags:
      - - TP
        - FN
        - ''
      - - FP
        - TN
        - ''
      - - ''
        - ''
        - ''
      totals: true
  decimals: 2
  answers:
    fn:
      key: '12'
      exact: '12'
      mistakes:
        wrong-line: '18'
        from-total: '211'
        not-subtracted: '54'
    fp:
      key: '18'
      exact: '18'
      mistakes:
        wrong-line: '12'
        from-total: '211'
        not-subtracted: '60'
    tn:
      key: '181'
      exact: '181'
      mistakes:
        wrong-line: '42'
        from-total: '235'
        not-subtracted: '199'
