from random import Random

import pytest

from odds.errors import OddsError
from odds.fliptoons import Game, Position, advise, advise_game, advise_market, advise_solo, analyze
from odds.fliptoons.game.market.plays import list_turns
from odds.fliptoons.game.recorded import market_position, with_moves
from tests.odds.fliptoons.staging import play, staged


@pytest.mark.parametrize(("players", "seed"), [(1, 0), (1, 1), (3, 2)])
def test_every_turns_moves_are_legal_and_lead_to_its_cards(players, seed):
    game, random, compared = Game(players, season="both", seed=seed), Random(seed), 0
    while game.awaits and len(game.rounds) < 12:
        if game.awaits != "card":
            turns = with_moves(list_turns(market_position(game))).turns
            for turn in random.sample(turns, min(4, len(turns))):
                after = play(game.copy(), *turn.moves).table.players[game.seat]
                is_over = turn.moves[-1] == "done" and all(step.by is None for step in turn.actions)
                compared += is_over
                assert not is_over or (after.deck, after.dismissed) == (turn.deck, turn.dismissed)
        game.deal() if game.awaits == "card" else game.apply(random.choice(game.legal()))
    assert compared > 20


def test_a_game_a_turn_and_a_record_get_the_same_advice():
    game = play(staged("horse snail bee", toons_left=3), "horse snail bee")
    first, *others = (advise_solo(given) for given in (game, game.turn(), game.record))
    assert others == [first, first]
    assert play(game, *first.best.moves).table.players[0].deck == first.best.deck


def test_seats_are_those_of_the_table():
    game = staged("bee / bee / horse", market="pig lion bull bear cow", first_player=2)
    advice = advise_game(play(game, "bee bee horse, hire pig"))
    gifts = {turn.moves[0]: turn.actions[0].seat for turn in advice.turns}
    assert advice.position.me == 2
    assert gifts.items() >= {("give @0", 0), ("give @1", 1)}


def test_an_alligator_that_has_eaten_is_not_fed_again():
    cards = "alligator ostrich bee snail alligator ostrich horse"
    game = play(staged(cards, toons_left=3), cards, "done, dismiss bee")
    assert {turn.moves for turn in advise_market(game).turns} == {
        ("dismiss ostrich",),
        ("dismiss horse",),
    }


def test_advice_on_an_effect_stops_before_another_seat_buys():
    game = play(staged("horse / skunk snail"), "horse skunk snail")
    assert advise_game(game).turns[0].moves == ("dismiss skunk",)


@pytest.mark.parametrize(
    ("advise", "decks", "moves", "cause"),
    [
        (advise_solo, "bee", "", "must flip a card"),
        (advise_solo, "bee / bee", "bee bee", "advise_game"),
        (advise_game, "bee", "bee", "advise_solo"),
        (advise_game, "bee / bee", "bee, fame ?, done", "fame is not known"),
    ],
)
def test_a_game_that_cannot_be_advised_says_why(advise, decks, moves, cause):
    with pytest.raises(OddsError, match=cause) as refusal:
        advise(play(staged(decks), moves).record)
    assert refusal.value.field == "record"


def test_analyze_takes_the_flip_under_way_or_else_the_next():
    game = play(staged("eagle snail bee / bee"), "eagle")
    assert analyze(game).mean == analyze(Position("eagle snail bee", order="eagle")).mean == 5.5
    play(game, "snail bee bee, hire eagle")
    assert analyze(game.turn()).mean == analyze(Position("2 eagles, snail, bee")).mean
    assert analyze(play(staged("snake bee snail"), "snake snail horse")).mean == 1 + 4 + 1


@pytest.mark.parametrize(
    ("decks", "unrecorded", "moves", "fitting"),
    [
        ("horse", None, "horse", advise_solo),
        ("horse / bee", None, "horse bee", advise_game),
        ("horse / ", True, "horse, fame ?", advise_market),
    ],
)
def test_advise_asks_the_advisor_that_fits_the_game(decks, unrecorded, moves, fitting):
    game = play(staged(decks, unrecorded=unrecorded), moves)
    assert advise(game).turns == advise(game.record).turns == fitting(game).turns
