"""Tables that are the same game get the same chances, in both editions."""

import json
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

import pytest

from odds.flip7 import arena as flip7_arena
from odds.flip7 import game as flip7
from odds.vengeance import arena as vengeance_arena
from odds.vengeance import game as vengeance

VECTORS = Path(__file__).parents[3] / "vectors"
EDITIONS = {
    "flip7": (flip7, flip7_arena, {}),
    "vengeance": (vengeance, vengeance_arena, {}),
    "brutal": (vengeance, vengeance_arena, {"brutal": True}),
}
each_edition = pytest.mark.parametrize("edition", EDITIONS)


def tables(edition, seed, how_many=10):
    """From the middle of seeded games. Every other one has a card to aim."""
    game, arena, settings = EDITIONS[edition]
    random, found = Random(seed), []
    for number in count(1):
        seats = random.choice([2, 3, 4])
        record = arena.replay(
            ["one_step"] * seats, target=60, game=number, seed=seed, **settings
        ).record
        aims = [at for at, move in enumerate(record["moves"]) if move.startswith("@")]
        cut = random.choice(aims if aims and len(found) % 2 else range(len(record["moves"])))
        found.append(game.replay(record | {"moves": record["moves"][:cut]}).table)
        if len(found) == how_many:
            return found


def reseated(table, order, players=None):
    """`order` has the old number of each new seat. None is a seat that has left."""
    gone = type(table.players[0])(total=250, status="left")
    seats = {name: order.index(getattr(table, name)) for name in ("me", "turn", "dealer")}
    return replace(
        table, players=[gone if old is None else table.players[old] for old in order], **seats
    )


def figures(edition, table, order=None):
    """All that an answer says, by the old numbers of the seats."""
    answer = EDITIONS[edition][0].advise(table)
    order = order or range(len(table.players))
    wins = {old: each.win for old, each in zip(order, answer.players, strict=True)}
    assert wins.pop(None, 0) == 0
    targets = {(order[each.seat], each.card): (each.win, each.gain) for each in answer.targets}
    return answer.advice, answer.stay, answer.hit, answer.method.kind, wins, targets


@each_edition
def test_it_does_not_matter_which_seat_is_called_0(edition):
    for at, table in enumerate(tables(edition, seed=1)):
        seats = list(range(len(table.players)))
        first = 1 + at % (len(seats) - 1)
        order = seats[first:] + seats[:first]
        assert figures(edition, reseated(table, order), order) == figures(edition, table)


@each_edition
def test_seats_that_have_left_do_not_matter(edition):
    random = Random(2)
    for table in tables(edition, seed=2):
        order = list(range(len(table.players)))
        for _ in range(random.choice([1, 3])):
            order.insert(random.randrange(len(order) + 1), None)
        assert figures(edition, reseated(table, order), order) == figures(edition, table)


def with_totals(table, change):
    players = [replace(each, total=each.total + change) for each in table.players]
    return replace(table, players=players)


@each_edition
def test_it_does_not_matter_how_far_past_the_target_the_totals_are(edition):
    margin = 100 if edition == "brutal" else 0  # There a total can fall back.
    for table in tables(edition, seed=3, how_many=6):
        tied = [replace(each, total=200 + margin) for each in table.players[:2]]
        rest = [replace(each, total=170 + margin) for each in table.players[2:]]
        playoff = replace(table, players=tied + rest, target=200)
        assert figures(edition, with_totals(playoff, 30)) == figures(edition, playoff)


@each_edition
def test_only_the_distance_to_the_target_matters(edition):
    for table in tables(edition, seed=4, how_many=4):
        later = replace(with_totals(table, 140), target=200)
        assert figures(edition, later) == figures(edition, table)


@pytest.mark.parametrize("out", [{"status": "frozen", "score": 31}, {"status": "busted"}])
def test_in_flip_7_only_the_final_total_of_a_seat_that_is_out_matters(out):
    def table(rival):
        return flip7.Table([flip7.Player(100, "12 3"), rival, flip7.Player(90, "8")])

    rival = flip7.Player(130 - out.get("score", 0), **out)
    stayed = flip7.Player(118, status="stayed", score=12)
    assert figures("flip7", table(rival)) == figures("flip7", table(stayed))


def test_a_seat_that_has_left_does_not_change_the_advice():
    table = flip7.Table([flip7.Player(100, "12 11 3"), flip7.Player(120, "10 8")])
    order = [None, 0, 1]
    assert figures("flip7", reseated(table, order), order) == figures("flip7", table)


def test_a_swap_is_worth_the_same_from_any_seat():
    dealt, rotated = (
        vengeance.Table(**json.loads((VECTORS / f"swap-seats-{name}.json").read_bytes()))
        for name in ("as-dealt", "rotated")
    )
    assert figures("brutal", rotated, [1, 2, 3, 0]) == figures("brutal", dealt)


def test_a_swap_that_was_handed_on_is_worth_the_same_from_any_seat():
    hands = ["12 3", "12 9", "5 -4", "9 1"]

    def wins(first):
        players = [{"hand": hands[(first + seat) % 4]} for seat in range(4)]
        me, given = -first % 4, (2 - first) % 4
        start = {"players": players, "action_card": "swap", "me": me, "dealer": (3 - first) % 4}
        answer = vengeance.advise({"start": start, "moves": f"@{given}"})
        return [answer.players[(seat - first) % 4].win for seat in range(4)]

    assert wins(0) == wins(1) == wins(2) == wins(3)


@each_edition
def test_rollouts_do_not_depend_on_seat_numbers_either(edition):
    game, [table] = EDITIONS[edition][0], tables(edition, seed=5, how_many=1)
    order = [None, *range(1, len(table.players)), 0]
    plain, moved = (game.advise(each, include="round") for each in (table, reseated(table, order)))
    assert moved.round.players[-1].expected_score == plain.round.players[0].expected_score
