sheets: GKJHS6 Z3MB88 ZK7C66 DK42H7 62c86475ac1d
follow-up: BZZ5BZ 82bc8d53cc1d
first sheet:
  even-rates: H7PC4CB5 9f2180a41812
  names: X9F93XVW 904f4f0e3889
  from-cases: WZBZXW2S c88ff15f9695
  backwards: BPDBJNHH 347ef58eb21d
  true-or-false: SR9298M2 7d026ccce3d6
