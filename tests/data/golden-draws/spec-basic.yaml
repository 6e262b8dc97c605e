sheets: JW7WZK V266C2 GXDMSM VVR93T 60b764051c45
follow-up: T8M6SW 006953a55904
first sheet:
  four-cells: X9XJWBQR 039c29776cb0
  four-rates: FR7VNRGX f4df95ee0bb6
  turned-table: KDWQHCVR fbf1640ecafd
  costlier-error: W6DF29Z4 7128a62460b8
