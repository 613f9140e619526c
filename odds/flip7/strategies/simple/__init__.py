"""Simple stopping rules for Flip 7, each set against best play."""
