"""The four cells of a binary confusion matrix, and its margins."""

from typing import Literal

Cell = Literal["tp", "fn", "fp", "tn"]
Margin = Literal["positives", "negatives", "predicted_positives", "predicted_negatives", "total"]

CELLS: tuple[Cell, ...] = ("tp", "fn", "fp", "tn")
CELL_NAMES: dict[Cell, str] = {
    "tp": "참 양성",
    "fn": "거짓 음성",
    "fp": "거짓 양성",
    "tn": "참 음성",
}
MARGINS: dict[str, tuple[str, ...]] = {
    "positives": ("tp", "fn"),
    "negatives": ("fp", "tn"),
    "predicted_positives": ("tp", "fp"),
    "predicted_negatives": ("fn", "tn"),
    "total": CELLS,
}
TOTAL = "(tp + fn + fp + tn)"
