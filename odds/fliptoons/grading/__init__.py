"""Luck and play in games that were played: the review of one, and the grades of many."""
