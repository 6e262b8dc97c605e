sheets: SBQTC6 GQJWKC XDK58V ZZH22H 80f8f5321666
follow-up: TWF3VJ d66dafb28bd9
first sheet:
  cases: XWQGF8GT e36dfdc644e9
  names: QBS5TJCB dca503792067
  rates: XZG4VQ3F 34b90d1e808e
  statements: JQPS4687 00267099b1e5
  three-classes: C3PC7K4K 5fa8d8f5e1f8
  threshold: N3WWTQX8 29d659c4c79e
  which-metric: BV6K6P4G c34b13dec38c
  cost: FRM4N3XR d68512ea4af4
  fill-in: GFHZ428T b2458df571eb
  f1: PN6QMXGX cdf922592898
  rare-positives: FJCDG6SW a5bcd94d1ccf
  explain: G8FXJM4H 567925783139
