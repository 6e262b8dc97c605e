"""teacher/links.csv: each student's private address."""

from pathlib import Path

from nekan.classroom import paths
from nekan.classroom.files import write_whole
from nekan.model.classes import Classroom
from nekan.tables.writing import csv_bytes


def links_csv(classroom: Classroom, url: str = "") -> bytes:
    rows = [(seat.student.id, classroom.link(seat, url)) for seat in classroom.seats]
    return csv_bytes([("student", "url"), *rows])


def write_links(folder: Path, classroom: Classroom, url: str = "") -> None:
    write_whole(folder / paths.LINKS, links_csv(classroom, url))
