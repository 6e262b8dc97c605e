"""A spec and a seed give variants."""
