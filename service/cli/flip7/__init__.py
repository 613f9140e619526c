"""The commands for Flip 7."""
