"""How much one question may cost. Work is counted, never timed."""

from odds.errors import OverBudget
from odds.vengeance.solver.plan import Budget
from odds.vengeance.solver.round import Round

ONE_ANSWER = Budget(states=450_000, piles=16_000)
SMALL = Budget(states=20_000, piles=0)
MOST_WORK = 450_000_000  # See `Plan.work`: under two seconds.


def fractions_fit(round_: Round, *, passes: int, exact: bool) -> bool:
    """Whether this many passes can be made in fractions. With `exact` they must be."""
    if not round_.has_fractions:
        return False
    fit = round_.fraction_work(passes) <= MOST_WORK
    if exact and not fit:
        raise OverBudget("include", "fractions for this position are past the work budget")
    return fit
