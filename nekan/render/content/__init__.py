"""What the documents say, as values without markup. A writer for any format reads these."""
