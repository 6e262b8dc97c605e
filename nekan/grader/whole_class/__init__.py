"""What only shows across a class's answers: statistics, copying and misplaced rows."""
