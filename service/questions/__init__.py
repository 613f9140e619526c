"""How a route is declared: its question, and the fields of its request and answer."""
