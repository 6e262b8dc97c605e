sheets: QDXMFJ W742PT FQRD7C FCXXBS 3aef37375d5d
follow-up: QVXD3Q e2a4528da547
first sheet:
  empty-matrix: P48M23QK d504e4cc73a1
  wrong-working: ZWGV9V9T 089a69a50125
  both-classes: N2S3N59K a9c7c1f77bb0
  report: SJXBRGKP ad40a854204c
  two-models: DHCHWZPX 6670f11c4d27
  precision-recall: S8STFHFZ 8109282b4603
  grades: SP6WWNS4 436de304b141
  probabilities: FXKS7BGW dcbda987e8d5
  reliability: SQ3KSM3G 8574c593888c
