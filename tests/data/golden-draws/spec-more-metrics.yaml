sheets: JN8V5T C8VCFC Q6VCVF KHJ5Z4 82bfbb637dc4
follow-up: X6QFP3 aeba11f414ed
first sheet:
  empty-matrix: P48M23QK d504e4cc73a1
  wrong-working: ZWGV9V9T 089a69a50125
  both-classes: N2S3N59K a9c7c1f77bb0
  report: SJXBRGKP ad40a854204c
  two-models: CW8JPNR5 2cabbbeff205
  precision-recall: S8STFHFZ 8109282b4603
  grades: SP6WWNS4 436de304b141
  probabilities: FXKS7BGW dcbda987e8d5
  reliability: SQ3KSM3G 8574c593888c
