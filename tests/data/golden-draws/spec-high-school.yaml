sheets: DBXBMS BVBPKC B556XK TMV9F8 291c1272de7a
follow-up: W7T9WB 86e2e396a4ce
first sheet:
  fill-in: VDFRPCQ3 dcbf3d85f298
  names: R4QTK64K b863607d2b37
  rates: SNGP38ZZ 8f67fec66898
  three-classes: PMNHNWTH 12f122ba67a1
  rare-positives: MZX8DMWF 43fd9d74ac33
  which-metric: HV928J5Z 3e43a1231e81
  threshold: NRVFCWTJ 7d0f7e95bc6d
  costlier-error: NHBRFSBX b956aaebe0d9
