"""Whether the scores from someone's own simulator fit a strategy's exact distribution."""

from odds.flip7.analysis import float_outcomes
from odds.flip7.position import Position
from odds.flip7.strategies.play import finished_outcomes, method_of, over_budget, play, read_player
from odds.method import Method
from odds.stopping.results import SampleCheck
from odds.stopping.sample import SIGNIFICANCE, check_fit, read_scores, read_significance

_ONE_POSITION = (
    "Each score is from a round of its own, played alone from this position on a fresh shuffle."
)


def check_sample(
    strategy: object,
    scores: object,
    position: Position | None = None,
    *,
    significance: float = SIGNIFICANCE,
) -> SampleCheck[Position]:
    """Test `scores`, a list or counts, against the exact distribution of `strategy`.

    An honest simulator fails with a chance of `significance`. A bust is a score of 0.

    >>> check_sample("optimal", [33] * 50, Position(hand=[10, 11, 12])).fit.fits
    True
    """
    position = position or Position()
    player, counts = read_player(strategy), read_scores(scores)
    significance = read_significance(significance)
    if position.can_hit:
        played = play(position, player)
        if played is None:
            raise over_budget("deck_count")
        method = method_of(position, played.round, _ONE_POSITION)
        outcomes = float_outcomes(played.round.forward(played.policy))
    else:
        method, outcomes = Method("exact"), finished_outcomes(position, fractions=False)
    fit = check_fit(counts, outcomes.distribution, significance)
    return SampleCheck(position, method, outcomes.expected_score, fit)
