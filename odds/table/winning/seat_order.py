"""One numbering of a table's seats, so that no chance depends on how its asker numbered them."""

from dataclasses import replace

from odds.table.edition import Edition
from odds.table.referee import codes
from odds.table.referee.codes import NONE, GameState
from odds.table.referee.referee import seats_in
from odds.table.winning.evaluation import Evaluation

_SETS_OF_SEATS = (
    "present",
    "left_for_playoff",
    "winners",
    "active",
    "undealt",
    "flipped_7",
    "targets",
)


def seats_in_game(state: GameState) -> list[int]:
    return list(seats_in(int(state["present"][0])))


class SeatOrder:
    """`seats` are a state's own numbers, from the dealer's left, and `state` is it renumbered so.

    A seat that has left is dropped, unless a card that is still waiting names it.
    """

    def __init__(self, edition: Edition, state: GameState) -> None:
        game = state[0]
        self._players, present = int(game["players"]), int(game["present"])
        waiting = game["waiting"][: game["waiting_count"]]
        named = {*waiting["drawer"].tolist(), *waiting["target"].tolist()}
        self.seats = [
            seat
            for seat in self._round_from(int(game["dealer"]) + 1)
            if (present >> seat) & 1 or seat in named
        ]
        self._places = {seat: place for place, seat in enumerate(self.seats)}
        self.state = self._renumbered(state)
        if game["awaits"] == codes.PICK and not game["first_pick"]:
            edition.resume(self.state)  # Of two picks, the lower seat's is first.

    def by_seat(self, evaluation: Evaluation) -> Evaluation:
        """An evaluation of the renumbered state, in the original order."""
        found, nothing = dict(zip(self.seats, evaluation.wins, strict=True)), 0 * evaluation.wins[0]
        wins = tuple(found.get(seat, nothing) for seat in range(self._players))
        return replace(evaluation, wins=wins)

    def original_pick(self, move: int) -> int:
        place, card = codes.picked(move)
        return codes.pick(self.seats[place], card)

    def _round_from(self, start: int) -> list[int]:
        return [(start + step) % self._players for step in range(self._players)]

    def _first_place_from(self, start: int) -> int:
        return next(self._places[seat] for seat in self._round_from(start) if seat in self._places)

    def _renumbered(self, state: GameState) -> GameState:
        renumbered = state.copy()
        game, count = renumbered[0], len(self.seats)
        game["players"], game["dealer"] = count, count - 1
        game["seats"][:count] = game["seats"][self.seats]
        game["seats"][count:] = 0
        for name in _SETS_OF_SEATS:
            seats = int(game[name])
            game[name] = sum(
                1 << place for seat, place in self._places.items() if (seats >> seat) & 1
            )
        for name in ("turn", "seat"):
            game[name] = self._first_place_from(int(game[name]))
        for waiting in game["waiting"][: game["waiting_count"]]:
            for name in ("drawer", "target"):
                waiting[name] = self._places.get(int(waiting[name]), NONE)
        if game["first_pick"]:
            seat, card = codes.picked(int(game["first_pick"]))
            game["first_pick"] = codes.pick(self._places[seat], card)
        return renumbered
