"""Bots, and how they fare in simulated solo games."""
