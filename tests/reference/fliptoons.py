"""FlipToons the slow, plain way: play every order of the deck, one card name at a time.

It shares nothing with `odds.fliptoons`, not even the table of cards.
"""

from collections import Counter
from fractions import Fraction
from itertools import permutations

SEASON_1 = """ostrich eagle donkey butterfly dog goat sheep camel rabbit horse snake elephant
    rooster cat alligator lion monkey pig peacock turkey bull tiger deer bear cow axolotl"""
SEASON_2 = """salamander groundhog rat goldfish mole hen starfish raccoon panther opossum mongoose
    capybara crow coyote clownfish fox crab swordfish gorilla vulture zebra shark rhinoceros
    hippopotamus sloth platypus"""
RANK = Counter(  # Starter cards are absent, and so have rank 0.
    {name: rank for cards in (SEASON_1, SEASON_2) for rank, name in enumerate(cards.split(), 1)}
)
FIXED_FAME = {
    -1: "pig",
    0: "caterpillar skunk mosquito",
    1: "bee ostrich snake ladybug firefly rat",
    2: "snail butterfly panther mongoose crow",
    3: "rabbit monkey salamander groundhog mole raccoon",
    4: "eagle horse starfish",
    5: "peacock turkey coyote crab gorilla zebra",
    6: "alligator vulture",
    7: "elephant axolotl",
    8: "swordfish",
}
FIXED = {name: fame for fame, names in FIXED_FAME.items() for name in names.split()}
FISH = {"goldfish", "starfish", "clownfish", "swordfish"}
UNFLIPPABLE = FISH | {"eagle", "rabbit", "elephant", "bull", "shark"}
UNDISMISSABLE = {"cat", "tiger", "opossum"}
UNRETURNABLE = {"coyote", "zebra"}
HOPPERS = {"turkey", "rat", "panther", "sloth"}
SLOTS = [(row, column) for row in (0, 1) for column in (0, 1, 2)]


class NeedsToon(Exception):
    pass


class Card:
    def __init__(self, name, gained=False):
        self.name, self.gained, self.up, self.at = name, gained, True, None


class Game:
    """One flip. `grid` lists its cards in the order in which they came to rest."""

    def __init__(self, order, toon_order, toon_count):
        self.deck = [Card(name) for name in order]
        self.toon_order, self.toon_count = list(toon_order), toon_count
        self.grid, self.dismissed = [], []
        self.previous = self.waiting = None
        while self.free_slot() and self.deck and not self.stalled():
            self.reveal(self.deck.pop(0))

    def free_slot(self):
        taken = {card.at for card in self.grid}
        return next((slot for slot in SLOTS if slot not in taken), None)

    def free_above(self, column):
        taken = {card.at for card in self.grid}
        return next((row, column) for row in range(-1, -99, -1) if (row, column) not in taken)

    def stalled(self):
        crabs = all(card.name == "crab" for card in self.deck)
        return crabs and not self.waiting and self.free_slot()[1] == 1

    def reading_order(self):
        return sorted(self.grid, key=lambda card: card.at)

    def toon(self):
        if not self.toon_count:
            return None
        if not self.toon_order:
            raise NeedsToon
        self.toon_count -= 1
        return Card(self.toon_order.pop(0), gained=True)

    def put(self, card, at):
        if card in self.grid:
            self.grid.remove(card)
        card.at = at
        self.grid.append(card)

    def send_under(self, card):
        self.grid.remove(card)
        card.up = True
        self.deck.append(card)

    def reveal(self, card):
        waiting, self.waiting = self.waiting, None
        before = waiting.name if waiting else None
        if before == "salamander" and RANK[card.name] <= 1:
            self.deck.append(card)
        elif before in ("eagle", "swordfish") and card.name not in UNFLIPPABLE:
            card.up = False
            self.put(card, self.free_slot())
            self.previous = card
        elif before == "ostrich":
            self.land(card, waiting.at)
        elif before == "gorilla":
            self.land(card, self.free_above(waiting.at[1]))
        else:
            self.land(card, self.free_slot())

    def land(self, card, at, from_snake=False):
        name, previous, (row, column) = card.name, self.previous, at
        self.put(card, at)
        if name == "crab" and column == 1:
            self.send_under(card)
            return
        self.previous = card
        if name in ("ostrich", "eagle", "salamander", "swordfish") or (name, row) == ("gorilla", 0):
            self.waiting = card
        if name in ("elephant", "starfish", "swordfish") and previous:
            previous.up = not previous.up or previous.name in UNFLIPPABLE
        if previous and (name == "starfish" or (name in HOPPERS and not from_snake)):
            self.put(card, previous.at)
        others = [other for other in self.reading_order() if other is not card]
        if name == "rabbit" and not from_snake:
            hosts = [other for other in others if other.name == "rabbit" or not other.up]
            self.put(card, hosts[0].at if hosts else at)
        elif name == "monkey" and row == 0:
            self.put(card, self.free_above(column))
        elif name == "mole" and row == 1:
            self.put(card, (0, column))
        elif name == "coyote":
            self.replace(card, previous)
        elif name == "zebra":
            face_up = [other for other in others if other.up]
            self.replace(card, min(face_up, key=lambda other: RANK[other.name], default=None))
        elif name == "snake":
            self.snake(card)
        elif name == "mongoose":
            self.mongoose()

    def replace(self, card, target):
        if target:
            self.put(card, target.at)
            if not (target.up and target.name in UNRETURNABLE):
                self.send_under(target)

    def snake(self, snake):
        if self.deck:
            top = self.deck.pop(0)
            if top.name not in UNDISMISSABLE:
                self.dismissed.append(top.name)
            elif self.free_slot():
                self.put(top, self.free_slot())
                self.previous = top
            else:
                self.deck.append(top)
        if toon := self.toon():
            self.land(toon, snake.at, from_snake=True)

    def mongoose(self):
        if self.deck and self.deck[-1].name not in UNDISMISSABLE:
            self.dismissed.append(self.deck.pop().name)
        if toon := self.toon():
            self.deck.insert(0, toon)

    def shown(self):
        return Counter(card.name for card in self.grid if card.up)

    def fame(self, context):
        gifts = sum(card.up and card.gained and card.name == "peacock" for card in self.grid)
        total = sum(self.worth(card, context) for card in self.grid)
        return total + 2 * gifts + 3 * context.get("critics_choice", False)

    def worth(self, card, context):
        if not card.up:
            return 0
        if card.name in FIXED:
            return FIXED[card.name]
        row, column = card.at
        around = [c for c in self.grid if abs(c.at[0] - row) + abs(c.at[1] - column) == 1]
        near = [other.name for other in around if other.up]
        up = [other.name for other in self.grid if other.up]
        rows = [other.at[0] for other in self.grid if other.at[1] == column]
        rivals = [context.get("market", {}), *context.get("opponents", [])]
        elsewhere = [name for pile in rivals for name in pile if pile[name]]
        pile = Counter(context.get("dismissed", {})) + Counter(self.dismissed)
        herd = max(rival.get("camel", 0) for rival in rivals)
        return {
            "dragonfly": lambda: len(set(near)),
            "donkey": lambda: 6 if row == 1 else 1,
            "dog": lambda: 5 if "dog" in elsewhere else 0,
            "goat": lambda: 4 if row == 0 else 1,
            "sheep": lambda: 5 if column == 1 else 1,
            "camel": lambda: 4 if up.count("camel") >= herd else 2,
            "rooster": lambda: sum(RANK[name] <= 13 for name in up),
            "cat": lambda: 1 + sum(RANK[name] == 0 for name in pile.elements()),
            "lion": lambda: 3 if any(RANK[name] >= 17 for name in near) else 7,
            "bull": lambda: 10 if len(up) < len(self.grid) else 3,
            "tiger": lambda: 3 + pile.total(),
            "deer": lambda: 8 if len(set(up)) == len(up) else 3,
            "bear": lambda: 1 + len(up),
            "cow": lambda: max((self.worth(other, context) for other in around), default=0),
            "grasshopper": lambda: 1 + sum(other < row for other in rows),
            "spider": lambda: 1 + sum(other > row for other in rows),
            "goldfish": lambda: 1 + sum(name in FISH for name in up),
            "hen": lambda: sum(RANK[name] >= 6 for name in up),
            "opossum": lambda: 2 + 2 * sum(count // 2 for count in pile.values()),
            "capybara": lambda: 6 if len(self.deck) >= 3 else 2,
            "clownfish": lambda: 5 if FISH.intersection(near) else 3,
            "fox": lambda: 6 if {"hen", "rooster"}.intersection(up + elsewhere) else 3,
            "shark": lambda: 3 + sum(name in FISH for name in up),
            "rhinoceros": lambda: 1 + 3 * sum(RANK[name] % 2 for name in near),
            "hippopotamus": lambda: 2 * len(self.deck),
            "sloth": lambda: 8 if len(self.grid) >= 8 else 3,
            "platypus": lambda: 8 if context.get("button_face_down") else 5,
        }[card.name]()


def games(deck, toon_deck, first=()):
    """Every flip that begins with the cards `first`, with its chance."""
    orders = set(permutations((Counter(deck) - Counter(first)).elements()))
    for order in orders:
        yield from _with_toons((*first, *order), (), Counter(toon_deck), Fraction(1, len(orders)))


def _with_toons(order, drawn, toons, chance):
    try:
        yield Game(order, drawn, len(drawn) + toons.total()), chance
    except NeedsToon:
        for name, copies in toons.items():
            share = chance * copies / toons.total()
            yield from _with_toons(order, (*drawn, name), toons - Counter([name]), share)


def distribution(deck, context, first=()):
    """The chance of each fame. Without a `toon_deck` in the context, that deck is empty."""
    chances = Counter()
    for game, chance in games(deck, context.get("toon_deck", {}), first):
        chances[game.fame(context)] += chance
    return dict(sorted(chances.items()))


def final_flip(decks, market=None, critics_choice=None):
    """Each seat's chance to win, over every combination of the players' flips."""
    flips = [_distinct_flips(deck) for deck in decks]

    def combinations(seats):
        if not seats:
            yield {}, 1
            return
        for rest, chance in combinations(seats[1:]):
            for game, own_chance in flips[seats[0]]:
                yield {seats[0]: game, **rest}, chance * own_chance

    def wins(seats, on_table):
        if len(seats) == 1:
            return Counter({seats[0]: Fraction(1)})
        outcomes = Counter()
        for laid, chance in combinations(seats):
            shown = {seat: game.shown() for seat, game in laid.items()}
            totals = {}
            for seat in seats:
                others = [*map(dict, on_table), *(shown[s] for s in seats if s != seat)]
                context = {"market": market or {}, "opponents": others}
                totals[seat] = laid[seat].fame(context) + 3 * (seat == critics_choice)
            tied = tuple(seat for seat in seats if totals[seat] == max(totals.values()))
            out = tuple(frozenset(shown[seat].items()) for seat in seats if seat not in tied)
            outcomes[tied, on_table + out] += chance
        again = outcomes.pop((seats, on_table), 0)
        total = Counter()
        for (tied, table), chance in outcomes.items():
            for seat, win in wins(tied, table).items():
                total[seat] += win * chance / (1 - again)
        return total

    chances = wins(tuple(range(len(decks))), ())
    return [chances[seat] for seat in range(len(decks))]


def _distinct_flips(deck):
    """One flip for each set of face-up cards and fame, which is all that another player meets."""
    examples, chances = {}, Counter()
    for game, chance in games(deck, {}):
        key = frozenset(game.shown().items()), game.fame({})
        examples[key] = game
        chances[key] += chance
    return [(examples[key], chance) for key, chance in chances.items()]
