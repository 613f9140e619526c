"""Chances to win from any state of the referee. docs/win-chances.md explains them."""
