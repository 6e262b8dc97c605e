sheets: HB72MV KG5X9B D3Q432 W5HVMM cf09fb2fdf83
follow-up: NS2W8S 622fd015e35d
first sheet:
  entities: NSVXGMBB eabbb9db2bda
  clipping: WQJ7Z7FC 518b4b6fb67b
  translation: NPZZJBHS 8428d62af1b6
  summary: XPCWRNZ5 ecf2e44ec9e5
  word-order: HS37G4P7 5bc198496fb1
  top-k: SJBXHHMV 6262757245ef
  retrieval: BRGT8RS4 14f7a941c72b
