sheets: N93899 RX8NX7 HDQDBG JZNTD9 2fa9c1d2f06c
follow-up: TX6Q8B ffcb949d2edd
first sheet:
  rates: QZDT38S4 09331c1afe40
  statements: JBSMQKZG 93c943482254
  prevalence: VNCHFVFK fff33817c606
  hypothesis: PF7WPFWT c5ee0323808e
  cost: CWFR2JQ6 c443422a956f
  roc: Z59HQZ6V 38befeba6cf8
  averages: VZPRRRVX 33a92fcf5d59
  iou: HR22GH4F 86da26a693af
  average-precision: SR2CX47D 0f903221fe60
  bleu: B8GWF8GR 8f7ac9a2c06b
  rag: SDGBQDR6 c65729baeae6
