"""An exam paper and a school's paperwork, laid out for a word processor."""

from collections.abc import Iterator, Sequence

from nekan.render.content.exam.paper import ExamGroup, ExamItem, ExamPaper, PageSetup
from nekan.render.content.exam.paperwork import Paperwork
from nekan.render.content.values import Runs
from nekan.render.editable.flow import Cell, Para, Piece, Section, Tabular
from nekan.render.editable.headings import bold, footer, owner_band, with_pictures
from nekan.render.editable.setter import Setter, together
from nekan.render.editable.styles import Look

_SIGNATURE_WIDTH, _SIGNATURE_HEIGHT, _APPROVAL_NAME_WIDTH = 17, 12, 8


def exam_look(page: PageSetup) -> Look:
    """In black, as a school's printer has no colours."""
    return Look(
        (page.width, page.height),
        page.side,
        page.top,
        page.bottom,
        columns=2,
        gap=page.gap,
        size=page.text_size,
        serif=True,
        accent="1A1A1A",
        shade="EDEDED",
        rule="000000",
    )


def exam_section(paper: ExamPaper, look: Look) -> Section:
    setter = Setter(look, look.column_width)
    body: list[Piece] = []
    for section in paper.sections:
        body.append(setter.para("topic", section.title))
        for group in section.groups:
            body += _group(setter, group)
    if paper.closing:
        title = setter.para("rules", bold(paper.closing_title))
        body += [Para("gap"), setter.box([title, *_listed(setter, paper.closing)])]
    if paper.copyright:
        body.append(setter.para("note", paper.copyright))
    name = " · ".join(filter(None, [paper.footer, paper.form]))
    return Section(
        tuple(_top(Setter(look, look.full_width), paper)),
        tuple(body),
        footer(name),
        look.columns,
        setter.para("running-head", paper.running_head),
    )


def _top(setter: Setter, paper: ExamPaper) -> Iterator[Piece]:
    header = paper.header
    titles = [setter.para("exam-title", header.heading.title)]
    yield from with_pictures(setter, titles, header, paper.access)
    if paper.facts or paper.approval:
        yield _facts_table(setter, paper.facts, paper.approval)
    yield owner_band(setter, header, [bold(paper.form)], is_blank=True)
    yield setter.box(_listed(setter, paper.notice))


def _listed(setter: Setter, lines: Sequence[Runs]) -> list[Para]:
    return [setter.para("notice", "◦\t", *line) for line in lines]


def _facts_table(
    setter: Setter, facts: Sequence[tuple[str, str]], approval: Sequence[str]
) -> Tabular:
    """Each fact under its name, then the boxes to sign, at the right of the page."""
    shade = setter.look.shade
    signing = [_APPROVAL_NAME_WIDTH, *[_SIGNATURE_WIDTH] * len(approval)] if approval else []
    shares = [max(len(name), len(value)) + 2 for name, value in facts]
    room = setter.width - 1 - sum(signing)
    widths = [*(room * share / sum(shares) for share in shares), *signing]
    names = [
        Cell(0, column, (setter.para("head-cell", name),), shade=shade)
        for column, (name, _) in enumerate(facts)
    ]
    values = [
        Cell(1, column, (setter.para("cell", value),)) for column, (_, value) in enumerate(facts)
    ]
    if approval:
        names.append(Cell(0, len(facts), (setter.para("head-cell", "결\n재"),), 2, shade=shade))
    for column, name in enumerate(approval, len(facts) + 1):
        names.append(Cell(0, column, (setter.para("head-cell", name),), shade=shade))
        values.append(Cell(1, column, (Para("cell"),)))
    heights = (0, _SIGNATURE_HEIGHT if approval else 0)
    return Tabular(tuple(widths), (*names, *values), padding=1, heights=heights, to_right=not facts)


def _group(setter: Setter, group: ExamGroup) -> Iterator[Piece]:
    if group.label:
        lead = setter.para("lead-in", bold(group.label), " ", *group.lead)
        yield from together([lead, *setter.passage(group.material)], with_next=True)
    for item in group.items:
        yield from together(_item(setter, item))


def _item(setter: Setter, item: ExamItem) -> Iterator[Piece]:
    points = [f"\xa0{item.points}"] if item.points else []
    label = [bold(item.label), " "] if item.label else []
    yield setter.para("item", *label, *item.stem, *points)
    yield from setter.passage(item.material)
    yield from setter.options(item.options)
    if item.posed.form == "written":
        yield setter.lines(item.posed.lines)
        return
    yield from [Para("room")] * item.working_lines
    if item.is_answered_here:
        yield setter.blank(item.posed.unit)


def paperwork_section(paperwork: Paperwork, look: Look) -> Section:
    """The 문항정보표 or the 채점기준표, across the whole page."""
    setter = Setter(look, look.full_width)
    top = (
        setter.para("exam-title", f"{paperwork.name} ({paperwork.form})"),
        _facts_table(setter, (), paperwork.approval),
    )
    body: list[Piece] = [setter.para("text", line) for line in paperwork.lines]
    for title, grid, shares in paperwork.tables:
        widths = [(setter.width - 1) * share / sum(shares) for share in shares]
        body += [setter.para("topic", title), setter.table(grid, widths)]
    return Section(top, tuple(body), footer(f"{paperwork.name} · {paperwork.form}"))
