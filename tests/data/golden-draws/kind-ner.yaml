digests:
  default: V4B8R5 XKPBCK XH69PF K9ZKHQ 7ae754c669f2
  choices: H3XHFX VMXN2R VH2GJ5 H9T9TD 3cc9009b6ffa
  decimals: N8J5RJ TK3F6Z VVK5X4 DPK59N f83d6658ccb4
  easy: NMMFXW Z6CGFS CM8QT2 HTS2T6 d7aec5e49c70
  hard: FSH68Q XFH27P JWTVSP SRC5D9 2e3200fc6143
  ask token_tp: NTNXRD V3J824 K6FZWV X8M7M8 6035da114e2f
  ask token_tp, choices: S9N9FR K5MMCN P2PNC9 PCK894 161a3b3d7444
  ask token_precision: P84M45 FV96BK G9PQHH RBVB66 f556584a9280
  ask token_precision, choices: XSQ5QS FXRKKD QHWH2G RZNWXR 4e01e83fb5db
  ask token_recall: DCK2K9 GN9P3Z ZMHK9T V52WMK 05517bc1ab51
  ask token_recall, choices: RTJDST G396TT CHMWMQ X5THVF 9877c49b3e6e
  ask token_f1: PZVB33 XDJZK2 V24SNH H6N97N 132c55d1dbfa
  ask token_f1, choices: GZQ6VJ SKDV89 XZXGPG X6WS5J 0e424adcaa94
  ask strict_tp: QKTQBX N3QWBJ DQ46WF FNDXWJ 4387faad4ae0
  ask strict_tp, choices: HSM2MH ZQ3KW8 Q23V3H VZ9S6S 1f38d721b3e7
  ask strict_precision: M3CBJ7 DGDMW6 K958VZ T3C8XN de30239b6c06
  ask strict_precision, choices: NBBC8R KMCQTQ VXRZHK XQDN9Q 6ae55c611f6c
  ask strict_recall: N3JS8Z TXJ57W CBJC68 PRPM6Q 759d938eddd2
  ask strict_recall, choices: X9PM9R VK8Q5R M3NGPB JR94HP 11ceee7c95f9
  ask strict_f1: WK9BVW CSD29Q T9Z6HS TX8TJ2 97214cc89905
  ask strict_f1, choices: KMBRNV TNBKTQ DMFQ97 HVQ979 e424aa9873f5
first default draw:
  question: ner-q37v
  code: C645SD9Q
  title: 개체명 인식
  intent: 같은 예측도 토큰 단위와 개체 단위에서 점수가 다름을 알고 각각 계산할 수 있다.
  scene:
  - Text:
      text: 문장에서 개체명을 찾는 모델을 평가한다. 다음은 정답 태그와 모델이 예측한 태그이다.
  - Tokens:
      rows:
      - - 정답
        - - Span:
              text: 박서아
              tag: B-인명
              style: marked
          - Span:
              text: 교수
              style: plain
          - Span:
              text: 는
              style: plain
          - Span:
              text: 9월
              tag: B-날짜
              style: marked
          - Span:
              text: 초
              tag: I-날짜
              style: marked
          - Span:
              text: 에
              style: plain
          - Span:
              text: 온새미
              tag: B-기관
              style: marked
          - Span:
              text: 병원
              tag: I-기관
              style: marked
          - Span:
              text: 에서
              style: plain
          - Span:
              text: 인공지능
              style: plain
          - Span:
              text: 강연을
              style: plain
          - Span:
              text: 했다
              style: plain
      - - 예측
        - - Span:
              text: 박서아
              style: plain
          - Span:
              text: 교수
              style: plain
          - Span:
              text: 는
              style: plain
          - Span:
              text: 9월
              tag: B-날짜
              style: marked
          - Span:
              text: 초
              tag: I-날짜
              style: marked
          - Span:
              text: 에
              tag: I-날짜
              style: marked
          - Span:
              text: 온새미
              tag: B-기관
              style: marked
          - Span:
              text: 병원
              tag: I-기관
              style: marked
          - Span:
              text: 에서
              style: plain
          - Span:
              text: 인공지능
              style: plain
          - Span:
              text: 강연을
              style: plain
          - Span:
              text: 했다
              style: plain
  - Tokens:
      rows:
      - - 정답
        - - Span:
              text: 윤가람
              tag: B-인명
              style: marked
          - Span:
              text: 과
              style: plain
          - Span:
              text: 최은찬
              tag: B-인명
              style: marked
          - Span:
              text: 은
              style: plain
          - Span:
              text: 6월
              tag: B-날짜
              style: marked
          - Span:
              text: 말
              tag: I-날짜
              style: marked
          - Span:
              text: 에
              style: plain
          - Span:
              text: 달무리
              tag: B-지명
              style: marked
          - Span:
              text: 섬
              tag: I-지명
              style: marked
          - Span:
              text: 으로
              style: plain
          - Span:
              text: 여행
              style: plain
          - Span:
              text: 을
              style: plain
          - Span:
              text: 간다
              style: plain
      - - 예측
        - - Span:
              text: 윤가람
              tag: B-인명
              style: marked
          - Span:
              text: 과
              style: plain
          - Span:
              text: 최은찬
              tag: B-인명
              style: marked
          - Span:
              text: 은
              style: plain
          - Span:
              text: 6월
              tag: B-날짜
              style: marked
          - Span:
              text: 말
              tag: I-날짜
              style: marked
          - Span:
              text: 에
              style: plain
          - Span:
              text: 달무리
              tag: B-지명
              style: marked
          - Span:
              text: 섬
              style: plain
          - Span:
              text: 으로
              style: plain
          - Span:
              text: 여행
              style: plain
          - Span:
              text: 을
              style: plain
          - Span:
              text: 간다
              style: plain
  - Note:
      text: B는 개체의 첫 토큰, I는 이어지는 토큰이고, 태그가 없는 토큰은 개체가 아니다(O). 모든 문장과 유형의 개수를 합쳐서 계산한다.
  - Note:
      text: '토큰 단위: B와 I는 구별하지 않고 유형이 같으면 TP이다. O는 양성으로 세지 않는다.'
  - Note:
      text: '엄격한 기준: 개체의 시작, 끝, 유형이 모두 같아야 TP이다.'
  parts:
  - Part:
      name: token_precision
      prompt: 토큰 단위로 채점할 때의 정밀도를 구하시오.
      form: number
      key: 0
  - Part:
      name: token_recall
      prompt: 토큰 단위로 채점할 때의 재현율을 구하시오.
      form: number
      key: 0
  - Part:
      name: strict_precision
      prompt: 엄격한 기준으로 채점할 때의 정밀도를 구하시오.
      form: number
      key: 0
  - Part:
      name: strict_recall
      prompt: 엄격한 기준으로 채점할 때의 재현율을 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: token_tp
      formula: '9'
      label: 토큰 TP
      domain: count
      unit: 개
      why: 정답과 예측의 유형이 같은 토큰을 센다. O는 세지 않는다.
      most: '25'
      term: tp
  - Step:
      name: predicted_tokens
      formula: '10'
      label: 예측한 토큰 수
      domain: count
      unit: 개
  - Step:
      name: true_tokens
      formula: '11'
      label: 정답 토큰 수
      domain: count
      unit: 개
  - Step:
      name: token_precision
      formula: token_tp / predicted_tokens
      label: 토큰 정밀도
      domain: ratio
      why: 분모는 **예측이 O가 아닌 토큰** {predicted_tokens}개이다.
      term: precision
  - Step:
      name: token_recall
      formula: token_tp / true_tokens
      label: 토큰 재현율
      domain: ratio
      why: 분모는 **정답이 O가 아닌 토큰** {true_tokens}개이다.
      term: recall
  - Step:
      name: token_f1
      formula: 2 * token_precision * token_recall / (token_precision + token_recall)
      label: 토큰 F1
      domain: ratio
      why: F1 점수는 정밀도와 재현율의 **조화평균**이다.
      check: 2 * token_tp / (predicted_tokens + true_tokens)
      term: f1
  - Step:
      name: strict_tp
      formula: '4'
      label: 개체 TP
      domain: count
      unit: 개
      why: 시작, 끝, 유형이 **모두** 같은 개체를 센다.
      most: max(predicted_entities, true_entities)
      term: tp
  - Step:
      name: predicted_entities
      formula: '6'
      label: 예측한 개체 수
      domain: count
      unit: 개
  - Step:
      name: true_entities
      formula: '7'
      label: 정답 개체 수
      domain: count
      unit: 개
  - Step:
      name: strict_precision
      formula: strict_tp / predicted_entities
      label: 개체 정밀도
      domain: ratio
      why: 분모는 **예측한 개체** {predicted_entities}개이다.
      term: precision
  - Step:
      name: strict_recall
      formula: strict_tp / true_entities
      label: 개체 재현율
      domain: ratio
      why: 분모는 **정답 개체** {true_entities}개이다.
      term: recall
  - Step:
      name: strict_f1
      formula: 2 * strict_precision * strict_recall / (strict_precision + strict_recall)
      label: 개체 F1
      domain: ratio
      why: F1 점수는 정밀도와 재현율의 **조화평균**이다.
      check: 2 * strict_tp / (predicted_entities + true_entities)
      term: f1
  misconceptions:
  - Misconception:
      id: ner-partial
      title: 일부만 겹친 개체를 인정함
      diagnosis: 경계가 틀린 개체도 맞힌 것으로 센 것 같습니다.
      advice: 엄격한 기준에서는 시작, 끝, 유형이 모두 같아야 TP입니다.
      reteach: 정답과 예측의 개체를 (시작, 끝, 유형)으로 각각 적고, 똑같은 것만 짝짓게 해 보세요.
      overrides:
      - - strict_tp
        - '6'
      parts:
      - strict_precision
      - strict_recall
  - Misconception:
      id: swapped-denominators
      title: 정밀도와 재현율의 분모를 바꿈
      diagnosis: 정밀도와 재현율의 분모를 서로 바꾼 것 같습니다.
      advice: 정밀도의 분모는 모델이 내놓은 것의 수이고, 재현율의 분모는 정답에 있는 것의 수입니다.
      reteach: 모델이 내놓은 것과 정답을 겹치는 두 원으로 그리고, 어느 원으로 나누는지 말하게 해 보세요.
      overrides:
      - - token_precision
        - token_recall
      - - token_recall
        - token_precision
      - - strict_precision
        - strict_recall
      - - strict_recall
        - strict_precision
      parts:
      - token_precision
      - token_recall
      - strict_precision
      - strict_recall
  - Misconception:
      id: ner-other-unit
      title: 토큰 단위와 개체 단위를 바꿈
      diagnosis: 토큰 단위와 개체 단위를 바꿔 계산한 것 같습니다.
      advice: 토큰 단위는 토큰을 하나씩 세고, 엄격한 기준은 여러 토큰으로 된 개체를 하나로 셉니다.
      reteach: 토큰마다 정답과 예측의 유형을 위아래로 적고, 둘 다 O인 토큰부터 지우게 해 보세요.
      overrides:
      - - token_tp
        - strict_tp
      - - predicted_tokens
        - predicted_entities
      - - true_tokens
        - true_entities
      - - strict_tp
        - token_tp
      - - predicted_entities
        - predicted_tokens
      - - true_entities
        - true_tokens
      parts:
      - token_precision
      - token_recall
      - strict_precision
      - strict_recall
  - Misconception:
      id: ner-with-o
      title: O 토큰까지 셈
      diagnosis: 개체가 아닌 토큰(O)까지 넣어 계산한 것 같습니다.
      advice: 정답과 예측이 모두 O인 토큰은 분자에도 분모에도 넣지 않습니다.
      reteach: 토큰마다 정답과 예측의 유형을 위아래로 적고, 둘 다 O인 토큰부터 지우게 해 보세요.
      overrides:
      - - token_tp
        - '22'
      - - predicted_tokens
        - '25'
      - - true_tokens
        - '25'
      parts:
      - token_precision
      - token_recall
  - Misconception:
      id: ner-charged-once
      title: 경계 오류를 한 번만 셈
      diagnosis: 경계가 틀린 개체를 FP와 FN 중 한쪽에서 빠뜨린 것 같습니다.
      advice: 경계가 틀리면 그 예측은 FP이고, 그 정답은 FN입니다. 두 분모에 모두 들어갑니다.
      reteach: 정답과 예측의 개체를 (시작, 끝, 유형)으로 각각 적고, 똑같은 것만 짝짓게 해 보세요.
      overrides:
      - - predicted_entities
        - predicted_entities - (6 - strict_tp)
      - - true_entities
        - true_entities - (6 - strict_tp)
      parts:
      - strict_precision
      - strict_recall
  working:
  - Text:
      text: 모델이 개체라고 예측한 것을 하나씩 정답과 견준다.
  - Tokens:
      rows:
      - - 토큰
        - - Span:
              text: 9월
              tag: TP
              style: marked
          - Span:
              text: 초
              tag: TP
              style: marked
          - Span:
              text: 에
              tag: FP
              style: plain
          - Span:
              text: 온새미
              tag: TP
              style: marked
          - Span:
              text: 병원
              tag: TP
              style: marked
          - Span:
              text: 윤가람
              tag: TP
              style: marked
          - Span:
              text: 최은찬
              tag: TP
              style: marked
          - Span:
              text: 6월
              tag: TP
              style: marked
          - Span:
              text: 말
              tag: TP
              style: marked
          - Span:
              text: 달무리
              tag: TP
              style: marked
      - - 개체
        - - Span:
              text: 9월 초 에
              tag: 'FP: 경계 틀림'
              style: plain
          - Span:
              text: 온새미 병원
              tag: TP
              style: marked
          - Span:
              text: 윤가람
              tag: TP
              style: marked
          - Span:
              text: 최은찬
              tag: TP
              style: marked
          - Span:
              text: 6월 말
              tag: TP
              style: marked
          - Span:
              text: 달무리
              tag: 'FP: 경계 틀림'
              style: plain
  decimals: 2
  answers:
    token_precision:
      key: '0.90'
      exact: 9/10
      mistakes:
        swapped-denominators: '0.818181818'
        ner-other-unit: '0.666666667'
        ner-with-o: '0.88'
    token_recall:
      key: '0.82'
      exact: 9/11
      mistakes:
        swapped-denominators: '0.9'
        ner-other-unit: '0.571428571'
        ner-with-o: '0.88'
    strict_precision:
      key: '0.67'
      exact: 2/3
      mistakes:
        ner-partial: '1'
        swapped-denominators: '0.571428571'
        ner-other-unit: '0.9'
        ner-charged-once: '1'
    strict_recall:
      key: '0.57'
      exact: 4/7
      mistakes:
        ner-partial: '0.857142857'
        swapped-denominators: '0.666666667'
        ner-other-unit: '0.818181818'
        ner-charged-once: '0.8'
