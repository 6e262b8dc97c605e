sheets: JRT9XX ZJPDFV HRXSRR PMXQS9 95eb413f303e
follow-up: WBBXKF fbccbe319c96
first sheet:
  even-rates: HGBXK2ND cba34d32504a
  names: NB4KB3RF 89359b79f16e
  from-cases: K3J7Q6V6 51af12830123
  backwards: NVDST2HP 10e290c7652e
  true-or-false: HVGJGJ58 c1e07c03ed58
