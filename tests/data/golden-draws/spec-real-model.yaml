sheets: R2PGCB GVM223 ZFRJ37 CNGZ4Q 349579661101
follow-up: B82GZS 8722efcc6c8a
first sheet:
  by-hand: DKM6ZFGX e7c49c38279e
  by-hand-roc: PP753PD9 0861ca2d32ce
  report: CP4X6MZB 39c9a6b833dc
  ranking: S3ZGSRTW 26acec04c15f
