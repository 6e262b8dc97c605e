sheets: J8KN7X MRDDF8 WQFFZD XPVMK8 ae9722933079
follow-up: DDXT5K ec206d9d9e8b
first sheet:
  draw-curve: N5GZNGJ4 fe2c2ad47b0a
  tied-scores: WKSFNRGT f8e8e0d4089d
  choose-threshold: RC9DNDQS 5eca9f5e01b0
