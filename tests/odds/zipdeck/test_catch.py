from random import Random

import pytest

from odds.errors import ImpossiblePosition, OverBudget
from odds.zipdeck import CatchDeal, CatchPosition, Deck
from odds.zipdeck.catch import solver
from tests.reference import zipdeck as plain
from tests.reference.zipdeck_cases import SHAPES, agrees

ENDS = ["zip_alone", "last_holder"]


def cards_in_play(copies, activities):
    numbers = [f"{n}-{shape}" for n, count in enumerate(copies, 1) for shape in SHAPES[:count]]
    return [*numbers, "gold", *["activity"] * activities]


@pytest.mark.parametrize("end", ENDS)
@pytest.mark.parametrize("seed", range(24))
def test_positions_match_the_reference(seed, end):
    random, players = Random(seed), 2 + seed % 3
    deck = cards_in_play(random.choices([2, 4], k=6 - players), random.randint(0, 2))
    hands = [[] for _ in range(players)]
    for card in deck:
        random.choice(hands).append(card)
    to_move = random.randrange(players)

    odds = CatchPosition(hands, to_move=to_move, end=end, deck=deck).answer(exact=True)

    assert odds.win_by_seat == plain.catch([hands], to_move, end)


@pytest.mark.parametrize("end", ENDS)
def test_four_full_hands_match_the_reference(end):
    hands = [["1", "2"], ["1", "3", "gold"], ["1", "2"], ["1", "3"]]
    assert CatchPosition(hands, end=end).answer().win_by_seat == plain.catch([hands], 0, end)


@pytest.mark.parametrize("end", ENDS)
@pytest.mark.parametrize(
    ("players", "copies", "activities"),
    [(2, [4, 2, 2], 2), (3, [2, 4], 1), (3, [2], 3), (4, [4, 2], 0), (4, [2, 2], 1), (4, [], 1)],
)
def test_deals_match_the_reference(players, copies, activities, end):
    deck = cards_in_play(copies, activities)
    odds = CatchDeal(players, end=end, deck=deck).answer(exact=True)
    assert odds.win_by_seat == plain.catch(plain.all_deals(deck, players), 0, end)


@pytest.mark.parametrize(
    "question",
    [
        CatchDeal(4),
        CatchDeal(3, end="last_holder"),
        CatchDeal(3, deck=Deck(shapes=2, activity=2)),
        CatchPosition(["1 2 act", "", "1 3 gold act", "2 3"], to_move=1, end="last_holder"),
    ],
)
def test_played_games_agree_with_the_exact_answer(question, monkeypatch):
    exact = question.answer(exact=True)
    monkeypatch.setattr(solver, "MOST_TABLES", 0)

    rough = question.answer()

    assert sum(exact.win_by_seat) == 1
    assert rough.method.kind == "estimate"
    assert all(map(agrees, rough.win_by_seat, exact.win_by_seat))


def test_a_large_game_is_the_same_estimate_every_time_or_refused():
    question = CatchDeal(4, deck=Deck(activity=7))
    assert question.answer() == question.answer()
    with pytest.raises(OverBudget):
        question.answer(exact=True)


def test_the_default_deck_loses_two_gold_and_the_activities():
    assert CatchDeal(2).deck.cards == Deck(gold=1, activity=0).cards
    assert "1 Gold, no Activity cards" in CatchDeal(2).answer().method.assumptions[-1]


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: CatchDeal(3, deck=Deck(shapes=5)), "even count of each number in play; 1 has 5"),
        (lambda: CatchDeal(3, deck=Deck(gold=3)), "exactly one Gold"),
        (lambda: CatchPosition(["1", "1"]), "hands: Catch needs exactly one Gold"),
        (lambda: CatchPosition(["1 2", "1 gold"]), "hands: .* 2 has 1"),
        (lambda: CatchPosition(["1-star", "1-star gold"]), "hands.1: 2 copies of 1-star"),
    ],
)
def test_impossible_positions_are_refused(ask, message):
    with pytest.raises(ImpossiblePosition, match=message):
        ask()
