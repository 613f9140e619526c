"""A game between bots, with its shuffles."""

from collections import deque
from collections.abc import Iterable
from copy import copy
from random import Random
from typing import Any

from odds.checkpoints import checkpoint
from odds.fliptoons.arena.lineup import AnyBot, moves_of
from odds.fliptoons.records.record import Recorder
from odds.fliptoons.rules.referee.choices import TO_TOON_DECK
from odds.fliptoons.rules.referee.referee import Referee
from odds.fliptoons.rules.referee.set_up import SetUp
from odds.fliptoons.rules.referee.state import STEPS
from odds.fliptoons.rules.turns import Line
from odds.fliptoons.rules.view import View
from odds.play.records import Id


class SeededGame:
    """The toon deck's order and every shuffle depend on `seed` alone, so all bots meet the same.

    Those orders are kept here, where no bot can see them. The set-up is dealt at once.
    """

    def __init__(
        self,
        seasons: tuple[int, ...],
        seed: int,
        *,
        players: int = 1,
        difficulty: str = "normal",
        ids: tuple[Id, ...] = (),
    ) -> None:
        referee = Referee.before_the_deal(SetUp.usual(seasons, players, difficulty))
        self.recorder = Recorder.at_the_start(referee, ids or (None,) * players)
        self._shuffle(seed)
        while referee.phase == "set_up":
            self._deal()

    def _shuffle(self, seed: int) -> None:
        self._seed, self._random = seed, Random(f"deal {seed}")
        self._toons = self._referee.dealer.toons.elements()
        self._random.shuffle(self._toons)
        self._deck: deque[str] = deque()

    def fork(self, seed: int) -> "SeededGame":
        """An independent game from this point on, with other shuffles."""
        game = copy(self)
        game.recorder = self.recorder.copy()
        game._shuffle(seed)
        return game

    @property
    def _referee(self) -> Referee:
        return self.recorder.referee

    @property
    def is_over(self) -> bool:
        return self._referee.due is None

    @property
    def winner(self) -> int | None:
        return self._referee.winner

    @property
    def round(self) -> int:
        return self._referee.round

    @property
    def first(self) -> int:
        return self._referee.first

    @property
    def record(self) -> dict[str, Any]:
        return self.recorder.record

    def view(self, seat: int) -> View:
        return self._referee.view(seat)

    def play(self, *bots: AnyBot) -> int | None:
        """Play to the end, and name the winner."""
        while not self.is_over:
            self.play_round(*bots)
        return self.winner

    def play_round(self, *bots: AnyBot) -> None:
        """A bot is asked anew whenever cards have been dealt, or another seat has moved."""
        checkpoint()
        number = self.round
        while (due := self._referee.due) and self.round == number:
            if STEPS[due.step] == "card":
                self._deal()
            else:
                self._make(moves_of(bots[due.seat], self.recorder))

    def play_line(self, line: Line) -> None:
        """Play a turn of the awaited seat's `view`."""
        self._make(self._referee.moves_of(line.moves))

    def _make(self, moves: Iterable[str]) -> None:
        for move in moves:
            due = self._referee.due
            self.recorder.apply(move)
            if move == TO_TOON_DECK and due and due.card:
                self._toons.insert(self._random.randint(0, len(self._toons)), due.card)

    def _deal(self) -> None:
        referee = self._referee
        assert referee.due
        step, seat, _ = referee.due
        if step in ("market", "set_up", "gain"):
            return self.recorder.apply(self._toons.pop(0))
        flip = referee.seats[seat].flip
        assert flip
        if not (flip.cards and self._deck):
            name = (
                f"{referee.round}.{referee.tie_breaks}" if referee.is_final_flip else referee.round
            )
            order = sorted(flip.undrawn.elements())
            Random(f"shuffle {self._seed} {name}" + (f" {seat}" if seat else "")).shuffle(order)
            self._deck = deque(order)
        return self.recorder.apply(
            self._deck.pop() if step == "dismiss_bottom" else self._deck.popleft()
        )
