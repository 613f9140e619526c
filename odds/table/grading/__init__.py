"""Grades the players of the arena: the luck of their cards, and the cost of their choices."""
