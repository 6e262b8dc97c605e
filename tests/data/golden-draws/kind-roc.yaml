digests:
  default: BQ339T PD6846 SSW8J4 BH6V4F dfb56065173d
  choices: HSMH2Q N2F4VF FH7QGK MP4JBP cebb196c204b
  decimals: BG2J2P B8TKPP W8FBFJ KBBQFR e77cffbd0f73
  easy: BTZ7B3 QWRVV7 ZZ3XMH G7M4F6 d00d6fd2d5ca
  hard: JX6B7P PXXFKS MXN2QW H2MSBF 6bf065d74be0
  medical: H928Z3 NNG327 TZNN7V VMKCDT fc808968d464
  sklearn: S4JXXQ S4WB8X S5CVXS T22DMZ d46402c07397
  ask fpr: C69KNX XJCVVT DSM43X TW5F7H 5189ddc46033
  ask fpr, choices: G7DBMV M7NN67 VGP6M4 BV4HRW c383ab69853d
  ask tpr: ZQQHSB CVN37D WP648Z H6CZKC 2a92863906b6
  ask tpr, choices: K6H7MP FQH4VB NG5T2S B7FD7D 1a13b756e294
  ask best_tpr: XWBWNN SVX68Z CZM7HT D9MCWD 396ae112e154
  ask best_tpr, choices: PQCV7P XDDNXP N5NFWT JDM8WW c5dd4d0c1053
  ask shape: G4JP6V DZPHDF RGBK5T DKWHJM e8f1c99fee67
  ask shape, choices: NGDTHQ RTRX2Z P73HS3 DD5NGF 7f101c89995e
  ask curve: NTX4H6 WV3FWP QSB6CF W5RFXT f22d9ef0b57c
  ask curve, choices: VKTHR5 DGB234 D3R3K4 FX7NN3 b9cfedb916ee
  ask auc: QCXRCR M2DX66 P79RRK C4VGG8 5aac514cf132
  ask auc, choices: SSWZDR RQVXWT WH9GXV J2PHWK 114da34cbb9c
first default draw:
  question: roc-w7vm
  code: NXHSTP23
  title: '대출 연체 예측: ROC 곡선'
  intent: 임계값마다 (FPR, TPR)을 구해 ROC 곡선을 만들고, 그 뜻을 읽을 수 있다.
  scene:
  - Text:
      text: 표는 대출 11건의 실제 부류와 심사 모델이 매긴 점수이다. 양성은 **실제로 연체된 대출**이다. 점수가 **임계값 이상**이면 양성으로, 임계값 미만이면 음성으로 예측한다.
  - Table:
      head:
      - 번호
      - '1'
      - '2'
      - '3'
      - '4'
      - '5'
      - '6'
      - '7'
      - '8'
      - '9'
      - '10'
      - '11'
      rows:
      - - 실제
        - 양성
        - 음성
        - 양성
        - 양성
        - 음성
        - 음성
        - 음성
        - 양성
        - 양성
        - 음성
        - 양성
      - - 점수
        - '27'
        - '7'
        - '47'
        - '55'
        - '55'
        - '9'
        - '85'
        - '91'
        - '41'
        - '23'
        - '87'
      row_heads: true
  - Drawing:
      width: 56
      height: 54
      alt: 가로축이 FPR, 세로축이 TPR인 모눈. 0부터 1까지를 가로 5칸, 세로 6칸으로 나누었다.
      shapes: a09148705961
  - Note:
      text: ROC 곡선은 (0, 0)에서 시작해, 임계값을 낮추며 얻은 점 (FPR, TPR)을 선분으로 잇는다. 동점인 사례는 함께 움직인다.
  - Note:
      text: AUC는 ROC 곡선 아래의 넓이이다. 양성과 음성을 하나씩 짝지은 모든 쌍 중 양성의 점수가 더 높은 쌍의 비율과 같다(점수가 같은 쌍은 절반으로 센다).
  parts:
  - Part:
      name: fpr
      prompt: 임계값이 41일 때 ROC 곡선에 찍히는 점의 가로 좌표(FPR)를 구하시오.
      form: number
      key: 0
  - Part:
      name: tpr
      prompt: 임계값이 41일 때 ROC 곡선에 찍히는 점의 세로 좌표(TPR)를 구하시오.
      form: number
      key: 0
  - Part:
      name: auc
      prompt: AUC를 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: positives
      formula: '6'
      label: 실제 양성 수
      domain: count
      unit: 건
  - Step:
      name: negatives
      formula: '5'
      label: 실제 음성 수
      domain: count
      unit: 건
  - Step:
      name: fp
      formula: '2'
      label: FP
      domain: count
      unit: 건
      why: 실제 음성 중 점수가 임계값 **이상**인 것을 센다.
  - Step:
      name: fpr
      formula: fp / negatives
      label: FPR
      domain: ratio
      why: 분모는 **실제 음성** {negatives}건이다.
  - Step:
      name: tp
      formula: '5'
      label: TP
      domain: count
      unit: 건
      why: 실제 양성 중 점수가 임계값 **이상**인 것을 센다.
  - Step:
      name: tpr
      formula: tp / positives
      label: TPR
      domain: ratio
      why: 분모는 **실제 양성** {positives}건이다.
      term: recall
  - Step:
      name: limit
      formula: '0.3'
      label: FPR의 한도
      domain: ratio
  - Step:
      name: best_tp
      formula: '2'
      label: TP
      domain: count
      unit: 건
      why: FP를 {floor(limit * negatives)}건까지 허용할 수 있다. 그 안에서 임계값을 가장 낮춘다.
  - Step:
      name: best_tpr
      formula: best_tp / positives
      label: 가장 높은 TPR
      domain: ratio
      term: recall
  - Step:
      name: wins
      formula: '22'
      label: 양성이 높은 쌍
      domain: count
      unit: 쌍
      why: 양성마다 자기보다 점수가 낮은 음성의 수를 세어 모두 더한다.
  - Step:
      name: ties
      formula: '1'
      label: 동점인 쌍
      domain: count
      unit: 쌍
      why: 점수가 같은 양성과 음성의 쌍을 센다.
  - Step:
      name: auc
      formula: (wins + 0.5 * ties) / (positives * negatives)
      label: AUC
      domain: ratio
      why: 분모는 **양성과 음성의 모든 쌍** {positives * negatives}쌍이다.
      meaning: AUC가 1이면 모든 양성의 점수가 모든 음성보다 높고, 0.5이면 아무렇게나 매긴 것과 같은 수준이다.
  misconceptions:
  - Misconception:
      id: roc-swapped-axes
      title: 두 축을 바꿈
      diagnosis: FPR과 TPR을 서로 바꾼 것 같습니다.
      advice: ROC 곡선의 가로축은 FPR(1 − 특이도), 세로축은 TPR(재현율)입니다.
      reteach: 두 축에 이름과 분모(가로는 실제 음성, 세로는 실제 양성)를 먼저 적게 해 보세요.
      overrides:
      - - fpr
        - tpr
      - - tpr
        - fpr
      parts:
      - fpr
      - tpr
  - Misconception:
      id: roc-specificity
      title: 가로축에 특이도를 놓음
      diagnosis: FPR 대신 특이도를 구한 것 같습니다.
      advice: ROC 곡선의 가로축은 FPR(1 − 특이도), 세로축은 TPR(재현율)입니다.
      reteach: 두 축에 이름과 분모(가로는 실제 음성, 세로는 실제 양성)를 먼저 적게 해 보세요.
      overrides:
      - - fpr
        - 1 - fpr
      parts:
      - fpr
  - Misconception:
      id: roc-precision
      title: 양성 예측 수로 나눔
      diagnosis: 양성으로 예측한 수(TP + FP)로 나눈 것 같습니다.
      advice: ROC 곡선의 가로축은 FPR(1 − 특이도), 세로축은 TPR(재현율)입니다. 분모는 각각 실제 음성의 수와 실제 양성의 수입니다.
      reteach: 두 축에 이름과 분모(가로는 실제 음성, 세로는 실제 양성)를 먼저 적게 해 보세요.
      overrides:
      - - fpr
        - fp / (tp + fp)
      - - tpr
        - tp / (tp + fp)
      parts:
      - fpr
      - tpr
  - Misconception:
      id: strict-threshold
      title: 임계값과 같은 점수를 음성으로 봄
      diagnosis: 점수가 임계값과 같은 사례를 음성으로 예측한 것 같습니다.
      advice: ‘이상’은 같은 경우를 포함합니다. 점수가 임계값과 같으면 양성입니다.
      reteach: 수직선에 임계값을 긋고, 선 위에 놓인 사례가 어느 쪽인지부터 정하게 해 보세요.
      overrides:
      - - tp
        - '4'
      parts:
      - tpr
  - Misconception:
      id: roc-over-total
      title: 전체 수로 나눔
      diagnosis: 전체 사례 수로 나눈 것 같습니다.
      advice: FPR의 분모는 실제 음성의 수이고, TPR의 분모는 실제 양성의 수입니다.
      reteach: 두 축에 이름과 분모(가로는 실제 음성, 세로는 실제 양성)를 먼저 적게 해 보세요.
      overrides:
      - - fpr
        - fp / (positives + negatives)
      - - tpr
        - tp / (positives + negatives)
      - - best_tpr
        - best_tp / (positives + negatives)
      parts:
      - fpr
      - tpr
  - Misconception:
      id: auc-ties-lost
      title: 동점을 0으로 셈
      diagnosis: 점수가 같을 때 음성을 먼저 처리해, 비스듬한 선분 아래의 삼각형을 빠뜨린 것 같습니다.
      advice: 점수가 같은 양성과 음성은 함께 움직여 곡선이 비스듬해지고, 그 쌍은 절반으로 셉니다.
      reteach: 동점인 두 사례 사이에는 임계값을 놓을 수 없음을 보이고, 그 칸의 삼각형을 색칠하게 해 보세요.
      overrides:
      - - ties
        - '0'
      parts:
      - auc
  - Misconception:
      id: auc-ties-won
      title: 동점을 1로 셈
      diagnosis: 점수가 같을 때 양성을 먼저 처리해, 동점인 쌍을 양성이 이긴 것으로 센 것 같습니다.
      advice: 점수가 같은 양성과 음성은 함께 움직여 곡선이 비스듬해지고, 그 쌍은 절반으로 셉니다.
      reteach: 동점인 두 사례 사이에는 임계값을 놓을 수 없음을 보이고, 그 칸의 삼각형을 색칠하게 해 보세요.
      overrides:
      - - ties
        - 2 * ties
      parts:
      - auc
  - Misconception:
      id: roc-ascending
      title: 낮은 점수부터 처리함
      diagnosis: 점수가 낮은 쪽부터 양성으로 예측했거나, 곡선 위쪽의 넓이를 구한 것 같습니다.
      advice: 가장 높은 점수부터 임계값을 낮추어 가며 그리고, 곡선 아래쪽의 넓이를 구합니다.
      reteach: 사례를 점수가 높은 순으로 세우고, 양성이면 위로 음성이면 오른쪽으로 한 칸씩 가게 해 보세요.
      overrides:
      - - auc
        - 1 - auc
      parts:
      - auc
  - Misconception:
      id: auc-missing-end
      title: 곡선을 끝까지 그리지 않음
      diagnosis: TPR이 1이 된 곳에서 멈추어, 그 오른쪽의 넓이를 빠뜨린 것 같습니다.
      advice: ROC 곡선은 언제나 (0, 0)에서 시작해 (1, 1)에서 끝납니다.
      reteach: 모두 음성으로 예측할 때와 모두 양성으로 예측할 때의 점을 먼저 찍게 해 보세요.
      overrides:
      - - wins
        - wins - positives * 3
      parts:
      - auc
  working:
  - Text:
      text: 높은 점수부터 차례로 임계값으로 삼는다. 양성을 지나면 위로, 음성을 지나면 오른쪽으로 간다. 양성과 음성의 점수가 같은 곳에서는 비스듬히 간다.
  - Table:
      head:
      - 임계값
      - '91'
      - '87'
      - '85'
      - '55'
      - '47'
      - '41'
      - '27'
      - '23'
      - '9'
      - '7'
      rows:
      - - FPR
        - 0/5
        - 0/5
        - 1/5
        - 2/5
        - 2/5
        - 2/5
        - 2/5
        - 3/5
        - 4/5
        - 5/5
      - - TPR
        - 1/6
        - 2/6
        - 2/6
        - 3/6
        - 4/6
        - 5/6
        - 6/6
        - 6/6
        - 6/6
        - 6/6
      row_heads: true
  - Drawing:
      width: 56
      height: 54
      alt: ROC 곡선. 꼭짓점은 차례로 (0, 0) → (0, 1/3) → (1/5, 1/3) → (2/5, 1/2) → (2/5, 1) → (1, 1)
      shapes: dbe3e4479765
  decimals: 2
  answers:
    fpr:
      key: '0.40'
      exact: 2/5
      mistakes:
        roc-swapped-axes: '0.833333333'
        roc-specificity: '0.6'
        roc-precision: '0.285714286'
        roc-over-total: '0.181818182'
    tpr:
      key: '0.83'
      exact: 5/6
      mistakes:
        roc-swapped-axes: '0.4'
        roc-precision: '0.714285714'
        strict-threshold: '0.666666667'
        roc-over-total: '0.454545455'
    auc:
      key: '0.75'
      exact: 3/4
      mistakes:
        auc-ties-lost: '0.733333333'
        auc-ties-won: '0.766666667'
        roc-ascending: '0.25'
        auc-missing-end: '0.15'
