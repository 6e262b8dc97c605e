sheets: SHJM5J DG6NNN Q4GK5W SBT7F6 05fe03a12ce2
follow-up: W8P3PX 9da4e19b5b44
first sheet:
  by-hand: DKM6ZFGX 335a16f71c12
  by-hand-roc: TTZGWPW9 2b5699aa2e64
  report: CP4X6MZB be472558360d
  ranking: S3ZGSRTW d9f23cfecb22
