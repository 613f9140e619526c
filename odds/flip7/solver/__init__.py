"""The dense dynamic program behind every Flip 7 answer. docs/solver.md explains it."""
