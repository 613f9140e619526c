"""The rules, one at a time, on stacked decks; and what must hold in every game."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from odds import Distribution
from odds.errors import OddsError
from odds.flip7 import Position, analyze, verify
from odds.flip7.arena.bots import RoundOptimal, StayAt
from odds.flip7.rules.board import as_copies
from odds.flip7.rules.cards import IDS, READER, full_deck
from odds.flip7.rules.referee import Game, _RoundOver


class Scripted:
    """Hits so many times a round, and aims at the given seats in turn."""

    def __init__(self, hits=0, aims=()):
        self.hits_left, self.targets, self.offers, self.asked = hits, list(aims), [], 0

    def hits(self, board, seat):
        self.asked += 1
        self.hits_left -= 1
        return self.hits_left >= 0

    def aims(self, board, seat, card, targets):
        self.offers.append(targets)
        return self.targets.pop(0)


def cards(text):
    return [IDS.index(card) for card in READER.sequence(text, "cards")]


def stacked(top, *players, totals=(), only=False, discards="", **options):
    """A game whose first cards are `top`. With `only`, the draw pile holds nothing else."""
    game = Game(players, 0, recorded=True, **options)
    if only:
        game.board.pile = as_copies(READER.read(top, "top"))
        game.board.discards = as_copies(READER.read(discards, "discards"))
        game._order = cards(top)
    game.stack(cards(top))
    for seat, total in zip(game.board.seats, totals, strict=False):
        seat.total = total
    return game


def one_round(top, *players, **options):
    game = stacked(top, *players, **options)
    game.play_round()
    return game


def totals(game):
    return [seat.total for seat in game.board.seats]


def seen(game, kind):
    return [(event.seat, event.card) for event in game.events if event.kind == kind]


@pytest.mark.parametrize(
    ("top", "hits", "banked"),
    [
        ("11 5 12 x2 +4", 4, 60),
        ("0 1 2 3 4 5 x2 +10 12", 8, 79),
        ("x2", 0, 0),
        ("+8", 0, 8),
        ("12 SC 12", 2, 12),
        ("12 SC 12 12", 3, 0),
        ("5 SC F3 5 8 9", 2, 22),
        ("7 F3 SC 7 2", 1, 9),
        ("9 F3 freeze 4 9", 1, 0),
        ("3 F3 freeze freeze 6", 9, 9),
        ("1 2 3 4 5 6 F3 7", 6, 43),
        ("5 F3 SC 5 +4", 1, 9),
        ("5 F3 freeze 5", 9, 0),
        ("5 F3 freeze F3 8", 9, 13),
        ("5 F3 F3 freeze 8 1 F3 2", 9, 16),
        ("SC SC 4 4", 3, 4),
        ("freeze", 9, 0),
    ],
)
def test_a_round_alone_draws_just_these_cards(top, hits, banked):
    game = one_round(top, Scripted(hits))
    assert totals(game) == [banked]
    assert [card for _, card in seen(game, "draws")] == READER.sequence(top, "top")


def test_no_freeze_outlives_the_round():
    player = Scripted(1)
    game = stacked("3 F3 freeze freeze 6 10 11", player)
    game.play_round()
    player.hits_left = 1
    game.play_round()
    assert totals(game) == [9 + 21]


def test_a_flip_7_ends_the_round_for_all_and_the_others_bank():
    first, second = Scripted(9, [0]), Scripted(9)
    game = one_round("1 12 2 +2 3 +4 4 +6 5 +8 6 +10 F3 7", first, second)
    assert totals(game) == [43, 42]
    assert len(seen(game, "draws")) == 14


def test_the_deal_starts_at_the_dealers_left_and_moves_on():
    game = stacked("1 2 3 4 5 6", Scripted(), Scripted(), Scripted())
    game.play_round()
    game.play_round()
    assert [seat for seat, _ in seen(game, "draws")] == [0, 1, 2, 1, 2, 0]


def test_the_deal_skips_a_frozen_seat_and_an_empty_hand_must_hit():
    first = Scripted(0, [1])
    game = one_round("freeze 7 9", first, Scripted(), Scripted())
    assert seen(game, "draws") == [(0, "freeze"), (2, "7"), (0, "9")]
    assert totals(game) == [9, 0, 7]
    assert first.offers == [[0, 1, 2]]


def test_a_seat_that_flipped_three_before_its_deal_chooses_instead():
    game = one_round("F3 4 5 6 8", Scripted(0, [1]), Scripted())
    assert totals(game) == [8, 15]


def test_play_resumes_after_the_drawer_not_the_target():
    game = one_round("1 2 3 F3 4 5 6 7", Scripted(1, [2]), Scripted(1), Scripted())
    assert seen(game, "draws")[-1] == (1, "7")


def test_set_aside_actions_are_aimed_by_who_drew_them_and_resolve_in_order():
    second = Scripted(0, [2, 2])
    game = one_round("1 2 3 F3 freeze F3 9", Scripted(1, [1]), second, Scripted(9))
    assert second.offers == [[0, 1, 2], [0, 1, 2]]
    assert totals(game) == [1, 11, 3]


def test_a_spare_second_chance_goes_to_an_active_seat_without_one():
    first = Scripted(1, [3])
    game = one_round("SC SC 5 6 SC 6", first, Scripted(), Scripted(), Scripted(1))
    assert first.offers == [[2, 3]]
    assert seen(game, "is_saved") == [(3, "6")]


def test_only_the_discards_are_reshuffled_even_within_a_flip_three():
    game = one_round("5 F3 6", Scripted(1), only=True, discards="2 +4")
    assert len(seen(game, "reshuffles")) == 1
    assert totals(game) == [17]


def test_a_spent_second_chance_joins_the_reshuffle_and_a_second_one_ends_the_round():
    class Watcher(Scripted):
        def hits(self, board, seat):
            self.discards = bytes(board.discards) if not any(board.pile) else None
            views.append(self.discards)
            return True

    views = []
    game = one_round("SC 5 5", Watcher(), only=True)
    assert bytes(as_copies({"5": 1, "second_chance": 1})) in views
    assert len(seen(game, "reshuffles")) == 1


def test_the_round_ends_when_both_piles_are_empty():
    assert totals(one_round("4 9 5", Scripted(9), Scripted(9), only=True)) == [9, 9]


def test_discards_carry_over_between_rounds():
    game = one_round("4 9", Scripted(), Scripted())
    assert game.board.discards == as_copies({"4": 1, "9": 1})
    assert sum(game.board.pile) == 92


def test_after_a_tie_everyone_plays_on_and_anyone_can_win():
    players = Scripted(), Scripted(), Scripted()
    game = stacked("5 6 0 1 12 2 11 10", *players, totals=(200, 199, 180))
    game.play_round()
    assert (totals(game), game.winner()) == ([205, 205, 180], None)
    players[2].hits_left = 2
    assert (game.play(), totals(game)) == (2, [207, 206, 213])


def test_the_highest_total_wins_whoever_got_there_first():
    game = stacked("2 12", Scripted(), Scripted(), totals=(199, 190))
    assert game.play() == 1


def test_two_decks_double_twice_and_a_second_zero_busts():
    game = one_round("x2 0 x2 0 5", Scripted(2), Scripted(1), deck_count=2)
    assert totals(game) == [20, 0]


def test_an_illegal_target_is_refused():
    with pytest.raises(OddsError, match="seat 0 aimed freeze at 5"):
        one_round("freeze", Scripted(0, [5]), Scripted())


class Auditor:
    """Plays at random, and counts every card at every choice."""

    def __init__(self, seed):
        self.random, self.game = Random(seed), None

    def audit(self, board):
        places = [board.pile, board.discards, self.game.loose, *(s.hand for s in board.seats)]
        assert bytearray(map(sum, zip(*places, strict=True))) == as_copies(
            full_deck(board.deck_count)
        )
        assert Counter(self.game._order) == +Counter(dict(enumerate(board.pile)))
        assert all(max(seat.hand[:13]) <= 1 and seat.hand[-1] <= 1 for seat in board.seats)

    def hits(self, board, seat):
        self.audit(board)
        assert not any(seat.forced_draws or seat.freeze_pending for seat in board.seats)
        return self.random.random() < 0.8

    def aims(self, board, seat, card, targets):
        self.audit(board)
        return self.random.choice(targets)


@pytest.mark.parametrize(("players", "decks"), [(1, 1), (2, 1), (5, 1), (18, 1), (36, 1), (30, 2)])
def test_no_card_is_ever_lost_or_doubled(players, decks):
    for seed in range(60 // players + 2):
        auditor = Auditor(seed)
        auditor.game = game = Game([auditor] * players, seed, deck_count=decks)
        while game.winner() is None:
            game.play_round()
            auditor.audit(game.board)


def test_a_seed_fixes_the_game():
    records = []
    for seed in (1, 1, 2):
        game = Game([StayAt()] * 3, seed, recorded=True)
        game.play()
        records.append(game.events)
    assert records[0] == records[1] != records[2]


@pytest.mark.parametrize("seed", range(40))
def test_every_order_of_a_small_pile_adds_up_to_the_solvers_count(seed):
    """The solver never asks `draws.py`, so this holds the two together."""
    kinds = ["1", "2", "3", "8", "8", "12", "+4", "x2", "freeze", "flip3", "flip3", "sc", "sc"]
    random = Random(seed)
    hand, pile = " ".join("345678"[: seed % 7]), random.sample(kinds, 6)
    scores = Counter()
    for order in permutations(pile):
        game = stacked(" ".join(order), StayAt(1000), only=True)
        for card in cards(hand):
            game.board.seats[0].add(card)
        game._reshuffle = end_the_round  # So that no card's place is left to chance.
        game.play_round()
        scores[totals(game)[0]] += 1
    position = Position(hand, discards=pile, draw_pile=[], actions="self")  # After its reshuffle.
    report = verify({"stay_at": 1000}, position, include="fractions")
    assert report.distribution == Distribution.of_weights(scores)


def end_the_round(seat):
    raise _RoundOver


def test_one_player_fits_the_solvers_exact_distribution():
    from scipy.stats import chisquare

    class Remembering(RoundOptimal):
        def hits(self, board, seat):
            key = bytes(board.seats[seat].hand), bytes(board.pile)
            if key not in choices:
                choices[key] = super().hits(board, seat)
            return choices[key]

    choices, rounds, scores = {}, 5000, Counter()
    for seed in range(rounds):
        game = Game([Remembering()], seed)
        game.play_round()
        scores[min(totals(game)[0], 60)] += 1
    expected = Counter()
    for score, chance in analyze(
        Position(actions="self"), include="outcomes"
    ).outcomes.distribution.items():
        expected[min(score, 60)] += chance * rounds
    assert set(scores) <= set(expected)
    assert chisquare([scores[score] for score in expected], list(expected.values())).pvalue > 0.001
