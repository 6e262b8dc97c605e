"""A real model's predictions: the file that a spec names, and each student's sample of its rows."""
