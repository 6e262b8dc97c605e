sheets: HBK9W3 ZQM3QJ SZ997J HS285G 64ba9e9aa03b
follow-up: MQQ577 5bd2d299055f
first sheet:
  draw-curve: FG8H24VT 50c0a53ee173
  tied-scores: PFRFFRN8 d9cf226a7f44
  choose-threshold: DW7XV4VX 8076dabbe65e
