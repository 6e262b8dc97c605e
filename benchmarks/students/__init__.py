"""Simulated students for `benchmarks/diagnosis.py`. They read the page, and import none of our formulas.

A student is a function from a `Page` to the right values and the mistakes: `{id: {part: value}}`.
The id is the one by which the grader should name that mistake.
"""
