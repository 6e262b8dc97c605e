"""Verbs that span the worksheets of a course, each of which is a class with a store of its own."""
