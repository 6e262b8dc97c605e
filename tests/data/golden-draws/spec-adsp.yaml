sheets: B9F7ZK H7V3R9 F52ZH2 GTVGDP 8da4cac09266
follow-up: KGQ3F5 522d36a62398
first sheet:
  names: WZSJGRDN de101cac74fc
  sensitivity: KT8GKRD2 f23aeb6f5319
  turned-table: S9JHBCNT 1d4426313a30
  f1: JD7C75GZ a327c865535c
  incorrect: G7X2HCBH 046aec135de4
  lift: F2W68CDF a2683605d1c3
  errors: JMGWZ9TP 666e8d6b2885
  which-metric: TWTQ379V 926674523115
  combination: HWWVQ6K3 e5ba46bc121c
  auc: R2FHVWZN ebc7f574ad90
