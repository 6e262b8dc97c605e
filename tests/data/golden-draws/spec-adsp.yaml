sheets: S33J78 MNXD6D SQHM8B Q2RKWW 0e3033ed6f45
follow-up: NQ9J3Z 75b82968c177
first sheet:
  names: X79XK58F 7942f145f5fd
  sensitivity: VK55THRR cc3644c2e504
  turned-table: K46GXBR2 7afc666ffd2b
  f1: Q5MSSXZ4 95481418b006
  incorrect: H9H8SZ4T 0c4733e1a0fd
  lift: XB25DGD9 ed13f20523be
  errors: J5QWZKBQ 4b129188281b
  which-metric: CBFWCW3P 612d348c8f9e
  combination: BPJQCDV2 b4cf329ad6f8
  auc: MQKJPJTN 94ae40178a04
