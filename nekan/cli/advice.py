"""What to do on the command line about a notice or a refusal, by its code."""

ADVICE: dict[str, str] = {}
