"""The advisor that plays the solo game, and the advice that it gives."""
