sheets: DWSVKF GZD43C GPQQPS NPF7SF e51a3075d3af
follow-up: TPCT4K 17607789c6fc
first sheet:
  bleu: TGJQ6T2T 7827e24ec9b8
  prevalence: XXQ65D7N 095f119b1715
  iou: JPW7NZK8 a449050267be
  averages: D5GZ92FX 7a1831df0431
  roc: JF7BZTQ4 20bda15dcc8b
  ner: B3V26XQ2 c1f2abdfaf1c
  cost: SDCTFF4N a65fbe49e207
  paradox: CB2BF3VD 990fe394c243
  rates: CCP4GG8H 98f2d3435deb
  statements: MTZ596RF b02b33653e59
