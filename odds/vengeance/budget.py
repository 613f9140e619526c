"""How much one question may cost. Work is counted, never timed."""

from odds.errors import OverBudget
from odds.stopping.precision import is_extreme
from odds.vengeance.position import Position
from odds.vengeance.rules.cards import UNLUCKY_7
from odds.vengeance.solver.plan import Budget, predicted_states
from odds.vengeance.solver.round import Round

ONE_ANSWER = Budget(states=450_000, piles=16_000)
SMALL = Budget(states=20_000, piles=0)
MOST_WORK = 450_000_000  # See `Plan.work`: under two seconds.

_STATES_PER_MS = 1000
_MODEL_STATES = 130_000  # What a simplified pile costs on average.


def fractions_fit(round_: Round, *, passes: int, exact: bool) -> bool:
    """Whether this many passes can be made in fractions. With `exact` they must be."""
    if round_.plan.model and round_.plan.position.actions == "self":
        return False
    fit = round_.fraction_work(passes) <= MOST_WORK
    if exact and not fit:
        raise OverBudget("include", "fractions for this position are past the work budget")
    return fit


def predicted_ms(position: Position, passes: int) -> int:
    """About how long so many passes take on one core. A plain `analyze` is one."""
    restarts = 30 * (position.actions == "give_away" and UNLUCKY_7 in position.draw_pile)
    states = predicted_states(position) * (1 + restarts)
    states = states if states <= ONE_ANSWER.states else _MODEL_STATES
    passes *= 2 if is_extreme(position.objective) else 1  # It may be solved again.
    return 10 + passes * states // _STATES_PER_MS


def thresholds_ms(position: Position) -> int:
    """The same for all the rules. Under `give_away` they pool their restarts."""
    return 80 + predicted_ms(position, 40 if position.actions == "self" else 3)
