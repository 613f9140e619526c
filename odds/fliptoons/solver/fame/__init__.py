"""The second half of the exact solver: the fame of those grids."""
