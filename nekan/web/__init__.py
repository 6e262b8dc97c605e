"""The web application: students answer from their phones, and teachers run a class."""
