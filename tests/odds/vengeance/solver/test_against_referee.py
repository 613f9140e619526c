"""The solver never asks the referee, so this plays small piles in every order to compare them."""

from fractions import Fraction
from random import Random

import numpy as np
import pytest

from odds.table.referee import codes
from odds.table.referee.referee import Referee, legal_moves
from odds.vengeance import Position, analyze
from odds.vengeance.game import Player, Table
from odds.vengeance.game.edition import EDITION
from odds.vengeance.rules.cards import IDS, READER

CARDS = "1 2 2 3 7 13 zero unlucky_7 lucky_13 -4 div_2 swap steal"
ACTIONS = "flip_four flip_four just_one_more just_one_more discard discard"


def best_score(referee, known):
    """Over every order of the cards, with the best choices."""
    game, before, worths = referee.game, referee.state.copy(), {}
    if game["rounds"]:
        return Fraction(int(game["seats"][0]["total"]))
    waiting = game["waiting"][: game["waiting_count"]]
    places = (game[name] for name in ("pile", "owed", "set_aside", "reshuffled"))
    moment = tuple(each.tobytes() for each in (*places, waiting, game["seats"][:1]))
    if moment in known:
        return known[moment]
    for move in {*legal_moves(referee.state)} - {codes.SHUFFLE}:
        referee.follow(np.array([move]))
        worths[move] = best_score(referee, known)
        referee.state[:] = before
    choices = [worth for move, worth in worths.items() if move >= codes.KINDS]
    if referee.awaits in (codes.CARD, codes.CHOICE):
        pile = (game["pile"] if game["pile_size"] else game["discards"]).tolist()
        choices.append(sum(n * worths[card] for card, n in enumerate(pile) if n) / sum(pile))
    return known.setdefault(moment, max(choices))


def alone(seed, drawn):
    """The referee once a player has `drawn` these cards, and that moment as a position."""
    random, drawn = Random(seed), READER.sequence(drawn, "drawn")
    rest = (READER.read(f"{CARDS} {ACTIONS}", "rest") - READER.read(drawn, "drawn")).elements()
    rest, split, brutal = random.sample(rest, 4), random.randint(0, 3), seed % 3 == 0
    piles = {"draw_pile": [*drawn, *rest[:split]], "discards": rest[split:]}
    referee = Referee(EDITION, Table([Player("12")], **piles, brutal=brutal))
    assert referee.follow(np.array([*map(IDS.index, drawn)], np.int64)) == len(drawn)
    game, me = referee.game, referee.player(0)
    waiting = game["waiting"][: game["waiting_count"]][["card", "target"]].tolist()
    return referee, Position(
        me.hand + EDITION.cards(np.bincount(np.array([c for c, to in waiting if to == 0], int))),
        draw_pile=EDITION.cards(game["pile"]),
        discards=EDITION.cards(game["discards"]),
        set_aside=[IDS[card] for card, target in waiting if target == codes.NONE],
        forced_draws=me.forced_draws,
        stay_pending=me.stay_pending,
        actions="self",
        brutal=brutal,
    )


@pytest.mark.parametrize(
    "drawn",
    [
        "4",
        "flip_four",
        "flip_four 4 5 zero",
        "flip_four steal discard -2",
        "flip_four 4 5 just_one_more -10",
        "flip_four 4 -2 flip_four",
        "flip_four 4 5 zero flip_four 8 9 swap",
        "flip_four 4 5 just_one_more flip_four",
        "just_one_more",
        "just_one_more flip_four 4 -2",
    ],
)
def test_best_play_is_worth_the_same(drawn):
    for seed in range(6):
        referee, position = alone(seed, drawn)
        solved = analyze(position, include="fractions", exact=True)
        assert solved.best == best_score(referee, {}), position
