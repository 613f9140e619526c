"""One Market turn: its position, its legal plays, and their worth to the next flip."""
