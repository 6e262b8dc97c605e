"""Printing with an installed Edge, Chrome or Chromium, where WeasyPrint has no Pango.

`launching` starts one headless browser for a whole job. Each worker prints in a tab of its own.
"""
