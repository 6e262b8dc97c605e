digests:
  default: BC5D5T H5DVZK SXH6MQ NWHKBC c704b9e97a75
  choices: BB84HX WN9WQR BVTKGV QRFTVB fb96d278adc3
  decimals: CMJXGM PR66BN MFKW7Z VQT85Q 3972c81effd5
  easy: MDZF3X FVGX2X N92HS8 T4NXFW d717847cff5e
  hard: KHD2VP XD4H7T GRZRNV TGF2H8 976d4c812819
  medical: BCCXV6 S6Q2VT VFFTVN HXMW7J 5d0f81fe6278
  sklearn: BV2VGG RXMD7R Z5Z56T PQV5Z5 4eda61f86abc
  ask tp: H4BTJQ PSKM3S Q7DKQD C56W4Q f5e707ea0193
  ask tp, choices: Z4KRMM Q7GSBC VQS4SN N5B58H 41dba888a989
  ask fn: DHNBQ4 KQCQK7 X2P9BS J9M9RD 75fcbfc3b0cb
  ask fn, choices: FKBGCN RJTX58 JZ4G27 VNN2VT 88c719a36077
  ask fp: G4JBFG JVTQS8 J967XS KKQWDR 9b8cb050db6a
  ask fp, choices: S535DB W8TRJZ TJ3J3J TQKJTC 6d51b7e999b0
  ask tn: ZK89RK F65JPM FT7QKT RVV2Q4 2d1492c799db
  ask tn, choices: D29GJ7 JVXDN3 N2WCPT T7ST8G 40831437235c
  ask precision: WH4JG4 N7PFXF ZZJP24 C5MKNP f51b0c0ca003
  ask precision, choices: J7FN46 KBMXZQ KPR3NJ X4Z8KW d90883826b1e
  ask recall: RZ8VNG QNS7VX CPF8RF Q6Z556 5924241642fa
  ask recall, choices: ZSS37F JJV36T NHDFF4 XRS7CM 63693778fb9f
  ask specificity: ZS6ZNW T89JJ9 BGXBMW JKHJV4 cdf50df20e0a
  ask specificity, choices: TKHJMB CFCZPP NRTDM3 S3VTNB a737ef4a6de2
  ask fpr: KBG895 SWMBJ7 B932DC Q5VX7D e2a75ee35678
  ask fpr, choices: C76KZ8 BWPJSQ WW66BQ CVJ92V f63651a4d019
  ask fnr: PW3P62 G46C2X VNRPTS VQP6FX 51e74e1471ff
  ask fnr, choices: T89NSF DCGBRD VK5F2X NFZJTZ 7fc137db797f
  ask npv: TNXGR6 ZW2447 Z3ZG6V FGG22R 05774175ee53
  ask npv, choices: M6SX4F JVX79B ZF5WJW NWJJ8S d6d2a8d3d5fe
  ask accuracy: S5FVSF C42D3D ZX86FS SZF8B9 d54f16a3c889
  ask accuracy, choices: PMWGV9 PBQTMK CGBMPZ FN9GQM 9e6e8c985fdc
  ask error_rate: PQWMPD CKHMGG XCTBC8 D9Z4S9 2bf9f9760060
  ask error_rate, choices: DBXRWN HWT9QW Z6T438 TZNJW8 f3ad25035311
  ask f1: B53HGP FT5T24 P3H8X6 MQN4M6 eb8bad8ce4b2
  ask f1, choices: QZS3ZJ FQ6VCM BKFSTD MFKFDS de57f54c267f
  ask kappa: ZJ8WXJ N35VV8 PSXFH3 C58BC6 beaeb4813e39
  ask kappa, choices: JVMGN8 X8FHK2 RSNZW5 G2W26K 87695d21eef4
  ask lift: C9D745 JGFX83 NM6SSS WFXGWH 1a63990b0116
  ask lift, choices: KDPTNT JVSDC9 W5RXFT CP9QC5 8270ba83cd57
  ask predicted: M3G3V9 HVNKH4 GR7NQN KHFKK8 07ff3f42029c
  ask predicted, choices: KHSNJC WKGTC6 FZCPG3 FPCQ3D 62e7294028a9
  ask case: JJCWCT CZJNHM RXHP38 GHMN49 139030cb801b
  ask case, choices: B7M3Z4 Z7JMW2 KKBG7W KZTGFZ 6f3381bfdd4b
  ask concept: B6TT3V NSBRSM ZDTDCT P4V7JT 7fccadef2634
  ask concept, choices: JPWZ54 VZXJ6W STMVQ5 DB26X5 37caf7a39250
first default draw:
  question: threshold-mqz4
  code: SGHV6CZH
  title: '수하물 검색: 점수와 임계값'
  intent: 점수를 임계값과 비교해 예측을 정하고, 실제와 견주어 네 칸을 셀 수 있다.
  scene:
  - Text:
      text: 표는 가방 17개의 실제 부류와 검색 장비가 매긴 점수이다. 양성은 **금지 물품이 든 가방**이다. 점수가 **임계값 이상**이면 양성으로, 임계값 미만이면 음성으로 예측한다. 임계값은 **70**이다.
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
      rows:
      - - 실제
        - 음성
        - 음성
        - 양성
        - 양성
        - 음성
        - 음성
        - 양성
        - 양성
        - 음성
      - - 점수
        - '19'
        - '37'
        - '66'
        - '84'
        - '33'
        - '82'
        - '70'
        - '99'
        - '22'
      row_heads: true
  - Table:
      head:
      - 번호
      - '10'
      - '11'
      - '12'
      - '13'
      - '14'
      - '15'
      - '16'
      - '17'
      rows:
      - - 실제
        - 음성
        - 양성
        - 음성
        - 음성
        - 음성
        - 양성
        - 음성
        - 양성
      - - 점수
        - '83'
        - '78'
        - '89'
        - '13'
        - '63'
        - '76'
        - '36'
        - '79'
      row_heads: true
  parts:
  - Part:
      name: tp
      prompt: 참 양성(TP)의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: fn
      prompt: 거짓 음성(FN)의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: fp
      prompt: 거짓 양성(FP)의 수를 구하시오.
      form: number
      key: 0
  - Part:
      name: tn
      prompt: 참 음성(TN)의 수를 구하시오.
      form: number
      key: 0
  steps:
  - Step:
      name: tp
      formula: '6'
      label: TP
      domain: count
      unit: 개
      why: 실제 양성 중 점수가 임계값 **이상**인 것을 센다.
      most: '17'
  - Step:
      name: fn
      formula: '1'
      label: FN
      domain: count
      unit: 개
      why: 실제 양성 중 점수가 임계값 **미만**인 것을 센다.
      most: '17'
  - Step:
      name: fp
      formula: '3'
      label: FP
      domain: count
      unit: 개
      why: 실제 음성 중 점수가 임계값 **이상**인 것을 센다.
      most: '17'
  - Step:
      name: tn
      formula: '7'
      label: TN
      domain: count
      unit: 개
      why: 실제 음성 중 점수가 임계값 **미만**인 것을 센다.
      most: '17'
  misconceptions:
  - Misconception:
      id: strict-threshold
      title: 임계값과 같은 점수를 음성으로 봄
      diagnosis: 점수가 임계값과 같은 사례를 음성으로 예측한 것 같습니다.
      advice: ‘이상’은 같은 경우를 포함합니다. 점수가 임계값과 같으면 양성입니다.
      reteach: 수직선에 임계값을 긋고, 선 위에 놓인 사례가 어느 쪽인지부터 정하게 해 보세요.
      overrides:
      - - tp
        - '5'
      - - fn
        - '2'
      parts:
      - tp
      - fn
  - Misconception:
      id: reversed-threshold
      title: 부등호를 반대로 봄
      diagnosis: 점수가 낮은 쪽을 양성으로 예측한 것 같습니다.
      advice: 점수가 높을수록 양성으로 의심됩니다. 임계값 이상인 쪽이 양성 예측입니다.
      reteach: 사례를 점수 순으로 늘어놓고, 가장 높은 점수부터 양성으로 표시하게 해 보세요.
      overrides:
      - - tp
        - '1'
      - - fn
        - '6'
      - - fp
        - '7'
      - - tn
        - '3'
      parts:
      - tp
      - fn
      - fp
      - tn
  - Misconception:
      id: swapped-errors
      title: FP와 FN을 바꿈
      diagnosis: FP와 FN을 서로 바꾸었거나, 실제와 예측의 축을 바꿔 읽은 것 같습니다.
      advice: 어느 쪽이 실제이고 어느 쪽이 예측인지 먼저 확인하세요. 칸 이름의 둘째 글자는 예측을 가리킵니다.
      reteach: 행과 열을 바꾼 표 두 개를 나란히 놓고, 축 이름부터 읽어 FP 칸을 찾게 해 보세요.
      overrides:
      - - fp
        - fn
      - - fn
        - fp
      parts:
      - fn
      - fp
  - Misconception:
      id: wrong-positive
      title: 양성과 음성을 반대로 봄
      diagnosis: 양성과 음성을 반대로 놓은 것 같습니다.
      advice: 양성은 좋은 쪽이나 첫 줄에 있는 쪽이 아니라 찾아내려는 쪽입니다. 무엇이 양성인지 다시 확인하세요.
      reteach: 문제를 풀기 전에 ‘여기서 양성은 ○○이다’를 먼저 쓰게 하고, 음성이 첫 줄에 오는 표로도 연습시켜 보세요.
      overrides:
      - - tp
        - tn
      - - tn
        - tp
      - - fp
        - fn
      - - fn
        - fp
      parts:
      - tp
      - fn
      - fp
      - tn
  - Misconception:
      id: truth-letter
      title: FN과 TN을 바꿈
      diagnosis: T와 F를 실제 부류로 읽어 FN과 TN을 바꾼 것 같습니다.
      advice: 칸 이름의 첫 글자 T와 F는 예측이 맞았는지 틀렸는지를 뜻합니다.
      reteach: 칸 이름을 뒤에서부터 읽게 해 보세요. ‘음성이라고 했는데(N) 틀렸다(F)’가 FN입니다.
      overrides:
      - - fn
        - tn
      - - tn
        - fn
      parts:
      - fn
      - tn
  working:
  - Text:
      text: 사례마다 예측을 정하고 실제와 견준다. 색칠한 사례는 점수가 임계값과 **같으므로 양성**으로 예측한다.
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
      rows:
      - - 실제
        - 음성
        - 음성
        - 양성
        - 양성
        - 음성
        - 음성
        - 양성
        - 양성
        - 음성
      - - 점수
        - '19'
        - '37'
        - '66'
        - '84'
        - '33'
        - '82'
        - '70'
        - '99'
        - '22'
      - - 칸
        - TN
        - TN
        - FN
        - TP
        - TN
        - FP
        - TP
        - TP
        - TN
      row_heads: true
      marked:
      - - 2
        - 7
  - Table:
      head:
      - 번호
      - '10'
      - '11'
      - '12'
      - '13'
      - '14'
      - '15'
      - '16'
      - '17'
      rows:
      - - 실제
        - 음성
        - 양성
        - 음성
        - 음성
        - 음성
        - 양성
        - 음성
        - 양성
      - - 점수
        - '83'
        - '78'
        - '89'
        - '13'
        - '63'
        - '76'
        - '36'
        - '79'
      - - 칸
        - FP
        - TP
        - FP
        - TN
        - TN
        - TP
        - TN
        - TP
      row_heads: true
  - Drawing:
      width: 139.0
      height: 26.0
      alt: 점수의 수직선. 임계값 70 이상인 쪽에서 실제 양성은 TP, 실제 음성은 FP이고, 반대쪽에서 실제 양성은 FN, 실제 음성은 TN이다.
      shapes: 692e409fe080
  - Matrix:
      row_axis: 실제
      column_axis: 예측(경고)
      rows:
      - 금지 물품 있음(양성)
      - 금지 물품 없음(음성)
      columns:
      - 울림(양성)
      - 안 울림(음성)
      cells:
      - - '6'
        - '1'
      - - '3'
        - '7'
      tags:
      - - TP
        - FN
      - - FP
        - TN
      totals: false
  decimals: 2
  answers:
    tp:
      key: '6'
      exact: '6'
      mistakes:
        strict-threshold: '5'
        reversed-threshold: '1'
        wrong-positive: '7'
    fn:
      key: '1'
      exact: '1'
      mistakes:
        strict-threshold: '2'
        reversed-threshold: '6'
        swapped-errors: '3'
        wrong-positive: '3'
        truth-letter: '7'
    fp:
      key: '3'
      exact: '3'
      mistakes:
        reversed-threshold: '7'
        swapped-errors: '1'
        wrong-positive: '1'
    tn:
      key: '7'
      exact: '7'
      mistakes:
        reversed-threshold: '3'
        wrong-positive: '6'
        truth-letter: '1'
