"""The turns of a player who has rivals."""

from collections.abc import Sequence

import numpy as np

from odds.fliptoons.game.candidates import Candidates
from odds.fliptoons.game.network.inputs import Floats, histogram
from odds.fliptoons.game.race import forecast
from odds.fliptoons.game.race.next_flip import likely_tables
from odds.fliptoons.game.sampler import NextTable, Sampler
from odds.fliptoons.rules.market import TurnState, with_card
from odds.fliptoons.rules.view import View
from odds.lazy import lazy_property


def is_last_turn(view: View) -> bool:
    """Whether nothing but the Final Flip follows."""
    return view.is_last_round and not any(rival.is_yet_to_buy for rival in view.rivals)


class RaceCandidates(Candidates):
    rival_trials = 2000

    def tables(self, end: TurnState) -> list[NextTable]:
        return likely_tables(self.view, end.deck, end.market, [r.deck for r in self.view.rivals])

    def rows(self, ends: Sequence[TurnState], histograms: Floats) -> Floats:
        rivals = [self._rival(seat, None) for seat in range(1, len(self.view.rivals) + 1)]
        seats = np.tile([histograms[0], *rivals], (len(ends), 1, 1))
        seats[:, 0] = histograms
        for row, end in enumerate(ends):
            if end.given and end.given.seat:
                seats[row, end.given.seat] = self._rival(end.given.seat, end.given.card)
        return forecast.features(self.view, ends, seats)

    def wins(self, ends: Sequence[TurnState], rows: Floats) -> Floats:
        if is_last_turn(self.view):
            return rows[..., forecast.SHOWDOWN].astype(float)
        return forecast.wins(self.network, rows)

    @lazy_property
    def _known(self) -> dict[tuple[int, str | None], Floats]:
        return {}

    def _rival(self, seat: int, gift: str | None) -> Floats:
        """Its next flip. Of my turn, only a pig changes it."""
        if (seat, gift) not in self._known:
            view, rival = self.view, self.view.rivals[seat - 1]
            deck = with_card(rival.deck, gift) if gift else rival.deck
            others = [view.state.deck, *(r.deck for n, r in enumerate(view.rivals, 1) if n != seat)]
            cards = TurnState(deck, (), (), 0, dismissed=rival.dismissed)
            tables = likely_tables(view, deck, view.state.market, others)
            totals = Sampler(cards, [cards]).totals(cards, tables, self.rival_trials)
            self._known[seat, gift] = histogram(totals)
        return self._known[seat, gift]
