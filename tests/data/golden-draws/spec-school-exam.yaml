sheets: W7BXVV X67B8K KT6BSN FCTFX6 776bfdd11f0d
follow-up: KKZ4G4 cdd214095f2e
first sheet:
  cases: FDNR5M8Q a4fc14a024db
  names: QBS5TJCB dca503792067
  rates: XZG4VQ3F 34b90d1e808e
  statements: JQPS4687 00267099b1e5
  three-classes: C3PC7K4K 5fa8d8f5e1f8
  threshold: N3WWTQX8 29d659c4c79e
  which-metric: HRB4FPS8 a40e984599d9
  cost: FRM4N3XR d68512ea4af4
  fill-in: GFHZ428T b2458df571eb
  f1: PN6QMXGX cdf922592898
  rare-positives: FJCDG6SW a5bcd94d1ccf
  explain: Q6FBW47H 673455b256d8
