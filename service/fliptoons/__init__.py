"""The FlipToons routes."""
