sheets: W5WX6G PHBQ35 F52ZH2 QGSJ98 4418ea2cbb85
follow-up: VPV534 abceb0d23114
first sheet:
  names: WZSJGRDN de101cac74fc
  sensitivity: KT8GKRD2 f23aeb6f5319
  turned-table: S9JHBCNT 1d4426313a30
  f1: JD7C75GZ a327c865535c
  incorrect: G7X2HCBH 046aec135de4
  lift: WBV4GJPQ fa6587c7210d
  errors: JMGWZ9TP 666e8d6b2885
  which-metric: TWTQ379V 926674523115
  combination: HWWVQ6K3 e5ba46bc121c
  auc: R2FHVWZN ebc7f574ad90
