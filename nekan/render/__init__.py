"""Variants and marks become HTML and PDF."""
