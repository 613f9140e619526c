"""The solo game: its simulator, the advisor that plays it, and the advice that it gives."""
