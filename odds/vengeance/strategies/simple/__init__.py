"""Simple stopping rules beside best play, and best play as a chart."""
