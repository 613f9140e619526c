"""The state of a game, the rules that both editions share, and the referee."""
