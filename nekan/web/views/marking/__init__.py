"""Marking the paper itself: confirming handwriting, picking its students, and a phone as scanner."""
