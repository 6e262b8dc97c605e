sheets: VHGQFX PSNF39 H84WZD X5CSBF be0543061ff2
follow-up: SHMPTZ 49a38f485d51
first sheet:
  apply-threshold: TT3MW4PV 3c41d3080133
  move-threshold: F4B8FG2Z 6c420f76e5cf
  cheapest-threshold: B9JVTNDM f113681ad73d
