sheets: RFB264 GXN7GS F88THQ JGM72F 2c60951583ec
follow-up: TNS6TD 2b2483db1579
first sheet:
  apply-threshold: TT3MW4PV 3c41d3080133
  move-threshold: F4B8FG2Z 6c420f76e5cf
  cheapest-threshold: ZW4GD4PD 101b3e344039
