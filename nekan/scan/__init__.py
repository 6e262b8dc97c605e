"""Paper answer sheets: their geometry, printing them, and reading them from images."""
