"""Seeded games between bots."""
