"""Zip Snap: turn cards until one matches the card beneath it."""
