import json
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random

import pytest

from odds.errors import OddsError
from odds.flip7 import Position, analyze
from odds.flip7.game import Player, Table, advise
from odds.flip7.rules.cards import full_deck

DUELS = json.loads((Path(__file__).parents[3] / "vectors/flip7-duels.json").read_bytes())


def stayed(total, score):
    return Player(total, status="stayed", score=score)


def wins(answer):
    return [each.win for each in answer.players]


def test_the_last_hand_is_exact_when_it_decides_the_game():
    # From 197 I must pass 205 with a pile of 4, 6, 10 and 12. Only the 12 busts.
    table = Table([Player(185, "12"), stayed(190, 15)], draw_pile="4 6 10 12")
    answer = advise(table, include=["fractions"])
    hit = Fraction(1, 4) + Fraction(1, 2) * Fraction(2, 3)
    assert (answer.method.kind, answer.advice, answer.stay, answer.hit) == ("exact", "hit", 0, hit)
    assert wins(answer) == [hit, 1 - hit]


@pytest.mark.parametrize("seed", range(8))
def test_an_endgame_matches_plain_recursion(seed):
    random = Random(seed)
    pile = tuple(sorted(random.choices([2, 4, 6, 8, 10], weights=[0, 0, 1, 1, 1], k=5)))
    rival = 201 + 2 * random.randrange(8)  # Odd, so never a tie.

    @cache
    def hit(hand, left):
        total = Fraction(0)
        for at, card in enumerate(left):
            if card not in hand:
                kept, rest = hand | {card}, left[:at] + left[at + 1 :]
                total += max(184 + sum(kept) > rival, hit(kept, rest) if rest else 0)
        return total / len(left)

    table = Table([stayed(rival - 10, 10), Player(184, "12"), stayed(100, 5)], me=1, draw_pile=pile)
    answer = advise(table, include=["fractions"])
    assert answer.method.kind == "exact"
    assert wins(answer) == [1 - answer.hit, hit(frozenset({12}), pile), 0]


@pytest.mark.parametrize("duel", DUELS, ids=range(len(DUELS)))
def test_two_last_hands_are_exact(duel):
    answer = advise(Table(**duel["request"]), include=["fractions"])
    assert (answer.method.kind, str(answer.stay), str(answer.hit)) == (
        "exact",
        duel["stay"],
        duel["hit"],
    )
    plain = advise(Table(**duel["request"]))
    assert (plain.method.kind, plain.hit) == ("exact", pytest.approx(float(answer.hit), abs=1e-11))


@pytest.mark.parametrize(
    ("players", "fields", "chance"),
    [
        ([Player(195, "12 11 10 9 8"), Player(199)], {}, 0.788),
        (
            [Player(225, "8 11 9"), Player(225, "+2 2 7")],
            {"draw_pile": "10 10 +4", "discards": "1 3 3 5 5 6 6 12 12"},
            1,
        ),
        (
            [Player(173, "9 12"), Player(196, "11 0"), Player(151, "8 +4"), Player(108, "9 3")],
            {
                "me": 1,
                "draw_pile": "2 3 4 4 5 6 6 6 7 7 8 8 9 9 10 10 10 10 11 11 11 +2 f3" + " 12" * 5,
            },
            0.547,  # By rollouts, ± 0.006.
        ),
        ([Player(157, status="busted"), Player(164, "12 9 7")], {"me": 1}, None),
    ],
)
def test_staying_is_worth_what_the_table_is_after_staying(players, fields, chance):
    me, before = fields.get("me", 0), advise(Table(players, **fields))
    players[me] = replace(players[me], status="stayed")
    assert before.stay == pytest.approx(advise(Table(players, **fields)).players[me].win, abs=1e-6)
    assert chance is None or before.stay == pytest.approx(chance, abs=0.015)


def test_only_an_exact_answer_is_certain():
    players = [
        Player(185, "12 3"),
        Player(196, "2", status="stayed"),
        Player(170, "9"),
        Player(90, "4"),
    ]
    assert 0.9 < advise(Table(players, action_card="freeze", table="freeze")).targets[0].win < 0.995
    assert all(0 < win < 1 for win in wins(advise(Table([Player(900), Player(0)], target=1000))))


@pytest.mark.parametrize(("hand", "advice"), [("2 6 10 sc", "hit"), ("9 8 7 6", "stay")])
def test_where_both_moves_lose_alike_the_advice_is_for_points(hand, advice):
    rival = Player(195, "12 11 10", status="stayed")
    assert advise(Table([Player(20, hand), rival], discards="x2")).advice == advice
    assert advise(Table([Player(20, hand), rival, Player(30, "3")], discards="x2")).advice == advice


def test_where_both_moves_win_alike_the_advice_is_for_points():
    assert advise(Table([Player(250, "2"), stayed(100, 10)])).advice == "hit"


def test_the_round_at_a_real_table_pays_less_than_a_hand_left_alone():
    seats = advise(
        Table([Player(0, "3 7"), Player(0, "5"), Player(0, "9")]), include="round"
    ).round.players
    alone = analyze(Position("3 7", table="5 9")).best
    assert alone - 3 < seats[0].expected_score.value < seats[0].expected_score.high < alone


def test_the_round_of_a_last_hand_is_what_its_play_leads_to():
    answer = advise(
        Table([Player(185, "12"), stayed(190, 15)], draw_pile="4 6 10 12"), include="round"
    )
    mine, theirs = answer.round.players
    assert mine.bust.value == pytest.approx(5 / 12, abs=0.015)
    assert (theirs.expected_score.value, theirs.bust.value, mine.flip7.value) == (15, 0, 0)
    assert (answer.method.kind, answer.round.method.kind) == ("exact", "estimate")


def test_a_rollout_finds_an_exact_answer_again():
    answer = advise(Table(**DUELS[0]["request"]), include="rollout")
    for exact, found in ((answer.stay, answer.rollout.stay), (answer.hit, answer.rollout.hit)):
        assert found.low < found.value == pytest.approx(exact, abs=0.03)


def test_a_tie_is_not_a_win_and_is_not_called_exact():
    answer = advise(Table([Player(184, "12 9"), stayed(190, 15)], draw_pile="12 12 12 3"))
    assert (answer.advice, answer.hit) == ("stay", 0.25)
    assert answer.stay == pytest.approx(0.5, abs=0.25)
    assert answer.method.kind == "model"


def test_a_tie_that_best_play_declines_still_makes_it_a_model():
    answer = advise(Table([Player(188, "12"), stayed(190, 15)], draw_pile="5 7 8 12"))
    assert answer.method.kind == "model"


def test_with_a_full_deck_the_answer_lies_between_reaching_and_passing_the_rival():
    answer = advise(Table([Player(170, "12 8"), stayed(190, 15)]))
    low, high = (
        analyze(Position("12 8", actions="self", objective={"reach": goal})).hit
        for goal in (36, 35)
    )
    assert low < answer.hit < high


def test_totals_past_200_are_compared_and_never_capped():
    first, second, third = wins(advise(Table([Player(205), Player(205), Player(180)])))
    assert 0.1 < third < first < second < 0.5  # It helps to move after one's rival.
    assert wins(advise(Table([stayed(250, 10), stayed(240, 21)]))) == [0, 1]


def test_a_player_outside_a_tie_keeps_a_chance():
    answer = advise(Table([stayed(195, 10), stayed(195, 10), Player(150, "12 11 7")], me=2))
    assert 0.05 < answer.stay < 0.3


def test_a_flip_7_ends_the_round_for_everyone():
    answer = advise(Table([Player(190, "12"), Player(160, "1 2 3 4 5 6 7")]))
    assert (answer.method.kind, answer.hit, wins(answer)) == ("exact", None, [0, 1])


def test_the_advice_follows_the_totals():
    def advice(mine, theirs, hand):
        return advise(Table([Player(mine, hand), stayed(theirs, 10)])).advice

    assert advice(60, 180, "12 11 6") == "hit"
    assert advice(100, 90, "12 11 6") == "stay"
    assert advice(195, 100, "5") == "stay"


def test_a_chase_beyond_the_models_reach_is_still_advised():
    answer = advise(Table([Player(90, "5"), stayed(190, 15), Player(20, "3")]))
    assert (round(answer.stay, 3), answer.advice) == (0, "hit")


def test_freezing_a_rival_who_would_have_stayed_denies_nothing():
    players = [Player(90, "5"), Player(120, "3"), Player(120, "12 11 9")]
    targets = advise(Table(players, action_card="freeze", table="freeze")).targets
    assert [target.seat for target in targets] == [1, 2, 0]
    assert targets[0].gain > 0.01
    assert targets[1].gain == pytest.approx(0, abs=0.005)


def test_flip_three_goes_to_a_long_hand_and_a_second_chance_to_the_weakest():
    players = [Player(100, "5 SC"), Player(20, "3"), Player(120, "12 11 9"), stayed(50, 20)]
    flips, spares = (advise(Table(players, action_card=card)).targets for card in ("F3", "SC"))
    assert (flips[0].seat, len(flips)) == (2, 3)
    assert [target.seat for target in spares] == [1, 2]


def test_the_last_active_player_takes_the_card_and_that_can_be_exact():
    players = [Player(185, "12"), stayed(190, 15)]
    table = Table(players, action_card="flip_three", draw_pile="4 6 10 12")
    [target] = advise(table, include=["fractions"]).targets
    assert (target.seat, target.win) == (0, Fraction(1, 4))


def test_a_spare_second_chance_that_nobody_can_take_has_no_targets():
    assert advise(Table([Player(0, "SC"), Player(0, "SC")], action_card="SC")).targets == ()


def test_all_gives_each_active_seat_the_advice_that_it_would_get_alone():
    players = [Player(150, "12 9"), stayed(170, 20), Player(185, "4"), Player(100, forced_draws=2)]
    everyone = advise(Table(players, me="all")).players
    for seat, each in enumerate(everyone):
        alone = advise(Table(players, me=seat))
        assert (each.advice, each.stay, each.hit) == (alone.advice, alone.stay, alone.hit)
    assert (everyone[1].advice, everyone[3].stay) == (None, None)


def test_a_score_stands_for_cards_that_were_not_recorded():
    me = Player(100, "8 9")
    with_cards = advise(Table([me, Player(120, "9 8 7")], draw_pile={"5": 5, "8": 4, "12": 9}))
    without = advise(Table([me, Player(120, score=24)], draw_pile={"5": 5, "8": 4, "12": 9}))
    assert without.hit == pytest.approx(with_cards.hit, abs=0.02)
    assert without.players[1].bust_next_card is None


def test_a_last_hand_may_be_a_stand_in_or_have_an_unlisted_card_to_discard():
    assert 0 < wins(advise(Table([stayed(190, 15), Player(160, score=20)])))[1] < 0.5
    answer = advise(Table([Player(170, "12 SC"), stayed(190, 15)], action_card="SC"))
    assert 0 < answer.players[0].win < 1


def random_table(random):
    deck_count = random.choice([1, 1, 2])
    deck = full_deck(deck_count).elements()
    random.shuffle(deck)
    players, target = [], random.choice([200, 200, 1, 60, 500])
    for _ in range(random.choice([2, 3, 4, 12])):
        drawn = {deck.pop() for _ in range(random.randrange(3, 7))} - {"freeze"}
        status = random.choice(["active", "active", "frozen", "busted"])
        owed = random.choice([0, 0, 0, 3]) * (status == "active")
        total = random.randrange(target + 10)
        players.append(Player(total, sorted(drawn), status=status, forced_draws=owed))
    cut = random.choice([0, 1, 3, 20])
    piles = {"draw_pile": deck[:cut], "discards": deck[cut : cut + random.choice([0, 2, 12])]}
    aims = players[0].status == "active" and random.choice([None, "freeze", "F3", "SC"])
    return Table(players, action_card=aims or None, deck_count=deck_count, target=target, **piles)


def test_any_table_gets_chances_that_add_up():
    random = Random(7)
    for _ in range(120):
        answer = advise(random_table(random))
        assert sum(wins(answer)) == pytest.approx(1, abs=5e-3)
        chances = [*wins(answer), answer.stay, answer.hit, *(each.win for each in answer.targets)]
        assert all(0 <= chance <= 1 for chance in chances if chance is not None)
        if None not in (answer.hit, answer.stay) and abs(answer.hit - answer.stay) > 1e-5:
            assert (answer.advice == "hit") == (answer.hit > answer.stay)


@pytest.mark.parametrize(
    ("me", "others", "field"),
    [
        ({"hand": "7 7"}, {}, "players.0.hand"),
        ({"hand": "7 7 8 8", "status": "busted"}, {}, "players.0.hand"),
        ({"hand": "freeze"}, {}, "players.0.hand"),
        ({"hand": "1"}, {"discards": "1"}, "discards"),
        ({"total": 0, "hand": "7", "score": 9}, {}, "players.0.score"),
        ({"total": 0, "score": 9}, {}, "players.0.hand"),
        ({"status": "stayed"}, {}, "players.0.hand"),
        ({"status": "flip7", "hand": "1 2"}, {}, "players.0.status"),
        ({"status": "frozen", "forced_draws": 1}, {}, "players.0.forced_draws"),
        ({"totl": 3}, {}, "players.0.totl"),
        ({"id": "b"}, {}, "players.1.id"),
        ({}, {"me": 2}, "me"),
        ({}, {"me": "b"}, "me"),
        ({}, {"turn": 2}, "turn"),
        ({}, {"action_card": "7"}, "action_card"),
        ({"status": "busted"}, {"action_card": "freeze"}, "action_card"),
    ],
)
def test_an_impossible_table_is_refused_by_field(me, others, field):
    with pytest.raises(OddsError) as refusal:
        Table([me, {"id": "b"}], **others)
    assert refusal.value.field == field


def test_a_busted_hand_may_hold_its_duplicate_or_nothing():
    table = Table(
        [Player(hand="12"), Player(hand="12 12", status="busted"), Player(status="busted")]
    )
    assert advise(table).players[0].bust_next_card == Fraction(9, 91)
