"""What the kinds about scores and thresholds share."""
