"""What a teacher or a student can do with a whole term."""
