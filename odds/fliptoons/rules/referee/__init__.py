"""A whole game, move by move."""
