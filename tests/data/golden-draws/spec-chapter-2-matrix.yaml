sheets: RM5WRD DSWG28 JV7QF9 SVV2JW e391fdcf0e22
follow-up: Q44R8N 1915fc5de79b
first sheet:
  name-the-cell: NWQWVZGC a63be482fe52
  tally: PPVQNXP9 6cec115a9775
  p-and-n: VTCF7JDF 4a90b70aedf0
  fill-in: B7NZQHF3 b09494f923e7
