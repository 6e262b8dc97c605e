"""The pages of a whole course: its worksheets, roster and settings, and each student's own."""
