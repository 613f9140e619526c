"""How much one Flip 7 question may cost. With one deck, only extreme utilities go past it."""

from odds.errors import OverBudget
from odds.flip7.solver.round import Round

MOST_WORK = 1_200_000_000  # States, over all passes: a few seconds.
MOST_MEMORY = 200 * 2**20
ESTIMATE_WORK = 100_000_000  # What sampling costs, in the same unit.
# An array with a float for each decision is then at most 200 MB. One deck needs 191.
MOST_DECISIONS = 25_000_000


def fits(round_: Round, *, passes: int, per_decision: bool = False) -> bool:
    """Whether this many passes over the round are within the budget."""
    if per_decision and not has_room(round_):
        return False
    return round_.work * passes <= MOST_WORK and round_.memory <= MOST_MEMORY


def has_room(round_: Round) -> bool:
    """Whether a figure can be kept for each of its decisions."""
    return decision_count(round_) <= MOST_DECISIONS


def decision_count(round_: Round) -> int:
    """How many decision states the solver keeps."""
    return sum(pile_pass.policy_shape[0] * pile_pass.hands.size for pile_pass in round_.pile_passes)


def over_budget(field: str) -> OverBudget:
    """The refusal of a question about strategies that does not fit."""
    advice = "start from a hand with more numbers, or from a smaller pile"
    return OverBudget(field, f"an exact answer for two decks is past the work budget; {advice}")


def excess(round_: Round, passes: int) -> str:
    """Say what a round that does not fit would need."""
    return (
        f"an exact answer needs {round_.work * passes / 1e6:,.0f} million states and "
        f"{round_.memory / 2**20:,.0f} MB; the budget is {MOST_WORK / 1e6:,.0f} million and "
        f"{MOST_MEMORY / 2**20:,.0f} MB"
    )
