"""The search and the lookahead against plain recursion over records, in both editions."""

from fractions import Fraction
from random import Random

import pytest

from odds.flip7 import game as flip7
from odds.flip7.game.edition import EDITION as FLIP7
from odds.table.referee.codes import HIT
from odds.table.referee.referee import Referee
from odds.table.winning.choices import value_with_best_play
from odds.table.winning.evaluator import Evaluator
from odds.vengeance import game as vengeance
from odds.vengeance.game.edition import EDITION as VENGEANCE

# Only even points, so that totals of 201 and 200 can never tie.
EDITIONS = {
    "flip7": (flip7, FLIP7, ["4", "4", "6", "8", "8", "+2", "x2", "freeze", "f3", "sc"]),
    "vengeance": (
        vengeance,
        VENGEANCE,
        ["4", "6", "8", "8", "-2", "zero", "jom", "f4", "swap", "steal", "discard"],
    ),
}


def first_seats_chance(game, start, moves):
    now = game.replay({"start": start, "moves": moves})
    if now.next is None:
        return Fraction(0 in now.winners, len(now.winners))
    pile, best = now.table.draw_pile or now.table.discards, min if now.next.seat else max
    after = {
        m: first_seats_chance(game, start, [*moves, m]) for m in now.next.legal if m != "shuffle"
    }
    if now.next.awaits == "target":
        return best(after.values())
    hit = sum(copies * after[card] for card, copies in pile.items()) / pile.size
    return best(hit, after.get("stay", hit))


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("edition", EDITIONS)
def test_a_small_endgame_is_that_of_plain_recursion(edition, seed):
    game, _, cards = EDITIONS[edition]
    *pile, discard = Random(seed).sample(cards, 3 if edition == "vengeance" else 5)
    players = [{"total": 201, "hand": "6"}, {"total": 200, "hand": "8"}]
    start = {
        "players": players,
        "draw_pile": pile,
        "discards": [discard],
        "reshuffled": seed % 3 > 0,
    }
    expected, table = first_seats_chance(game, start, []), game.Table(**start)
    answer = game.advise(table, include="fractions")
    assert (answer.method.kind, answer.players[0].win) == ("exact", expected)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("edition", EDITIONS)
def test_an_endgame_with_shared_wins_is_that_of_plain_recursion(edition, seed):
    (game, _, cards), rng = EDITIONS[edition], Random(seed)
    pile = rng.sample([*cards, "3", "10"], 3 if edition == "vengeance" else 5)
    rules = {"ties": "shared", "bonus": rng.choice([0, 2, 40]), "missing": ["12"]}
    rules["after_bust"] = rng.choice(["lapse", "aim"]) if edition == "flip7" else None
    mine = {"total": 200, "hand": "1 2 5 7 9 11"}
    rival = {"total": 235 + rng.choice([-8, -4, 0]), "hand": "8"}
    rival["status"] = rng.choice(["active", "stayed"])
    start = {"players": [mine, rival], "draw_pile": pile, "reshuffled": True, "rules": rules}
    answer = game.advise(game.Table(**start), include="fractions")
    expected = first_seats_chance(game, start, [])
    assert answer.method.kind == "exact"
    assert [each.win for each in answer.players] == [expected, 1 - expected]


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("moves", ["12", "12 5 9 4", "12 5 9 4 stay"])
def test_looking_ahead_at_a_card_is_the_mean_of_looking_ahead_after_it(edition, moves):
    game, rules, _ = EDITIONS[edition]
    evaluator, table = Evaluator(rules), game.replay({"players": 2, "moves": moves}).table
    state, pile = rules.after(Referee(rules, table).state, HIT), table.draw_pile
    plain = 0
    for card, copies in pile.items():
        later = rules.after(state, rules.reader.ids.index(card))
        plain += copies / pile.size * evaluator.look(later, 300.5 * copies / pile.size).wins[0]
    assert evaluator.look(state, 300.5).wins[0] == pytest.approx(plain, abs=1e-9)


def test_a_search_that_overflows_falls_to_the_model():
    evaluator = Evaluator(FLIP7)
    evaluator._most_states, evaluator.predicted_states = 50, lambda state: 1
    table = flip7.Table(
        [{"total": 201, "hand": "6"}, {"total": 200, "hand": "8"}], draw_pile="2 4 6 8 10 12"
    )
    evaluation = value_with_best_play(evaluator, Referee(FLIP7, table).state)
    assert not evaluation.is_exact
    assert evaluation.wins[0] == pytest.approx(flip7.advise(table).players[0].win, abs=0.05)


def test_three_seats_that_choose_are_not_called_exact():
    players = [{"total": 201 + seat, "hand": "6"} for seat in range(3)]
    assert flip7.advise(flip7.Table(players, draw_pile="3 6 9")).method.kind == "model"
