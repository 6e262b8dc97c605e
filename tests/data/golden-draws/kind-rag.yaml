digests:
  default: BVKQ4S T3FMJQ R9K952 MD7827 6d6ab5e1d8c3
  choices: HGZP6B NQQT9C XBBJC2 F43CZ2 e9e01f477698
  decimals: ZJWG9G KGVHWZ PSKHM8 Z3RJ2R 654d40942c8e
  easy: FRKXBB JRN727 W9TD4C ZX6GGP e913f9c6ede0
  hard: N3N92B BDVMWR KQ838Z X7PMPB d9c2ffeefad4
  ask precision_at_k: VGF9KK D2Q27X FVCQ4C JWT8M6 03723d5e45ff
  ask precision_at_k, choices: HQG76V JQ93V2 TGN7ZQ D3F58X 9a0cea9b6bf5
  ask recall_at_k: PDD9MR T2DBKH QJB2W3 KHG6M9 c0601d83195f
  ask recall_at_k, choices: CBM4W3 H7J8DC H664KK MQM482 810cffc78373
  ask faithfulness: JNJ8WH S39N6Z GJS6TW T6TV8H 3b98bfffde14
  ask faithfulness, choices: VD3HN3 M7GSQF NT75SH VPHSQJ ffb21b5fab14
first default draw:
  question: rag-ngff
  code: B5GMW96V
  title: 검색 증강 생성(RAG)
  intent: RAG를 검색과 생성의 두 단계로 나누어, 각각에 알맞은 비율로 평가할 수 있다.
  scene:
  - Text:
      text: 문서를 검색해 답변하는 챗봇이 ‘새결 전자의 새 청소기는 어떤 제품인가요?’라는 질문을 받았다.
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
      text: 검색된 문서의 내용과, 챗봇의 답변을 주장 단위로 나눈 표는 다음과 같다. 문서가 오래되어, 각 주장이 지금도 맞는지는 담당자에게 따로 물어보았다.
  - Box:
      title: 검색된 문서
      lines:
      - 먼지를 빨아들이면서 물걸레질도 한다. 산 날부터 24개월 동안 무상으로 수리한다. 필터는 물에 헹구어 다시 쓴다. 배터리가 모자라면 알아서 충전대를 찾아간다. 청소할 시각을 앱에서 미리 정해 둘 수 있다.
  - Table:
      head:
      - 번호
      - 답변의 주장
      - 담당자의 확인
      rows:
      - - '1'
        - 음성으로 조작할 수 있다.
        - 틀림
      - - '2'
        - 물걸레 기능이 있다.
        - 맞음
      - - '3'
        - 보증 기간은 2년이다.
        - 틀림
      - - '4'
        - 앱으로 청소를 예약할 수 있다.
        - 맞음
      - - '5'
        - 필터를 물로 씻을 수 있다.
        - 틀림
      - - '6'
        - 본체는 3kg이 나간다.
        - 맞음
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
      working:
      - Table:
          head:
          - 번호
          - 근거
          - 문서의 내용
          rows:
          - - '1'
            - 없음
            - 문서에 나오지 않는다.
          - - '2'
            - 있음
            - 먼지를 빨아들이면서 물걸레질도 한다.
          - - '3'
            - 있음
            - 산 날부터 24개월 동안 무상으로 수리한다.
          - - '4'
            - 있음
            - 청소할 시각을 앱에서 미리 정해 둘 수 있다.
          - - '5'
            - 있음
            - 필터는 물에 헹구어 다시 쓴다.
          - - '6'
            - 없음
            - 문서에 나오지 않는다.
          row_heads: false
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
      label: 정밀도@4
      domain: ratio
      why: 분모는 **상위 문서** {k}개이다.
      meaning: 상위 문서 중 {precision_at_k:%}이(가) 질문과 관련 있다.
      term: precision
  - Step:
      name: recall_at_k
      formula: found / relevant
      label: 재현율@4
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
