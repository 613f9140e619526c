"""The whole table: the seats, and where to aim a Steal, Swap or Discard."""
