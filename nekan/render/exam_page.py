"""An exam paper through `exam.html`, on the page that its form asks for."""

from collections.abc import Sequence
from functools import partial

from nekan.render.areas import TEXT_AREA, Answering
from nekan.render.content.exam.paper import CELL_PADDING, ExamGroup, ExamItem, ExamPaper, PageSetup
from nekan.render.content.heights import passage_height
from nekan.render.content.values import Paragraph
from nekan.render.documents import Body, Document
from nekan.render.page_margins import Margins, is_photocopied
from nekan.render.questions import laid_out_options
from nekan.render.targets.target import PRINT, Target
from nekan.render.targets.weasyprint import Measures, weasyprint_target
from nekan.render.templating import Engine, render, stylesheet

_STYLES = ("blocks.css", "page.css", "answers.css", "exam.css")
# In em: what a frame or a hanging number takes of a column's line.
_INDENTS = 7
# In millimetres.
_AROUND_AN_ITEM, _HANDWRITTEN_LINE = 10, 7
# Of a column's height. The first page's heading takes most of the rest.
_MOST_KEPT_WHOLE = 0.7


def exam_document(paper: ExamPaper, qr: str) -> Document:
    header = paper.header
    overrides = header.heading.templates
    ours, theirs = (stylesheet(*names, overrides=overrides) for names in (_STYLES, ["custom.css"]))
    answered = tuple(item.posed for item in _items(paper) if item.is_answered_here)
    assert header.student
    return Document(
        header.title,
        Body(_body(paper, qr, "browser"), for_weasyprint=partial(_body, paper, qr, "weasyprint")),
        "\n".join([ours, _page_style(paper.page), theirs]),
        stylesheet("screen.css", "exam_screen.css", overrides=overrides),
        Answering(header.student.id, header.code, answered),
        _margins(paper),
    )


def _items(paper: ExamPaper) -> list[ExamItem]:
    return [item for section in paper.sections for group in section.groups for item in group.items]


def _page_style(page: PageSetup) -> str:
    return (
        f"@page{{size:{page.width}mm {page.height}mm;"
        f"margin:{page.top}mm {page.side}mm {page.bottom}mm}}"
        f"html{{font-size:{page.text_size}pt}}.grid{{font-size:{page.table_size}pt}}"
        f".columns{{column-gap:{page.gap}mm}}"
    )


def _target(page: PageSetup, engine: Engine) -> Target:
    if engine == "browser":
        return PRINT
    return weasyprint_target(Measures(page.line - _INDENTS, page.table_line, CELL_PADDING, 0))


def _is_short(page: PageSetup, group: ExamGroup | None, items: Sequence[ExamItem]) -> bool:
    """Whether the group's material and these items may be kept in one column.

    Keeping more together would leave a column, or the whole first page, empty.
    """
    em = page.column / page.line
    blocks = [Paragraph("text", group.lead), *group.material] if group else []
    for item in items:
        options = [Paragraph("text", runs) for runs in item.options[:: item.option_columns]]
        blocks += [Paragraph("text", item.stem), *item.material, *options]
    room = sum(_AROUND_AN_ITEM + _HANDWRITTEN_LINE * item.posed.lines for item in items)
    height = passage_height(tuple(blocks), page.line, em) * em + room
    return height <= _MOST_KEPT_WHOLE * (page.height - page.top - page.bottom)


def _body(paper: ExamPaper, qr: str, engine: Engine) -> str:
    header, target = paper.header, _target(paper.page, engine)
    html = render(
        "exam.html",
        header.heading.templates,
        engine,
        paper=paper,
        heading=header.heading,
        student=header.student,
        code=header.code,
        qr=qr,
        working_lines=sorted({item.working_lines for item in _items(paper)}),
        passage=target.markup,
        is_short=lambda group, items: _is_short(paper.page, group, items),
        options=lambda item: laid_out_options(tuple(item.options), item.option_columns, target),
    )
    return f"<style>{_margins(paper).style()}</style>\n{TEXT_AREA}{html}"


def _margins(paper: ExamPaper) -> Margins:
    student = paper.header.student
    assert student
    owner = "" if student.unnamed else f"{student.id} {student.name}".strip()
    head = " · ".join(filter(None, [paper.running_head, paper.form, owner]))
    return Margins(paper.footer, head=head, asks_name=is_photocopied(paper.header))
