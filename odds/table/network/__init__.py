"""The network that values a state where looking ahead stops, and its training."""
