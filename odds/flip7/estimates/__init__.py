"""Sampled answers, for two-deck positions that are too large to solve."""
