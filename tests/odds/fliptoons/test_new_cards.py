"""A new card is one row of `rules/cards.py`. These tests import the package with rows added."""

import sys
from collections import Counter
from fractions import Fraction
from importlib import import_module
from importlib.machinery import SourceFileLoader
from itertools import permutations, product
from random import Random

import numpy as np
import pytest

import odds
from odds import fliptoons as printed
from odds.errors import TooLarge
from odds.fliptoons.game.solo import forecast as printed_forecast

ROWS = """
    _one("yak", rank=12, copies=2, fame=4),
    _one("moth", rank=0, copies=2, fame=0),
    _one("wolf", rank=5, copies=2, fame=1,
         bonus=Bonus(Count.MATCH_ELSEWHERE, 4, Match("fish or yak", names=("goldfish", "yak")))),
    _one("heron", rank=7, copies=2, fame=1, bonus=Bonus(Count.MATCH_ANYWHERE, 2, _FISH)),
    _one("llama", rank=8, copies=3, fame=1,
         bonus=Bonus(Count.LARGEST_HERD, 3, Match("llamas", names=("llama",)))),
    _one("flea", rank=3, copies=2, fame=0, place=Place.JOIN_PREVIOUS,
         bonus=Bonus(Count.ADJACENT_NAMES, 2)),
    _one("lemur", rank=17, copies=2, fame=1, place=Place.CLIMB_FROM_LOWER_ROW,
         bonus=Bonus(Count.CARDS_BELOW, 2)),
    _one("hare", rank=9, copies=2, fame=2, place=Place.JOIN_HIDDEN_OR_TWIN,
         bonus=Bonus(Count.IN_MIDDLE_COLUMN, 3)),
    _one("caiman", rank=15, copies=2, fame=5, trade=Trade.AFTER_DISMISS_RIGHT),
    _one("leech", rank=1, copies=3, fame=-5),
    _one("otter", rank=20, copies=4, fame=2, bonus=Bonus(Count.ADJACENT_MATCHES, 2, _FISH)),
    _one("bison", rank=21, copies=1, fame=6, unflippable=True),
    _one("tick", rank=2, copies=1, fame=2, dismiss_cost=None),
    _one("mule", rank=30, copies=2, fame=3, aliases=("hinny",)),
"""
NEW = [row.split('"')[1] for row in ROWS.split("_one(")[1:]]
MOVERS = ["flea", "lemur", "hare"]


def with_rows(rows):
    """A second copy of `odds.fliptoons`, whose list of cards begins with `rows`."""
    get_code = SourceFileLoader.get_code

    def edited(loader, name):
        if name != "odds.fliptoons.rules.cards":
            return get_code(loader, name)
        source = loader.get_source(name).replace("_SEASON_1 = (", "_SEASON_1 = (" + rows)
        return compile(source, loader.path, "exec")

    def unload():
        names = [name for name in sys.modules if name.startswith("odds.fliptoons")]
        return {name: sys.modules.pop(name) for name in names}

    usual = unload()
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(SourceFileLoader, "get_code", edited)
            return import_module("odds.fliptoons")
    finally:
        unload()
        sys.modules.update(usual)
        odds.fliptoons = printed


@pytest.fixture(scope="module")
def toons():
    return with_rows(ROWS)


def by_every_order(toons, deck, context, toon_orders=(None,)):
    """The distribution by the plain rules."""
    flips = product(set(permutations(deck)), toon_orders)
    positions = (toons.Position(order=o, toon_order=drawn, context=context) for o, drawn in flips)
    counts = Counter(toons.score(position).fame for position in positions)
    return {fame: Fraction(count, counts.total()) for fame, count in counts.items()}


def test_the_rows_take_their_places_by_rank(toons):
    cards = toons.catalogue()
    assert {card.id for card in cards} == {card.id for card in printed.catalogue()} | set(NEW)
    assert list(cards) == sorted(cards, key=lambda card: (card.season, card.rank))
    deck = toons.Position("solo starter, hinny").deck
    assert (deck["caterpillar"], deck["moth"], deck["mule"]) == (3, 2, 1)


@pytest.mark.parametrize("seed", range(24))
def test_the_odds_equal_scoring_every_order(toons, seed):
    random = Random(seed)
    old = ["rabbit", "eagle", "elephant", "monkey", "zebra", "coyote", "goldfish", "cow", "ostrich"]
    deck = [*random.sample(NEW, 2), MOVERS[seed % 3], *random.sample(old, 3)]
    context = toons.Context(market=random.choice(["", "starfish", "clownfish"]))
    answer = toons.analyze(toons.Position(deck, context=context))
    assert dict(answer.distribution) == by_every_order(toons, deck, context)


def test_a_total_can_be_far_below_zero(toons):
    assert toons.analyze(toons.Position("3 leeches")).mean == -15


def test_one_question_can_hold_more_kinds_than_a_word_has_bits(toons):
    deck, draw_again = ["snake", "dragonfly", "spider"], ("snake", "mongoose", "coyote", "zebra")
    pool = [card.id for card in toons.catalogue() if card.rank and card.id not in draw_again]
    context = toons.Context(toon_deck=pool)
    assert len(context.toon_deck + Counter(deck)) > 63
    drawn = [[card] for card in context.toon_deck]
    answer = toons.analyze(toons.Position(deck, context=context))
    assert dict(answer.distribution) == by_every_order(toons, deck, context, drawn)


def test_a_sample_can_draw_from_the_whole_larger_toon_deck(toons, monkeypatch):
    position = toons.Position("snake dragonfly spider")
    assert position.context.toon_cards(position.deck).size > 128
    exact = toons.analyze(position).mean
    monkeypatch.setattr(toons.analysis, "MOST_MOVES", 0)
    sampled = toons.analyze(position).mean
    assert abs(sampled.value - exact) < sampled.high - sampled.low


def test_a_question_with_too_many_kinds_is_refused():
    names = ["".join(letters) for letters in product("qxz", repeat=4)]
    rows = "".join(f'_one("{name}", rank=5, copies=1, fame=1),' for name in names)
    toons = with_rows(rows)
    assert toons.analyze(toons.Position(names[-7:])).mean == 6
    with pytest.raises(TooLarge, match="too many different cards"):
        toons.analyze(toons.Position("snake mosquito"))


def test_a_grid_that_could_grow_too_high_is_refused():
    row = '_one("gecko", rank=5, copies=9, fame=1, place=Place.CLIMB_FROM_UPPER_ROW),'
    toons = with_rows(row)
    assert toons.analyze(toons.Position("8 geckos")).mean == 8
    with pytest.raises(TooLarge, match="extra rows"):
        toons.analyze(toons.Position("9 geckos"))


@pytest.mark.parametrize(
    ("mine", "theirs", "win"),
    [
        ("wolf", "yak", 1),
        ("wolf", "horse", 0),
        ("heron", "goldfish", 1),
        ("llama, axolotl", "2 llamas, bee", 0),
        ("llama, axolotl", "llama, horse, bee", 1),
    ],
)
def test_in_the_final_flip_new_cards_see_the_other_grids(toons, mine, theirs, win):
    table = toons.Table([toons.Player(mine), toons.Player(theirs)])
    assert toons.final_flip(table).players[0].win == win


def test_market_advice_and_thresholds(toons):
    shown = {"face_up": "caiman bee", "free_dismiss": "bee"}
    position = toons.MarketPosition("caiman bee snail", fame=3, market="yak", **shown)
    best = toons.advise_market(position).turns[0]
    assert (best.summary, best.value) == ("hire yak for 3, dismiss bee (free, by caiman)", 11)
    gains = {card.card: card.hire_gain for card in toons.thresholds("bee, yak").cards}
    assert (gains["yak"], gains["leech"]) == (4, -5)


def test_solo_advice_with_a_toon_deck_larger_than_any_in_the_fitting(toons):
    context = toons.Context(solo=True)
    position = toons.MarketPosition("starter", fame=4, market="leech yak", context=context)
    advice = toons.advise_solo(position, toons_left=50, difficulty="easy")
    assert advice.best.summary == "hire yak for 4"
    assert 0.5 < advice.win.value <= 1


def test_the_forecast_keeps_each_cards_weights_and_gives_a_new_card_none(toons):
    def weights_by_card(package, module):
        cards = [card.id for card in package.catalogue()]
        rows = module.fitted().layers[0][module.FIRST_CARD :]
        return {card: rows[index :: len(cards)] for index, card in enumerate(cards)}

    before = weights_by_card(printed, printed_forecast)
    for card, weights in weights_by_card(toons, toons.game.solo.forecast).items():
        assert np.array_equal(weights, before.get(card, np.zeros_like(weights))), card


@pytest.mark.parametrize("player", ["advisor", "greedy", "random"])
def test_the_bots_play_whole_games(toons, player):
    wins = toons.simulate_solo(player=player, seasons=[1], difficulty="easy", games=2).wins
    assert (wins > 0) == (player != "random")
