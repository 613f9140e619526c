"""The arena's players of Flip 7: the built-in ones, and what a user's is shown."""
