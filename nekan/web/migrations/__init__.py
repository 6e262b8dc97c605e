"""The number of the last migration is the format version of the database."""
