"""The files that are made from a class: worksheets, solutions, feedback and results."""
