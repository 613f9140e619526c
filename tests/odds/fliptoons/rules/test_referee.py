from collections import Counter

import pytest

from odds.cards import Cards
from odds.fliptoons.arena.bots import random_bot
from odds.fliptoons.rules.cards import full_toon_deck, starter_deck
from odds.fliptoons.rules.market import Rules, options
from odds.fliptoons.rules.referee import Game, by_rank
from odds.fliptoons.rules.turns import Line, in_words, legal_turns


def scripted(*wishes):
    """Plays the turns with these summaries, and then the simplest."""
    left = list(wishes)

    def play(view):
        lines = legal_turns(view.state, view.rules)
        wish = left.pop(0) if left else in_words(lines[0].moves)
        return next(line for line in lines if in_words(line.moves) == wish)

    return play


def staged(deck, market, toons):
    game = Game((1, 2), "normal", 0)
    game.deck = Cards(Counter(deck.split()))
    game.market, game.toon_order = tuple(market.split()), toons.split()
    return game


@pytest.mark.parametrize(
    ("seasons", "sizes"), [((1,), [30, 27, 24]), ((2,), [31, 28, 25]), ((1, 2), [33, 30, 27])]
)
def test_set_up(seasons, sizes):
    games = [Game(seasons, difficulty, 7) for difficulty in ("easy", "normal", "hard")]
    assert [len(game.toon_order) for game in games] == sizes
    assert games[0].deck == starter_deck(seasons[0], solo=True)
    assert list(games[0].market) == by_rank(games[0].market)


def test_a_round_refills_then_discards_both_ends_then_refills():
    game = staged("horse", "eagle dog goat lion bull", "cow ostrich sheep bear")
    game.play_round(scripted("hire dog for 4"))
    assert game.market == ("ostrich", "goat", "sheep", "lion", "bull")
    assert (game.toon_order, game.deck, game.won) == (["bear"], {"dog": 1, "horse": 1}, None)


def test_drawing_the_last_card_is_no_loss_but_needing_another_is():
    game = staged("horse", "eagle dog goat lion bull", "cow bear")
    game.play_round(scripted())
    assert (game.won, game.toon_order) == (None, [])
    game.play_round(scripted())
    assert game.won is False


@pytest.mark.parametrize(("last", "won"), [("snail", True), ("bee", False)])
def test_30_wins_even_with_no_toons_left(last, won):
    game = staged(f"axolotl axolotl peacock peacock horse {last}", "eagle dog goat lion bull", "")
    assert game.play(scripted()) is won


def test_a_snake_takes_a_toon_card_whose_hire_effect_follows():
    game, seen = staged("snake", "eagle dog goat lion bull", "peacock cow bear deer"), []
    game.play_round(lambda view: seen.append(view) or scripted()(view))
    assert (seen[0].state.fame, seen[0].toons_left) == (1 + 5 + 2, 3)
    assert [card.id for card in seen[0].state.due] == ["peacock"]
    assert game.deck == {"snake": 1, "peacock": 1}


def test_a_horses_new_cards_are_sorted_around_its_gap():
    game, markets = staged("peacock", "eagle horse lion bull cow", "deer ostrich dog dog dog"), []

    def play(view):
        markets.append(view.state.market)
        if len(markets) > 1:
            return scripted()(view)
        hire = next(o for o in options(view.state, view.rules) if o[0] and o[0].card == "horse")
        redraws = options(hire[1], Rules(view.rules.prices, most_redraws=2))
        redraw = next(option for option in redraws if option[1].redrawn == (0, 4))
        return Line((), view.state).then(*hire).then(*redraw)

    game.play_round(play)
    assert markets[1] == ("ostrich", None, "lion", "bull", "deer")
    assert (game.won, game.toon_order) == (None, [])


def test_after_a_crow_the_market_is_refilled_and_the_turn_goes_on():
    game = staged("crow horse snail bee", "eagle dog goat lion bull", "ostrich cow bear deer")
    game.play_round(scripted("dismiss crow for 5, hire bull (free, by crow)", "hire eagle for 4"))
    assert game.deck == {"horse": 1, "snail": 1, "bee": 1, "bull": 1, "eagle": 1}
    assert (game.won, game.toon_order) == (None, [])


@pytest.mark.parametrize("seasons", [(1,), (2,), (1, 2)])
def test_random_play_neither_makes_nor_loses_cards(seasons):
    supply = full_toon_deck(seasons, solo=True) + starter_deck(seasons[0], solo=True)
    for seed in range(25):
        game, player = Game(seasons, "easy", seed), random_bot(seed)
        discarded = 0
        while game.won is None:
            cards = game.deck + game.dismissed + Counter((*game.market, *game.toon_order))
            assert not cards - supply
            assert supply.size - cards.size >= discarded
            assert not starter_deck(seasons[0], solo=True) - cards
            discarded = supply.size - cards.size + 2
            game.play_round(player)
