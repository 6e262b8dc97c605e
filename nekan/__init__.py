"""nekan: Korean worksheets on classifier evaluation."""
