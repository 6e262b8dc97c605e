sheets: P9DM7K KQ6T5V K7RHX6 W88ZC8 25939c64bf01
follow-up: M9ZNSQ a80275322e1e
first sheet:
  overlap: G9N93PS5 26ac219df792
  pixels: GB7G8XQC f8a349a9292e
  matching: QTRKRFMZ 9b8a7c4a715a
  one-class: XJV6SCQ5 d714215489e9
  eleven-points: FBR2SWCX f62cee909648
  all-classes: Q744S3RQ 743b40d346c3
  three-classes: KK6MV3TM 059a1739808e
