digests:
  default: GCPC4G F2J26J NK55GW G56298 d98998d700f2
  choices: NBNNPP DS9XSZ RW4KW5 P9Q5TW 7af0d92df505
  decimals: N8DJWW NWC2VS SPZZTH F7GK87 66a6264ef3c6
  easy: G652HZ JWXBMC D9S6SF K6RMHV aa139df21311
  hard: Z74GFG SGQ8VW VPC4MQ JTBCXK 57d3b1bac338
  ask token_tp: T5TXQD X9C4QX NWKC3V WTCDBG 63c70a6486c3
  ask token_tp, choices: XGN5XN ZVW57Z W88TXT VX86W9 4cbb70649144
  ask token_precision: PG5ZQD D5QTQ5 Q2R4DQ SPQJW8 f2b5938af0f0
  ask token_precision, choices: D9JJRK RPPDVR PDDBVJ DKRKR9 a23c49f72430
  ask token_recall: C3DRJD NN8WQF NMC9PV JVFXG2 303dc75bbdc5
  ask token_recall, choices: RZ4W8R M9NFKX GRJTNJ CKX3M7 cdd4184d5302
  ask token_f1: NN3848 CKR3MP B37PVV JXTD5F fc57f7f462fe
  ask token_f1, choices: DPGG3N SQGVVH QKT46P CKBTTX ff67c5ceb774
  ask strict_tp: XPFJWB BKWNN8 FW5868 MSNGDX 4724386cf487
  ask strict_tp, choices: MQX48N N94XV7 HDCHXS DZTS29 25ae76aa5589
  ask strict_precision: WXSK4F KF5WBH K7QJVG SG35VN e69f98751851
  ask strict_precision, choices: TVG9BT SJKVV9 X9S58M XDXK5R 1c8a16bd4f97
  ask strict_recall: QNGVSH HXS3WC QZ79P3 MZVBG6 87f7b34aafcb
  ask strict_recall, choices: NZCKMN V2PDCZ KMDMW3 SQW6C8 b9bc0a14edae
  ask strict_f1: JXWH9X HTJHB2 D2C628 VW9GZT 43393de54625
  ask strict_f1, choices: QNCXXH HPPRG2 Q5KNRZ DKJFWG 97a59f1c1691
first default draw:
  question: ner-q37v
  code: B9T2J7JQ
  title: 개체명 인식
  intent: 같은 예측도 토큰 단위와 개체 단위에서 점수가 다름을 알고 각각 계산할 수 있다.
  scene:
  - Text:
      text: 문장에서 개체명을 찾는 모델을 평가한다. 다음은 정답 태그와 모델이 예측한 태그이다.
  - Tokens:
      rows:
      - - 정답
        - - Span:
              text: 새결
              tag: B-기관
              style: marked
          - Span:
              text: 전자
              tag: I-기관
              style: marked
          - Span:
              text: 는
              style: plain
          - Span:
              text: 가람시
              tag: B-지명
              style: marked
          - Span:
              text: 별빛동
              tag: I-지명
              style: marked
          - Span:
              text: 에
              style: plain
          - Span:
              text: 로봇
              style: plain
          - Span:
              text: 연구
              style: plain
          - Span:
              text: 센터를
              style: plain
          - Span:
              text: 짓는다
              style: plain
      - - 예측
        - - Span:
              text: 새결
              tag: B-기관
              style: marked
          - Span:
              text: 전자
              tag: I-기관
              style: marked
          - Span:
              text: 는
              tag: I-기관
              style: marked
          - Span:
              text: 가람시
              style: plain
          - Span:
              text: 별빛동
              style: plain
          - Span:
              text: 에
              style: plain
          - Span:
              text: 로봇
              style: plain
          - Span:
              text: 연구
              style: plain
          - Span:
              text: 센터를
              style: plain
          - Span:
              text: 짓는다
              style: plain
  - Tokens:
      rows:
      - - 정답
        - - Span:
              text: 한예솔
              tag: B-인명
              style: marked
          - Span:
              text: 감독
              style: plain
          - Span:
              text: 은
              style: plain
          - Span:
              text: 해밀시
              tag: B-지명
              style: marked
          - Span:
              text: 에서
              style: plain
          - Span:
              text: 찍은
              style: plain
          - Span:
              text: 영화
              style: plain
          - Span:
              text: 를
              style: plain
          - Span:
              text: 11월
              tag: B-날짜
              style: marked
          - Span:
              text: 23일
              tag: I-날짜
              style: marked
          - Span:
              text: 에
              style: plain
          - Span:
              text: 공개한다
              style: plain
      - - 예측
        - - Span:
              text: 한예솔
              tag: B-기관
              style: marked
          - Span:
              text: 감독
              style: plain
          - Span:
              text: 은
              style: plain
          - Span:
              text: 해밀시
              style: plain
          - Span:
              text: 에서
              style: plain
          - Span:
              text: 찍은
              style: plain
          - Span:
              text: 영화
              style: plain
          - Span:
              text: 를
              style: plain
          - Span:
              text: 11월
              tag: B-날짜
              style: marked
          - Span:
              text: 23일
              tag: I-날짜
              style: marked
          - Span:
              text: 에
              style: plain
          - Span:
              text: 공개한다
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
      formula: '4'
      label: 토큰 TP
      domain: count
      unit: 개
      why: 정답과 예측의 유형이 같은 토큰을 센다. O는 세지 않는다.
      most: '22'
      term: tp
  - Step:
      name: predicted_tokens
      formula: '6'
      label: 예측한 토큰 수
      domain: count
      unit: 개
  - Step:
      name: true_tokens
      formula: '8'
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
      formula: '1'
      label: 개체 TP
      domain: count
      unit: 개
      why: 시작, 끝, 유형이 **모두** 같은 개체를 센다.
      most: max(predicted_entities, true_entities)
      term: tp
  - Step:
      name: predicted_entities
      formula: '3'
      label: 예측한 개체 수
      domain: count
      unit: 개
  - Step:
      name: true_entities
      formula: '5'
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
        - '2'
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
      id: ner-any-type
      title: 유형이 틀린 것을 인정함
      diagnosis: 유형이 틀린 것도 맞힌 것으로 센 것 같습니다.
      advice: 위치가 맞아도 유형이 다르면 TP가 아닙니다.
      reteach: 정답과 예측의 개체를 (시작, 끝, 유형)으로 각각 적고, 똑같은 것만 짝짓게 해 보세요.
      overrides:
      - - strict_tp
        - '2'
      - - token_tp
        - '5'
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
        - '17'
      - - predicted_tokens
        - '22'
      - - true_tokens
        - '22'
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
        - predicted_entities - (2 - strict_tp)
      - - true_entities
        - true_entities - (2 - strict_tp)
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
              text: 새결
              tag: TP
              style: marked
          - Span:
              text: 전자
              tag: TP
              style: marked
          - Span:
              text: 는
              tag: FP
              style: plain
          - Span:
              text: 한예솔
              tag: FP
              style: plain
          - Span:
              text: 11월
              tag: TP
              style: marked
          - Span:
              text: 23일
              tag: TP
              style: marked
      - - 개체
        - - Span:
              text: 새결 전자 는
              tag: 'FP: 경계 틀림'
              style: plain
          - Span:
              text: 한예솔
              tag: 'FP: 유형 틀림'
              style: plain
          - Span:
              text: 11월 23일
              tag: TP
              style: marked
  decimals: 2
  answers:
    token_precision:
      key: '0.67'
      exact: 2/3
      mistakes:
        swapped-denominators: '0.5'
        ner-any-type: '0.833333333'
        ner-other-unit: '0.333333333'
        ner-with-o: '0.772727273'
    token_recall:
      key: '0.50'
      exact: 1/2
      mistakes:
        swapped-denominators: '0.666666667'
        ner-any-type: '0.625'
        ner-other-unit: '0.2'
        ner-with-o: '0.772727273'
    strict_precision:
      key: '0.33'
      exact: 1/3
      mistakes:
        ner-partial: '0.666666667'
        swapped-denominators: '0.2'
        ner-any-type: '0.666666667'
        ner-other-unit: '0.666666667'
        ner-charged-once: '0.5'
    strict_recall:
      key: '0.20'
      exact: 1/5
      mistakes:
        ner-partial: '0.4'
        swapped-denominators: '0.333333333'
        ner-any-type: '0.4'
        ner-other-unit: '0.5'
        ner-charged-once: '0.25'
