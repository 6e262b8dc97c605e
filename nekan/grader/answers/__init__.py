"""Reading what a student typed. Nothing here looks at the key."""
