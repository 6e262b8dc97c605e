"""A course for a test: its address, its worksheets, and its students' links."""

import csv
import io

from nekan.model.classes import Student

OWN = "questions: [{kind: rates, ask: [recall]}]"
GIVEN = "questions: [{kind: rates, ask: [recall], given: {tp: 7, fn: 2, fp: 4, tn: 9}}]"
PAST, FUTURE = "2020-01-01T09:00", "2090-01-01T09:00"
TWO_SECTIONS = [
    Student("20101", "강하늘", group="2학년 1반 1번"),
    Student("20102", "고은솔", group="2학년 1반 2번"),
    Student("20201", "김누리", group="2학년 2반 1번"),
]


class MadeCourse:
    def __init__(self, teacher, make_class, title="인공지능 기초"):
        from django.contrib.auth.models import User

        from nekan.web.storage.stores import create_course

        self.teacher, self.make_class = teacher, make_class
        self.row = create_course(User.objects.get(username="teacher"), title)
        self.path = f"/teacher/course/{self.row.key}/"

    def add(self, spec=OWN, students=TWO_SECTIONS, **options):
        return self.make_class(spec, students, course=self.row, **options)

    def cards(self):
        """By student id, as the teacher downloads them."""
        text = self.teacher.get(f"{self.path}links.csv").body.decode("utf-8-sig")
        return {row["student"]: row for row in csv.DictReader(io.StringIO(text))}

    def link(self, id):
        return "/c/" + self.cards()[id]["url"].partition("/c/")[2]


def key_of(path):
    return path.split("/")[3]
