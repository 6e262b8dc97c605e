"""A class's home, and the teacher's verbs that the command line and the web share."""
