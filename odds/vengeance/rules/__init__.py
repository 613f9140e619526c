"""The cards, what drawing one does, and what a hand scores. Nothing here imports a solver."""
