"""Checks of a strategy, a log of decisions or a simulator against best play."""
