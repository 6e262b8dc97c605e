"""A part's label and options as HTML, styled by `blocks.css`. A scene is `blocks_html(posed.scene)`."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from nekan.model.variants import CIRCLED
from nekan.render.content.fitting import option_columns
from nekan.render.content.questions import part_label
from nekan.render.content.typesetting import runs_of
from nekan.render.content.values import Runs
from nekan.render.targets.target import PRINT, Target

__all__ = ["options_html", "part_label"]

# A worksheet's line, in em.
OPTIONS_LINE = 37


def options_html(options: Sequence[str], target: Target = PRINT) -> Markup:
    """①–⑤ on one line, in three or two columns, or one under another: as their length allows."""
    runs = tuple(map(runs_of, options))
    return laid_out_options(runs, option_columns(runs, OPTIONS_LINE), target)


@lru_cache(maxsize=1024)
def laid_out_options(options: tuple[Runs, ...], columns: int, target: Target) -> Markup:
    items = [(f"{CIRCLED[index]}\xa0", *runs) for index, runs in enumerate(options)]
    html = "".join(target.shape("option", columns)(target.write(item)) for item in items)
    return Markup(target.shape("options", columns)(html))
