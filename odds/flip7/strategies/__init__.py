"""Flip 7 strategies set against best play: verification, thresholds, logs and samples."""
