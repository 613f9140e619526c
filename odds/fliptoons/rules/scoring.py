"""The fame of a finished grid: what each card is worth, and why."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from odds.cards import Cards
from odds.fliptoons.rules.cards import CARDS, CRITICS_CHOICE_FAME, EXTRA_ACTION_FAME
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.effects import CROWD, ENOUGH, Bonus, Count, Match, Trade
from odds.fliptoons.rules.flip import Flip
from odds.fliptoons.rules.grid import (
    LOWER_ROW,
    MIDDLE_COLUMN,
    UPPER_ROW,
    Held,
    ScoredCard,
    Space,
    Spot,
    Stacks,
)


@dataclass(frozen=True, slots=True)
class Extra:
    """Fame that belongs to no card of the grid."""

    fame: int
    reason: str


@dataclass(frozen=True, slots=True)
class FinishedGrid:
    """A finished grid with all that its cards can see. `dismissed` includes this flip's."""

    stacks: Stacks
    context: Context
    dismissed: Cards
    cards_left: int

    def spaces(self) -> tuple[Space, ...]:
        """The scored grid, in reading order."""
        return tuple(
            Space(*spot, tuple(self._scored(held, spot) for held in stack))
            for spot, stack in sorted(self.stacks.items())
        )

    def extras(self) -> tuple[Extra, ...]:
        extras = [
            Extra(EXTRA_ACTION_FAME, f"a {held.id} gained in this flip")
            for held in self._cards()
            if held.gained and held.face_up and CARDS[held.id].trade is Trade.HIRE_EXTRA_ACTION
        ]
        if self.context.critics_choice:
            extras.append(Extra(CRITICS_CHOICE_FAME, "Critic's Choice"))
        return tuple(extras)

    def _scored(self, held: Held, spot: Spot) -> ScoredCard:
        return ScoredCard(held.id, held.face_up, *self._fame(held, spot), held.gained)

    def _fame(self, held: Held, spot: Spot) -> tuple[int, str]:
        if not held.face_up:
            return 0, "face down"
        card = CARDS[held.id]
        if card.bonus is None:
            return card.fame, f"always {card.fame}"
        if card.bonus.count is Count.BEST_ADJACENT:
            return self._copied(spot)
        count, why = self._count(card.bonus, spot)
        extra = count * card.bonus.each
        return card.fame + extra, f"{card.fame} + {extra} ({why})"

    def _copied(self, spot: Spot) -> tuple[int, str]:
        offers = [
            (self._fame(held, at)[0], held)
            for at, held in self._neighbours(spot)
            if not (held.face_up and CARDS[held.id].copies_a_neighbour)  # Cows never copy cows.
        ]
        if not offers:
            return 0, "no adjacent card to copy"
        fame, held = max(offers, key=lambda offer: offer[0])
        return fame, f"copies the adjacent {held.id if held.face_up else 'face-down card'}"

    def _count(self, bonus: Bonus, spot: Spot) -> tuple[int, str]:
        """How many times a bonus applies, and that in words."""
        words = bonus.match.words
        shown = [held.id for held in self._cards() if held.face_up]
        adjacent = [held.id for _, held in self._neighbours(spot) if held.face_up]
        match bonus.count:
            case Count.IN_UPPER_ROW:
                return _whether(spot.row == UPPER_ROW, "in the upper row")
            case Count.IN_LOWER_ROW:
                return _whether(spot.row == LOWER_ROW, "in the lower row")
            case Count.IN_MIDDLE_COLUMN:
                return _whether(spot.column == MIDDLE_COLUMN, "in the middle column")
            case Count.CARDS_ABOVE:
                return _tally(self._in_column(spot, -1), "cards above it")
            case Count.CARDS_BELOW:
                return _tally(self._in_column(spot, 1), "cards below it")
            case Count.FACE_UP_CARDS:
                return _tally(len(shown), "face-up cards")
            case Count.ANY_FACE_DOWN:
                hidden = len(self._cards()) - len(shown)
                return hidden > 0, f"face-down cards: {hidden}"
            case Count.CROWDED_GRID:
                return len(self._cards()) >= CROWD, f"cards in the grid: {len(self._cards())}"
            case Count.CARDS_LEFT:
                return _tally(self.cards_left, "cards left in the deck")
            case Count.ENOUGH_LEFT:
                return self.cards_left >= ENOUGH, f"cards left in the deck: {self.cards_left}"
            case Count.DISMISSED_CARDS | Count.DISMISSED_MATCHES:
                return _tally(
                    _matches(self.dismissed.elements(), bonus.match), f"dismissed {words}"
                )
            case Count.DISMISSED_PAIRS:
                return _tally(sum(n // 2 for n in self.dismissed.values()), "dismissed pairs")
            case Count.BUTTON_DOWN:
                down = self.context.button_face_down
                return down, f"your button is face {'down' if down else 'up'}"
            case Count.MATCH_ELSEWHERE:
                found = self.context.most_shown(bonus.match) > 0
                return found, f"{'a' if found else 'no'} {words} in the market or another grid"
            case Count.MATCH_ANYWHERE:
                found = self.context.most_shown(bonus.match) + _matches(shown, bonus.match) > 0
                return found, f"{'a' if found else 'no'} {words} in the market or any grid"
            case Count.LARGEST_HERD:
                mine, most = _matches(shown, bonus.match), self.context.most_shown(bonus.match)
                return mine >= most, f"{words}: {mine} here, at most {most} elsewhere"
            case Count.GRID_MATCHES:
                return _tally(_matches(shown, bonus.match), words)
            case Count.NO_NAME_TWICE:
                name, copies = Counter(shown).most_common(1)[0]
                return copies == 1, f"{'no name' if copies == 1 else name} is repeated"
            case Count.ADJACENT_NAMES:
                return _tally(len(set(adjacent)), "different adjacent names")
        nearby, why = _tally(_matches(adjacent, bonus.match), f"adjacent {words}")
        if bonus.count is Count.ADJACENT_MATCHES:
            return nearby, why
        return (nearby > 0) == (bonus.count is Count.ANY_ADJACENT_MATCH), why

    def _cards(self) -> list[Held]:
        return [held for stack in self.stacks.values() for held in stack]

    def _neighbours(self, spot: Spot) -> list[tuple[Spot, Held]]:
        near = sorted(at for at in self.stacks if at.touches(spot))
        return [(at, held) for at in near for held in self.stacks[at]]

    def _in_column(self, spot: Spot, direction: int) -> int:
        return sum(
            len(stack)
            for at, stack in self.stacks.items()
            if at.column == spot.column and (at.row - spot.row) * direction > 0
        )


def _matches(cards: list[str], match: Match) -> int:
    return sum(CARDS[card].matches(match) for card in cards)


def _whether(holds: bool, words: str) -> tuple[int, str]:
    return holds, words if holds else f"not {words}"


def _tally(count: int, words: str) -> tuple[int, str]:
    return count, f"{words}: {count}"


@dataclass(frozen=True, slots=True)
class Outcome:
    """A finished, scored flip. `gained` lists the toon cards drawn, wherever they ended up."""

    fame: int
    grid: tuple[Space, ...]
    extras: tuple[Extra, ...]
    dismissed_in_flip: tuple[str, ...]
    gained: tuple[str, ...]
    cards_left: int


def outcome_of(flip: Flip, context: Context) -> Outcome:
    """Score a flip that has finished."""
    return score_stacks(flip.stacks, context, flip.dismissed, flip.gained, flip.cards_left)


def score_stacks(
    stacks: Stacks, context: Context, dismissed: Sequence[str], gained: Sequence[str], left: int
) -> Outcome:
    finished = FinishedGrid(stacks, context, context.dismissed + Counter(dismissed), left)
    grid, extras = finished.spaces(), finished.extras()
    fame = sum(card.fame for space in grid for card in space.cards)
    fame += sum(extra.fame for extra in extras)
    return Outcome(fame, grid, extras, tuple(dismissed), tuple(gained), left)


def face_up_cards(outcome: Outcome) -> list[ScoredCard]:
    return [card for space in outcome.grid for card in space.cards if card.face_up]
