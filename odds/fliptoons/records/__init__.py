"""A game as stored data: reading a record, following it, and the table that it leads to."""
