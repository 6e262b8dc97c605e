"""A term: several worksheets, joined by student."""
