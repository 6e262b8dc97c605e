"""Answers that a person must look at, and what that person makes of them."""
