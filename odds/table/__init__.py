"""A whole game of Flip 7 or With a Vengeance. It imports neither: each gives it an `Edition`."""
