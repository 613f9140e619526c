"""A whole game of FlipToons, played straight through with real shuffles and random choices.

It writes its own record, and shares nothing with `odds.fliptoons`.
"""

from collections import Counter
from itertools import combinations
from random import Random

from tests.reference import fliptoons as plain
from tests.reference.fliptoons import RANK, UNDISMISSABLE

COPIES = {
    1: "pig bull tiger deer bear cow vulture shark rhinoceros hippopotamus sloth",
    3: "ostrich butterfly salamander groundhog hen",
    4: "dog rabbit rat",
    5: "camel goldfish",
    0: "axolotl platypus",
}
STARTERS = {
    1: "caterpillar caterpillar dragonfly bee snail skunk",
    2: "mosquito mosquito grasshopper spider ladybug firefly",
}
CARE_FOR_SPACES = {"donkey", "alligator", "groundhog", "vulture", "ladybug", "rat"}
ON_HIRE = {"butterfly", "horse", "pig", "peacock", "raccoon", "panther"}


class Lost(Exception):
    pass


class Flip(plain.Game):
    """It notes each card the first time that it is seen."""

    def __init__(self, order, toons):
        self.seen = []
        super().__init__(order, toons, len(toons))
        for crab in self.deck if self.free_slot() else ():
            self.see(crab)

    def see(self, card):
        if card and card not in self.seen:
            self.seen.append(card)
        return card

    def reveal(self, card):
        super().reveal(self.see(card))

    def toon(self):
        return self.see(super().toon())

    def snake(self, snake):
        self.see(self.deck and self.deck[0])
        super().snake(snake)

    def mongoose(self):
        self.see(self.deck and self.deck[-1])
        super().mongoose()


class Player:
    def __init__(self, seat, deck):
        self.seat, self.deck, self.pile, self.grid = seat, deck, [], []
        self.fame = self.actions = 0


class Game:
    """`legal` has the moves that there were, by the number of each move that was chosen."""

    def __init__(self, seed, players, seasons, difficulty="normal"):
        self.random, self.is_solo = Random(seed), players == 1
        self.moves, self.legal, self.rounds, self.winner = [], {}, [], None
        copies = {name: count for count, names in COPIES.items() for name in names.split()}
        names = " ".join({1: plain.SEASON_1, 2: plain.SEASON_2}[each] for each in seasons).split()
        self.toons = [name for name in names for _ in range(copies.get(name, 2))]
        decks = [STARTERS[seasons[seat % len(seasons)]].split() for seat in range(players)]
        if self.is_solo:
            decks[0][-1] = decks[0][0]
            self.toons = [name for name in self.toons if name != "pig"]
        self.random.shuffle(self.toons)
        self.players = [Player(seat, deck) for seat, deck in enumerate(decks)]
        self.prices = [3, 4, 7, 10, 15] if players < 5 else [3, 3, 4, 7, 10, 15, 15]
        self.market = [None] * len(self.prices)
        self.refill()
        if self.is_solo:
            self.draw({"easy": 17, "normal": 20, "hard": 23}[difficulty] + 50 * (len(seasons) - 1))
        try:
            self.play()
        except Lost:
            self.winner = None

    def draw(self, count):
        drawn, self.toons = self.toons[:count], self.toons[count:]
        self.moves += drawn
        return drawn

    def refill(self):
        gaps = self.market.count(None)
        if self.is_solo and gaps > len(self.toons):
            raise Lost
        cards = sorted([*filter(None, self.market), *self.draw(gaps)], key=RANK.get)
        self.market = [None] * (len(self.prices) - len(cards)) + cards

    def choose(self, options, *, always=False):
        """`options` maps each move to its meaning. Hires are favoured, so that games get on."""
        moves = sorted(options)
        [move] = self.random.choices(moves, [6 if "hire" in each else 1 for each in moves])
        if always or len(moves) > 1:
            self.legal[len(self.moves)] = set(moves)
            self.moves.append(move)
        return options[move]

    def play(self):
        count, award = len(self.players), None
        for number in range(50):
            order = [self.players[(number + step) % count] for step in range(count)]
            put_off = self.flip(self.players)
            fames = list(self.rounds[-1])
            if max(fames) >= 30 and self.is_solo:
                self.winner = 0
                return
            if max(fames) >= 30 and fames.count(max(fames)) == 1:
                award = fames.index(max(fames))
            for player in order:
                is_least = count > 1 and sum(fame <= fames[player.seat] for fame in fames) == 1
                least = [c.name for c in player.grid if is_least and c.name in ("skunk", "firefly")]
                for name in put_off[player] + least:
                    self.effect(player, name)
            for player in order:
                self.turn(player)
            for player in order:
                for card in list(player.grid):
                    if card in player.grid:
                        self.after_market(player, card)
            if count <= 2:
                self.market = [*filter(None, self.market)][1:-1]
                self.market += [None] * (5 - len(self.market))
                self.refill()
            if max(fames) >= 30 or not (self.toons or any(self.market)):
                break
        running = order[1:] + order[:1]
        for _ in range(50):
            self.flip(sorted(running, key=lambda player: player.seat), award)
            totals = self.rounds[-1]
            best = max(totals[player.seat] for player in running)
            running = [player for player in running if totals[player.seat] == best]
            if len(running) == 1:
                break
        self.winner = running[0].seat

    def flip(self, players, award=None):
        flips, put_off, totals = {}, {}, [None] * len(self.players)
        for player in players:
            self.random.shuffle(player.deck)
            flips[player] = flip = Flip(player.deck, self.toons)
            self.toons = flip.toon_order
            self.moves += [card.name for card in flip.seen]
            player.grid = [card for card in flip.reading_order() if card.up]
        for player, flip in flips.items():
            others = [Counter(c.name for c in p.grid) for p in self.players if p is not player]
            context = {"market": Counter(self.market), "opponents": others}
            context |= {"dismissed": Counter(player.pile), "critics_choice": player.seat == award}
            totals[player.seat] = flip.fame(context)
            player.fame, player.actions = max(0, totals[player.seat]), 2
            player.deck = [card.name for card in flip.deck + flip.grid]
            player.pile += flip.dismissed
            put_off[player] = [name for name in flip.dismissed if name in ("pig", "crow")]
            put_off[player] += [c.name for c in player.grid if c.gained and c.name in ON_HIRE]
        self.rounds.append(tuple(totals))
        return put_off

    def turn(self, player):
        while True:
            options = {"done": None}
            if player.actions:
                hires = self.hires().items()
                options |= {move: at for move, at in hires if self.prices[at] <= player.fame}
            if player.actions and len(player.deck) >= 4:
                cheap = [card for card in player.grid if self.cost(player, card) <= player.fame]
                options |= self.dismissals(player, cheap)
            chosen = self.choose(options, always=True)
            if chosen is None:
                player.actions = 0
                return self.refill()
            player.actions -= 1
            if isinstance(chosen, int):
                player.fame -= self.prices[chosen]
                name, self.market[chosen] = self.market[chosen], None
                self.gain(player, name)
            else:
                player.fame -= self.cost(player, chosen)
                self.dismiss(player, chosen)

    def hires(self):
        return {
            f"hire {name}" + (f":{at + 1}" if name in self.market[:at] else ""): at
            for at, name in enumerate(self.market)
            if name
        }

    def cost(self, player, card):
        row, column = card.at
        near = [c.name for c in player.grid if abs(c.at[0] - row) + abs(c.at[1] - column) == 1]
        rats = sum(other.name == "rat" and other.at == card.at for other in player.grid)
        return max(0, (3 if card.name == "caterpillar" or "ladybug" in near else 5) - rats)

    def dismissals(self, player, cards):
        cards, found = [card for card in cards if card.name not in UNDISMISSABLE], {}
        matters = any(card.name in CARE_FOR_SPACES for card in player.grid)
        for card in cards:
            row, column = card.at
            space = column + 1 + 3 * (row if row >= 0 else 1 - row)
            is_twice = any(other.name == card.name and other.at != card.at for other in cards)
            found.setdefault(f"dismiss {card.name}" + f":{space}" * (matters and is_twice), card)
        return found

    def dismiss(self, player, card):
        if card:
            player.grid.remove(card)
            player.deck.remove(card.name)
            player.pile.append(card.name)
            if card.name in ("pig", "crow"):
                self.effect(player, card.name)

    def dismiss_one(self, player, cards):
        self.dismiss(player, self.choose(self.dismissals(player, cards) or {"decline": None}))

    def gain(self, player, name):
        player.deck.append(name)
        player.fame += 2 * (name == "peacock")
        if name in ON_HIRE:
            self.effect(player, name)

    def effect(self, player, name):
        if name in ("skunk", "panther"):
            self.dismiss_one(player, player.grid)
        elif name == "firefly":
            player.fame += 2
        elif name == "peacock":
            player.actions += 1
        elif name == "butterfly":
            options = self.dismissals(player, [c for c in player.grid if c.name == "caterpillar"])
            self.dismiss(player, self.choose(options | {"decline": None}))
        elif name == "crow" and (at := self.choose(self.hires() | {"decline": None})) is not None:
            hired, self.market[at] = self.market[at], None
            self.refill()
            self.gain(player, hired)
        elif name == "raccoon":
            piles = {f"take {n} @{p.seat}": (p, n) for p in self.players for n in p.pile}
            if taken := self.choose(piles | {"decline": None}):
                taken[0].pile.remove(taken[1])
                self.gain(player, taken[1])
        elif name == "horse":
            self.redraw()
        elif name == "pig" and name in player.pile + player.deck:
            decks = {f"give @{each.seat}": each.deck for each in self.players}
            deck = self.choose(decks | {"give toon_deck": self.toons})
            (player.pile if name in player.pile else player.deck).remove(name)
            player.grid = [card for card in player.grid if card.name != name]
            deck.insert(self.random.randint(0, len(deck)), name)

    def redraw(self):
        cards = [name for name in self.market if name]
        options = {"decline": ()}
        for count in range(1, min(len(cards), len(self.toons)) + 1):
            for some in combinations(sorted(cards, key=lambda name: (RANK[name], name)), count):
                options["redraw " + "+".join(some)] = some
        gone = self.choose(options)
        for name in gone:
            cards.remove(name)
        cards = sorted(cards + self.draw(len(gone)), key=RANK.get)
        self.market = [name and cards.pop(0) for name in self.market]

    def after_market(self, player, card):
        name, (row, column) = card.name, card.at
        if (name, row) == ("donkey", 1) or (name == "groundhog" and card.at in ((0, 0), (1, 2))):
            self.dismiss(player, card)
        elif name == "alligator":
            self.dismiss_one(player, [c for c in player.grid if c.at == (row, column + 1)])
        elif name == "vulture":
            self.dismiss_one(player, [min(player.grid, key=lambda other: RANK[other.name])])
