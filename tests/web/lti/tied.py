"""A course of the small LMS, tied to one of ours, with one worksheet picked."""

import secrets

from tests.web.courses import key_of
from tests.web.harness import Visitor, until
from tests.web.lti.lms import LmsCourse, user

SPEC = """questions:
  - {id: one, kind: rates, ask: [recall, precision], given: {tp: 8, fn: 2, fp: 8, tn: 9}}"""
RIGHT, HALF = {"1(1)": "80%", "1(2)": "1/2"}, {"1(1)": "0,8", "1(2)": "0.011"}
HANEUL, EUNSOL, NURI = PEOPLE = [
    user("11", "20301", "하늘 강"),
    user("12", "20302", "고은솔"),
    user("13", "20303", "김누리"),
]


class Tied:
    def __init__(self, lms, teacher, worksheet, people=PEOPLE):
        """`worksheet` is the path of its page. The teacher's launch is in a frame, with no login."""
        self.lms, self.teacher, self.worksheet = lms, teacher, worksheet
        self.instructor = user(secrets.token_hex(4), name="한선생", role="Instructor")
        self.course, frame = LmsCourse(lms, [self.instructor, *people]), Visitor(teacher)
        visit = lms.launch(frame, self.course.claims(self.instructor)).path
        teacher.post(visit.replace("/lti/visit/", "/teacher/lms/link/"))
        eyebrow = teacher.get(worksheet).text.partition('class="eyebrow"><a href="')[2]
        self.path = eyebrow.partition('"')[0]
        assert frame.post(visit, {"course": key_of(self.path)}, csrf=False).status == 303
        picked = frame.post(visit, {"worksheet": key_of(worksheet)}, csrf=False)
        self.link = self.course.add_link(picked.value("JWT"))

    def open(self, person, server=None):
        return self.lms.launch(
            Visitor(server or self.teacher), self.course.claims(person, self.link)
        )

    def submit(self, person, answers):
        """With no cookie at all."""
        path = self.open(person).path
        assert Visitor(self.teacher).post(path, answers, csrf=False).status == 200

    def page(self):
        return self.teacher.get(f"{self.path}lms/").text

    def change(self, action, **fields):
        return self.teacher.post(f"{self.path}lms/change/", {"action": action, **fields})

    @property
    def grades(self):
        return {sub: score for (_, sub), (score, _) in dict(self.course.grades).items()}

    def wait_for(self, grades):
        until(lambda: self.grades == grades)
