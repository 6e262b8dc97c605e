"""The words that head a column about people, and those that label a row about nobody."""

import re
import unicodedata
from functools import lru_cache

HEADER_DEPTH = 50

_SPELLINGS = {
    "id": "학번 학생번호 수험번호 응시번호 학적번호 학번사번 학생id 학생학번 id번호 "
    "studentid studentno studentnumber idnumber sisuserid sisid",
    "plain_id": "id 고유번호",
    "student": "student 학생",
    "login": "아이디 사용자이름 사용자명 사용자id 사용자아이디 로그인 로그인id "
    "username login loginid userid sisloginid sis로그인id",
    "email": "이메일 이메일주소 메일 메일주소 전자우편 전자메일 email emailaddress mail",
    "name": "이름 성명 성함 학생명 학생이름 학생성명 전체이름 한글성명 name fullname studentname",
    "family": "성 lastname surname familyname",
    "given": "firstname givenname",
    "year": "학년 grade year",
    "room": "반 학급 반명 학급명 반이름 학반 학년반 class",
    "number": "번호 출석번호 번 number",
    "counter": "no 순번 연번 순 일련번호",
    "division": "분반 분반명 수강분반 수강반 강의실 section",
    # Several of the above in one cell.
    "who": "idname idandname nameandid studentidandname nameandstudentid",
}
_ROLES = {word: role for role, words in _SPELLINGS.items() for word in words.split()}
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]")
_FORM_NUMBER = re.compile(r"^\d\d?\.\s+")
_EXAMPLE = re.compile(r"(?<!\w)(?:예시?|ex|e\.g)\W.*", re.IGNORECASE | re.DOTALL)
_ASKED = "학년|반|번호|학번|이름|성명"
# 학번과 이름을 쓰세요, 반/번호, 본인의 학번은?
_REQUEST = re.compile(
    rf"(?:본인의?|자신의)?(?P<asked>(?:(?:{_ASKED})(?:과|와|및)?)+)"
    r"(?:[을를은는](?:.*[요오까])?|입력|기입|작성)?"
)
_SUMMARY = re.compile(
    r"(?:총|합계|총계|소계|계|총원|인원|총인원|응시생수|응시자수|total|sum|average|mean)(?:\d+명?)?"
    r"|(?:반|학급|전체)?평균|총점|최고점|최저점|표준편차|정답|정답률|배점|만점|pointspossible"
    r"|\d+명|이상|(?:출력|작성|인쇄)(?:일|자).*|(?:교과)?담당(?:교수|교사).*|담임.*"
)


def plain_heading(text: str) -> str:
    """A heading without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text[:200]).casefold()))


@lru_cache(maxsize=4096)
def role_of(heading: str) -> str | None:
    """What a column under this heading says about a person: a key of `_SPELLINGS`."""
    if heading.endswith(("[점수]", "[의견]")):
        return None
    heading = _FORM_NUMBER.sub("", heading[:200])
    bare = _EXAMPLE.sub("", _ASIDE.sub("", heading))
    for word in (plain_heading(heading), plain_heading(bare)):
        if word in _ROLES:
            return _ROLES[word]
        if request := _REQUEST.fullmatch(word):
            return _ROLES.get(re.sub("[과와및]", "", request["asked"]), "who")
    return None


def is_summary(text: str) -> bool:
    """Whether this labels a total, a key or a footnote, such as 합계, 정답 or ※."""
    if text.startswith(("※", "* ", "# ")):
        return True
    # `- 이상 -` ends a list, but the bare word is also a name.
    return text != "이상" and bool(_SUMMARY.fullmatch(plain_heading(text)))
