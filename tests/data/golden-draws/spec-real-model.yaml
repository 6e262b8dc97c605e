sheets: Q794WP GVM223 CHF8SF VQZK9B 2b9712431dce
follow-up: SZ4BDX b622fa00a96d
first sheet:
  by-hand: ZFNWH4DJ afd5921ac1d3
  by-hand-roc: PP753PD9 d3eb7e54e2d8
  report: CP4X6MZB 39c9a6b833dc
  ranking: S3ZGSRTW 66f53b6ba561
