digests:
  default: KT5SXC WJ5659 F7HPK9 TX8JJ9 2a444eaa2bb3
  choices: FP8ZX5 D5ZRDJ HHS4VR SQZNDZ 792c83655e79
  decimals: Z5CZZK CJZRHV Z87HX9 ZQ85QP be0a952d11d7
  easy: DKV547 K27HZV NSD6DJ JJM98P c1ad395d85da
  hard: QZJ532 MR7BQN PVW6CG VVNF68 f1bcd6ae6934
  medical: QJ9996 P6RF7Z QBK3Q4 NFSQ37 9d6f1d5021e7
  sklearn: SXVKDB M878SM BTTNFQ TFGC8W e3dca202a4f3
  ask case1: NJMRT3 J558X8 G877P2 F9H897 d49bd7fa4caf
  ask case1, choices: TWRG66 WW2WR3 BHVK7X W2Q7DT 53acd9ef1235
  ask case2: WSXKG2 H6SGN8 MZ9RR9 T4SGNX d8dd0b73f1b6
  ask case2, choices: F4S9JF HXP86T B6C5VP WSCH4T 3510b997155e
  ask case3: QCGX3F KQRVSG MFGN46 KHHDD7 5151d602cb0d
  ask case3, choices: MVMZWC K4XZSZ Z29VP3 GCTP7W 1ae28db1961e
  ask case4: CNW538 MFJ4GX BK5TP7 V7PQHZ 803ef611a020
  ask case4, choices: SWH7XP R4P5NW QP398J X6JQP2 fc4dae0412f8
  ask cost: NBDWHQ Q93267 JTK29F WT9872 9f2dbd532365
  ask cost, choices: DFSTZ2 GFWC5N GHGDXB J7KG5Z 70ad4d2b2f56
first default draw:
  question: identify-p5cf
  code: T2X5N528
  title: 악성 댓글 차단
  intent: 실제와 예측을 나누어 읽어 네 칸을 구별하고, 두 오류의 차이를 설명할 수 있다.
  scene:
  - Text:
      text: 악성 댓글 차단에서 **실제 악성 댓글**을 양성이라 하자. 각 사례가 TP, FP, FN, TN 중 어느 것인지 답하시오.
  parts:
  - Part:
      name: case1
      prompt: 초성으로 쓴 악성 댓글이 가려지지 않았다.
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
      prompt: 그림 문자 사이에 숨긴 협박 댓글이 올라오자마자 차단되었다.
      form: cell
      options:
      - Option:
          text: TP
          name: TP
      - Option:
          text: FN
          name: FN
          misconception: misread-prediction
      - Option:
          text: FP
          name: FP
          misconception: unchecked-prediction
      - Option:
          text: TN
          name: TN
          misconception: wrong-positive
      key: 0
      working:
      - Text:
          text: 양성으로 예측했고(P), 실제는 양성이므로 예측이 맞았다(T). 따라서 **TP**(참 양성)이다.
  - Part:
      name: case3
      prompt: 영화의 결말이 아쉽다는 예의 바른 댓글을 필터가 그대로 두었다.
      form: cell
      options:
      - Option:
          text: TP
          name: TP
          misconception: wrong-positive
      - Option:
          text: FN
          name: FN
          misconception: truth-letter
      - Option:
          text: FP
          name: FP
          misconception: misread-prediction
      - Option:
          text: TN
          name: TN
      key: 3
      working:
      - Text:
          text: 음성으로 예측했고(N), 실제는 음성이므로 예측이 맞았다(T). 따라서 **TN**(참 음성)이다.
  - Part:
      name: cost
      prompt: 초등학생이 쓰는 게시판이고, 잘못 가려진 댓글은 교사가 곧 되살려 준다. 이때 피해가 더 큰 오류는 ㉠이다. 한편 피해의 크기를 떠나, ㉡이 문제가 되는 까닭은 문제없는 글을 쓴 사람이 제재를 받기 때문이다. ㉠, ㉡에 알맞은 것은?
      form: choice
      options:
      - Option:
          text: ㉠ FP, ㉡ FP
          misconception: wrong-cost
          why: 이 상황에서 FP는 피해가 작은 쪽이다.
      - Option:
          text: ㉠ FP, ㉡ FN
          misconception: swapped-errors
          why: ㉡의 까닭은 FN이 아니라 FP의 결과이다.
      - Option:
          text: ㉠ FN, ㉡ FP
      - Option:
          text: ㉠ FN, ㉡ FN
          misconception: wrong-reason
          why: ㉡의 까닭은 FN이 아니라 FP의 결과이다.
      key: 2
      working:
      - Text:
          text: FP는 실제 정상 댓글을 양성으로, FN은 실제 악성 댓글을 음성으로 판정하는 오류이다. FP를 줄여야 하는 까닭은 문제없는 글을 쓴 사람이 제재를 받기 때문이다. FN을 줄여야 하는 까닭은 악성 댓글이 그대로 보여 읽는 사람이 상처를 받기 때문이다. 따라서 ㉡은 **FP**이고, 이 상황에서 피해가 더 큰 ㉠은 **FN**이다.
  misconceptions:
  - Misconception:
      id: swapped-errors
      title: FP와 FN을 바꿈
      diagnosis: FP와 FN의 이름을 서로 바꾼 것 같습니다.
      advice: 칸 이름의 둘째 글자는 실제가 아니라 예측을 가리킵니다. FP는 거짓 경보이고, FN은 놓침입니다.
      reteach: 행과 열을 바꾼 표 두 개를 나란히 놓고, 축 이름부터 읽어 FP 칸을 찾게 해 보세요.
  - Misconception:
      id: wrong-positive
      title: 양성과 음성을 반대로 봄
      diagnosis: 양성과 음성을 반대로 놓은 것 같습니다.
      advice: 양성은 좋은 쪽이나 첫 줄에 있는 쪽이 아니라 찾아내려는 쪽입니다. 무엇이 양성인지 다시 확인하세요.
      reteach: 문제를 풀기 전에 ‘여기서 양성은 ○○이다’를 먼저 쓰게 하고, 음성이 첫 줄에 오는 표로도 연습시켜 보세요.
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
      key: TP
      exact: ''
      mistakes: {}
    case3:
      key: TN
      exact: ''
      mistakes: {}
    cost:
      key: ③
      exact: ''
      mistakes: {}
