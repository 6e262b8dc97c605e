"""Figures, as drawings that any output format can show."""
