"""The pages of a term: the teacher's tables, absences, and a student's practice."""
