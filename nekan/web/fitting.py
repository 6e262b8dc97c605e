"""A scene for the web's pages."""

from functools import partial

from nekan.render.blocks import blocks_html
from nekan.render.targets.phone import PHONE

scene_html = partial(blocks_html, target=PHONE)
