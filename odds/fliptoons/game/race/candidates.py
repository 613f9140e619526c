"""The turns of a player who has rivals.

Every seat's next flip is sampled, and `forecast` turns them into chances to win. The last turn
before the Final Flip needs no forecast, and is counted exactly where it can be.
"""

from collections.abc import Sequence

import numpy as np

from odds.fliptoons.game.candidates import (
    MOST_TURNS,
    SCREENING,
    Candidates,
    Valued,
    Worth,
)
from odds.fliptoons.game.network.inputs import Floats
from odds.fliptoons.game.network.network import Network
from odds.fliptoons.game.next_markets import sought_by
from odds.fliptoons.game.race import forecast
from odds.fliptoons.game.race.last_turn import exact_wins, needs_more_cards
from odds.fliptoons.game.race.next_flip import likely_tables
from odds.fliptoons.game.redraws import deals_before_a_hire, has_unvalued_deal
from odds.fliptoons.game.sampler import NextFlip, NextTable, Sample, lone_histogram
from odds.fliptoons.rules.cards import MOST_WHO_DISCARD_ENDS, any_trader
from odds.fliptoons.rules.dealing import DISCARDS_A_ROUND
from odds.fliptoons.rules.market import TurnState, with_card
from odds.fliptoons.rules.view import View
from odds.fliptoons.solver.fame_counts import MOST_MOVES

USUAL_MOVES = MOST_MOVES // 2


class RaceCandidates(Candidates):
    """`moves` is the work that counting the last turn may take."""

    shortlist_size = 10

    def __init__(
        self,
        view: View,
        network: Network,
        *,
        most_turns: float = MOST_TURNS,
        moves: int = USUAL_MOVES,
    ) -> None:
        super().__init__(view, most_turns=most_turns)
        self.network, self._moves = network, moves
        self._can_count = bool(moves) and self.is_last_turn and not self._hangs_on_a_deal()
        self._counted: dict[TurnState, Worth] = {}
        self._tables: dict[object, list[NextTable]] = {}

    @property
    def is_last_turn(self) -> bool:
        return self.view.is_last_round and not any(r.is_yet_to_buy for r in self.view.rivals)

    def tables(self, end: TurnState) -> list[NextTable]:
        sought, toons = sought_by(end.deck), self.toons_for(end) if self.view.toons_left else ()
        key = sought, sought and end.market, toons
        if key not in self._tables:
            others = [rival.deck for rival in self.view.rivals]
            self._tables[key] = likely_tables(self.view, end.deck, end.market, others, toons)
        return self._tables[key]

    def valued(self, ends: Sequence[TurnState], sample: Sample) -> Valued:
        histograms = self.histograms(ends, sample)
        return Valued(self.wins(self.rows(ends, histograms, sample)), histograms)

    def rows(self, ends: Sequence[TurnState], histograms: Floats, sample: Sample) -> Floats:
        """What the network reads."""
        rivals = [self.rival(seat, sample) for seat in range(1, len(self.view.rivals) + 1)]
        seats = np.tile([histograms[0], *rivals], (len(ends), 1, 1))
        seats[:, 0] = histograms
        for row, end in enumerate(ends):
            if end.given and end.given.seat:
                seats[row, end.given.seat] = self.rival(end.given.seat, sample, end.given.card)
        return forecast.features(self.view, ends, seats)

    def wins(self, rows: Floats) -> Floats:
        if self.is_last_turn:
            return rows[..., forecast.SHOWDOWN].astype(float)
        return forecast.wins(self.network, rows)

    def rival(self, seat: int, sample: Sample, gift: str | None = None) -> Floats:
        """Its next flip. Of my turn, only a pig changes it."""
        view, rival = self.view, self.view.rivals[seat - 1]
        deck = with_card(rival.deck, gift) if gift else rival.deck
        others = [view.state.deck, *(r.deck for n, r in enumerate(view.rivals, 1) if n != seat)]
        toons = self._toons if view.toons_left and any_trader(deck) else ()
        sample = sample._replace(trials=max(sample.trials, SCREENING.trials))
        parts = [
            float(chance) * lone_histogram(NextFlip(deck, rival.dismissed, market, toons), sample)
            for chance, market, _ in likely_tables(view, deck, view.state.market, others, toons)
        ]
        return np.asarray(sum(parts))

    def counted(self, ends: Sequence[TurnState]) -> dict[TurnState, Worth]:
        """All of them, or none."""
        new = [end for end in ends if end not in self._counted]
        if self._can_count and new:
            wins = exact_wins(self.view, new, self._moves)
            self._can_count = wins is not None
            self._counted.update(zip(new, map(Worth, wins or ()), strict=False))
        return self._counted if self._can_count else {}

    def _hangs_on_a_deal(self) -> bool:
        theirs = [card for rival in self.view.rivals for card in rival.deck]
        if deals_before_a_hire(self) or has_unvalued_deal(self, theirs):
            return True
        return needs_more_cards(self.view, self.lines)


def before_the_flip(view: View) -> View:
    """The start of a round, as the network knows it: the end of the last turn before it."""
    state = view.state
    discarded = DISCARDS_A_ROUND * (1 + len(view.rivals) <= MOST_WHO_DISCARD_ENDS)
    return view._replace(
        state=TurnState(state.deck, (), state.market, 0, 0, state.dismissed, closed=True),
        toons_left=view.toons_left + discarded * bool(view.toons_left),
        rivals=tuple(rival._replace(is_yet_to_buy=False) for rival in view.rivals),
        first=(view.first - 1) % (1 + len(view.rivals)),
    )
