"""The luck of a game between bots: each deal's value, less the mean of other deals from there.

Those are dealt as fairly as the game's own, and apart from it. So luck averages exactly 0, whatever
the values are.
"""

from collections.abc import Mapping
from random import Random

import numpy as np

from odds.fliptoons.game.sampler import Sample
from odds.fliptoons.grading.chances import chances_at, dealt_on
from odds.fliptoons.grading.turns import walk
from odds.fliptoons.rules.referee.referee import Referee
from odds.kernels.compiled import Floats

_SAMPLE = Sample(128)
_REFILLS, _FLIPS = 4, 12  # The other deals that are valued.
_ENDINGS = 48  # Where the game can end. A result needs no valuing, so more of them are cheap.
_DOUBT = 0.5  # How much squared luck it takes to move its weight halfway from 1.


def luck_in(record: Mapping[str, object], random: Random) -> Floats:
    """Each seat's. A deal is all the cards that come between two choices."""
    changes, is_dealing = [], False
    for _, referee, turn in walk(record):
        if is_dealing and (turn or referee.due is None):
            changes.append(chances_at(referee, _SAMPLE))
            is_dealing = False
        elif not is_dealing and referee.next_cards():
            changes.append(-_mean_over_deals(referee, random))
            is_dealing = True
    return np.asarray(np.sum(changes, axis=0))


def _mean_over_deals(referee: Referee, random: Random) -> Floats:
    has_flips = referee.phase != "market" or all(seat.cards.closed for seat in referee.seats)
    valued = _FLIPS if has_flips else _REFILLS
    can_end = has_flips and (referee.set_up.is_solo or referee.is_last_round)
    deals = [
        dealt_on(referee, random, lambda later: not later.next_cards())
        for _ in range(_ENDINGS if can_end else valued)
    ]
    total = np.zeros(len(referee.seats))
    total += sum(chances_at(deal, _SAMPLE) for deal in deals if deal.due is None)
    if going_on := [deal for deal in deals if deal.due]:
        values = [chances_at(deal, _SAMPLE) for deal in going_on[:valued]]
        total += len(going_on) * np.mean(values, axis=0)
    return total / len(deals)


def weights_of(luck: Floats, results: Floats) -> Floats:
    """How far each game's luck is to count. Both arrays are by game and player.

    Luck is valued as if all played like the advisor, and a weak bot makes less of it. So it is
    weighed by how it went with the results of the other games. Its own would bring a bias.
    """

    def of_the_others(values: Floats) -> Floats:
        return np.asarray(values.sum(axis=0) - values)

    usual = of_the_others(results) / max(1, len(results) - 1)
    together = (of_the_others(luck * results) - usual * of_the_others(luck)).sum(axis=1)
    return np.asarray((together + _DOUBT) / (of_the_others(luck**2).sum(axis=1) + _DOUBT))
