"""Korean text: sentences with placeholders, particles, and the encodings of users' files."""
