digests:
  default: PR8SXJ JHT8FB HXNP44 T9HVCG f6ef6cbd7bc1
  choices: Z773KS HDKS9X VSNJKS PT3K83 7b48112e389b
  decimals: TP8HNB HF6JWF DV8TQX KC8MZZ 29d5e431d10e
  easy: C3PCCQ DSJCH5 D2SMMP M24GPD bdf67ad000eb
  hard: H5SZQ8 G2WPNZ NX75KR XR9WPD a93d4ebf7886
  medical: R5C62X MT33QV X53CDZ H36W6S 0ea76c7e0e8b
  sklearn: NF38PC HQNFV7 VK5TGW DF2QCH 407dccede1e5
  ask combination: C42PVT ZZ3NH7 HVGQVW STHM97 fbcdcb518873
  ask combination, choices: R27CDJ JJNT5M J3FV9P WZ3GWF 086bade028f0
  ask incorrect: XBXFZT VKQDCX N3S69J C3MCJS 2f97b52c8c15
  ask incorrect, choices: K6KCGM HX544H NV52F9 SC4TVT 0872109942f4
first default draw:
  question: statements-qgkz
  code: G49RXB7Q
  title: 농작물 병해 진단
  intent: 혼동행렬을 읽고, 그에 대한 설명이 옳은지 계산하여 판단할 수 있다.
  scene:
  - Text:
      text: 어느 농업 연구소가 상태를 미리 확인해 둔 사과나무 잎 183장으로 병해 진단 앱을 시험했다. 표는 그 결과를 나타낸 혼동행렬이다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측(앱의 판정)
      rows:
      - 병듦(양성)
      - 건강함(음성)
      columns:
      - 병듦(양성)
      - 건강함(음성)
      cells:
      - - '38'
        - '12'
      - - '18'
        - '115'
      caption: '양성: 병듦, 단위: 장'
      totals: false
  - Box:
      title: 보기
      lines:
      - ㄱ. 다른 칸은 그대로이고 FP만 25장 늘면 정밀도는 변하지 않는다.
      - ㄴ. 거짓 양성률(FPR)은 약 0.14이다.
      - ㄷ. 실제로 병든 잎 중 건강하다고 판정된 잎은 12장이다.
  parts:
  - Part:
      name: combination
      prompt: 옳은 것만을 <보기>에서 있는 대로 고른 것은?
      form: choice
      options:
      - Option:
          text: ㄱ
          misconception: cell-and-formula
          why: 옳지 않은 ㄱ이 들어 있다. 옳은 ㄴ, ㄷ이 빠져 있다.
      - Option:
          text: ㄷ
          misconception: misjudged-rate
          why: 옳은 ㄴ이 빠져 있다.
      - Option:
          text: ㄱ, ㄴ
          misconception: cell-and-formula
          why: 옳지 않은 ㄱ이 들어 있다. 옳은 ㄷ이 빠져 있다.
      - Option:
          text: ㄱ, ㄷ
          misconception: cell-and-formula
          why: 옳지 않은 ㄱ이 들어 있다. 옳은 ㄴ이 빠져 있다.
      - Option:
          text: ㄴ, ㄷ
      key: 4
      working:
      - Text:
          text: '**ㄱ. 거짓.** 정밀도의 식 $TP / (TP + FP)$에서 FP는 분모에만 있다. 따라서 낮아진다.'
      - Text:
          text: '**ㄴ. 참.** FPR은 $FP / (FP + TN)$ = $18/133$ ≈ 0.14이다.'
      - Text:
          text: '**ㄷ. 참.** 실제로 병든 잎 중 건강하다고 판정된 잎은 FN이므로 12장이다.'
  misconceptions:
  - Misconception:
      id: cell-and-formula
      title: 칸이 변할 때 지표의 변화를 잘못 봄
      diagnosis: 그 칸이 지표의 식에 들어 있는지 살피지 않은 것 같습니다.
      advice: 식을 쓰고, 변하는 칸이 분자에 있는지, 분모에만 있는지, 아예 없는지 확인하세요.
      reteach: 한 칸만 바꾼 표에서 네 비율을 다시 구해, 변한 것과 그대로인 것을 나누게 해 보세요.
  - Misconception:
      id: misjudged-rate
      title: 비율을 잘못 구해 판단함
      diagnosis: 설명에 나온 비율을 잘못 구했거나, 계산하지 않고 어림한 것 같습니다.
      advice: 설명마다 식을 쓰고 표의 수를 넣어 확인하세요.
      reteach: ㄱ, ㄴ, ㄷ 옆에 식과 값을 적은 뒤에만 ○, ×를 표시하게 해 보세요.
  working:
  - Text:
      text: 양성은 **실제로 병든 잎**이다. 네 칸에 이름을 붙인다.
  - Matrix:
      row_axis: 실제
      column_axis: 예측(앱의 판정)
      rows:
      - 병듦(양성)
      - 건강함(음성)
      columns:
      - 병듦(양성)
      - 건강함(음성)
      cells:
      - - '38'
        - '12'
      - - '18'
        - '115'
      tags:
      - - TP
        - FN
      - - FP
        - TN
      totals: false
  decimals: 2
  answers:
    combination:
      key: ⑤
      exact: ''
      mistakes: {}
