"""A Market turn: its rules (`moves`), every way to play it (`turns`) and the best (`advice`)."""
