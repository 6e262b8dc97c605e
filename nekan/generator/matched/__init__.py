"""What the detection and language kinds share: they match two lists, and have no true negatives."""
