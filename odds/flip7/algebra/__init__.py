"""Flip 7's odds as formulas in the counts of the draw pile."""
