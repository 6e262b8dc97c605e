digests:
  default: J2Q6RS XD6ZCD CNJ48G GTW9K6 f590ecc79374
  choices: WHPCMV V7JNXG FTDR2V DTHM69 e5a5b369ba6f
  decimals: HDRHHP PK6SGB GKF9VX CK3432 b11d3b3a32dc
  easy: FMS5XG BSJ8WF GV7T9M BGXV4T 5a702393f4aa
  hard: B52MNS G3RRND RZSFCH TM8THP f3a0db77e8c9
  medical: FBNCN8 BQT2KN SHGTHD BDXDVS 8762dcb5e0c6
  sklearn: M4RQP4 RZRNJ8 DJ6BVM FS62M9 6b3694f00194
  ask case1: T4766T ZGF6XR XRMTRP XWZKHG dd4d39c71068
  ask case1, choices: RJFKXC NB3QVX MPW267 KPJVQ4 d5f9201ca1bc
  ask case2: HTW4Q3 F6M344 BKGZWR QKRNS2 cfcd99ffcdb6
  ask case2, choices: TZZXKS X3KRNT TVGDJK RQVMGB e678bad772e2
  ask case3: B4GRJ5 B8ZB2M TJT38X KTRD5P 2151383c14e9
  ask case3, choices: HQMTM2 PGGFWZ KP43J7 BV9FDS 63cfe43f090a
  ask case4: HXNV23 WM73X2 KH9GST MBT5S8 b2793f9ccbfc
  ask case4, choices: M7M6MZ P5V3VK NK6RVV V6RQT4 cc445c5e5f65
first default draw:
  question: metric_choice-pqvn
  code: DHBW7RD8
  title: 알맞은 평가 지표
  intent: 어느 오류의 피해가 큰지 판단하여 상황에 알맞은 평가 지표를 고를 수 있다.
  scene:
  - Text:
      text: 여러 모델 중 하나를 고르려고 한다. 상황을 읽고 물음에 답하시오.
  parts:
  - Part:
      name: case1
      prompt: 고객 이탈 예측에서 실제로 해지한 고객을 양성이라 하자. 해지가 예상되는 고객에게는 10만 원짜리 사은품을 주는데, 고객 한 명을 잃는 손해는 2만 원쯤이다. 가장 먼저 살펴야 할 지표는?
      form: choice
      options:
      - Option:
          text: 재현율(recall)
          name: recall
          misconception: metric-for-other-error
          why: FN만 반영하고 FP는 반영하지 않는다.
      - Option:
          text: 특이도(specificity)
          name: specificity
      - Option:
          text: F1 점수
          name: f1
          misconception: metric-too-broad
          why: FP와 FN을 똑같이 세고, TN은 반영하지 않는다.
      - Option:
          text: 정확도(accuracy)
          name: accuracy
          misconception: metric-too-broad
          why: FP와 FN을 똑같이 세고, TN이 많으면 그것만으로도 높아진다.
      key: 1
      working:
      - Text:
          text: 음성을 양성이라 하는 **FP**의 피해가 더 크므로, FP가 적을수록 높아지는 **특이도(specificity)**가 알맞다.
  - Part:
      name: case2
      prompt: 불량품 검사에서 실제 불량품을 양성이라 하자. 양성과 음성의 수가 비슷하고 두 오류의 피해도 같다. 양성을 맞히는 것과 음성을 맞히는 것이 똑같이 중요하다. 가장 먼저 살펴야 할 지표는?
      form: choice
      options:
      - Option:
          text: 정확도(accuracy)
          name: accuracy
      - Option:
          text: 재현율(recall)
          name: recall
          misconception: metric-too-narrow
          why: FN만 반영하고 FP는 반영하지 않는다.
      - Option:
          text: F1 점수
          name: f1
          misconception: metric-and-tn
          why: FP와 FN을 똑같이 세고, TN은 반영하지 않는다.
      - Option:
          text: 정밀도(precision)
          name: precision
          misconception: metric-too-narrow
          why: FP만 반영하고 FN은 반영하지 않는다.
      key: 0
      working:
      - Text:
          text: '**TP와 TN을 똑같이** 세어야 하므로, 전체 중 맞힌 비율인 **정확도(accuracy)**가 알맞다.'
  - Part:
      name: case3
      prompt: 스팸 필터에서 실제 스팸 메일을 양성이라 하자. 양성이 매우 드물고, 놓침과 거짓 경보를 둘 다 줄여야 한다. 음성을 많이 맞힌 것만으로 점수가 높아져서는 안 된다. 가장 먼저 살펴야 할 지표는?
      form: choice
      options:
      - Option:
          text: 특이도(specificity)
          name: specificity
          misconception: metric-too-narrow
          why: FP만 반영하고 FN은 반영하지 않는다.
      - Option:
          text: F1 점수
          name: f1
      - Option:
          text: 정확도(accuracy)
          name: accuracy
          misconception: metric-and-tn
          why: FP와 FN을 똑같이 세고, TN이 많으면 그것만으로도 높아진다.
      - Option:
          text: 재현율(recall)
          name: recall
          misconception: metric-too-narrow
          why: FN만 반영하고 FP는 반영하지 않는다.
      key: 1
      working:
      - Text:
          text: '**FP와 FN을 함께** 보되 TN은 빼야 하므로, 정밀도와 재현율의 조화평균인 **F1 점수**가 알맞다.'
  misconceptions:
  - Misconception:
      id: metric-for-other-error
      title: 반대쪽 오류를 보는 지표를 고름
      diagnosis: 줄여야 할 오류가 아니라 반대쪽 오류를 보는 지표를 고른 것 같습니다.
      advice: 피해가 큰 오류가 FP인지 FN인지 먼저 정하고, 그 칸이 분모에 든 지표를 찾으세요.
      reteach: ‘상황 → 비싼 오류 → 그 칸이 든 식’의 순서로 세 줄을 쓰게 해 보세요.
  - Misconception:
      id: metric-too-broad
      title: 두 오류를 똑같이 세는 지표를 고름
      diagnosis: 한쪽 오류의 피해가 훨씬 큰데, 두 오류를 똑같이 세는 지표를 고른 것 같습니다.
      advice: 정확도와 F1 점수는 FP 하나와 FN 하나를 똑같이 셉니다. 더 비싼 오류만 보는 지표를 찾으세요.
      reteach: 틀린 개수는 같지만 FP와 FN의 비가 다른 두 모델을 놓고 어느 쪽을 쓸지 토의하게 해 보세요.
  - Misconception:
      id: metric-too-narrow
      title: 한쪽 오류만 보는 지표를 고름
      diagnosis: 두 오류를 함께 보아야 하는데, 한쪽만 보는 지표를 고른 것 같습니다.
      advice: 한쪽 오류만 보는 지표는 다른 쪽 오류를 늘려서 쉽게 높일 수 있습니다.
      reteach: 모두 양성이라고 답하면 재현율이 1이 된다는 것을 직접 계산하게 해 보세요.
  - Misconception:
      id: metric-and-tn
      title: TN을 세는 지표인지 살피지 않음
      diagnosis: 그 지표가 TN을 세는지 살피지 않은 것 같습니다.
      advice: 정확도에는 TN이 들어가고 F1 점수에는 들어가지 않습니다.
      reteach: TN만 열 배로 늘린 표에서 정확도와 F1 점수를 다시 구하게 해 보세요.
  decimals: 2
  answers:
    case1:
      key: ②
      exact: ''
      mistakes: {}
    case2:
      key: ①
      exact: ''
      mistakes: {}
    case3:
      key: ②
      exact: ''
      mistakes: {}
