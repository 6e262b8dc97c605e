"""Who the rows of a table are about. Rosters, response tables and gradebooks share three rules:

a cell may hold who someone is (`who`), a title or a tab may hold their class (`titles`), and a
table may stand in blocks one under the other (`bands`) and side by side (`blocks`).
"""

from nekan.tables.people.bands import bands
from nekan.tables.people.blocks import Block, blocks, side_by_side, with_titles
from nekan.tables.people.columns import People, clean_id, headers, people_columns
from nekan.tables.people.headings import HEADER_DEPTH, plain_heading

__all__ = [
    "HEADER_DEPTH",
    "Block",
    "People",
    "bands",
    "blocks",
    "clean_id",
    "headers",
    "people_columns",
    "plain_heading",
    "side_by_side",
    "with_titles",
]
