"""The routes of Flip 7."""
