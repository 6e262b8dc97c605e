digests:
  default: J5QRSW W7SG6H JNBPWQ W23MJD b21871becfd5
  choices: MXV3DH HNJX27 FHZCGB STWZ9G c503c3adf26b
  decimals: DD2FJS C8J3X9 JJ95NM HHDKKQ cedfec5533ed
  easy: H8SCQ4 THJ22G VMJCR2 Z7KR66 e6884a90b0d4
  hard: WH3GTB PQF2FV ZHVK5S Z9W9VJ 6ba51d1e60dd
  medical: KXXMZT WN8WXK MDD8GQ XQQX6S 78f66634b0bd
  sklearn: M7D68N KTXJZ6 CXSVC9 B9VXK3 020b447acdf4
  ask fpr: NR2ZJ7 CBCWKD R47QJ2 JGQZWZ d233c05538ba
  ask fpr, choices: H5TNB9 GSCBM6 N7F6DZ B9WWNP 3d38c3d0a37e
  ask tpr: ZWBJ23 T3TRF5 H4NT4C M95T57 706677409d44
  ask tpr, choices: DFWRPW JCG6J4 SFJDS9 D5FQ6W e37e42c2f345
  ask best_tpr: T4979B D6XH7N MFSPBQ RDSDJB 6983e23abee3
  ask best_tpr, choices: PD935P PZ5JH9 W4BMPS ZTHJZT 689f0172abc5
  ask shape: SZVPJW CRFW56 Q29CF2 TKDS9X 0bae92e6f159
  ask shape, choices: PNG3ZJ W3DQ2S B45Z9Z M8N4F7 4cfe840cc08b
  ask curve: NZ74VH PNPP77 VRFFKT H6WX9N 4e27295e13bd
  ask curve, choices: P8WZW9 MC3SZS FX92PF DWS2RB a3b0a445a64c
  ask auc: XSW8MB C96GNR VNG5C2 SKKCQ9 e14d5cdebcee
  ask auc, choices: M5ZHMM TQ3WNW ZNCVXR PJHWF2 b76066d577ff
  ask explain: VDJJDS GQWFB4 B2FNKP HVQB7P 09fda017f443
  ask explain, choices: GPSRZ4 CB2RSM CN8MH4 C8XQ96 5aa3971e937b
first default draw:
  question: roc-w7vm
  code: FWVQ53QD
  title: '올빼미 울음소리 탐지: ROC 곡선'
  intent: 임계값마다 (FPR, TPR)을 구해 ROC 곡선을 만들고, 그 뜻을 읽을 수 있다.
  scene:
  - Text:
      text: 탐지 모델이 녹음 11개에 대해 낸 점수를 실제 부류와 함께 표로 나타냈다. 양성은 **실제로 올빼미 소리가 담긴 녹음**이다. 점수가 **임계값 이상**이면 양성으로, 임계값 미만이면 음성으로 예측한다.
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
      working:
      - Text:
          text: 양성마다 자기보다 점수가 낮은 음성이 몇인지 센다.
      - Table:
          head:
          - 양성의 점수
          - '91'
          - '87'
          - '55'
          - '47'
          - '41'
          - '27'
          rows:
          - - 점수가 더 낮은 음성
            - '5'
            - '5'
            - '3'
            - '3'
            - '3'
            - '3'
          - - 점수가 같은 음성
            - '0'
            - '0'
            - '1'
            - '0'
            - '0'
            - '0'
          row_heads: true
  steps:
  - Step:
      name: positives
      formula: '6'
      label: 실제 양성 수
      domain: count
      unit: 개
  - Step:
      name: negatives
      formula: '5'
      label: 실제 음성 수
      domain: count
      unit: 개
  - Step:
      name: fp
      formula: '2'
      label: FP
      domain: count
      unit: 개
      why: 실제 음성 중 점수가 임계값 **이상**인 것을 센다.
  - Step:
      name: fpr
      formula: fp / negatives
      label: FPR
      domain: ratio
      why: 분모는 **실제 음성** {negatives}개이다.
  - Step:
      name: tp
      formula: '5'
      label: TP
      domain: count
      unit: 개
      why: 실제 양성 중 점수가 임계값 **이상**인 것을 센다.
  - Step:
      name: tpr
      formula: tp / positives
      label: TPR
      domain: ratio
      why: 분모는 **실제 양성** {positives}개이다.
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
      unit: 개
      why: FP를 {floor(limit * negatives)}개까지 허용할 수 있다. 그 안에서 임계값을 가장 낮춘다.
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
      why: '점수가 더 낮은 음성의 수를 모두 더한다: 5 + 5 + 3 + 3 + 3 + 3'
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
      height: 58
      alt: ROC 곡선. 꼭짓점은 차례로 (0, 0) → (0, 1/3) → (1/5, 1/3) → (2/5, 1/2) → (2/5, 1) → (1, 1)
      shapes: daf2fcfcbf45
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
