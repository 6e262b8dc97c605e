sheets: RVJBQ3 C2TXVS T7G8G2 Q7SK9P 10c694ff6d47
follow-up: FNT3ZK a04286612218
first sheet:
  fill-in: WSG5V9SC 039bbacf154b
  names: BTV49RG4 74ca5a543651
  rates: WCKGDFFG 4fe76e1a8c14
  three-classes: PMNHNWTH 12f122ba67a1
  rare-positives: R5JCJ2HX 52df7ca35f2f
  which-metric: WJC84GVN b1c386b887ed
  threshold: CFQ7P2XC 5784ca15d76b
  costlier-error: NHF4ZQ63 0064affb8671
