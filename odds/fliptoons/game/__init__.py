"""Questions about the whole table: a Market turn, the Final Flip and the solo game."""
