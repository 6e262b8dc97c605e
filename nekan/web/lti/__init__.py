"""LTI 1.3: an LMS opens our worksheets, tells us its roster, and is sent the scores."""
