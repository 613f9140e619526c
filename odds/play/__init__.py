"""Whole games between players, whatever the game and its referee."""
