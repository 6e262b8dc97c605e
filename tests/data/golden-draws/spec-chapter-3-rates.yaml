sheets: PDXRV8 C9PF2F SQZT8K W6VTC2 721a13058ce4
follow-up: B8ZG2P 192c726bc03e
first sheet:
  even-rates: H7PC4CB5 9f2180a41812
  names: MZ5WBZPD c52169709d7f
  from-cases: WZBZXW2S c88ff15f9695
  backwards: BPDBJNHH 347ef58eb21d
  true-or-false: SR9298M2 7d026ccce3d6
