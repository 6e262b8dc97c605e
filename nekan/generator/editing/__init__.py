"""A spec as an editor sees it: the form of its fields, and changes to its text."""
