sheets: FGH59V HGXR9K R28GK6 NTZ25S 95dc2908b72c
follow-up: JZ6XZ6 4450d7aa1e99
first sheet:
  four-cells: SNWVD64J 49b64117ef02
  four-rates: FR7VNRGX f4df95ee0bb6
  turned-table: KDWQHCVR fbf1640ecafd
  costlier-error: JWGQ7KHZ 7d7a809b83e5
