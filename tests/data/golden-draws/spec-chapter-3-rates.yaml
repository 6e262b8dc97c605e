sheets: KP89BM DQJM4H GRCPZH H4364V 968f80e78f5a
follow-up: WM2MPQ 8d85f9ee9a60
first sheet:
  even-rates: H7PC4CB5 9f2180a41812
  names: H5FP6V2C 2af2f3d55d47
  from-cases: WZBZXW2S c88ff15f9695
  backwards: BPDBJNHH 347ef58eb21d
  true-or-false: SR9298M2 7d026ccce3d6
