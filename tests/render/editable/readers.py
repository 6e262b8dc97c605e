"""Editable files as python-docx and python-hwpx read them."""

import io
import zipfile

from lxml import etree

from nekan.render.editable.files import WRITERS
from nekan.render.editable.flow import Flow, Para, Section
from nekan.render.editable.setter import Setter
from nekan.render.editable.styles import Look

FORMATS = tuple(WRITERS)


def written(passage, to, width=170):
    look = Look()
    body = tuple(Setter(look, width).passage(passage))
    return WRITERS[to](Flow("제목", look, (Section((Para("title"),), body, Para("footer")),)))


def parts(file):
    with zipfile.ZipFile(io.BytesIO(file)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def bodies(file):
    """The XML of the text: one tree for DOCX, and one a section for HWPX."""
    return [
        etree.fromstring(data)
        for name, data in parts(file).items()
        if name == "word/document.xml" or name.startswith("Contents/section")
    ]


def found(file, tag):
    return [element for body in bodies(file) for element in body.iter(f"{{*}}{tag}")]


def attribute(element, name):
    return next(
        (v for key, v in element.attrib.items() if etree.QName(key).localname == name), None
    )


def text(file):
    """Equations included, and without any space."""
    return "".join(letter for body in bodies(file) for letter in "".join(body.itertext()).split())


def pictures(file):
    return {name: data for name, data in parts(file).items() if name.endswith((".png", ".jpeg"))}
