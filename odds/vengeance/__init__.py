"""Flip 7: With a Vengeance: the odds of a hand, to the end of the round."""
