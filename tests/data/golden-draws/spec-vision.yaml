sheets: P4X9JF S94MHS S6N7JG C68RJV 41d7ba4df6d7
follow-up: BZ5CZH 694eb16a8c15
first sheet:
  overlap: TFF6DNND 88a965bec4ab
  pixels: MKDQ39X2 c5b5cfc8d338
  matching: RRCDR3KN a7590bd032f9
  one-class: HRX22ZFB 4fcc6b1a5a79
  eleven-points: BN92SPP3 c903ea53d649
  all-classes: FP2ZZ2B7 919f20454cc9
  three-classes: V75ZWDNH fe474d6998d6
