"""What an editor asks about a spec that is still being written. Nothing here changes a class."""
