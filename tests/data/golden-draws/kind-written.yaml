digests:
  default: TQG6HD TQG6HD TQG6HD TQG6HD 40d3acc9ea4a
  choices: XJF7CQ XJF7CQ XJF7CQ XJF7CQ 4c93dbbc2260
  decimals: GZNNWJ GZNNWJ GZNNWJ GZNNWJ 42b1dcf5830d
  easy: C3V6GR C3V6GR C3V6GR C3V6GR e74b76a28bb3
  hard: G45RVS G45RVS G45RVS G45RVS 925d97de2f27
  ask answer: SF69RM SF69RM SF69RM SF69RM 0618eacabbf2
  ask answer, choices: D84NP4 D84NP4 D84NP4 D84NP4 19a070095d78
first default draw:
  question: written-g557
  code: WDHF3TKC
  title: 서술형
  intent: 배운 개념을 자기 말로 설명할 수 있다.
  parts:
  - Part:
      name: answer
      prompt: 정확도의 한계를 쓰시오.
      form: written
      key: 0
      working:
      - Box:
          title: 모범 답안
          lines:
          - 드문 양성을 놓쳐도 높다.
  decimals: 2
  answers:
    answer:
      key: ''
      exact: ''
      mistakes: {}
