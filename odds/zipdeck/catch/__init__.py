"""Zip Catch: take cards blind and lay down pairs; whoever is left with Zip wins."""
