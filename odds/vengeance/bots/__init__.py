"""The arena's players of With a Vengeance: the built-in ones, and what a user's is shown."""
