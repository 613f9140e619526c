"""A plain, slow referee for whole games of Flip 7: With a Vengeance, Brutal Mode included.

Like the base game's, it is written from the rules alone and shares no code with `odds`.
"""

from collections import Counter

from tests.reference.flip7_game import ACTIVE, BUSTED, STAYED, RoundOver, Table

PLAIN_NUMBERS = {str(number): number for number in range(1, 14)}
VALUES = PLAIN_NUMBERS | {"zero": 0, "unlucky_7": 7, "lucky_13": 13}
MODIFIERS = ("-2", "-4", "-6", "-8", "-10", "div_2")
ACTIONS = ("just_one_more", "flip_four", "swap", "steal", "discard")
DECK = Counter(
    PLAIN_NUMBERS
    | {"7": 6, "13": 12}
    | dict.fromkeys(["zero", "unlucky_7", "lucky_13", *MODIFIERS], 1)
    | dict.fromkeys(ACTIONS, 2)
)


def numbers(hand):
    return [VALUES[card] for card in hand if card in VALUES]


def has_duplicate(hand):
    return any(
        copies > (2 if value == 13 and "lucky_13" in hand else 1)
        for value, copies in Counter(numbers(hand)).items()
    )


def minus_cards(hand):
    return sum(int(card) for card in hand if card.startswith("-"))


class Game(Table):
    one_deck = DECK

    def __init__(
        self, ask, players, target=200, deck_count=1, dealer=None, brutal=False, rules=None
    ):
        super().__init__(ask, players, target, deck_count, dealer, rules)
        self.brutal = brutal

    def targets(self):
        return [seat for seat in self.playing if self.status[seat] != BUSTED]

    def face_up(self):
        """Each (seat, card) that an Action can move. Equal cards in a hand count once."""
        return sorted({(seat, card) for seat in self.targets() for card in self.hands[seat]})

    def ask_card(self, chooser, options):
        spelled = {f"@{seat}:{card}": (seat, card) for seat, card in options}
        return spelled[self.ask(chooser, "target", set(spelled))]

    def choose_card(self, chooser, options):
        return options[0] if len(options) == 1 else self.ask_card(chooser, options)

    def can_change_something(self, card):
        holders = {seat for seat, _ in self.face_up()}
        by_action = {
            "flip_four": False,
            "discard": bool(holders),
            "steal": any(holders - {seat} for seat in self.targets()),
            "swap": len(holders) > 1,
        }
        return by_action.get(card, True)

    def take_turn(self, seat, dealing):
        if not any(map(self.can_change_something, self.pile + self.discards)):
            raise RoundOver
        hand = self.hands[seat]
        card = self.draw(seat, may_stay=bool(hand) and "zero" not in hand and not dealing)
        if card:
            self.resolve(seat, card)

    def resolve(self, drawer, card):
        if card in VALUES:
            self.receive((drawer, card))
        elif card in MODIFIERS:
            self.give_modifier(drawer, card)
        else:
            if self.targets():
                getattr(self, f"play_{card}")(drawer)
            self.discard(card)
        self.check_flip_7()

    def receive(self, *arrivals):
        """Put each (seat, card) in place. A Swap's two cards arrive together."""
        for seat, card in arrivals:
            if card == "unlucky_7":
                self.discard(*self.hands[seat])
                self.hands[seat] = []
            self.hands[seat].append(card)
        for seat, _ in arrivals:
            if has_duplicate(self.hands[seat]):
                self.status[seat] = BUSTED
                # Face down and out of play; only Brutal Mode's Modifiers come here afterwards.
                self.hands[seat] = []

    def check_flip_7(self):
        for seat in self.seats:
            if len(numbers(self.hands[seat])) == 7:
                self.end_on_flip_7(seat)

    def give_modifier(self, drawer, card):
        takers = [s for s in self.playing if s in self.targets() or (self.brutal and s != drawer)]
        if takers:
            self.hands[self.choose_seat(drawer, takers)].append(card)
        else:
            self.discard(card)

    def play_just_one_more(self, drawer):
        seat = self.choose_seat(drawer, self.targets())
        self.resolve(seat, self.draw(seat))
        if self.status[seat] == ACTIVE:
            self.status[seat] = STAYED

    def play_flip_four(self, drawer):
        seat = self.choose_seat(drawer, self.targets())
        set_aside = []
        for _ in range(4):
            card = self.draw(seat)
            if card in VALUES:
                self.resolve(seat, card)
            else:
                set_aside.append(card)
            if self.status[seat] == BUSTED:
                self.discard(*set_aside)
                return
        for card in set_aside:
            self.resolve(seat, card)

    def play_steal(self, drawer):
        cards = self.face_up()
        thieves = [seat for seat in self.targets() if any(holder != seat for holder, _ in cards)]
        if thieves:
            thief = self.choose_seat(drawer, thieves)
            holder, card = self.choose_card(thief, [each for each in cards if each[0] != thief])
            self.hands[holder].remove(card)
            self.receive((thief, card))

    def play_swap(self, drawer):
        cards = self.face_up()
        pairs = [(low, high) for low in cards for high in cards if low[0] < high[0]]
        if not pairs:
            return
        chooser = self.choose_seat(drawer, self.targets())
        first, second = pairs[0]
        if len(pairs) > 1:
            first = self.ask_card(chooser, [low for low, _ in pairs])
            second = self.ask_card(chooser, [high for low, high in pairs if low == first])
        for seat, card in (first, second):
            self.hands[seat].remove(card)
        self.receive((first[0], second[1]), (second[0], first[1]))

    def play_discard(self, drawer):
        if cards := self.face_up():
            seat, card = self.choose_card(drawer, cards)
            self.hands[seat].remove(card)
            self.discard(card)

    def scores(self):
        scores = [self.score(seat) for seat in self.seats]
        if (flipper := self.flipped_7) is not None:
            chosen = self.choose_seat(flipper, self.playing) if self.brutal else flipper
            scores[chosen] += self.rules["bonus"] * (1 if chosen == flipper else -1)
        return scores

    def score(self, seat):
        """A hand's points, before the bonus."""
        hand = self.hands[seat]
        if "zero" in hand and seat != self.flipped_7:
            return 0
        points = sum(numbers(hand)) // 2 ** hand.count("div_2") + minus_cards(hand)
        return points if self.brutal else max(points, 0)
