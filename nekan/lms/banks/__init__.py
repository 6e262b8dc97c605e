"""Question banks for Moodle, Canvas and QTI 2.1."""
