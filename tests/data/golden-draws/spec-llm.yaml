sheets: G64K8C N93QVS CNFMDW QTDFMH d007eab5f905
follow-up: VBN3S9 423ca0a5305f
first sheet:
  entities: NSVXGMBB eabbb9db2bda
  clipping: BM7JVWSD ab57c1bd94a8
  translation: RN22XFXW 7281bb121e8d
  summary: XPCWRNZ5 ecf2e44ec9e5
  word-order: HS37G4P7 5bc198496fb1
  top-k: SJBXHHMV 6262757245ef
  retrieval: BRGT8RS4 14f7a941c72b
