import json
from collections import Counter
from pathlib import Path

import pytest

from odds.fliptoons import Game
from odds.fliptoons.rules.cards import starter_deck
from tests.odds.fliptoons.staging import THIRTY, play, staged
from tests.reference import fliptoons_game as reference

VECTORS = Path(__file__).parents[4] / "vectors"
GRIDS = [
    grid
    for name in ("fliptoons", "fliptoons-season2")
    for grid in json.loads((VECTORS / f"{name}.json").read_text(encoding="utf-8"))["grids"]
    if not grid["context"].get("button_face_down")  # A game has no Big Button.
]


def check_against_the_reference(seed, players, seasons):
    difficulty = ("easy", "normal", "hard")[seed % 3] if players == 1 else "normal"
    plain = reference.Game(seed, players, seasons, difficulty)
    game = Game(players, season=seasons, difficulty=difficulty)
    for number, move in enumerate(plain.moves):
        assert (game.awaits == "card") == (number not in plain.legal), (seed, number)
        assert game.awaits == "card" or set(game.legal()) == plain.legal[number], (seed, number)
        game.apply(move)
    assert (game.awaits, game.winner, list(game.rounds)) == (None, plain.winner, plain.rounds)
    assert game.record["moves"] == plain.moves
    for player, seated in zip(plain.players, game.table.players, strict=True):
        assert (seated.deck, seated.dismissed) == (Counter(player.deck), Counter(player.pile))
    return plain.moves


def test_random_games_go_as_the_plain_referee_plays_them():
    tables = [(players, seasons) for players in (1, 2, 3, 4) for seasons in ((1,), (2,), (1, 2))]
    tables += [(5, (1, 2)), (8, (1, 2))]
    games = (check_against_the_reference(seed, *tables[seed % len(tables)]) for seed in range(56))
    verbs = Counter(move.split()[0] for moves in games for move in moves)
    assert all(verbs[verb] > 10 for verb in ("redraw", "take", "give", "decline", "snake", "crab"))


@pytest.mark.parametrize("case", GRIDS, ids=lambda case: case["name"])
def test_a_flip_scores_as_the_vectors_do(case):
    context, order = case["context"], list(case["order"])
    player = {"deck": case["deck"], "dismissed": context.get("dismissed")}
    start = {"players": [player, {}], "market": list(Counter(context.get("market")).elements())}
    shown = Counter()
    for grid in context.get("opponents", ()):
        shown |= grid
    game = Game(2, season="both", start=start | {"to_deal": [], "in_view": shown})
    toons = list(case.get("toon_order", ()))
    while game.seat == 0:
        game.apply(
            toons.pop(0) if game.step == "gain" else order.pop(-(game.step == "dismiss_bottom"))
        )
    seated = game.table.players[0]
    assert seated.fame + 3 * context.get("critics_choice", False) == case["fame"]
    assert list(seated.dismissed_in_flip) == case["dismissed_in_flip"]


@pytest.mark.parametrize(
    ("season", "sizes"), [(1, [30, 27, 24]), (2, [31, 28, 25]), ("both", [33, 30, 27])]
)
def test_set_up(season, sizes):
    for difficulty, size in zip(("easy", "normal", "hard"), sizes, strict=True):
        game = Game(1, season=season, difficulty=difficulty, seed=7)
        while game.step != "flip":
            game.deal()
        assert game.table.toons_left == game.table.toon_deck.size == size
    assert game.table.players[0].deck == starter_deck(2 if season == 2 else 1, solo=True)


def test_a_round_refills_then_discards_both_ends_then_refills():
    game = play(staged("horse"), "horse, hire dog, done, cow, ostrich, sheep")
    assert game.table.market == ("ostrich", "goat", "sheep", "lion", "bull")
    assert (game.table.seen, game.table.round) == ({"eagle": 1, "cow": 1}, 2)


def test_drawing_the_last_card_is_no_loss_but_needing_another_is():
    game = play(staged("horse", toons_left=2), "horse done cow bear horse")
    assert (game.awaits, game.table.toons_left) == ("choice", 0)
    assert (play(game, "done").awaits, game.winner) == (None, None)


@pytest.mark.parametrize(("last", "awaits", "won"), [("snail", None, 0), ("bee", "choice", None)])
def test_30_wins_even_with_no_toons_left(last, awaits, won):
    deck = THIRTY.replace("snail", last)
    game = play(staged(deck, toons_left=0), deck)
    assert (game.awaits, game.winner) == (awaits, won)


def test_a_snake_takes_a_toon_card_whose_hire_effect_follows():
    seated = play(staged("snake"), "snake peacock").table.players[0]
    assert (seated.to_spend, seated.actions_left) == (1 + 5 + 2, 3)
    assert seated.deck == {"snake": 1, "peacock": 1}


def test_a_horses_new_cards_are_sorted_around_its_gap():
    game = staged("peacock", market="eagle horse lion bull cow")
    play(game, "peacock, hire horse, redraw cow+eagle, deer, ostrich")
    assert (game.table.market, game.step) == (("ostrich", None, "lion", "bull", "deer"), "turn")


def test_after_a_crow_the_market_is_refilled_and_the_turn_goes_on():
    game = play(staged("crow horse snail bee"), "crow horse snail bee, dismiss crow, hire bull")
    assert play(game, "ostrich").legal() == ["hire ostrich", "hire eagle", "done"]


def test_with_three_no_end_goes_and_a_short_market_takes_the_dearest_places():
    game = staged("horse / horse / bee", toons_left=0)
    play(game, "horse horse bee, hire eagle, done, hire dog, done, done")
    assert (game.table.market, game.table.first_player) == ((None, None, "goat", "lion", "bull"), 1)


def test_the_final_flip_follows_an_empty_market():
    game = staged("horse / bee", market="- - - - eagle", toons_left=0)
    assert play(game, "horse bee done done").table.final_flip
    assert (play(game, "horse bee").winner, game.table.critics_choice) == (0, None)


def test_critics_choice_adds_3_in_the_final_flip():
    game = staged("horse / bee", toons_left=0)
    play(game, "fame 30, fame 31, done, done, fame 33, fame 31")
    assert (game.rounds, game.winner) == (((30, 31), (33, 34)), 1)
    assert [(each.fame, each.award) for each in game.table.players] == [(33, 0), (31, 3)]


def test_a_tie_gives_no_award_and_only_the_tied_flip_again_beside_the_other_grids():
    game = staged("dog / peacock / dog pig", market="eagle goat lion bull cow")
    play(game, "fame 30, fame 30, fame 1, done done done, dog peacock dog pig, dog, fame 4")
    assert (game.rounds[1:], game.winner) == (((5, 5, 4), (5, 4, None)), 0)


def test_an_endless_tie_goes_to_the_first_player():
    game = staged("bee / bee", final_flip=True, critics_choice=None, first_player=1)
    assert (play(game, "bee " * 100).winner, len(game.rounds)) == (1, 50)


def test_least_fame_acts_before_anyone_buys_and_not_in_a_tie():
    game = play(staged("horse / skunk firefly"), "horse skunk firefly")
    assert (game.seat, set(game.legal())) == (1, {"dismiss skunk", "dismiss firefly"})
    assert play(staged("bee / skunk bee"), "bee skunk bee").step == "turn"


def test_a_pig_joins_a_rival_and_a_raccoon_takes_from_one():
    game = staged("peacock snail / bee", market="raccoon pig lion bull cow")
    game.apply({"seat": 1, "dismissed": "tiger"})
    play(game, "peacock snail bee, hire raccoon, take tiger, hire pig, give @1")
    me, rival = game.table.players
    assert (me.deck["tiger"], rival.deck, rival.dismissed) == (1, {"bee": 1, "pig": 1}, {})


def test_a_pig_that_a_raccoon_takes_first_is_moved_just_once():
    game = play(staged("snake / snake pig"), "snake raccoon, snake pig cow, take pig, give @0")
    assert (game.step, [each.deck["pig"] for each in game.table.players]) == ("turn", [1, 0])


def test_dogs_see_the_other_grids_and_not_their_own():
    game = staged("dog dog / bee / bee", market="eagle goat lion bull cow")
    assert play(game.copy(), "dog dog bee bee").rounds == ((0, 1, 1),)
    game.apply({"seat": 1, "deck": "dog"})
    assert play(game, "dog dog dog bee").rounds == ((10, 5, 1),)
