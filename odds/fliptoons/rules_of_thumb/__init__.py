"""Thresholds that a player can keep in mind: for hiring, thinning and flipping again."""
