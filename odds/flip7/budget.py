"""How much one Flip 7 question may cost. With one deck, only extreme utilities go past it."""

from odds.flip7.solver.round import Round

MOST_WORK = 1_200_000_000  # States, over all passes: a few seconds.
MOST_MEMORY = 200 * 2**20
ESTIMATE_WORK = 100_000_000  # What sampling costs, in the same unit.


def fits(round_: Round, *, passes: int) -> bool:
    """Whether this many passes over the round are within the budget."""
    return round_.work * passes <= MOST_WORK and round_.memory <= MOST_MEMORY


def excess(round_: Round, passes: int) -> str:
    """Say what a round that does not fit would need."""
    return (
        f"an exact answer needs {round_.work * passes / 1e6:,.0f} million states and "
        f"{round_.memory / 2**20:,.0f} MB; the budget is {MOST_WORK / 1e6:,.0f} million and "
        f"{MOST_MEMORY / 2**20:,.0f} MB"
    )
