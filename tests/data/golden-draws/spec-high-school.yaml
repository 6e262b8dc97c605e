sheets: XM57DX FXPGMH SZJMR3 ZGR5PX 7da0480f415e
follow-up: H37P4K ae88cc915ca6
first sheet:
  fill-in: WSG5V9SC 039bbacf154b
  names: BTV49RG4 74ca5a543651
  rates: WCKGDFFG 4fe76e1a8c14
  three-classes: PMNHNWTH 12f122ba67a1
  rare-positives: R5JCJ2HX 52df7ca35f2f
  which-metric: WJC84GVN b1c386b887ed
  threshold: CFQ7P2XC 5784ca15d76b
  costlier-error: KJ4D7XB8 e30cd1949f37
