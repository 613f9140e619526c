"""A review's accounts, its costs beside the advisor's own, and records of real tables."""

from random import Random

import pytest

from odds import fliptoons
from odds.checkpoints import Stopped, at_checkpoints
from odds.errors import OddsError, TooLarge
from odds.fliptoons import Game, review
from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.game.evaluator import candidates_in
from odds.fliptoons.game.rating import rate_turns
from odds.fliptoons.game.sampler import Sample
from odds.fliptoons.grading.turns import Comparison, walk
from odds.method import Estimate

MARKET = ["goat", "eagle", "bull", "rooster", "butterfly"]
FLIP = ["snail", "dragonfly", "bee", "caterpillar", "skunk", "caterpillar"]


def played(players, season, seed):
    [game] = fliptoons.simulated_games(players, seasons=season, games=1, seed=seed)
    return game.record


def at_a_real_table(seed):
    """Random moves, with flips given as their fame, corrections, and an end that may come early."""
    random = Random(seed)
    players = random.choice((1, 2, 2, 3, 5))
    season = random.choice((1, 2, "both")) if players < 5 else "both"
    game = Game(players, seed=seed, season=season, unrecorded=players > 1 and seed % 3 == 0)
    if random.random() < 0.3:
        play_on(game, random, random.randrange(100))
        settings = {name: game.record.get(name) for name in ("season", "unrecorded")}
        game = Game(players, seed=seed, start=game.table, **settings)
    play_on(game, random, random.choice((30, 120, 250)))
    return game


def play_on(game, random, moves):
    for _ in range(moves):
        seat, fame = random.randrange(game.players), random.randrange(34)
        if random.random() < 0.02:
            corrections = [{"seat": seat, "fame": fame}, {"last_round": True}, {"toons_left": 3}]
            move = random.choice([*corrections, {"seat": seat, "deck": "starter"}])
        elif game.step == "flip" and random.random() < 0.3:
            move = random.choice((f"fame {fame}", f"fame {fame // 3}", "fame ?"))
        elif game.awaits:
            move = random.choice(game.legal())
        else:
            return
        try:
            game.apply(move)
        except OddsError:
            continue


def check_the_accounts(found, game):
    assert [step.move for step in found.moves] == game.record["moves"]
    assert found.winner == game.winner
    for each in found.players:
        start, luck, cost, others, final = map(
            float, (each.start, each.luck, each.cost, each.from_others, each.final)
        )
        assert start + luck - cost + others == pytest.approx(final, abs=1e-9)
        own = [float(step.cost or 0) for step in found.moves if step.seat == each.seat]
        assert cost == pytest.approx(sum(own))
        if game.awaits is None:
            assert each.final == (each.seat == game.winner)
    for step in found.moves:
        assert all(0 <= float(win) <= 1 for win in step.wins)
        if game.players > 1:
            assert sum(map(float, step.wins)) == pytest.approx(1, abs=1e-3)
        for figure in (*step.wins, step.cost, step.luck):
            assert not isinstance(figure, Estimate) or figure.low <= figure.value <= figure.high


@pytest.mark.parametrize(("players", "season"), [(1, 1), (1, 2), (2, 1), (3, 2)])
def test_the_advisor_gives_nothing_away(players, season):
    found = review(played(["advisor"] * players, season, 5))
    assert [each.cost for each in found.players] == [0] * players
    assert found.mistakes == ()


@pytest.mark.parametrize(("players", "season"), [(1, 2), (2, 1), (2, 2), (5, "both")])
def test_every_turn_of_a_random_game_has_its_cost(players, season):
    record = played(["random"] * players, season, 1)
    record |= {"moves": record["moves"][:300], "rounds": None}
    found = review(record)
    check_the_accounts(found, Game.from_record(record))
    game, is_in_a_turn = Game(players, season=season), False
    for step in found.moves:
        assert (step.cost is not None) == (game.awaits != "card")
        assert step.turn or is_in_a_turn or game.awaits == "card"
        is_in_a_turn = game.awaits != "card" and step.move != "done"
        game.apply(step.move)
    assert found.mistakes
    assert all(each.turn != each.best and each.cost.low > 0 for each in found.mistakes)


@pytest.mark.parametrize(("players", "advise"), [(1, "advise_solo"), (3, "advise_game")])
def test_a_mistake_costs_what_the_advisor_says(players, advise):
    record = played(["random"] * players, 1, 2)
    whole = (
        each
        for each in review(record).mistakes
        if each.move == "done" or (each.move.startswith("hire") and "horse" not in each.turn)
    )
    mistake = next(whole)
    before = record | {"moves": record["moves"][: mistake.number - 1], "rounds": None}
    advice = getattr(fliptoons, advise)(before, rate=[mistake.turn])
    assert (mistake.best, mistake.best_moves) == (advice.turns[0].summary, advice.turns[0].moves)
    assert float(mistake.cost) == pytest.approx(float(advice.rated[0].cost), abs=1e-4)


def test_an_advisor_that_samples_other_shuffles_gives_little_away():
    def other(view):
        return rate_turns(candidates_in(view), sample=Sample(2048, 77))[0].line

    game = SeededGame((1,), 0, players=2)
    game.play(other, other)
    assert all(float(each.cost) < 0.01 for each in review(game.record).players)


def test_a_costs_interval_holds_that_of_a_far_larger_sample():
    record = played(["random"] * 2, 1, 4)
    steps, held = review(record).moves, []
    for made, _, turn in walk(record):
        if turn and isinstance(cost := steps[made].cost, Estimate) and cost.value:
            if_best, if_made = Comparison(turn).wins_on(Sample(20_000, 99))[:, turn.seat]
            held.append(cost.low <= max(0, if_best - if_made) <= cost.high)
    assert len(held) >= 10
    assert sum(held) >= 0.8 * len(held)


def test_a_pig_that_was_given_away_counts_for_the_whole_turn():
    me = {"deck": "starter", "grid": "bee snail", "fame": 9}
    start = {"phase": "market", "market": "pig goat lion bull cow", "players": [me, {"done": True}]}
    start["market"] = fliptoons.replay({"players": 2, "moves": start["market"]}).table.market

    def rivals_chance(gift):
        moves = ["hire pig", gift, "done"]
        return float(review({"players": 2, "start": start, "moves": moves}).moves[0].wins[1])

    assert rivals_chance("give @1") < rivals_chance("give toon_deck")


@pytest.mark.parametrize("seed", range(12))
def test_a_real_table_adds_up(seed):
    game = at_a_real_table(seed)
    check_the_accounts(review(game), game)


def test_a_turn_that_is_under_way_goes_on_at_best():
    record = {"players": 2, "moves": [*MARKET, *FLIP, "fame 6"]}
    [first, *_] = fliptoons.advise_game(record).turns[0].moves
    found = review(record | {"moves": [*record["moves"], first]})
    assert found.players[0].cost == 0
    assert found.players[0].final.value == review(record).players[0].final.value


def test_an_unknown_fame_is_taken_to_be_what_was_spent():
    def cost(*flips):
        found = review({"players": 2, "moves": [*MARKET, *flips, "done"]})
        assert any("given as its fame" in each for each in found.method.assumptions)
        return float(found.players[0].cost)

    assert cost("fame ?", "fame 6", "least nobody") == 0
    assert cost("fame 7", "fame 7") > 0.02


def test_unrecorded_rivals_are_taken_as_equals():
    moves = [*MARKET, *FLIP, "fame 6", "done"]
    alone, both = (review({"players": 2, "unrecorded": u, "moves": moves}) for u in (True, False))
    assert "not recorded" in alone.warnings[0]
    assert alone.mistakes[0].cost.value == pytest.approx(both.mistakes[0].cost.value)


def test_a_tie_break_is_between_the_tied():
    start = {"final_flip": True, "critics_choice": 2, "market": "eagle dog goat lion bull"}
    found = review({"players": 3, "start": start, "moves": "fame 4, fame 8, fame 5"})
    out, second, awarded = (float(each.final) for each in found.players)
    assert out == 0
    assert awarded > 0.9 > second


def test_unrecorded_rivals_who_tie_have_even_chances():
    start = {"final_flip": True, "critics_choice": None, "market": "eagle dog goat lion bull"}
    record = {"players": 3, "unrecorded": True, "start": start, "moves": "fame 4, fame 8, fame 8"}
    chances = [float(each.final) for each in review(record).players]
    assert chances == pytest.approx([0, 0.5, 0.5], abs=0.02)


def test_a_game_before_its_first_card_has_its_chances():
    easy, hard = (review(Game(1, difficulty=each)).players[0] for each in ("easy", "hard"))
    assert easy.start.low > hard.start.high
    assert hard.final == hard.start


def test_a_bot_may_review_its_turn():
    game = Game.from_record({"players": 2, "moves": [*MARKET, *FLIP, "fame 6"]})
    assert review(game.turn()) == review(game.record)


def test_too_many_positions_are_refused_before_any_is_valued():
    moves = [*MARKET, *[{"last_round": False}] * 1000]
    with pytest.raises(TooLarge, match="1,000 turns") as refusal:
        review({"players": 2, "moves": moves})
    assert refusal.value.field == "record.moves"


def test_a_review_can_be_stopped():
    calls = iter(range(200))

    def stop_late(_memory):
        if next(calls, None) is None:
            raise Stopped

    with pytest.raises(Stopped), at_checkpoints(stop_late):
        review({"players": 2, "moves": [*MARKET, *FLIP, "fame 6", "done"]})
