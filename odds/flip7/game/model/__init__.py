"""The model of a whole table: each hand as a Markov chain on its score, playing to win."""
