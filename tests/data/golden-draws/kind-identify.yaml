digests:
  default: XRHMMC WQKZ77 MKJ563 K42Q4X b02ed4a89bac
  choices: RXQPPN XN9ZKP R8H6PZ JMR2RT 2a640afd647a
  decimals: D6NG75 PN95CB N8P9DT XVKSM7 2942a5253875
  easy: CSFH9K MTZ6T4 XX4QHC B4DNWJ 8243be0e3130
  hard: RKF9MR QMDZDM G4NQ48 DTPSH4 bbff38939b8c
  medical: JC2FQF RJHRRQ J5PVM9 H94HG7 fed6d45f0247
  sklearn: TMHBGQ FPP55D RMMGPR XHTFVF b71c271542e3
  ask case1: NJMRT3 KDFKGJ RWKM22 H94DTV cccb05ffef7c
  ask case1, choices: N9854D XW7MZV GM8WZH B6MJHH bc7982bab69f
  ask case2: G7R2G9 Q39Z4W D5SV2H JK4766 c5a9d4728f64
  ask case2, choices: WZFHVN JDMZZ2 XZQZX2 TJVSBC 5ff381c62b38
  ask case3: Z5BNKR T8W5PS NVG6BC PTJTCK 1c58db9abcde
  ask case3, choices: XZP5JT Z7H5MM VCM8X6 MPXSR6 e1362dad9ddc
  ask case4: HFV34V PBVVCV MRRSQ3 JRWF2P 386f5525d579
  ask case4, choices: TJ5BX5 SMDVPS J8CSSM DB9V6F 57069d953217
  ask cost: HBW7M6 TCV3JX FJD6PN G4HDQ5 f0a544837c07
  ask cost, choices: QD7VN5 XF3GGG H93NHR RJHKHC b8e2835f8d08
first default draw:
  question: identify-p5cf
  code: NHNTGQD7
  title: 불량품 검사
  intent: 실제와 예측을 나누어 읽어 네 칸을 구별하고, 두 오류의 차이를 설명할 수 있다.
  scene:
  - Text:
      text: 불량품 검사에서 **실제 불량품**을 양성이라 하자. 각 사례가 TP, FP, FN, TN 중 어느 것인지 답하시오.
  parts:
  - Part:
      name: case1
      prompt: 나사 구멍이 없는 불량품이 정상품 상자에 담겼다.
      form: cell
      options:
      - Option:
          text: TP
          name: TP
          misconception: misread-prediction
      - Option:
          text: FN
          name: FN
      - Option:
          text: FP
          name: FP
          misconception: swapped-errors
      - Option:
          text: TN
          name: TN
          misconception: truth-letter
      key: 1
      working:
      - Text:
          text: 음성으로 예측했고(N), 실제는 양성이므로 예측이 틀렸다(F). 따라서 **FN**(거짓 음성)이다.
  - Part:
      name: case2
      prompt: 장비가 합격시킨 부품이 조립 중에 불량으로 드러났다.
      form: cell
      options:
      - Option:
          text: TP
          name: TP
          misconception: misread-prediction
      - Option:
          text: FN
          name: FN
      - Option:
          text: FP
          name: FP
          misconception: swapped-errors
      - Option:
          text: TN
          name: TN
          misconception: truth-letter
      key: 1
      working:
      - Text:
          text: 음성으로 예측했고(N), 실제는 양성이므로 예측이 틀렸다(F). 따라서 **FN**(거짓 음성)이다.
  - Part:
      name: case3
      prompt: 멀쩡한 부품이 빛 반사 때문에 불량으로 분류되었다.
      form: cell
      options:
      - Option:
          text: TP
          name: TP
          misconception: unchecked-prediction
      - Option:
          text: FN
          name: FN
          misconception: swapped-errors
      - Option:
          text: FP
          name: FP
      - Option:
          text: TN
          name: TN
          misconception: misread-prediction
      key: 2
      working:
      - Text:
          text: 양성으로 예측했고(P), 실제는 음성이므로 예측이 틀렸다(F). 따라서 **FP**(거짓 양성)이다.
  - Part:
      name: cost
      prompt: 자동차 제동 장치에 쓰는 부품이고, 하나를 새로 만드는 데는 몇백 원이 든다. 이때 피해가 더 큰 오류와 그 이유로 알맞은 것은?
      form: choice
      options:
      - Option:
          text: 'FN: 불량품이 그대로 고객에게 가기 때문이다.'
      - Option:
          text: 'FP: 불량품이 그대로 고객에게 가기 때문이다.'
          misconception: swapped-errors
          why: FP가 아니라 FN의 결과이다.
      - Option:
          text: 'FN: 멀쩡한 부품을 버리게 되기 때문이다.'
          misconception: wrong-reason
          why: FN이 아니라 FP의 결과이다.
      - Option:
          text: 'FP: 멀쩡한 부품을 버리게 되기 때문이다.'
          misconception: wrong-cost
          why: 설명은 맞지만 피해가 작은 쪽이다.
      key: 0
      working:
      - Text:
          text: FP는 실제 정상품을 양성으로, FN은 실제 불량품을 음성으로 판정하는 오류이다. 이 상황에서는 **FN**의 피해가 더 크다. 불량품이 그대로 고객에게 가기 때문이다.
  misconceptions:
  - Misconception:
      id: swapped-errors
      title: FP와 FN을 바꿈
      diagnosis: FP와 FN의 이름을 서로 바꾼 것 같습니다.
      advice: 칸 이름의 둘째 글자는 실제가 아니라 예측을 가리킵니다. FP는 거짓 경보이고, FN은 놓침입니다.
      reteach: 행과 열을 바꾼 표 두 개를 나란히 놓고, 축 이름부터 읽어 FP 칸을 찾게 해 보세요.
  - Misconception:
      id: truth-letter
      title: FN과 TN을 바꿈
      diagnosis: T와 F를 실제 부류로 읽어 FN과 TN을 바꾼 것 같습니다.
      advice: 칸 이름의 첫 글자 T와 F는 예측이 맞았는지 틀렸는지를 뜻합니다.
      reteach: 칸 이름을 뒤에서부터 읽게 해 보세요. ‘음성이라고 했는데(N) 틀렸다(F)’가 FN입니다.
  - Misconception:
      id: unchecked-prediction
      title: 맞았는지 틀렸는지를 잘못 봄
      diagnosis: 예측은 바르게 읽었지만, 그 예측이 맞았는지를 반대로 본 것 같습니다.
      advice: 예측과 실제가 같으면 T, 다르면 F입니다. 실제로는 어땠는지 다시 읽어 보세요.
      reteach: 사례마다 ‘실제’와 ‘예측’을 따로 적은 뒤 둘을 견주어 T와 F를 정하게 해 보세요.
  - Misconception:
      id: misread-prediction
      title: 예측을 반대로 읽음
      diagnosis: 실제는 바르게 읽었지만, 예측을 반대로 본 것 같습니다.
      advice: 양성과 음성 중 어느 쪽으로 판정했는지 다시 찾아보세요.
      reteach: 사례에서 판정을 나타내는 말에 밑줄을 긋고 P나 N을 먼저 쓰게 해 보세요.
  - Misconception:
      id: wrong-cost
      title: 피해가 작은 오류를 고름
      diagnosis: 오류의 뜻은 바르게 알았지만, 이 상황에서 피해가 작은 쪽을 고른 것 같습니다.
      advice: 어느 오류가 더 비싼지는 상황마다 다릅니다. 주어진 조건에서 두 오류의 결과를 견주어 보세요.
      reteach: 같은 분류기를 조건만 바꾼 두 상황에 놓고, 비싼 오류가 뒤바뀌는 것을 보여 주세요.
  - Misconception:
      id: wrong-reason
      title: 다른 오류의 결과를 이유로 듦
      diagnosis: 고른 이유는 반대쪽 오류가 낳는 결과입니다. FP와 FN의 뜻을 바꿔 생각한 것 같습니다.
      advice: FP는 음성을 양성이라 한 거짓 경보이고, FN은 양성을 음성이라 한 놓침입니다.
      reteach: FP와 FN이 일어나면 누가 어떤 피해를 보는지 한 문장씩 쓰게 해 보세요.
  working:
  - Text:
      text: 칸 이름의 둘째 글자(P, N)는 예측을, 첫 글자(T, F)는 그 예측이 맞았는지를 나타낸다.
  decimals: 2
  answers:
    case1:
      key: FN
      exact: ''
      mistakes: {}
    case2:
      key: FN
      exact: ''
      mistakes: {}
    case3:
      key: FP
      exact: ''
      mistakes: {}
    cost:
      key: ①
      exact: ''
      mistakes: {}
