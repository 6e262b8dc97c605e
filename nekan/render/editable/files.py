"""Whole editable files, from the same document values as the printed pages."""

from collections.abc import Callable, Sequence

from nekan.render.content.documents import Solution, Worksheet
from nekan.render.editable.docx import docx_bytes
from nekan.render.editable.flow import Flow
from nekan.render.editable.hwpx import hwpx_bytes
from nekan.render.editable.worksheets import LOOK, solution_section, worksheet_section

WRITERS: dict[str, Callable[[Flow], bytes]] = {"hwpx": hwpx_bytes, "docx": docx_bytes}


def worksheets_flow(sheets: Sequence[Worksheet]) -> Flow:
    """Each sheet starts a page. A `Worksheet` holds no key, so neither does the file."""
    title = sheets[0].header._replace(student=None).title
    return Flow(title, LOOK, tuple(worksheet_section(sheet, LOOK) for sheet in sheets))


def solutions_flow(sheets: Sequence[Solution]) -> Flow:
    title = sheets[0].header._replace(student=None).title
    return Flow(title, LOOK, tuple(solution_section(sheet, LOOK) for sheet in sheets))
