"""The rules of FlipToons, played out plainly. Nothing here imports the solver."""
