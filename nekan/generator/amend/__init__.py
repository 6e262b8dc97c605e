"""What a teacher puts on a drawn variant, before or after issue: wording, a picture, further keys."""
