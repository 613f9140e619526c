"""The commands that serve both editions of Flip 7."""
