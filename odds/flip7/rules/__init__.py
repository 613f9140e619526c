"""Flip 7's rules, each stated once. Nothing here imports a solver."""
