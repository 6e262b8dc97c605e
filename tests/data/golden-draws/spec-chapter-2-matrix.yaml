sheets: HPN347 Z9K82F G5J68X JDZVXH d62090ae2b77
follow-up: GKJT84 ddc889c76fed
first sheet:
  name-the-cell: H9NS5VB6 54b3cb9415cf
  tally: VM6PQTFN 00a79363aa9b
  p-and-n: NNST6C35 2d3b1e582ea7
  fill-in: BQPCZFCM 5cf5121899f3
