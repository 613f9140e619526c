"""Strategies for With a Vengeance: what they see, what they are worth, and their mistakes."""
