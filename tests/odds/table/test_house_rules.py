"""House rules at a table. The referees and solvers meet them at random in their own tests."""

import random
from collections import Counter
from fractions import Fraction
from itertools import pairwise

import pytest

from odds import flip7 as one_hand
from odds.errors import OddsError, OverBudget
from odds.flip7 import arena
from odds.flip7 import game as flip7
from odds.play.checking import check_records
from odds.table.records.record import table_data
from odds.vengeance import arena as vengeance_arena
from odds.vengeance import game as vengeance
from tests.odds.table.records.test_against_reference import REFERENCES, WrittenGame
from tests.reference.flip7_game import DECK
from tests.reference.house_rules import random_rules

SHARED, PLAYOFF, AIM = {"ties": "shared"}, {"ties": "tied_play_on"}, {"after_bust": "aim"}
TIE = ["12", "12", "5", "stay", "stay", "stay"]
ARENAS = {"flip7": arena, "vengeance": vengeance_arena}

each_edition = pytest.mark.parametrize("game", [flip7, vengeance], ids=["flip7", "vengeance"])


def after_a_tie(game, rules, *moves):
    return game.replay({"players": 3, "target": 10, "rules": rules, "moves": [*TIE, *moves]})


@pytest.mark.parametrize(
    ("rules", "field", "words"),
    [
        ({"tie": "shared"}, "rules.tie", "did you mean 'ties'"),
        ({"shuffle": "each_rund"}, "rules.shuffle", "did you mean 'each_round'"),
        ({"bonus": 101}, "rules.bonus", "0 to 100"),
        ({"bonus": True}, "rules.bonus", "0 to 100"),
        ("shared", "rules", "must be an object"),
        ({"missing": "frezee"}, "rules.missing", "did you mean 'freeze'"),
        ({"missing": "x2 x2"}, "rules.missing", "the deck has 1"),
        ({"missing": "1"}, "rules.missing", "hand and rules.missing"),
        ({"missing": DECK - Counter(["0", "x2"])}, "rules.missing", "no game can end"),
    ],
)
def test_a_bad_rule_is_refused_by_name(rules, field, words):
    askers = (
        lambda: one_hand.Position("1", rules=rules),
        lambda: flip7.Table([{"hand": "1"}, {}], rules=rules),
    )
    for ask in askers:
        with pytest.raises(OddsError, match=words) as refusal:
            ask()
        assert refusal.value.field == field


def test_rules_that_a_table_cannot_have():
    with pytest.raises(OddsError, match=r"rules\.after_bust: aim belongs to the base game"):
        vengeance.Game(2, rules=AIM)
    twins = {"missing": DECK - Counter(["5", "5"])}
    with pytest.raises(OddsError, match="no tie is ever broken"):
        flip7.Game(2, rules=twins)
    assert arena.play(["one_step"] * 2, games=4, rules=twins | SHARED).players[0].wins == 2


@each_edition
def test_printed_rules_are_left_out(game):
    printed = {"ties": "all_play_on", "bonus": 15, "missing": [], "shuffle": None}
    played = game.Game(2, rules=printed, start={"players": [{}, {}]})
    assert "rules" not in str(played.record) + str(game.replay(played).to_dict())
    rules = printed | {"bonus": 0, "missing": {"12": 2}}
    assert game.Game(2, rules=rules).record["rules"] == {"bonus": 0, "missing": ["12", "12"]}


def test_a_start_has_its_records_rules():
    start = {"players": [{}, {}], "deck_count": 2}
    game = flip7.replay({"start": start, "rules": {"missing": "x2 x2"}})
    assert (game.table.draw_pile.size, flip7.replay(game.record)) == (186, game)
    with pytest.raises(OddsError, match=r"start\.rules: is \{'bonus': 1\}, but the record's"):
        flip7.replay({"start": start | {"rules": {"bonus": 1}}, "rules": SHARED})


@each_edition
def test_a_shared_win_is_over_everywhere(game):
    played = after_a_tie(game, SHARED)
    assert (played.winner, played.winners, played.next) == (None, (0, 1), None)
    for asked in (played.table, played.record, game.Game.from_record(played.record)):
        answer = game.advise(asked, include="fractions")
        assert [each.win for each in answer.players] == [Fraction(1, 2), Fraction(1, 2), 0]
    review = game.review(played)
    assert ([each.final for each in review.players], review.winners) == ([0.5, 0.5, 0], (0, 1))
    check = check_records([played.record])
    assert (check.at_fault, check.unfinished) == (0, 0)
    with pytest.raises(OddsError, match="seats 0 and 1 share the win"):
        after_a_tie(game, SHARED, "3")
    assert after_a_tie(game, SHARED, {"seat": 1, "total": 11}).winners == (0,)


def test_a_last_hand_on_a_whole_pile_is_exact_with_shared_wins():
    others = [flip7.Player(200, "5", status="stayed")] * 2
    table = flip7.Table([flip7.Player(184, "12 9"), *others], rules=SHARED)
    answer = flip7.advise(table, include=["fractions", "rollout"])
    worths = {"utility": [0, Fraction(1, 3), 1], "from": 20}
    alone = one_hand.Position("12 9", table="5 5", actions="self", objective=worths)
    hit = one_hand.analyze(alone, include="fractions").hit
    assert (answer.method.kind, answer.stay, answer.hit) == ("exact", Fraction(1, 3), hit)
    assert answer.players[1].win == (1 - hit) / 2
    assert answer.rollout.stay.value == pytest.approx(1 / 3)


def test_a_large_bonus_keeps_a_game_open():
    players = [flip7.Player(0, "7 8 9 10 11 12"), flip7.Player(150, status="stayed", score=7)]
    for bonus, win in ((100, Fraction(1, 2)), (15, 0)):
        table = flip7.Table(players, draw_pile="1 12", target=100, rules={"bonus": bonus})
        assert flip7.advise(table, include="fractions").hit == win


def test_scores_are_held_to_the_bonus():
    seat = {"total": 0, "hand": "1 2 3 4 5 6 7", "score": 58}
    assert flip7.Table([seat], rules={"bonus": 30}).points(0) == 58
    with pytest.raises(OddsError, match=r"players\.0\.score: is 58, but this flip7 hand scores 43"):
        flip7.Table([seat])
    record = {"players": 1, "moves": [{"scores": [256]}]}
    assert flip7.replay(record | {"rules": {"bonus": 100}}).totals == (256,)
    with pytest.raises(OddsError, match="0 to 171"):
        flip7.replay(record)


@each_edition
def test_a_seat_behind_a_playoff_sits_out_of_a_given_table(game):
    players = [{"total": 205, "hand": "5"}, {"total": 180}, {"total": 205, "hand": "7"}]
    answer = game.advise(game.Table(players, rules=PLAYOFF))
    assert (answer.players[1].status, answer.players[1].win) == ("left", 0)
    assert game.replay({"start": table_data(answer.position), "moves": "stay stay"}).rounds == (
        (5, None, 7),
    )
    everyone = game.advise(game.Table(players, me="all", dealer=0, rules=PLAYOFF))
    assert (everyone.position.turn, everyone.advice) == (2, "hit")


@each_edition
def test_a_table_goes_back_after_a_total_is_corrected_in_a_playoff(game):
    moves = [*["12"] * 3, *["stay"] * 3, "3", "4", "5", {"seat": 2, "total": 11}]
    played = game.replay({"players": 3, "target": 10, "rules": PLAYOFF, "moves": moves})
    answer = game.advise(played.table)
    assert answer.players == game.advise(played).players
    assert answer.position.warnings[0].startswith("players.2: holds cards")
    assert game.replay({"start": played.table, "moves": "stay stay stay"}).rounds == ((5, 3, 4),)


@each_edition
def test_corrections_around_a_playoff(game):
    def playing(*moves):
        players = after_a_tie(game, PLAYOFF, *moves).table.players
        return [seat for seat, each in enumerate(players) if each.status != "left"]

    assert playing() == playing("3", {"seat": 2, "total": 12}) == [0, 1]
    assert playing({"seat": 2, "total": 12}) == [0, 1, 2]
    assert playing({"seat": 0, "total": 9}, {"seat": 1, "total": 9}) == [0, 1, 2]
    assert playing({"leave": 2}, {"seat": 2, "total": 12}) == [0, 1]
    assert after_a_tie(game, PLAYOFF, {"seat": 2, "total": 13}).winner == 2
    assert after_a_tie(game, PLAYOFF, {"leave": 0}).winner == 1
    start = {"start": after_a_tie(game, PLAYOFF).table}
    back = [{"seat": 2, "total": 12}, {"seat": 2, "status": "active"}]
    assert game.replay(start | {"moves": back}).table.players[2].status == "active"
    for correction in ({"join": "Di"}, {"seat": 2, "status": "active"}):
        with pytest.raises(OddsError, match="sits out"):
            playing("3", correction)


def test_a_busted_seat_aims_in_a_game_and_in_its_table():
    moves = "5 9 3 flip_three @1 freeze 9"
    game = flip7.Game.from_record({"players": 3, "rules": AIM, "moves": moves})
    assert (game.seat, game.legal(), game.turn().rules.after_bust) == (1, ["@0", "@2"], "aim")
    assert {game.ask(bot) for bot in ("advisor", "one_step", "score_optimal")} <= {"@0", "@2"}
    assert flip7.advise(game.table).targets == flip7.advise(game).targets
    with pytest.raises(OddsError, match=r"set rules\.after_bust to aim"):
        flip7.Table(**table_data(game.table) | {"rules": None})
    with pytest.raises(OddsError, match=r"set rules\.after_bust to aim"):
        flip7.replay({"players": 3, "moves": f"{moves} @0"})


def test_a_busted_bot_is_shown_no_duplicate():
    moves = "5 9 3 flip_three @1 freeze 9"
    start = {"players": [{}] * 3, "draw_pile": "5 9 3 flip_three freeze 9 9 9 1"}
    game = flip7.Game.from_record({"start": start, "rules": AIM, "moves": moves})
    turn = game.turn()
    assert (turn.hand.elements(), turn.bust_next_card) == (["9"], Fraction(2, 3))
    assert game.table.players[1].hand.elements() == ["9", "9"]


def test_games_that_a_small_deck_drags_out_are_refused():
    with pytest.raises(OddsError, match=r"rules\.missing leaves, .* always tie"):
        arena.play(["one_step"] * 2, games=1, rules={"missing": DECK - Counter(["5"] * 4)})
    slow = one_hand.Position(rules={"missing": DECK - Counter(["0", "1", "freeze"])})
    with pytest.raises(OverBudget, match=r"rules\.missing: leaves so few points"):
        one_hand.verify("one_step", slow, piles=10)


def test_earlier_rounds_discards_are_doubted_where_each_round_is_shuffled():
    table = flip7.Table([{}, {}], discards="12 12", rules={"shuffle": "each_round"})
    assert "earlier rounds" in table.warnings[0]
    assert not flip7.Table([{}, {}], discards="12 12").warnings


@pytest.mark.parametrize("edition", ARENAS)
def test_the_arenas_games_go_as_on_the_reference(edition):
    ends = Counter()
    for seed in range(16):
        rng = random.Random(seed)
        rules = random_rules(rng, REFERENCES[edition].one_deck)
        lineup = {"a": "stay_at:1", "b": "stay_at:2", "c": rng.choice(["stay_at:3", "one_step"])}
        run = {"games": 40, "seed": seed, "target": rng.choice([5, 40]), "rules": rules}
        shares = Counter()
        for game in ARENAS[edition].records(lineup, **run):
            options = {"players": 3, "target": run["target"], "rules": rules}
            plain = WrittenGame(edition, options, game.record["moves"]).reference
            assert (game.rounds, game.winner) == (plain.rounds, plain.winner)
            shares.update({game.seats[s]: Fraction(1, len(plain.winners)) for s in plain.winners})
            ends.update(shared=len(game.winners) > 1, playoff=None in game.rounds[-1])
        results = ARENAS[edition].play(lineup, **run)
        assert [each.wins for each in results.players] == [float(shares[name]) for name in lineup]
    assert min(ends.values()) >= 3


def test_each_round_is_dealt_evenly_from_the_whole_deck():
    rules = {"shuffle": "each_round", "missing": DECK - Counter(["1", "2", "3", "3"])}
    games = arena.records(["stay_at:1"], games=20, target=1000, rules=rules)
    scores = [score for game in games for [score] in game.rounds]
    repeats = sum(one == other == 1 for one, other in pairwise(scores))
    assert scores.count(3) / len(scores) == pytest.approx(1 / 2, abs=0.02)
    assert repeats / len(scores) == pytest.approx(1 / 16, abs=0.01)


def test_what_was_made_for_the_printed_rules_says_so_or_is_refused():
    rules = {"bonus": 40}
    position = one_hand.Position("7 8 9 10 11", draw_pile="1 2 7 8", rules=rules)
    answers = [
        arena.play(["tally", "one_step"], games=2, rules=rules),
        one_hand.verify("tally", position),
        one_hand.compare(["score_optimal", "one_step"], position),
        one_hand.check_sample("tally", [45] * 9, position),
    ]
    assert all("printed rules" in " ".join(each.method.assumptions) for each in answers)
    assert "printed" not in " ".join(one_hand.verify("one_step", position).method.assumptions)
    with pytest.raises(OddsError, match=r"rules\.bonus: the plans"):
        flip7.advise_challenge(flip7.Challenge(rules=rules))
    last = flip7.Challenge("7 8 9 10 11 12", total=102, round=5, draw_pile="1 12", rules=rules)
    assert flip7.advise_challenge(last).win == 0.5


def test_a_simulator_that_kept_the_printed_bonus_is_told_so():
    position = one_hand.Position("7 8 9 10 11 12", draw_pile="1 12", rules={"bonus": 40})
    check = one_hand.check_sample({"stay_at": 99}, {0: 500, 73: 500}, position)
    assert [each.code for each in check.causes] == ["printed_bonus"]
