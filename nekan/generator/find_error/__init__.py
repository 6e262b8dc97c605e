"""Someone’s working with one mistake in it, for any question that calculates."""
