digests:
  default: TQV83M NGCDM5 G9H93V C9X4SK 80fb34fa46e7
  choices: P2TG57 D5BSQM GJJ6SZ GF6S7J 964d094bf3a6
  decimals: C33386 M9TZDT XQ28WB H5G9R7 020c07ebbcf6
  easy: KK89ZH TV9JF6 FPFWDK ZSWHD4 374e7c50e16d
  hard: G8GM6J WPDDWT Z75QN9 R2JTGP 129faf4aed3a
  medical: M7D2C2 SQHZFR XZQGSW RDDQFX 5924de538efc
  sklearn: K947D4 GFVQWJ VV4H8S F6XW4J 6a38c81790c2
  ask captured: FXSF5H FJ39DN KVN6R3 GV8K9K ab5a06d9eb70
  ask captured, choices: Q3BT4N W59858 NHXGP6 NBZSPW ae1d790b78f4
  ask response: B6PMH5 QJT39G KN9SPS VJ6573 7242396b017d
  ask response, choices: HRJ4R2 RSPR39 PJ2D46 HS5VJJ ece689cadae3
  ask gain: VPGWK3 TTMT2H MZ98HM T75Z57 0e1fd500f5e9
  ask gain, choices: N3XGXH F7BMH8 DX2FW7 D8J6NT 51f68f44c730
  ask lift: B6FP67 JNFR3D CNNSG6 KGF7H3 8e74588569fe
  ask lift, choices: QNRJRG KP3D3R P8VT64 J6XTT6 e3ef70d884c4
  ask needed: MDXB4V DTWWWM HWNCP3 G4TPHB b0b3b4fd1143
  ask needed, choices: TPS836 W5G7SR FHZ92H JMDRXF 05e7c4743bff
first default draw:
  question: gains-zzgt
  code: M7C6QKZ8
  title: '악성 댓글 차단: 이득과 향상도'
  intent: 점수가 높은 것부터 고를 때 양성을 얼마나 빨리 찾는지를 이득과 향상도로 나타낼 수 있다.
  scene:
  - Text:
      text: 필터가 매긴 점수가 높은 순으로 댓글 500개를 100개씩 5개 등급으로 나누었다. 1등급의 점수가 가장 높고, 양성은 **실제 악성 댓글**이다.
  - Table:
      head:
      - 등급
      - '1'
      - '2'
      - '3'
      - '4'
      - '5'
      rows:
      - - 사례 수
        - '100'
        - '100'
        - '100'
        - '100'
        - '100'
      - - 양성 수
        - '51'
        - '32'
        - '22'
        - '11'
        - '8'
      row_heads: true
  - Note:
      text: 이득(gain, 반응 검출률)은 전체 양성 중 고른 것에 들어 있는 비율이다.
  - Note:
      text: 향상도(lift)는 고른 것 중 양성의 비율을 전체에서 양성의 비율로 나눈 값이다.
  parts:
  - Part:
      name: gain
      prompt: 1등급부터 2등급까지 골랐을 때의 이득(gain)을 구하시오.
      form: number
      key: 0
  - Part:
      name: lift
      prompt: 1등급부터 2등급까지 골랐을 때의 향상도(lift)를 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: total
      formula: '500'
      label: 전체 수
      domain: count
      unit: 개
  - Step:
      name: top
      formula: '200'
      label: 고른 수
      domain: count
      unit: 개
  - Step:
      name: grade1
      formula: '51'
      label: 1등급
      domain: count
      unit: 개
  - Step:
      name: grade2
      formula: '32'
      label: 2등급
      domain: count
      unit: 개
  - Step:
      name: grade3
      formula: '22'
      label: 3등급
      domain: count
      unit: 개
  - Step:
      name: grade4
      formula: '11'
      label: 4등급
      domain: count
      unit: 개
  - Step:
      name: grade5
      formula: '8'
      label: 5등급
      domain: count
      unit: 개
  - Step:
      name: captured
      formula: grade1 + grade2
      label: 고른 양성 수
      domain: count
      unit: 개
      why: 고른 등급의 양성 수를 **모두** 더한다.
      most: top
  - Step:
      name: positives
      formula: grade1 + grade2 + grade3 + grade4 + grade5
      label: 전체 양성 수
      domain: count
      unit: 개
  - Step:
      name: response
      formula: captured / top
      label: 반응률
      domain: ratio
      why: 분모는 **고른** {top}개이다. 반응률은 고른 것을 양성으로 예측했을 때의 정밀도와 같다.
      term: precision
  - Step:
      name: gain
      formula: captured / positives
      label: 이득
      domain: ratio
      why: 분모는 **전체 양성** {positives}개이다.
      meaning: 전체의 {top / total:%}만 골라 양성의 {gain:%}을(를) 찾았다.
  - Step:
      name: prevalence
      formula: positives / total
      label: 전체의 양성 비율
      domain: ratio
  - Step:
      name: lift
      formula: response / prevalence
      label: 향상도
      domain: number
      why: 분모는 **아무렇게나 골랐을 때 양성일 비율**이다.
      meaning: 같은 수를 아무렇게나 고를 때에 견주어 양성을 {lift}배 찾는다.
      check: gain / (top / total)
  - Step:
      name: least_gain
      formula: '0.7'
      label: 찾아야 할 비율
      domain: ratio
  - Step:
      name: needed
      formula: '300'
      label: 골라야 하는 수
      domain: count
      unit: 개
      why: 양성 {positives}개의 {least_gain:%} 이상이려면 {ceil(least_gain * positives)}개을(를) 찾아야 한다. 양성의 누적 수가 처음 이 수에 이르는 곳까지 고른다.
      most: total
  misconceptions:
  - Misconception:
      id: gain-for-response
      title: 이득과 반응률을 바꿈
      diagnosis: 고른 수와 전체 양성의 수를 바꿔 나눈 것 같습니다.
      advice: 이득의 분모는 전체 양성의 수이고, 반응률의 분모는 고른 사례의 수입니다.
      reteach: ‘고른 것 중에서’와 ‘양성 중에서’를 먼저 말하고 분모를 적게 해 보세요.
      overrides:
      - - gain
        - captured / top
      - - response
        - captured / positives
      parts:
      - gain
      - lift
  - Misconception:
      id: gains-one-grade
      title: 누적하지 않음
      diagnosis: 위의 등급을 더하지 않고 마지막 등급만으로 계산한 것 같습니다.
      advice: 점수가 가장 높은 것부터 차례로 고르고, 고른 것에 든 양성을 모두 셉니다.
      reteach: 점수 순으로 세운 표에 고르는 경계를 긋고, 양성의 누적 수를 적게 해 보세요.
      overrides:
      - - captured
        - grade2
      - - top
        - '100'
      parts:
      - gain
      - lift
  - Misconception:
      id: gains-over-total
      title: 전체 수로 나눔
      diagnosis: 전체 사례 수로 나눈 것 같습니다.
      advice: 이득의 분모는 전체 양성의 수이고, 반응률의 분모는 고른 사례의 수입니다.
      reteach: ‘고른 것 중에서’와 ‘양성 중에서’를 먼저 말하고 분모를 적게 해 보세요.
      overrides:
      - - gain
        - captured / total
      - - response
        - captured / total
      parts:
      - gain
      - lift
  - Misconception:
      id: lift-undivided
      title: 전체의 양성 비율로 나누지 않음
      diagnosis: 고른 것 중 양성의 비율만 구한 것 같습니다.
      advice: 향상도는 고른 것의 양성 비율이 전체의 양성 비율의 몇 배인지를 나타냅니다.
      reteach: 같은 수를 아무렇게나 골랐을 때 기대되는 양성의 수와 견주게 해 보세요.
      overrides:
      - - lift
        - response
      parts:
      - lift
  - Misconception:
      id: lift-inverted
      title: 분자와 분모를 바꿈
      diagnosis: 전체의 양성 비율을 고른 것의 양성 비율로 나눈 것 같습니다.
      advice: 향상도는 고른 것의 양성 비율이 전체의 양성 비율의 몇 배인지를 나타냅니다.
      reteach: 같은 수를 아무렇게나 골랐을 때 기대되는 양성의 수와 견주게 해 보세요.
      overrides:
      - - lift
        - prevalence / response
      parts:
      - lift
  - Misconception:
      id: lift-as-difference
      title: 두 비율의 차를 구함
      diagnosis: 두 비율을 나누지 않고 뺀 것 같습니다.
      advice: 향상도는 고른 것의 양성 비율이 전체의 양성 비율의 몇 배인지를 나타냅니다.
      reteach: 같은 수를 아무렇게나 골랐을 때 기대되는 양성의 수와 견주게 해 보세요.
      overrides:
      - - lift
        - response - prevalence
      parts:
      - lift
  - Misconception:
      id: gain-as-depth
      title: 고른 사례의 비율을 구함
      diagnosis: 양성이 아니라 전체 중 고른 사례의 비율을 구한 것 같습니다.
      advice: 이득의 분모는 전체 양성의 수이고, 반응률의 분모는 고른 사례의 수입니다.
      reteach: ‘고른 것 중에서’와 ‘양성 중에서’를 먼저 말하고 분모를 적게 해 보세요.
      overrides:
      - - gain
        - top / total
      parts:
      - gain
  - Misconception:
      id: gains-complement
      title: 1에서 뺀 값을 구함
      diagnosis: 구하는 비율을 1에서 뺀 값을 구한 것 같습니다.
      advice: 이득의 분모는 전체 양성의 수이고, 반응률의 분모는 고른 사례의 수입니다.
      reteach: ‘고른 것 중에서’와 ‘양성 중에서’를 먼저 말하고 분모를 적게 해 보세요.
      overrides:
      - - gain
        - (positives - captured) / positives
      parts:
      - gain
  - Misconception:
      id: gains-from-bottom
      title: 낮은 점수부터 고름
      diagnosis: 점수가 낮은 쪽부터 고른 것 같습니다.
      advice: 점수가 가장 높은 것부터 차례로 고르고, 고른 것에 든 양성을 모두 셉니다.
      reteach: 점수 순으로 세운 표에 고르는 경계를 긋고, 양성의 누적 수를 적게 해 보세요.
      overrides:
      - - captured
        - '19'
      - - needed
        - '500'
      parts:
      - gain
      - lift
  - Misconception:
      id: gains-negatives
      title: 음성을 셈
      diagnosis: 고른 것 중 양성이 아니라 음성을 센 것 같습니다.
      advice: 점수가 가장 높은 것부터 차례로 고르고, 고른 것에 든 양성을 모두 셉니다.
      reteach: 점수 순으로 세운 표에 고르는 경계를 긋고, 양성의 누적 수를 적게 해 보세요.
      overrides:
      - - captured
        - '117'
      parts:
      - gain
      - lift
  working:
  - Text:
      text: 점수가 높은 쪽부터 양성의 수를 누적한다. 곡선이 대각선보다 높을수록 양성을 빨리 찾는다.
  - Table:
      head:
      - 등급
      - '1'
      - '2'
      - '3'
      - '4'
      - '5'
      rows:
      - - 고른 수
        - '100'
        - '200'
        - '300'
        - '400'
        - '500'
      - - 양성의 누적 수
        - '51'
        - '83'
        - '105'
        - '116'
        - '124'
      - - 이득
        - '0.41'
        - '0.67'
        - '0.85'
        - '0.94'
        - '1.00'
      - - 향상도
        - '2.06'
        - '1.67'
        - '1.41'
        - '1.17'
        - '1.00'
      row_heads: true
      marked:
      - - 3
        - 2
  - Drawing:
      width: 84
      height: 66
      alt: 이득 도표. 표시한 점은 (0.4, 0.67)이다.
      shapes: 504082ce9173
  decimals: 2
  answers:
    gain:
      key: '0.67'
      exact: 83/124
      mistakes:
        gain-for-response: '0.415'
        gains-one-grade: '0.258064516'
        gains-over-total: '0.166'
        gain-as-depth: '0.4'
        gains-complement: '0.330645161'
        gains-from-bottom: '0.153225806'
        gains-negatives: '0.943548387'
    lift:
      key: '1.67'
      exact: 415/248
      mistakes:
        gain-for-response: '2.69901145'
        gains-one-grade: '1.29032258'
        gains-over-total: '0.669354839'
        lift-undivided: '0.415'
        lift-inverted: '0.597590361'
        lift-as-difference: '0.167'
        gains-from-bottom: '0.383064516'
        gains-negatives: '2.35887097'
