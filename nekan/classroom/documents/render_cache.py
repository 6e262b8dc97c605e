"""Rendering only the files that are missing or out of date.

An index beside the files holds, for each, a stamp of what it was made from and a checksum of what
was written. Losing the index only means that everything is rendered again.
"""

import hashlib
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import cache, partial
from itertools import chain
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from nekan.classroom.documents.updates import Update, checksum_of, write_staged
from nekan.classroom.home.paths import as_html
from nekan.classroom.home.staging import check_replaceable, staging
from nekan.model.classes import Format
from nekan.model.layouts import Layout
from nekan.model.progress import Progress
from nekan.processes import cores, spread
from nekan.render import fonts, pdf, templating
from nekan.render.binding import bind
from nekan.render.documents import Document, NoEngineError
from nekan.render.joining import joined
from nekan.render.sandbox import with_overrides
from nekan.render.targets.target import TEMPLATES
from nekan.render.templating import Overrides

if TYPE_CHECKING:
    from nekan.render.browser.devtools import Address

_INDEX = ".rendered.json"
# Documents in one job: enough to share the cost of starting an engine, and few enough to show progress.
_FEWEST_IN_BATCH = 4
_MOST_IN_BATCH = 48

_Index = dict[str, tuple[str, int]]
_Rendered = tuple[dict[str, int], str, list[Layout]]
"""The checksum of each file written, the characters that our font lacks, and the layouts."""


class Page(NamedTuple):
    """A document, written as `stem.html` and `stem.pdf`. `make` must pickle.

    With `needs_layout`, its PDF is made again even if it is up to date, to learn its layout.
    """

    stem: str
    stamp: str
    make: Callable[[], Document]
    formats: tuple[Format, ...] = ("pdf", "html")
    needs_layout: bool = False


class Binder(NamedTuple):
    """One PDF of several pages' PDFs."""

    name: str
    title: str
    pages: Sequence[Page]
    duplex: bool = True

    @property
    def stamp(self) -> str:
        return stamp([page.stamp for page in self.pages])

    def stand_in(self) -> Page:
        """One file to print from a browser, beside where the PDF would be."""
        return Page(self.name.removesuffix(".pdf"), self.stamp, self._joined, ("html",))

    def _joined(self) -> Document:
        return joined(self.title, [page.make() for page in self.pages], duplex=self.duplex)


class Stage(NamedTuple):
    """Files that move into the folder together. A binder may hold pages of an earlier stage."""

    task: str
    pages: Sequence[Page]
    binders: Sequence[Binder] = ()

    def stamps(self) -> dict[str, str]:
        """By file name, in every format."""
        own = {f"{page.stem}.{one}": page.stamp for page in self.pages for one in page.formats}
        return own | {binder.name: binder.stamp for binder in self.binders}

    def with_html_for(self, names: Collection[str]) -> "Stage":
        """With an HTML file to stand in for each of these binders."""
        stand_ins = [binder.stand_in() for binder in self.binders if binder.name in names]
        return self._replace(pages=[*stand_ins, *self.pages])


class _Batch(NamedTuple):
    pages: Sequence[Page]
    browser: "Address | None"


@cache
def _renderer() -> bytes:
    templates = [path for path in TEMPLATES.rglob("*.*") if path.parent.name != "fonts"]
    sources = [*templates, *Path(templating.__file__).parent.rglob("*.py")]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources))).digest()


def stamp(*inputs: object) -> str:
    """Changes when these values change, or the templates and code that render them."""
    return hashlib.sha256(_renderer() + msgspec.json.encode(inputs, enc_hook=str)).hexdigest()[:20]


@contextmanager
def updated(
    folder: Path,
    stage: Stage,
    formats: Collection[Format],
    progress: Progress,
    overrides: Overrides = (),
    within: str = "",
) -> Iterator[Update]:
    """As `in_stages` with one stage, which moves in on a clean exit."""
    with in_stages(folder, [stage], formats, progress, overrides, within) as updates:
        yield (update := next(updates))
        update.move_in()


@contextmanager
def in_stages(
    folder: Path,
    stages: Sequence[Stage],
    formats: Collection[Format],
    progress: Progress,
    overrides: Overrides = (),
    within: str = "",
) -> Iterator[Iterator[Update]]:
    """An update for each stage, with what it needs in these formats. Move each in before the next.

    Later stages are rendered meanwhile. `overrides` are the teacher's templates that the pages use.
    The first update removes every file of ours that is out of date and whose name begins with
    `within`, so a run that is cut short leaves files missing, and none that is stale.
    Where nothing will make the PDFs that are needed, HTML stands in for them.
    """
    with staging(folder) as root, ExitStack() as engine:
        updates, browser = [Update(folder, root) for _ in stages], None
        index = _plan(updates, stages, formats, within)
        needed = {name for update in updates for name in update.added}
        has_pdfs = any(f"{page.stem}.pdf" in needed for stage in stages for page in stage.pages)
        try:
            browser = engine.enter_context(pdf.shared_browser()) if has_pdfs else None
        except NoEngineError as error:
            updates[0].no_engine, has_pdfs = error, False
            stages = [stage.with_html_for(needed) for stage in stages]
            index = _plan(updates, stages, ["html"], within, outdated=needed)
        batches = [_batches(*pair) for pair in zip(updates, stages, strict=True)]
        render = partial(_render_batch, root.absolute())
        jobs = [partial(render, _Batch(one, browser)) for one in chain(*batches)]
        # A few HTML files take less time than starting another process does.
        worth = 1 if has_pdfs else 3
        with closing(spread(partial(with_overrides, overrides), jobs, worth=worth)) as rendered:
            yield (
                _finished(update, stage, own, rendered, index, progress)
                for update, stage, own in zip(updates, stages, batches, strict=True)
            )


def _plan(
    updates: Sequence[Update],
    stages: Sequence[Stage],
    formats: Collection[Format],
    within: str,
    outdated: Collection[str] = (),
) -> _Index:
    """Fill in what each update adds and removes. Gives the index of the files that stay.

    `outdated` files go even if the index has lost them, and so does a stand-in whose PDF is made.
    """
    first, folder = updates[0], updates[0].folder
    stamps = [stage.stamps() for stage in stages]
    wanted = {name: made_from for own in stamps for name, made_from in own.items()}
    pages = (page for stage in stages for page in stage.pages)
    redone = {f"{page.stem}.pdf" for page in pages if page.needs_layout and "pdf" in formats}
    before = _read_index(first)
    index = {
        name: entry
        for name, entry in before.items()
        if (wanted.get(name) == entry[0] and name not in redone) or not name.startswith(within)
    }
    for update, names in zip(updates, stamps, strict=True):
        update.added = [
            name
            for name in names
            if name.rpartition(".")[2] in formats
            and (name not in index or index[name][1] != checksum_of(update.current(name)))
        ]
    later = {name for update in updates[1:] for name in update.added}
    made = {*first.added, *later}
    stand_ins = {as_html(one.name) for stage in stages for one in stage.binders if one.name in made}
    stale = {*(before.keys() - index.keys()), *later, *outdated, *stand_ins} - {*first.added}
    first.removed = [
        name for name in sorted(stale) if _is_inside(folder, name) and (folder / name).exists()
    ]
    check_replaceable(folder, [*first.removed, *first.added])
    return {name: entry for name, entry in index.items() if name not in stale}


def _finished(
    update: Update,
    stage: Stage,
    batches: Sequence[Sequence[Page]],
    rendered: Iterator[_Rendered],
    index: _Index,
    progress: Progress,
) -> Update:
    """Wait for the stage's batches, bind them, and add their files to `index`."""
    checksums: dict[str, int] = {}
    done, total = 0, sum(map(len, batches))
    for batch in batches:
        progress(stage.task, done, total)
        written, lacking, layouts = next(rendered)
        checksums |= written
        update.lacking |= set(lacking)
        update.layouts += layouts
        done += len(batch)
    if total:
        progress(stage.task, total, total)
    checksums |= _bind(update, stage.binders)
    stamps = stage.stamps()
    index |= {name: (stamps[name], checksum) for name, checksum in checksums.items()}
    if index or update.current(_INDEX):
        update.put(_INDEX, msgspec.json.encode(index, order="sorted"))
    return update


def _read_index(update: Update) -> _Index:
    try:
        index = msgspec.json.decode(update.current(_INDEX) or b"{}", type=_Index)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return {}
    return {name: entry for name, entry in index.items() if name.endswith((".pdf", ".html"))}


def _is_inside(folder: Path, name: str) -> bool:
    """The index may have come from anyone, and must not name another folder's file for removal."""
    return "\0" not in name and (folder / name).resolve().is_relative_to(folder.resolve())


def _batches(update: Update, stage: Stage) -> list[list[Page]]:
    """The pages that are needed, each with only the formats that are."""
    needed = set(update.added)
    todo = [
        page._replace(formats=formats)
        for page in stage.pages
        if (formats := tuple(one for one in page.formats if f"{page.stem}.{one}" in needed))
    ]
    # Every core gets as many batches as the others, so that they all finish together.
    rounds = ceil(len(todo) / (_MOST_IN_BATCH * cores()))
    size = max(_FEWEST_IN_BATCH, ceil(len(todo) / (rounds * cores()))) if todo else 1
    return [todo[start : start + size] for start in range(0, len(todo), size)]


def _render_batch(root: Path, batch: _Batch) -> _Rendered:
    files: dict[str, bytes] = {}
    to_print: dict[str, Document] = {}
    for page in batch.pages:
        document = page.make()
        if "html" in page.formats:
            files[f"{page.stem}.html"] = document.html().encode()
        if "pdf" in page.formats:
            to_print[f"{page.stem}.pdf"] = document
    printed = pdf.print_documents(list(to_print.values()), batch.browser) if to_print else []
    files |= {name: one.pdf for name, one in zip(to_print, printed, strict=True)}
    lacking = fonts.lacking("".join(document.body for document in to_print.values()))
    checksums = {name: write_staged(root / name, data) for name, data in files.items()}
    return checksums, lacking, [one.layout for one in printed if one.layout]


def _bind(update: Update, binders: Sequence[Binder]) -> dict[str, int]:
    fresh, checksums = set(update.added), {}
    for binder in binders:
        if binder.name in fresh:
            names = [f"{page.stem}.pdf" for page in binder.pages]
            sources = [(update.root if name in fresh else update.folder) / name for name in names]
            data = bind(sources, duplex=binder.duplex)
            checksums[binder.name] = write_staged(update.root / binder.name, data)
    return checksums
