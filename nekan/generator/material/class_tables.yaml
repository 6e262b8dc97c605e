# Every product here is invented. `intro` holds {total}: a count with its unit.
- id: animals
  title: 동물 사진 분류
  case: 사진
  unit: 장
  intro: 어느 국립공원이 무인 카메라에 찍힌 동물 사진 {total}을(를) 모델로 분류했다.
  classes: [고라니, 멧돼지, 너구리, 삵, 오소리, 담비]
- id: recycling
  title: 재활용품 선별
  case: 물건
  unit: 개
  intro: 어느 선별장의 로봇이 재활용품 {total}을(를) 재질에 따라 분류했다.
  classes: [종이, 유리, 캔, 플라스틱, 비닐]
- id: news
  title: 기사 분야 분류
  case: 기사
  unit: 편
  intro: 어느 신문사가 기사 {total}을(를) 모델로 분야에 따라 분류했다.
  classes: [정치, 경제, 사회, 문화, 과학, 스포츠]
- id: fruit
  title: 과일 인식
  case: 과일
  unit: 개
  intro: 어느 가게의 무인 계산대가 과일 {total}의 종류를 판별했다.
  classes: [사과, 배, 감, 귤, 복숭아, 자두]
- id: inquiries
  title: 고객 문의 분류
  case: 문의
  unit: 건
  intro: 어느 쇼핑몰의 챗봇이 고객 문의 {total}을(를) 유형에 따라 분류했다.
  classes: [배송, 환불, 교환, 결제, 회원]
- id: vehicles
  title: 차종 인식
  case: 차량
  unit: 대
  intro: 어느 도로의 카메라가 지나가는 차량 {total}의 종류를 판별했다.
  classes: [승용차, 버스, 트럭, 승합차, 이륜차]
- id: emotions
  title: 문장 감정 분석
  case: 문장
  unit: 개
  intro: 어느 연구실이 문장 {total}에 담긴 감정을 모델로 분류했다.
  classes: [기쁨, 슬픔, 분노, 놀람, 불안]
- id: instruments
  title: 악기 소리 인식
  case: 녹음
  unit: 개
  intro: 어느 음악 앱이 국악기 소리를 담은 녹음 {total}을(를) 듣고 악기를 판별했다.
  classes: [가야금, 거문고, 해금, 대금, 피리, 아쟁]
