sheets: G5VRGK RRZ734 HZRPRZ S6TQ3H 75e59022063c
follow-up: R49KXW fe42c150d11e
first sheet:
  entities: P9DXZZTV 3aa51f57bf1b
  clipping: XRT2VGNS 405efbcb1ada
  translation: NZPNFPQJ d022ccf58320
  summary: ZW98N8ZX fbbdd0ec4c58
  word-order: CW6NFCHM 900b490f3ac5
  top-k: S7DNDJ66 1f8198810e53
  retrieval: B3WGXH8F ba2e4970211f
