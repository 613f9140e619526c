"""Bots, and how they fare in simulated games."""
