"""A class's final scores, written into a file of the teacher's: NEIS's form, an LMS's export, or their own."""
