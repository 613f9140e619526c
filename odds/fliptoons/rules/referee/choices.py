"""The steps of a Market turn, as a record spells them."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from odds.fliptoons.rules.cards import CARDS
from odds.fliptoons.rules.grid import COLUMNS, SLOTS, UPPER_ROW, Spot
from odds.fliptoons.rules.market import NEED_SPOTS, Move, Rules, TurnState, options

DONE, DECLINE, PASS = "done", "decline", "pass"
TO_TOON_DECK = "give toon_deck"


class Option(NamedTuple):
    """A legal `move`, taken apart. `action` is its first word, and `cost` the fame that it takes.

    `position` counts in the market from 0. `seat` is the one that the move names.
    """

    move: str
    action: str
    card: str | None = None
    cost: int = 0
    position: int | None = None
    row: int | None = None
    column: int | None = None
    seat: int | None = None
    cards: tuple[str, ...] | None = None


class Choice(NamedTuple):
    """An option of a turn, as the Market's rules have it, and the state that it leads to."""

    option: Option
    move: Move | None
    after: TurnState


def space_number(spot: Spot) -> int:
    """The slots are 1 to 6, and the extra rows go on upwards.

    >>> space_number(Spot(1, 2)), space_number(Spot(-1, 0))
    (6, 7)
    """
    before = COLUMNS * spot.row if spot.row >= UPPER_ROW else SLOTS - COLUMNS * (spot.row + 1)
    return before + spot.column + 1


def redraw_of(cards: Iterable[str]) -> str:
    return "redraw " + "+".join(sorted(cards, key=lambda card: (CARDS[card].rank, card)))


class Chooser(NamedTuple):
    """A seat in the Market. In `state` and `rules`, seats count from its own, which is `me`."""

    state: TurnState
    rules: Rules
    me: int

    def choices(self) -> dict[str, Choice]:
        """By their spelling, with the one that does nothing last."""
        following = sorted(options(self.state, self.rules), key=lambda each: each[0] is None)
        dismissals = {move for move, _ in following if move and move.action == "dismiss"}
        dismissable = [move.card for move in dismissals]
        found: dict[str, Choice] = {}
        for move, after in following:
            option = self._option(move, after, dismissable)
            found.setdefault(option.move, Choice(option, move, after))
        return found

    def _option(self, move: Move | None, after: TurnState, dismissable: list[str]) -> Option:
        if move is None:
            word = DECLINE if self.state.due else DONE
            return Option(word, word)
        option = Option(f"{move.action} {move.card}", move.action, move.card, move.cost)
        if move.action == "hire":
            market = self.state.market
            at = next(at for at, card in enumerate(after.market) if card != market[at])
            place = f":{at + 1}" if at != market.index(move.card) else ""
            return option._replace(move=option.move + place, position=at)
        if move.action == "dismiss" and move.spot:
            place = f":{space_number(move.spot)}" if dismissable.count(move.card) > 1 else ""
            return option._replace(move=option.move + place, **move.spot._asdict())
        if move.action == "redraw":
            return option._replace(move=redraw_of(move.cards or ()), cards=move.cards)
        if move.action == "dismiss":
            return option
        if move.to == "toon_deck":
            return option._replace(move=TO_TOON_DECK)
        seat = (self.me + (move.seat or 0)) % (len(self.rules.rivals) + 1)
        verb = "give" if move.action == "give" else option.move
        return option._replace(move=f"{verb} @{seat}", seat=seat)

    def meant_by(self, text: str, choices: dict[str, Choice]) -> Choice | None:
        """The choice for a move that says more, or less, than its spelling in `choices`."""
        if text == PASS:
            return choices.get(DONE) or choices.get(DECLINE)
        short, _, number = text.partition(":")
        alike = [each for each in choices.values() if _short(each.option) == short]
        if len(alike) == 1 and not number:
            return alike[0]
        for choice in alike:
            option, spot = choice.option, choice.move and choice.move.spot
            place = space_number(spot) if spot else (option.position or 0) + 1
            if number == str(place) and (spot or option.position is not None):
                return choice
        return self._in_another_space(alike[0], text) if alike else None

    def _in_another_space(self, choice: Choice, text: str) -> Choice | None:
        """Where spaces cannot matter, one copy of a card stands for all in `choices`."""
        grid = self.state.grid
        if choice.option.action != "dismiss" or any(card.id in NEED_SPOTS for card in grid):
            return None
        for card in grid:
            if card.spot and text == f"dismiss {card.id}:{space_number(card.spot)}":
                after = choice.after._replace(grid=tuple(each for each in grid if each != card))
                return Choice(choice.option._replace(move=text), choice.move, after)
        return None

    def moves_of(self, steps: Iterable[Move], *, only_effects: bool) -> list[str]:
        """A turn as a record has it, up to `done` or to the next deal."""
        chooser, wanted, moves = self, deque(steps), []
        while choices := chooser.choices():
            *_, nothing = choices.values()
            fitting = (each for each in choices.values() if wanted and _fits(each.move, wanted[0]))
            if (choice := next(fitting, nothing)).move and wanted:
                wanted.popleft()
            if len(choices) > 1 or choice.option.move == DONE:
                moves.append(choice.option.move)
            if (
                DONE in moves
                or choice.after.awaits_cards
                or (only_effects and not choice.after.due)
            ):
                break
            chooser = chooser._replace(state=choice.after)
        return moves


def _fits(move: Move | None, wanted: Move) -> bool:
    """Advice that does not know the seats speaks of any opponent."""
    is_any_opponent = move and move.seat and wanted.seat is None
    return (move._replace(seat=None) if move and is_any_opponent else move) == wanted


def _short(option: Option) -> str:
    return f"{option.action} {option.card}"
