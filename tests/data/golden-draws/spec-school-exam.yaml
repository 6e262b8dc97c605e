sheets: WMHS3G CQ8HRN MSFMGG DCP7WK 59b27d23d1e3
follow-up: Q4SZRC e321f7a39400
first sheet:
  cases: RHX86SKR d1a1a9ece64b
  names: MCH4NS8N ccc5912c1bf2
  rates: VRZD6S94 5ec52717a0a6
  statements: XCB98MNH 4abf2234717d
  three-classes: MQ2QT7RJ 30e32edcd9c9
  threshold: Z8P9GTHN ad3e4b1212bb
  which-metric: WVGXPRVF 0ebf70e4a496
  cost: QDBPBWJ5 7ca51647075f
  fill-in: K3CKMMRJ 1b865373e068
  f1: VZJR6T9F b808efcbfe4b
  rare-positives: QGJDF9X3 191ed1162cbc
  explain: Q6FBW47H 673455b256d8
