"""Game records: reading one, and following it through the referee."""
