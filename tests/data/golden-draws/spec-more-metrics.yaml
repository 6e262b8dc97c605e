sheets: HS39MJ CXXGB2 WQ2WFB GZMP5P 64294dcbf5ce
follow-up: WBP8MB c409763096cd
first sheet:
  empty-matrix: P48M23QK d504e4cc73a1
  wrong-working: ZWGV9V9T 089a69a50125
  both-classes: N2S3N59K a9c7c1f77bb0
  report: SJXBRGKP ad40a854204c
  two-models: CW8JPNR5 2cabbbeff205
  precision-recall: S8STFHFZ 8109282b4603
  grades: SP6WWNS4 436de304b141
  probabilities: G98KKWCX 754180da0083
