"""The first half of the exact solver: every grid that the groups of cards can lay out."""
