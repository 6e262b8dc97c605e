sheets: JB6C4Q M5SMMK N34XF7 WD5ZS9 426e109cc350
follow-up: WS4263 a8458201a6be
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
  bleu: V26GTMTB ecc3fd1218f7
  rag: SDGBQDR6 c65729baeae6
