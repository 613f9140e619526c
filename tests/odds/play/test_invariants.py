"""What holds for the `Game` of every game, over seeded random play."""

import copy
import json
import pickle
import random
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

import numpy as np
import pytest

from odds import fliptoons
from odds.errors import OddsError
from odds.flip7 import game as flip7
from odds.vengeance import game as vengeance


class Kind(NamedTuple):
    """A game with its settings, a bot that it has, and a count of all the cards in it."""

    game: type
    replay: Callable
    settings: dict
    bot: str
    cards: Callable
    forced: tuple = ()  # Moves that are awaited even where no other is legal.

    def new(self, seed):
        return self.game(**self.settings, seed=seed)


def cards_at_the_table(game):
    table = game.table
    places = [table.draw_pile, table.discards, table.table, *(p.hand for p in table.players)]
    return sum(map(Counter, map(dict, places)), Counter())


def edition(package, **settings):
    return Kind(package.Game, package.replay, settings, "one_step", cards_at_the_table)


def toon_cards(game):
    table = game.table
    piles = [pile for each in table.players for pile in (each.deck, each.dismissed)]
    places = [*map(dict, (table.toon_deck, table.seen, *piles)), filter(None, table.market)]
    return sum(map(Counter, places), Counter())


def toons(**settings):
    return Kind(fliptoons.Game, fliptoons.replay, settings, "random", toon_cards, ("done",))


KINDS = {
    "fliptoons alone": toons(players=1, season=2, difficulty="hard"),
    "fliptoons": toons(players=["Ada", "Bo"], first_player=1),
    "fliptoons, a crowd": toons(players=8, start={"round": 46}),
    "flip7 alone": edition(flip7, players=1, target=60),
    "flip7": edition(flip7, players=["Ada", "Bo", "Cy"], target=100, dealer=0),
    "flip7, a crowd": edition(flip7, players=20, target=60),
    "flip7, two decks": edition(flip7, players=5, deck_count=2, target=60),
    "vengeance": edition(vengeance, players=2, target=100),
    "vengeance, brutal": edition(vengeance, players=6, brutal=True, target=60),
}
NEVER_LEGAL = ["banana", "", "@99", "@0:banana", None, True, 7.5, ["stay"], {}, {"sate": 0}]


@pytest.fixture(params=KINDS.values(), ids=KINDS)
def kind(request):
    return request.param


def step(game, chooser):
    if game.awaits == "card":
        game.deal()
    else:
        game.apply(chooser.choice(game.legal()))


def along(game, seed=0):
    """The game before each move, and once it is over."""
    chooser = random.Random(seed)
    while game.awaits:
        yield game
        step(game, chooser)
    yield game


def played_out(game, seed=0):
    *_, game = along(game, seed)
    return game


def seen(game):
    public = game.awaits, game.seat, game.legal(), game.chances(), game.winner, game.rounds
    return *public, game.record


@pytest.mark.parametrize("seed", range(3))
def test_cards_are_conserved(kind, seed):
    game = kind.new(seed)
    deck = kind.cards(game)
    assert deck.total() > 30
    for _ in along(game, seed):
        assert kind.cards(game) == deck


@pytest.mark.parametrize("seed", range(3))
def test_chances_add_up_to_1_over_the_legal_cards(kind, seed):
    for game in along(kind.new(seed), seed):
        chances = game.chances()
        if game.awaits == "card":
            assert sum(chances.values()) == 1
            assert all(type(each) is Fraction and each > 0 for each in chances.values())
            assert list(chances) == game.legal()
        else:
            assert not chances


def test_cards_come_as_often_as_their_chances_say(kind):
    game, trials = kind.new(0), 2000
    dealt = Counter(game.copy().deal() for _ in range(trials))
    for card, chance in game.chances().items():
        assert abs(dealt[card] - trials * chance) < 4.5 * (trials * chance) ** 0.5


def test_every_legal_move_can_be_made(kind):
    for game in along(kind.new(3)):
        legal = game.legal()
        fewest = {None: 0, "card": 1}.get(game.awaits, 2)
        assert len(set(legal)) == len(legal) >= fewest or tuple(legal) == kind.forced
        for move in legal:
            game.copy().apply(move)


def test_an_illegal_move_is_refused_and_changes_nothing(kind):
    elsewhere, chooser = set(), random.Random(0)
    for game in along(kind.new(4)):
        before = seen(game)
        elsewhere.update(game.legal())
        # In FlipToons a move may name a place that it need not, or leave out one that is plain.
        shortened = {move.partition(":")[0] for move in game.legal() if " " in move}
        others = [
            m for m in sorted(elsewhere - set(game.legal())) if m.split(":")[0] not in shortened
        ]
        for move in [chooser.choice(NEVER_LEGAL), *chooser.sample(others, min(2, len(others)))]:
            with pytest.raises(OddsError) as refusal:
                game.apply(move)
            assert refusal.value.field.startswith("move")
        if game.awaits != "card":
            with pytest.raises(OddsError, match="no card is awaited"):
                game.deal()
        assert seen(game) == before
    assert game.record == played_out(kind.new(4)).record


@pytest.mark.parametrize("make_copy", [lambda game: game.copy(), copy.copy, copy.deepcopy])
def test_a_copy_is_independent(kind, make_copy):
    for number, game in enumerate(along(kind.new(5))):
        if number % 40 == 3:
            before, twin = seen(game), make_copy(game)
            assert seen(twin) == before
            played_out(twin, seed=number)
            assert seen(game) == before
    assert game.record == played_out(kind.new(5)).record


def test_a_copy_does_not_show_the_cards_to_come(kind):
    games = [kind.new(seed) for seed in range(300)]
    foreseen = sum(game.copy().deal() == game.deal() for game in games)
    assert foreseen < 60


def test_a_seed_fixes_the_game_and_its_copies(kind):
    def records(seed):
        game = kind.new(seed)
        return [played_out(each).record for each in (game.copy(), game.copy(seed=9), game)]

    first, again, other = records(6), records(6), records(7)
    assert first == again
    assert [a == b for a, b in zip(first, other, strict=True)] == [False, True, False]


def test_without_a_seed_games_differ(kind):
    assert played_out(kind.new(None)).record != played_out(kind.new(None)).record


def test_a_pickled_game_goes_on_as_it_would_have(kind):
    game, chooser = kind.new(8), random.Random(0)
    for _ in range(9):
        step(game, chooser)
    stored = pickle.loads(pickle.dumps(game))
    assert seen(played_out(stored)) == seen(played_out(game))


@pytest.mark.parametrize("seed", range(2))
def test_a_record_replays(kind, seed):
    moves = None
    for number, game in enumerate(along(kind.new(seed), seed)):
        record = json.loads(json.dumps(game.record))
        is_written = record["moves"] != moves  # A hit is not.
        moves = record["moves"]
        if is_written and (number % 5 == 0 or not game.awaits):
            assert seen(kind.game.from_record(record)) == seen(game)
            replayed = kind.replay(record)
            assert (replayed.rounds, replayed.winner) == (game.rounds, game.winner)
            assert (replayed.next and replayed.next.awaits) == game.awaits


def test_a_record_is_the_callers_own(kind):
    game = played_out(kind.new(0))
    before, record = json.dumps(game.record), game.record
    for part in record.values():
        if isinstance(part, list | dict):
            part.clear()
    assert json.dumps(game.record) == before


def test_a_bot_names_a_legal_move_and_changes_nothing(kind):
    game = kind.new(1)
    while game.awaits:
        if game.awaits == "card":
            with pytest.raises(OddsError, match="nobody has a choice"):
                game.ask(kind.bot)
            game.deal()
        else:
            before, move = seen(game), game.ask(kind.bot)
            assert move in game.legal()
            assert seen(game) == before
            game.apply(move)
    assert (game.seat, game.legal()) == (None, [])


@pytest.mark.parametrize(
    ("settings", "field"),
    [({"players": 0}, "players"), ({"players": "two"}, "players"), ({"seed": -1}, "seed")],
)
def test_a_bad_setting_is_named(kind, settings, field):
    with pytest.raises(OddsError) as refusal:
        kind.game(**kind.settings | settings)
    assert refusal.value.field == field


def test_a_count_of_players_may_come_from_numpy(kind):
    count = kind.new(0).players
    assert kind.game(**kind.settings | {"players": np.int64(count)}).players == count
