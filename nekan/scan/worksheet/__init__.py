"""Reading a worksheet itself: its bubbles and its handwriting. It is given layouts, never a key."""
