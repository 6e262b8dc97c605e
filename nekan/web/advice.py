"""What to do in the browser about a notice or a refusal, by its code."""

ADVICE: dict[str, str] = {}
