"""A plain, slow referee for whole games of Flip 7, written from the rules alone.

It shares no code with `odds`. Every card and every decision comes from `ask(seat, awaits, legal)`,
which returns one of the legal moves, spelled as in a record.
"""

from collections import Counter

ACTIVE, STAYED, BUSTED, OUT = "active", "stayed", "busted", "sitting out"
PRINTED = {
    "ties": "all_play_on",
    "shuffle": "when_empty",
    "after_bust": "lapse",
    "bonus": 15,
    "missing": [],
}
DECK = Counter(
    {str(number): max(number, 1) for number in range(13)}
    | dict.fromkeys(["+2", "+4", "+6", "+8", "+10", "x2"], 1)
    | dict.fromkeys(["freeze", "flip_three", "second_chance"], 3)
)


class RoundOver(Exception):
    """A Flip 7, or no card to draw: whatever was under way is dropped."""


class Table:
    """What both editions share: the piles, the turns and the totals."""

    def __init__(self, ask, players, target=200, deck_count=1, dealer=None, rules=None):
        self.ask = ask
        self.rules = PRINTED | (rules or {})
        self.playing = list(range(players))
        self.seats = range(players)
        self.target = target
        self.dealer = players - 1 if dealer is None else dealer
        self.deck = Counter({card: copies * deck_count for card, copies in self.one_deck.items()})
        self.deck -= Counter(self.rules["missing"])
        self.pile = self.deck.copy()
        self.discards = Counter()
        self.rounds = []
        self.totals = [0] * players
        self.winners = []

    @property
    def winner(self):
        return self.winners[0] if len(self.winners) == 1 else None

    def play(self):
        while not self.winners:
            self.play_round()
            best = max(self.totals[seat] for seat in self.playing)
            leaders = [seat for seat in self.playing if self.totals[seat] == best]
            if best < self.target:
                continue
            if len(leaders) == 1 or self.rules["ties"] == "shared":
                self.winners = leaders
            elif self.rules["ties"] == "tied_play_on":
                self.playing = leaders
        return self

    def play_round(self):
        self.hands = [[] for _ in self.seats]
        self.status = [ACTIVE if seat in self.playing else OUT for seat in self.seats]
        self.reshuffled = False
        self.flipped_7 = None
        order = [(self.dealer + 1 + step) % len(self.seats) for step in self.seats]
        try:
            dealing = True
            while ACTIVE in self.status:
                for seat in order:
                    if self.status[seat] == ACTIVE:
                        self.take_turn(seat, dealing)
                dealing = False
        except RoundOver:
            pass
        scores = self.scores()
        self.rounds.append([scores[s] if s in self.playing else None for s in self.seats])
        self.totals = [total + score for total, score in zip(self.totals, scores, strict=True)]
        self.discards = self.deck - self.pile
        if self.rules["shuffle"] == "each_round":
            self.shuffle()
        self.dealer = next(seat for seat in order if seat in self.playing)

    def drawable(self):
        """The cards that can come next. A round has one reshuffle at most."""
        return self.pile or (Counter() if self.reshuffled else self.discards)

    def draw(self, seat, may_stay=False):
        """The next card, or None if the player stays instead."""
        while True:
            if not self.drawable():
                raise RoundOver
            legal = {*self.drawable(), "shuffle"}
            if may_stay:
                move = self.ask(seat, "choice", legal | {"stay"})
            else:
                move = self.ask(seat, "card", legal)
            if move != "shuffle":
                break
            self.shuffle()
        if move == "stay":
            self.status[seat] = STAYED
            return None
        if not self.pile:
            self.shuffle()
            self.reshuffled = True
        self.pile[move] -= 1
        if not self.pile[move]:
            del self.pile[move]
        return move

    def shuffle(self):
        self.pile, self.discards = self.pile + self.discards, Counter()

    def discard(self, *cards):
        self.discards.update(cards)

    def choose_seat(self, chooser, seats):
        if len(seats) == 1:
            return seats[0]
        return int(self.ask(chooser, "target", {f"@{seat}" for seat in seats})[1:])

    def end_on_flip_7(self, seat):
        self.flipped_7 = seat
        raise RoundOver


class Game(Table):
    one_deck = DECK

    def active(self):
        return [seat for seat in self.seats if self.status[seat] == ACTIVE]

    def numbers(self, seat):
        return [int(card) for card in self.hands[seat] if card.isdigit()]

    def play_round(self):
        self.had_flip_three = set()
        super().play_round()

    def take_turn(self, seat, dealing):
        # Only a Flip Three replaces the dealt card. A Second Chance that was handed on does not.
        chooses = not dealing or seat in self.had_flip_three
        card = self.draw(seat, may_stay=chooses and bool(self.hands[seat]))
        if card in ("freeze", "flip_three"):
            self.resolve(self.aim(seat, [card]))
        elif card:
            self.receive(seat, card)

    def aim(self, drawer, actions):
        return [(action, self.choose_seat(drawer, self.active())) for action in actions]

    def resolve(self, queue):
        while queue:
            action, target = queue.pop(0)
            if self.status[target] != ACTIVE:
                self.discard(action)
            elif action == "freeze":
                self.status[target] = STAYED
            else:
                queue += self.flip_three(target)

    def flip_three(self, seat):
        """Draw the three cards, and return the Actions among them with their targets."""
        self.had_flip_three.add(seat)
        set_aside = []
        for _ in range(3):
            card = self.draw(seat)
            if card in ("freeze", "flip_three"):
                set_aside.append(card)
            else:
                self.receive(seat, card)
            if self.status[seat] == BUSTED:
                if self.rules["after_bust"] == "aim" and self.active():
                    break
                self.discard(*set_aside)
                return []
        return self.aim(seat, set_aside)

    def receive(self, seat, card):
        hand = self.hands[seat]
        if card == "second_chance" and card in hand:
            takers = [other for other in self.active() if card not in self.hands[other]]
            if takers:
                self.hands[self.choose_seat(seat, takers)].append(card)
            else:
                self.discard(card)
        elif card.isdigit() and card in hand:
            if "second_chance" in hand:
                hand.remove("second_chance")
                self.discard("second_chance", card)
            else:
                self.status[seat] = BUSTED
        else:
            hand.append(card)
            if len(self.numbers(seat)) == 7:
                self.end_on_flip_7(seat)

    def scores(self):
        return [0 if self.status[seat] == BUSTED else self.score(seat) for seat in self.seats]

    def score(self, seat):
        hand = self.hands[seat]
        points = sum(self.numbers(seat)) * 2 ** hand.count("x2")
        points += sum(int(card) for card in hand if card.startswith("+"))
        return points + (self.rules["bonus"] if seat == self.flipped_7 else 0)
