sheets: FTG22F GTWRHX HSMHDB GJRPQ7 6b1fedcf45a2
follow-up: WV7CMD becb7968c12a
first sheet:
  empty-matrix: P48M23QK d504e4cc73a1
  wrong-working: ZWGV9V9T 089a69a50125
  both-classes: N2S3N59K a9c7c1f77bb0
  report: SJXBRGKP ad40a854204c
  two-models: VW7BJW8B 363abfc47309
  precision-recall: P5F559WG c46fce295f40
  grades: SP6WWNS4 436de304b141
  probabilities: G98KKWCX 754180da0083
