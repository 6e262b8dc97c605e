digests:
  default: VD342D PNFCN8 WB4VQ4 K37RMN a7056b081dc5
  choices: FJS9WG Z9CRCT R2FJW3 WKRZRP bbf626a4ad6e
  decimals: ZB9R7C F62W55 MSNC4X DZ2N84 8c14ca647827
  easy: FVRDBC F947PH BCHHRW Z5T9MM 63dee07ddad1
  hard: J3ZVKF FTZWKR GPCRT6 BJTNF6 fbb1cbf74f31
  ask precision_at_k: HFDMWS PWN7MQ KQZRJX N6GXPF fe37bb3d5484
  ask precision_at_k, choices: D5HF4Z BHQQNQ C95B9V B27G3P 782916564d70
  ask recall_at_k: SX7KQ4 X658KK P8TWM2 B6Z4JZ f9eae593f622
  ask recall_at_k, choices: ZV43DJ BTKPDT XVZWNT QPJT54 b3d1afd94d4b
  ask faithfulness: SQ6S43 C4RHWT VSVG7T Z4V3JP a6d4bfb2d791
  ask faithfulness, choices: VR9BB7 RQPWNM H9JBHK WM5RNJ ba5d99969b7e
first default draw:
  question: rag-ngff
  code: SDRQBBZD
  title: 검색 증강 생성(RAG)
  intent: RAG를 검색과 생성의 두 단계로 나누어, 각각에 알맞은 비율로 평가할 수 있다.
  scene:
  - Text:
      text: 문서를 검색해 답변하는 챗봇이 ‘달무리 섬에는 어떻게 여행하나요?’라는 질문을 받았다.
  - Text:
      text: 저장된 문서 80개 중 이 질문과 관련 있는 문서는 **15, 16, 22, 41, 53, 64, 74번**이고, 검색 결과는 다음과 같다.
  - Table:
      head:
      - 순위
      - '1'
      - '2'
      - '3'
      - '4'
      - '5'
      - '6'
      - '7'
      rows:
      - - 문서 번호
        - '16'
        - '70'
        - '41'
        - '53'
        - '33'
        - '15'
        - '22'
      row_heads: true
  - Note:
      text: 정밀도@k는 상위 k개 안의 관련 문서 수를 k로 나눈 값이고, 재현율@k는 같은 수를 전체 관련 문서 수로 나눈 값이다.
  - Text:
      text: 챗봇의 답변을 주장 단위로 나누어 검토한 결과는 다음과 같다.
  - Table:
      head:
      - 주장
      - 검색된 문서의 근거
      - 직접 확인한 결과
      rows:
      - - 겨울에는 배편이 줄어든다.
        - 없음
        - 사실 아님
      - - 섬 안에 순환 버스가 다닌다.
        - 없음
        - 사실
      - - 등대는 섬의 동쪽에 있다.
        - 있음
        - 사실
      - - 선착장에서 자전거를 빌려준다.
        - 있음
        - 사실 아님
      - - 배에 차를 실을 수 있다.
        - 있음
        - 사실
      - - 배로 사십 분이 걸린다.
        - 있음
        - 사실 아님
      row_heads: false
  - Note:
      text: 충실도(faithfulness)는 답변의 주장 중 검색된 문서에 근거가 있는 것의 비율이다.
  parts:
  - Part:
      name: precision_at_k
      prompt: 정밀도@4를 구하시오.
      form: number
      key: 0
      working:
      - Text:
          text: 상위 4개 중 관련 문서는 1, 3, 4위에 있다.
  - Part:
      name: recall_at_k
      prompt: 재현율@4를 구하시오.
      form: number
      key: 0
      working:
      - Text:
          text: 상위 4개 중 관련 문서는 1, 3, 4위에 있다.
  - Part:
      name: faithfulness
      prompt: 답변의 충실도를 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: k
      formula: '4'
      label: k
      domain: count
      unit: 개
      most: '7'
  - Step:
      name: relevant
      formula: '7'
      label: 전체 관련 문서 수
      domain: count
      unit: 개
  - Step:
      name: found
      formula: '3'
      label: 찾은 관련 문서 수
      domain: count
      unit: 개
      most: '7'
  - Step:
      name: precision_at_k
      formula: found / k
      label: 정밀도@k
      domain: ratio
      why: 분모는 **상위 문서** {k}개이다.
      meaning: 상위 문서 중 {precision_at_k:%}이(가) 질문과 관련 있다.
      term: precision
  - Step:
      name: recall_at_k
      formula: found / relevant
      label: 재현율@k
      domain: ratio
      why: 분모는 검색되지 않은 것까지 포함한 **전체 관련 문서** {relevant}개이다.
      meaning: 관련 문서 중 {recall_at_k:%}을(를) 찾아왔다.
      term: recall
  - Step:
      name: claims
      formula: '6'
      label: 전체 주장 수
      domain: count
      unit: 개
  - Step:
      name: supported
      formula: '4'
      label: 근거가 있는 주장 수
      domain: count
      unit: 개
  - Step:
      name: faithfulness
      formula: supported / claims
      label: 충실도
      domain: ratio
      why: 분모는 **답변의 모든 주장** {claims}개이다. 사실인지는 따지지 않고 근거가 있는 것을 센다.
      meaning: 문서가 틀렸다면 충실한 답변도 틀릴 수 있다.
  misconceptions:
  - Misconception:
      id: swapped-denominators
      title: 정밀도와 재현율의 분모를 바꿈
      diagnosis: 정밀도와 재현율의 분모를 서로 바꾼 것 같습니다.
      advice: 정밀도의 분모는 모델이 내놓은 것의 수이고, 재현율의 분모는 정답에 있는 것의 수입니다.
      reteach: 모델이 내놓은 것과 정답을 겹치는 두 원으로 그리고, 어느 원으로 나누는지 말하게 해 보세요.
      overrides:
      - - precision_at_k
        - recall_at_k
      - - recall_at_k
        - precision_at_k
      parts:
      - precision_at_k
      - recall_at_k
  - Misconception:
      id: rag-no-cutoff
      title: k에서 자르지 않음
      diagnosis: 상위 k개가 아니라 검색 결과 전체로 계산한 것 같습니다.
      advice: 상위 k개 안의 관련 문서 수를, 정밀도는 k로 나누고 재현율은 전체 관련 문서 수로 나눕니다.
      reteach: 검색 결과의 k번째 뒤에 선을 긋고, 선 밖의 관련 문서와 검색되지 않은 관련 문서를 따로 적게 해 보세요.
      overrides:
      - - found
        - '5'
      - - k
        - '7'
      parts:
      - precision_at_k
      - recall_at_k
  - Misconception:
      id: rag-over-listed
      title: 검색된 관련 문서로만 나눔
      diagnosis: 검색되지 않은 관련 문서를 분모에서 빠뜨린 것 같습니다.
      advice: 상위 k개 안의 관련 문서 수를, 정밀도는 k로 나누고 재현율은 전체 관련 문서 수로 나눕니다.
      reteach: 검색 결과의 k번째 뒤에 선을 긋고, 선 밖의 관련 문서와 검색되지 않은 관련 문서를 따로 적게 해 보세요.
      overrides:
      - - relevant
        - '5'
      parts:
      - recall_at_k
  - Misconception:
      id: rag-over-corpus
      title: 전체 문서 수로 나눔
      diagnosis: 저장된 모든 문서의 수로 나눈 것 같습니다.
      advice: 상위 k개 안의 관련 문서 수를, 정밀도는 k로 나누고 재현율은 전체 관련 문서 수로 나눕니다.
      reteach: 검색 결과의 k번째 뒤에 선을 긋고, 선 밖의 관련 문서와 검색되지 않은 관련 문서를 따로 적게 해 보세요.
      overrides:
      - - precision_at_k
        - found / 80
      - - recall_at_k
        - found / 80
      parts:
      - precision_at_k
      - recall_at_k
  - Misconception:
      id: rag-truth
      title: 사실 여부로 셈
      diagnosis: 근거가 있는 주장이 아니라 사실인 주장을 센 것 같습니다.
      advice: 충실도는 주장이 사실인지가 아니라 검색된 문서가 뒷받침하는지를 따집니다.
      reteach: 사실이지만 문서에 없는 주장과, 문서에 있지만 틀린 주장을 하나씩 찾게 해 보세요.
      overrides:
      - - supported
        - '3'
      parts:
      - faithfulness
  - Misconception:
      id: rag-true-and-supported
      title: 사실이기도 한 주장만 셈
      diagnosis: 근거가 있는 주장 중에서 사실인 것만 센 것 같습니다.
      advice: 충실도는 주장이 사실인지가 아니라 검색된 문서가 뒷받침하는지를 따집니다.
      reteach: 사실이지만 문서에 없는 주장과, 문서에 있지만 틀린 주장을 하나씩 찾게 해 보세요.
      overrides:
      - - supported
        - '2'
      parts:
      - faithfulness
  - Misconception:
      id: rag-unsupported
      title: 근거 없는 주장의 비율을 구함
      diagnosis: 근거가 없는 주장의 비율을 구한 것 같습니다.
      advice: 충실도는 주장이 사실인지가 아니라 검색된 문서가 뒷받침하는지를 따집니다.
      reteach: 사실이지만 문서에 없는 주장과, 문서에 있지만 틀린 주장을 하나씩 찾게 해 보세요.
      overrides:
      - - supported
        - claims - supported
      parts:
      - faithfulness
  working:
  - Text:
      text: 검색은 관련 문서를 얼마나 잘 찾았는지로, 생성은 답변이 그 문서에 근거했는지로 평가한다.
  decimals: 2
  answers:
    precision_at_k:
      key: '0.75'
      exact: 3/4
      mistakes:
        swapped-denominators: '0.428571429'
        rag-no-cutoff: '0.714285714'
        rag-over-corpus: '0.0375'
    recall_at_k:
      key: '0.43'
      exact: 3/7
      mistakes:
        swapped-denominators: '0.75'
        rag-no-cutoff: '0.714285714'
        rag-over-listed: '0.6'
        rag-over-corpus: '0.0375'
    faithfulness:
      key: '0.67'
      exact: 2/3
      mistakes:
        rag-truth: '0.5'
        rag-true-and-supported: '0.333333333'
        rag-unsupported: '0.333333333'
