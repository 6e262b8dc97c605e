"""Simulated students, scanners and phones. Nothing here imports nekan: they see only the PDF."""
