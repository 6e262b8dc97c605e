digests:
  default: P9MT9T TMFMNP BF43V8 QFFZ39 a32913360777
  choices: CJ6T7F J25B72 QVP8BW HHBKPG abcc79566ad2
  decimals: V9C5NW HCGGF6 JD5CDB P6R8KC 8928675122dc
  easy: MZXB9T C39XJV DNCBKP JJR8MZ e122a6f676c1
  hard: HBMM9G WNTTRT R4X4NG N3V6GH c1ad80b2bc54
  medical: JHCJZC RCQ3X2 FT56T7 RZD2ZN f73be329392f
  sklearn: RPNCGZ RJCZV9 X8WGNB ZD2SQ4 5d79bbea053e
  ask alpha: NQPPNM PH4T6F PT548K S35TWF 0081ac41c359
  ask alpha, choices: Z8ZD9G ZBTVJF NBGV39 RTNBFV e32593ac3051
  ask beta: G4QW8X KPKSVD MNPSR7 MZG26R 0a9deaaa3fba
  ask beta, choices: C766RS C6QT5B P4FSKK JH3Z3H 517714709f72
  ask power: XJ9WBT VKDSND V9WRKV QS3BJ8 e58904fe8a32
  ask power, choices: MF6STD QX8BQN RZVM7G C9XFS9 caaed2119119
  ask fdr: STPXV4 QH73X2 NQW4WQ WDCXQH f99c694509a3
  ask fdr, choices: NHJNCP WSXCM9 DJJ3TN D6J338 90cc73f3fa8d
  ask error: FQCW6D CQZ2X4 CRH5BX D48S5J 81faae1b8001
  ask error, choices: S2M8TB C76G6Q XVDK8M C3Q794 dbcd6e141554
  ask cell: CN6RSS KG23QV RJD7DT RKV7TP 131f7897ce15
  ask cell, choices: DC7NTK K5PHZQ JXKWHK HTJX73 26ed25a2d696
  ask metric: QJBC52 Z42PXX DT69XZ G48JS5 660e1e740baa
  ask metric, choices: ZBHNW9 CCMX6G W8FZ2W KTB2J2 a694554de093
first default draw:
  question: hypothesis-pg25
  code: GP648DFK
  title: 유전자 연관성 검정
  intent: 가설 검정의 두 오류와 그 확률을 혼동행렬의 칸과 비율로 옮길 수 있다.
  scene:
  - Text:
      text: 어느 연구실이 유전자 267개와 한 질병의 관련성을 하나씩 검정한다. 표는 검정 결과를 나중에 밝혀진 사실과 비교한 것이다. 확률은 표의 상대도수로 구한다.
  - Box:
      title: 가설
      lines:
      - '귀무가설: 유전자는 질병과 관련이 없다.'
      - '대립가설: 유전자는 질병과 관련이 있다.'
  - Matrix:
      row_axis: 실제
      column_axis: 예측(검정 결과)
      rows:
      - 귀무가설 거짓(양성)
      - 귀무가설 참(음성)
      columns:
      - 기각함(양성)
      - 기각 못 함(음성)
      cells:
      - - '64'
        - '47'
      - - '16'
        - '140'
      caption: '양성: 귀무가설 거짓, 단위: 개'
      totals: false
  parts:
  - Part:
      name: alpha
      prompt: 제1종 오류의 확률(α)을 구하시오.
      form: number
      key: 0
      working:
      - Drawing:
          width: 19.0
          height: 13.0
          alt: 혼동행렬에서 분자는 FP, 분모는 FP + TN
          shapes: fb7bee95d85e
  - Part:
      name: beta
      prompt: 제2종 오류의 확률(β)을 구하시오.
      form: number
      key: 0
      working:
      - Drawing:
          width: 19.0
          height: 13.0
          alt: 혼동행렬에서 분자는 FN, 분모는 FN + TP
          shapes: 5511bd14d562
  - Part:
      name: power
      prompt: 검정력을 구하시오.
      form: number
      key: 0
      working:
      - Drawing:
          width: 19.0
          height: 13.0
          alt: 혼동행렬에서 분자는 TP, 분모는 TP + FN
          shapes: 5cfae565a3ae
  - Part:
      name: error
      prompt: 한 유전자가 질병과 관련이 있다고 발표했다. 실제로는 질병과 무관한 유전자였다. 이 결정에 해당하는 것은?
      form: choice
      options:
      - Option:
          text: 제2종 오류
          misconception: swapped-types
          why: 귀무가설이 거짓인데 기각하지 못한 경우이다.
      - Option:
          text: 제1종 오류
      - Option:
          text: 참인 귀무가설을 기각하지 않은 옳은 결정
          misconception: misread-test
          why: 귀무가설이 참이고, 이를 기각하지 않은 경우이다.
      - Option:
          text: 거짓인 귀무가설을 기각한 옳은 결정
          misconception: misread-test
          why: 귀무가설이 거짓이고, 이를 기각한 경우이다.
      key: 1
      working:
      - Text:
          text: 귀무가설이 참인데 기각한 경우이므로 **제1종 오류**이다.
  steps:
  - Step:
      name: tp
      formula: '64'
      label: TP
      domain: count
      unit: 개
  - Step:
      name: fn
      formula: '47'
      label: FN
      domain: count
      unit: 개
  - Step:
      name: fp
      formula: '16'
      label: FP
      domain: count
      unit: 개
  - Step:
      name: tn
      formula: '140'
      label: TN
      domain: count
      unit: 개
  - Step:
      name: alpha
      formula: fp / (fp + tn)
      label: α
      domain: ratio
      why: 분모는 **귀무가설이 참인 유전자** {fp + tn}개이다.
      meaning: 귀무가설이 참인 유전자 중 {alpha:%}에서 귀무가설을 기각했다.
      term: fpr
  - Step:
      name: beta
      formula: fn / (fn + tp)
      label: β
      domain: ratio
      why: 분모는 **귀무가설이 거짓인 유전자** {fn + tp}개이다.
      meaning: 귀무가설이 거짓인 유전자 중 {beta:%}에서 귀무가설을 기각하지 못했다.
      term: fnr
  - Step:
      name: power
      formula: tp / (tp + fn)
      label: 검정력
      domain: ratio
      why: 분모는 **귀무가설이 거짓인 유전자** {tp + fn}개이다.
      meaning: 귀무가설이 거짓인 유전자 중 {power:%}에서 귀무가설을 기각했다.
      check: 1 - beta
      term: recall
  misconceptions:
  - Misconception:
      id: alpha-as-beta
      title: α 대신 β를 구함
      diagnosis: 제1종 오류와 제2종 오류를 바꾼 것 같습니다.
      advice: α는 귀무가설이 참인 경우 중에서 기각한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - alpha
        - fn / (fn + tp)
      parts:
      - alpha
  - Misconception:
      id: alpha-as-fdr
      title: α를 기각한 것 중의 비율로 봄
      diagnosis: 기각한 수로 나눈(1 − 정밀도) 것 같습니다.
      advice: α는 귀무가설이 참인 경우 중에서 기각한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - alpha
        - fp / (tp + fp)
      parts:
      - alpha
  - Misconception:
      id: alpha-over-total
      title: α에서 전체 수로 나눔
      diagnosis: 전체 검정의 수로 나눈 것 같습니다.
      advice: α는 귀무가설이 참인 경우 중에서 기각한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - alpha
        - fp / (tp + fn + fp + tn)
      parts:
      - alpha
  - Misconception:
      id: alpha-complement
      title: α 대신 1 − α를 구함
      diagnosis: 참인 귀무가설을 기각하지 않은 비율을 구한 것 같습니다.
      advice: α는 귀무가설이 참인 경우 중에서 기각한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - alpha
        - 1 - alpha
      parts:
      - alpha
  - Misconception:
      id: beta-as-alpha
      title: β 대신 α를 구함
      diagnosis: 제1종 오류와 제2종 오류를 바꾼 것 같습니다.
      advice: β는 귀무가설이 거짓인 경우 중에서 기각하지 못한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - beta
        - fp / (fp + tn)
      parts:
      - beta
  - Misconception:
      id: beta-from-alpha
      title: β를 1 − α로 봄
      diagnosis: 1에서 α를 뺀 것 같습니다.
      advice: β는 귀무가설이 거짓인 경우 중에서 기각하지 못한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - beta
        - tn / (fp + tn)
      parts:
      - beta
  - Misconception:
      id: beta-as-power
      title: β 대신 검정력을 구함
      diagnosis: 거짓인 귀무가설을 기각한 비율(검정력)을 구한 것 같습니다.
      advice: β는 귀무가설이 거짓인 경우 중에서 기각하지 못한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - beta
        - 1 - beta
      parts:
      - beta
  - Misconception:
      id: beta-as-for
      title: β를 기각하지 못한 것 중의 비율로 봄
      diagnosis: 기각하지 못한 수로 나눈 것 같습니다.
      advice: β는 귀무가설이 거짓인 경우 중에서 기각하지 못한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - beta
        - fn / (fn + tn)
      parts:
      - beta
  - Misconception:
      id: beta-over-total
      title: β에서 전체 수로 나눔
      diagnosis: 전체 검정의 수로 나눈 것 같습니다.
      advice: β는 귀무가설이 거짓인 경우 중에서 기각하지 못한 비율입니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - beta
        - fn / (tp + fn + fp + tn)
      parts:
      - beta
  - Misconception:
      id: power-from-alpha
      title: 검정력을 1 − α로 봄
      diagnosis: 1에서 β가 아니라 α를 뺀 것 같습니다.
      advice: 검정력은 귀무가설이 거짓인 경우 중에서 기각한 비율이고, 1 − β와 같습니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - power
        - tn / (fp + tn)
      parts:
      - power
  - Misconception:
      id: power-as-beta
      title: 검정력 대신 β를 구함
      diagnosis: 거짓인 귀무가설을 기각하지 못한 비율(β)을 구한 것 같습니다.
      advice: 검정력은 귀무가설이 거짓인 경우 중에서 기각한 비율이고, 1 − β와 같습니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - power
        - 1 - power
      parts:
      - power
  - Misconception:
      id: power-as-precision
      title: 검정력 대신 정밀도를 구함
      diagnosis: 기각한 수로 나눈 것 같습니다.
      advice: 검정력은 귀무가설이 거짓인 경우 중에서 기각한 비율이고, 1 − β와 같습니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - power
        - tp / (tp + fp)
      parts:
      - power
  - Misconception:
      id: power-over-total
      title: 검정력에서 전체 수로 나눔
      diagnosis: 전체 검정의 수로 나눈 것 같습니다.
      advice: 검정력은 귀무가설이 거짓인 경우 중에서 기각한 비율이고, 1 − β와 같습니다.
      reteach: α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요.
      overrides:
      - - power
        - tp / (tp + fn + fp + tn)
      parts:
      - power
  - Misconception:
      id: swapped-types
      title: 제1종 오류와 제2종 오류를 바꿈
      diagnosis: 제1종 오류와 제2종 오류를 바꿔 생각한 것 같습니다.
      advice: 제1종 오류는 참인 귀무가설을 기각하는 것이고, 제2종 오류는 거짓인 귀무가설을 기각하지 못하는 것입니다.
      reteach: ‘기각 = 양성 판정’을 먼저 쓰고, 두 오류를 혼동행렬의 FP와 FN 칸에 적게 해 보세요.
  - Misconception:
      id: misread-test
      title: 귀무가설의 진위나 기각 여부를 잘못 읽음
      diagnosis: 귀무가설이 실제로 참인지, 또는 기각했는지를 반대로 읽은 것 같습니다.
      advice: 귀무가설을 먼저 확인하고, ‘실제로 참인가’와 ‘기각했는가’에 따로 답해 보세요.
      reteach: 사례마다 귀무가설을 쓰고, 실제와 결정을 두 줄로 나누어 적게 해 보세요.
  working:
  - Text:
      text: '**귀무가설을 기각하는 것**이 양성 판정이다. 네 칸에 이름을 붙인다.'
  - Matrix:
      row_axis: 실제
      column_axis: 예측(검정 결과)
      rows:
      - 귀무가설 거짓(양성)
      - 귀무가설 참(음성)
      columns:
      - 기각함(양성)
      - 기각 못 함(음성)
      cells:
      - - '64'
        - '47'
      - - '16'
        - '140'
      tags:
      - - TP
        - FN
      - - FP
        - TN
      totals: false
  decimals: 2
  answers:
    alpha:
      key: '0.10'
      exact: 4/39
      mistakes:
        alpha-as-beta: '0.423423423'
        alpha-as-fdr: '0.2'
        alpha-over-total: '0.0599250936'
        alpha-complement: '0.897435897'
    beta:
      key: '0.42'
      exact: 47/111
      mistakes:
        beta-as-alpha: '0.102564103'
        beta-from-alpha: '0.897435897'
        beta-as-power: '0.576576577'
        beta-as-for: '0.251336898'
        beta-over-total: '0.176029963'
    power:
      key: '0.58'
      exact: 64/111
      mistakes:
        power-from-alpha: '0.897435897'
        power-as-beta: '0.423423423'
        power-as-precision: '0.8'
        power-over-total: '0.239700375'
    error:
      key: ②
      exact: ''
      mistakes: {}
