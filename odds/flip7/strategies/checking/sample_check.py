"""The scores of someone's simulator, beside a strategy's exact distribution."""

from dataclasses import replace

from odds.cards import CardsLike
from odds.errors import OverBudget
from odds.flip7.assumptions import method_of
from odds.flip7.budget import over_budget
from odds.flip7.position import Position
from odds.flip7.strategies.checking.causes import likely_causes
from odds.flip7.strategies.checking.probe import probed
from odds.flip7.strategies.checking.rating import solved_outcomes
from odds.flip7.strategies.policy import finished_outcomes, read_agent, round_for
from odds.flip7.strategies.printed import chart_notes
from odds.method import Method
from odds.reading.inputs import as_position
from odds.stopping.bots import Bot
from odds.stopping.results import SampleCheck
from odds.stopping.sample import SIGNIFICANCE, check_fit, read_scores, read_significance

_ONE_POSITION = (
    "Each score is from a round of its own, played alone from this position on a fresh shuffle."
)
_TOO_MANY_PILES = (
    "counts cards, and can meet too many piles from here for an exact distribution; start from a "
    "hand with more numbers, or from a smaller pile"
)


def check_sample(
    strategy: object,
    scores: object,
    position: Position | CardsLike | None = None,
    *,
    significance: float = SIGNIFICANCE,
) -> SampleCheck[Position]:
    """Test `scores`, a list or counts, against the exact distribution of `strategy`.

    An honest simulator fails with a chance of `significance`. A bust is a score of 0. After a
    misfit, `causes` has the usual faults that would explain the scores.

    >>> check_sample("optimal", [33] * 50, Position(hand=[10, 11, 12])).fit.fits
    True
    """
    position = as_position(position, Position)
    agent, counts = read_agent(strategy), read_scores(scores)
    significance = read_significance(significance)
    if position.can_hit:
        agent, notes = probed(agent, [position])
        notes += chart_notes(agent, position)
        if (outcomes := solved_outcomes(position, agent)) is None:
            if isinstance(agent, Bot) and agent.counts_cards:
                raise OverBudget("strategy", _TOO_MANY_PILES)
            raise over_budget("deck_count")
        method = method_of(position, round_for(position, agent), _ONE_POSITION, *notes)
    else:
        method, outcomes = Method("exact"), finished_outcomes(position, fractions=False)
    fit = check_fit(counts, outcomes.distribution, significance)
    if fit.fits or not position.can_hit:
        return SampleCheck(position, method, outcomes.expected_score, fit)
    causes, warnings = likely_causes(position, agent, outcomes, counts, significance)
    fit = replace(fit, warnings=(*fit.warnings, *warnings))
    return SampleCheck(position, method, outcomes.expected_score, fit, causes)
