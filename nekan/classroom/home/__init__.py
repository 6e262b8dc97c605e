"""Where a class is kept: the store's interface, the class folder and its stored format."""
