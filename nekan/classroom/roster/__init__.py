"""Who is in a class, and which sheet each of them gets."""
