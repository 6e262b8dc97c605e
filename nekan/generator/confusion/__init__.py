"""What the kinds about a confusion matrix share: its cells, sums, rates and their mistakes."""
