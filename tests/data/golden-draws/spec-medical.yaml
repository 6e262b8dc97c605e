sheets: DXJZ6S RKGZZS NTS774 FZDG4R 993beb994383
follow-up: THX3ZV 0475d925cb5b
first sheet:
  two-by-two: XD4QSNFR faaeda05520a
  from-rates: VKH6DGZN ebc3244cbbd6
  screening-ppv: BWMDNCZB fa05b2df8ca0
  two-tests: FCR5W59H 307f96698a1c
  errors: VSZ2QZ6T 3d32a41ff5e9
  statements: TQ67R77F d53c7c3709e2
  cut-off: G8XRN62K c7f7718cafb1
  false-discoveries: C485B3T7 dc1ea72a1a9b
