"""With a Vengeance for one player, by the full rules, in fractions. Plain and slow on purpose.

It shares no code with `odds`. Cards are ids, and piles are sorted tuples of them.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from typing import NamedTuple

NUMBERS = {str(n): n for n in range(1, 14)} | {"zero": 0, "unlucky_7": 7, "lucky_13": 13}
MODIFIERS = ["-2", "-4", "-6", "-8", "-10", "div_2"]
DISCARD_ORDER = [*NUMBERS, *MODIFIERS]  # Of equally good cards to lose, the first is lost.
BUST = ("bust", 0)


def numbers(hand):
    return [card for card in hand if card in NUMBERS]


def has_busted(hand):
    values = Counter(NUMBERS[card] for card in numbers(hand))
    if "lucky_13" in hand:
        values[13] -= 1
    return any(count > 1 for count in values.values())


def score(hand, brutal=False, bonus=15):
    flip7 = len(numbers(hand)) == 7
    if "zero" in hand and not flip7:
        return 0
    total = sum(NUMBERS[card] for card in numbers(hand))
    for _ in range(hand.count("div_2")):
        total //= 2
    total += sum(int(card) for card in hand if card.startswith("-"))
    if total < 0 and not brutal:
        total = 0
    return total + (bonus if flip7 else 0)


def plus(cards, *more):
    return tuple(sorted((*cards, *more)))


def minus(cards, card):
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


class Table(NamedTuple):
    """`todo` is what happens next: ("draw",), ("play", card) or ("put away", card)."""

    hand: tuple
    pile: tuple
    discards: tuple
    todo: tuple = ()
    stayed: bool = False
    reshuffled: bool = False

    @classmethod
    def of(cls, position):
        piles = (position.hand, position.draw_pile, position.discards)
        todo = [("draw",)] * position.forced_draws + [("play", card) for card in position.set_aside]
        for card in position.table.elements() if position.forced_draws else ():
            if card in ("flip_four", "just_one_more"):
                todo.append(("put away", card))
        one_more = ("put away", "just_one_more")
        if position.forced_draws == 1 and position.stay_pending and one_more in todo:
            todo.remove(one_more)  # The draw is its own. What waits is an earlier Flip Four's.
            todo.insert(1, one_more)
        return cls(*(plus(each.elements()) for each in piles), tuple(todo), position.stay_pending)

    def ready_to_draw(self):
        if self.pile or self.reshuffled:
            return self
        return self._replace(pile=self.discards, discards=(), reshuffled=True)

    def must_hit(self):
        return not self.hand or "zero" in self.hand

    def hitting(self):
        return self if self.todo else self._replace(todo=(("draw",),))

    def after_drawing(self, card):
        table = self._replace(pile=minus(self.pile, card), todo=self.todo[1:])
        if card == "unlucky_7":
            return table._replace(hand=(card,), discards=plus(table.discards, *table.hand))
        if card in NUMBERS:
            return table._replace(hand=plus(table.hand, card))
        return table._replace(todo=_behind_its_fellows(table.todo, ("play", card)))

    def choices_in_playing(self, alone):
        """Every table that the next thing to do, which is not a draw, can lead to."""
        (step, card), rest = self.todo[0], self.todo[1:]
        table = self._replace(todo=rest)
        if card in MODIFIERS:
            return [table._replace(hand=plus(table.hand, card)) if alone else table]
        if alone and step == "play" and card in ("flip_four", "just_one_more"):
            draws = (("draw",),) * (4 if card == "flip_four" else 1)
            stayed = table.stayed or card == "just_one_more"
            return [table._replace(todo=(*draws, ("put away", card), *rest), stayed=stayed)]
        table = table._replace(discards=plus(table.discards, card))
        if alone and card == "discard" and table.hand:
            return [
                table._replace(hand=minus(table.hand, lost), discards=plus(table.discards, lost))
                for lost in DISCARD_ORDER
                if lost in table.hand
            ]
        return [table]


def _behind_its_fellows(todo, step):
    """A drawn card waits behind the draws of the same action, and the cards that they set aside."""
    ends = [place for place, waiting in enumerate(todo) if waiting[0] == "put away"]
    place = ends[0] if ends else len(todo)
    return (*todo[:place], step, *todo[place:])


class Round:
    """Best play of a position, or `hits(table)` with the discards that best play would make.

    Results map ("bust" | "flip7" | "stayed", score) to its chance.
    """

    def __init__(self, position, hits=None):
        self.position, self.hits = position, hits
        self.alone = position.actions == "self"
        self.best = self if hits is None else Round(position)
        self.start = Table.of(position)
        self.results = cache(self._results)

    def value(self, results):
        worth = self.position.objective.worth
        return sum(Fraction(worth(points)) * chance for (_, points), chance in results.items())

    def after_hit(self):
        return self.results(self.start.hitting())

    def after_card(self, card):
        return self.results(self.start.hitting().ready_to_draw().after_drawing(card))

    def _results(self, table):
        if has_busted(table.hand):
            return {BUST: Fraction(1)}
        if len(numbers(table.hand)) == 7:
            return self._scored(table, "flip7")
        if not table.todo:
            return self._turn(table)
        if table.todo[0] == ("draw",):
            return self._draw(table.ready_to_draw())
        choices = table.choices_in_playing(self.alone)
        if len(choices) > 1:
            choices = [max(choices, key=lambda choice: self.value(self.best.results(choice)))]
        return self.results(choices[0])

    def _scored(self, table, how="stayed"):
        return {
            (how, score(table.hand, self.position.brutal, self.position.rules.bonus)): Fraction(1)
        }

    def _turn(self, table):
        stay = self._scored(table)
        if table.stayed or not table.ready_to_draw().pile:
            return stay
        if table.must_hit():
            return self.results(table.hitting())
        if self.hits is not None:
            return self.results(table.hitting()) if self.hits(table) else stay
        return max(stay, self.results(table.hitting()), key=self.value)

    def _draw(self, table):
        if not table.pile:
            return self._scored(table)
        results = Counter()
        for card, copies in Counter(table.pile).items():
            for result, chance in self.results(table.after_drawing(card)).items():
                results[result] += chance * Fraction(copies, len(table.pile))
        return results


def play(position, hits, lose, random):
    """One round with real shuffles: its score. `lose` picks among the tables after a Discard."""
    table = Table.of(position)
    while not has_busted(table.hand):
        if len(numbers(table.hand)) == 7:
            return score(table.hand, position.brutal, position.rules.bonus)
        if not table.todo and (table.stayed or not (table.must_hit() or hits(table))):
            return score(table.hand, position.brutal)
        table = table.hitting()
        if table.todo[0] == ("draw",):
            table = table.ready_to_draw()
            if not table.pile:
                return score(table.hand, position.brutal)
            table = table.after_drawing(random.choice(table.pile))
        else:
            choices = table.choices_in_playing(position.actions == "self")
            table = choices[0] if len(choices) == 1 else lose(choices)
    return 0
