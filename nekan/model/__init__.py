"""Frozen values, and the exact arithmetic that every other layer shares."""
