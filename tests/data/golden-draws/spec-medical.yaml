sheets: NF44BV N2Z68P PP8DXF H2HH8Q 22a12079bc20
follow-up: SFK222 672dc77e7542
first sheet:
  two-by-two: W64JHN9Q a0a67a1e4a60
  from-rates: CV2S4HNX 8cbfb23af9f9
  screening-ppv: VXS88HJH ad150d91e565
  two-tests: FCR5W59H 307f96698a1c
  errors: X2F6ZWPH b0b8c396fe25
  statements: PKTQTNMM 7fa8985cb924
  cut-off: S3NNN49W 010e77e02383
  false-discoveries: ZMMVK9TB 312ca8eb570f
