sheets: B9VKNK CW474P GK3889 HX26KD 80aae6d05869
follow-up: J9HR3Q f048538f0b42
first sheet:
  name-the-cell: SWH8MFNC ed19d59d9305
  tally: PPVQNXP9 6cec115a9775
  p-and-n: VTCF7JDF 4a90b70aedf0
  fill-in: B7NZQHF3 b09494f923e7
