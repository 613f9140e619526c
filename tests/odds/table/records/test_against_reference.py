"""Both editions' compiled referees against plain ones that were written from the rules alone."""

import json
import random
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

from odds.flip7 import game as flip7
from odds.vengeance import game as vengeance
from tests.reference import flip7_game, vengeance_game
from tests.reference.house_rules import random_rules

PRODUCTS = {"flip7": flip7, "vengeance": vengeance}
REFERENCES = {"flip7": flip7_game.Game, "vengeance": vengeance_game.Game}
VECTORS = json.loads((Path(__file__).parents[3] / "vectors" / "records.json").read_text())
ACTIONS = {"freeze", "flip_three", "second_chance", *vengeance_game.ACTIONS}
MAX_MOVES = 600  # Players who never stay can bust for ever.

# How likely a card is to come next, given its copies and the hand that it is drawn to.
# A fair pile seldom reaches the rare rules.
PILES = {
    "fair": lambda card, copies, hand: copies,
    "by kind": lambda card, copies, hand: 1,
    "actions first": lambda card, copies, hand: copies * (30 if card in ACTIONS else 1),
    "actions last": lambda card, copies, hand: copies * (0.01 if card in ACTIONS else 1),
    "few busts": lambda card, copies, hand: 0.02 if card in hand else 3 if card in ACTIONS else 1,
}


# Too rare for a few hundred random games: the edition, the options and the moves.
RARE_GAMES = {
    "a second chance handed on before the deal": (
        "flip7",
        {"players": 2},
        "flip_three @0 second_chance second_chance 3 4 stay stay",
    ),
    "a flip 7 by swap": (
        "vengeance",
        {"players": 2, "brutal": True},
        "1 9 2 -4 @0 3 stay 4 5 6 swap @1 @0:-4 @1:9 @1",
    ),
    "a flip 7 stolen by a player who stayed": (
        "vengeance",
        {"players": 2},
        "1 9 flip_four @0 2 3 4 5 10 6 11 stay steal @0 @1:10",
    ),
    "a tie that falls back below the target": (
        "vengeance",
        {"players": 2, "brutal": True, "target": 5},
        "5 5 stay stay -2 @1 -4 @0 stay stay 1 6 stay stay",
    ),
}


class OutOfMoves(Exception):
    """The game is left unfinished."""


class WatchedGame:
    """A game on the reference. `views` has what it showed after so many moves."""

    def __init__(self, edition, options, length):
        self.edition, self.options, self.length = edition, options, length
        self.moves = []
        self.views = {}
        self.reference = REFERENCES[edition](self.ask, **options)
        with suppress(OutOfMoves):
            self.reference.play()
            self.keep_view(None)

    def ask(self, seat, awaits, legal):
        is_last = len(self.moves) == self.length
        if is_last or self.is_sampled(awaits):
            self.keep_view((seat, awaits, legal))
        if is_last:
            raise OutOfMoves
        move = self.next_move(seat, awaits, legal)
        assert move in legal
        self.moves.append(move)
        return move

    def keep_view(self, awaited):
        self.views[len(self.moves)] = {
            "rounds": list(self.reference.rounds),
            "totals": list(self.reference.totals),
            "winner": self.reference.winner,
            "winners": list(self.reference.winners),
            "next": awaited,
            "pile": self.reference.pile.copy(),
            "discards": self.reference.discards.copy(),
        }

    def record(self, length):
        return self.options | {"moves": self.moves[:length]}


class WrittenGame(WatchedGame):
    def __init__(self, edition, options, moves):
        self.written = moves
        super().__init__(edition, options, len(moves))
        assert self.moves == moves

    def is_sampled(self, awaits):
        return True

    def next_move(self, seat, awaits, legal):
        return self.written[len(self.moves)]


class RandomGame(WatchedGame):
    def __init__(self, edition, seed, **options):
        self.rng = rng = random.Random(seed)
        self.weight = rng.choice(list(PILES.values()))
        self.stay_chance = rng.choice([0, 0.05, 0.3])
        self.shuffle_chance = rng.choice([0, 0, 0.02])
        options |= {
            "target": options.get("target") or rng.choice([20, 60, 120]),
            "deck_count": rng.choice([1, 1, 2]),
            "dealer": rng.randrange(options["players"]),
        }
        super().__init__(edition, options, MAX_MOVES)

    def is_sampled(self, awaits):
        is_rare = awaits == "target" or self.reference.pile.total() < 2
        return self.rng.random() < (0.1 if is_rare else 0.02)

    def next_move(self, seat, awaits, legal):
        if awaits == "target":
            return self.rng.choice(sorted(legal))
        if self.rng.random() < self.shuffle_chance:
            return "shuffle"
        if awaits == "choice" and self.rng.random() < self.stay_chance:
            return "stay"
        cards, hand = self.reference.drawable(), self.reference.hands[seat]
        weights = [self.weight(card, copies, hand) for card, copies in cards.items()]
        return self.rng.choices(list(cards), weights)[0]


class CloseGame(RandomGame):
    """Most hands are a lone 11 or 12, so that many games end in a tie."""

    def next_move(self, seat, awaits, legal):
        usual = sorted(legal & {"stay"} or legal & {"11", "12"})
        if usual and self.rng.random() < 0.9:
            return self.rng.choice(usual)
        return super().next_move(seat, awaits, legal)


def product_view(edition, record):
    replay = PRODUCTS[edition].replay(record)
    awaited = replay.next
    return {
        "rounds": [list(scores) for scores in replay.rounds],
        "totals": list(replay.totals),
        "winner": replay.winner,
        "winners": list(replay.winners),
        "next": awaited and (awaited.seat, awaited.awaits, set(awaited.legal)),
        "pile": Counter(replay.table.draw_pile),
        "discards": Counter(replay.table.discards),
    }


def assert_product_agrees(game):
    for length, view in game.views.items():
        record = game.record(length)
        assert product_view(game.edition, record) == view, json.dumps(record)


@pytest.mark.parametrize("vector", VECTORS)
def test_the_reference_replays_the_vectors(vector):
    record = vector["record"]
    options = {key: record[key] for key in record.keys() - {"version", "game", "moves"}}
    game = WrittenGame(record["game"], options, record["moves"]).reference
    assert game.rounds == vector["rounds"]
    assert (game.totals, game.winner) == (vector["totals"], vector["winner"])


@pytest.mark.parametrize("name", RARE_GAMES)
def test_rare_games_go_as_on_the_reference(name):
    edition, options, moves = RARE_GAMES[name]
    assert_product_agrees(WrittenGame(edition, options, moves.split()))


@pytest.mark.parametrize("players", [1, 2, 3, 5, 18, 36])
@pytest.mark.parametrize(
    ("edition", "options"),
    [("flip7", {}), ("vengeance", {}), ("vengeance", {"brutal": True})],
    ids=["flip7", "vengeance", "brutal"],
)
def test_random_games_go_as_on_the_reference(edition, options, players):
    for number in range(20 if players < 18 else 8):
        seed = f"{options} {players} {number}"
        assert_product_agrees(RandomGame(edition, seed, players=players, **options))


@pytest.mark.parametrize(
    ("edition", "options"),
    [("flip7", {}), ("vengeance", {}), ("vengeance", {"brutal": True})],
    ids=["flip7", "vengeance", "brutal"],
)
def test_random_house_rules_go_as_on_the_reference(edition, options):
    shared = playoffs = 0
    for number in range(240):
        rng = random.Random(f"{options} {number}")
        table = {"players": rng.choice([1, 2, 3, 3, 5, 9]), "target": rng.choice([1, 8, 40])}
        rules = random_rules(rng, REFERENCES[edition].one_deck)
        game = (RandomGame, CloseGame)[number % 2](edition, number, **table, **options, rules=rules)
        assert_product_agrees(game)
        shared += len(game.reference.winners) > 1
        playoffs += any(None in scores for scores in game.reference.rounds)
    assert min(shared, playoffs) >= 3
