"""The With a Vengeance routes."""
