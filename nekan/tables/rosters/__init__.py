"""Rosters: school lists, pasted lines, and an LMS's participant list or gradebook export."""

from nekan.tables.rosters.reading import Roster, check_student, pasted_roster, read_roster

__all__ = ["Roster", "check_student", "pasted_roster", "read_roster"]
