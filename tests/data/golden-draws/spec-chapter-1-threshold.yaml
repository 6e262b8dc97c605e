sheets: ZGXBJX J534RV SZRHDJ TTSSGQ ceda1a2185c0
follow-up: RHNS8P b902981bb1ff
first sheet:
  apply-threshold: XTNDPQ4W 0e70ed6a519b
  move-threshold: QG7RHMDV 4e9e1a1bcc26
  cheapest-threshold: JZJK2QNB 2cd005202e6b
