"""What a Flip 7 answer takes for granted."""

from odds.flip7.position import Position
from odds.flip7.solver.round import Round
from odds.method import Method

GIVE_AWAY = (
    "You hand every Freeze, Flip Three and spare Second Chance to another player.",
    "No one else draws a card, aims an action at you or ends the round.",
)
RUNS_DRY = (
    "The discards are reshuffled once at most. If the cards run out after that, the round ends "
    "and you bank your hand (ruling R8)."
)
SAMPLED = (
    "An exact solve is past the work budget, so rounds were sampled. The bust chances are exact.",
    "Later choices follow a guide that is made for this pile and objective, so a hit's value is a "
    "lower bound on best play. Its interval reaches up to an upper bound, from the same rounds.",
)


def method_of(position: Position, round_: Round, *notes: str) -> Method:
    """`exact` when you play alone, and `model` when the others are taken to do nothing."""
    dry = (RUNS_DRY,) if round_.can_run_dry else ()
    if position.actions == "self":
        return Method("exact", (*dry, *notes))
    return Method("model", (*GIVE_AWAY, *dry, *notes))
