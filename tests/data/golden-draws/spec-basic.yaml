sheets: MZM684 KDWWSV D9XTQK R9GTKW fd4117bf49aa
follow-up: S68NNG 2f8079d15c8e
first sheet:
  four-cells: PWVCGJ2Z b958bb9c9d6c
  four-rates: K9B2MHSZ 093165327441
  turned-table: D6PQ9XXB 25e6267f2cb3
  costlier-error: XTVSCQB6 c56d7d0a7440
