"""Reads what people type and save: card names, numbers, JSON and text files."""
