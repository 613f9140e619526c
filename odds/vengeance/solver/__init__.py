"""The round as a graph of states, and the passes that value it. All of it is internal."""
