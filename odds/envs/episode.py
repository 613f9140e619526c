"""One game of an environment: it deals the cards, and keeps count of rewards."""

import numpy as np

from odds.envs import options
from odds.envs.encoding import PASS, Cost
from odds.envs.options import Options
from odds.lazy import lazy_property
from odds.tournament import LARGEST_SEED


class Episode:
    """Between calls, somebody must choose, or else the game has ended or been cut off."""

    def __init__(self, chosen: Options, random: np.random.Generator) -> None:
        self._options, self._cards = chosen, 0
        self.game = chosen.encoding.opening.copy(seed=int(random.integers(LARGEST_SEED)))
        self._rewarded = [0.0] * self.game.players
        self._deal()

    @property
    def has_ended(self) -> bool:
        return self.game.awaits is None

    @property
    def is_cut_off(self) -> bool:
        return self.game.awaits == "card"

    @property
    def chooser(self) -> int | None:
        return None if self.has_ended or self.is_cut_off else self.game.seat

    @lazy_property
    def legal(self) -> dict[int, str]:
        """A game can end before an agent has had a choice. It then passes, to get its reward."""
        return {PASS: ""} if self.chooser is None else self._options.encoding.moves(self.game)

    def act(self, action: object) -> dict[str, object]:
        """Make an agent's move, and give what `info` says of it. A bad one changes nothing."""
        encoding, cost = self._options.encoding, Cost()
        number = encoding.read_action(action)
        if number not in self.legal and self._options.is_strict:
            raise encoding.illegal("action", number, encoding.mask(self.legal))
        if self.chooser is not None:
            move = self.legal.get(number) or encoding.move(self.game, self.legal, number)
            cost = encoding.cost(self.game, move) if self._options.has_costs else cost
            self.play(move)
        return cost._asdict() if self._options.has_costs else {}

    def play(self, move: str) -> None:
        self.game.apply(move)
        vars(self).pop("legal", None)
        self._deal()

    def _deal(self) -> None:
        while self.game.awaits == "card" and self._cards < options.MOST_CARDS:
            self.game.deal()
            self._cards += 1
        if move := self._options.encoding.forced(self.game):
            self.play(move)

    def collect(self, seat: int) -> float:
        """What a seat has earned since it was last asked."""
        if self._options.rewards_points:
            earned = float(self._options.encoding.points(self.game, seat))
        else:
            earned = (seat in self.game.winners) / max(len(self.game.winners), 1)
        before, self._rewarded[seat] = self._rewarded[seat], earned
        return earned - before

    def render(self) -> str | None:
        return self._options.render(self._options.encoding.text(self.game))
