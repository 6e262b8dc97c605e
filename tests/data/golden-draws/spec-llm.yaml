sheets: W4DSHT MJNZTM MVBCZC WWF8BJ 248cc156b125
follow-up: FSJ3F6 1f87684ba76a
first sheet:
  entities: NSVXGMBB eabbb9db2bda
  clipping: FSHMF7QS 5bdb5ee74e81
  translation: T8S6FM5M ccff6ef94e97
  summary: XPCWRNZ5 ecf2e44ec9e5
  word-order: HS37G4P7 5bc198496fb1
  top-k: SJBXHHMV 6262757245ef
  retrieval: BRGT8RS4 14f7a941c72b
