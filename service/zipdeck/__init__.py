"""The Zip Deck routes: one for each game, which takes the name of a `question`."""
