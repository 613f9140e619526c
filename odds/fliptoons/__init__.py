"""Exact odds for FlipToons."""
