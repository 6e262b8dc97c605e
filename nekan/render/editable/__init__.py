"""Worksheets and solutions as files for a word processor: 한글 (HWPX) and Word (DOCX)."""
