sheets: C6ZR37 J8NMWG KDFNGZ TMW7KK 7c8d5bdafe09
follow-up: THS8M4 f87b45ac41ca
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
  bleu: QX5N3G7M e9c8617ef14d
  rag: SDGBQDR6 c65729baeae6
