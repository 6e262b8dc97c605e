"""Typed text is read, then marked and diagnosed."""
