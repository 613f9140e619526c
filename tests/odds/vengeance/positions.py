"""Positions that are small enough for the reference, and what else the tests share."""

from collections import Counter
from itertools import count
from random import Random

from odds import OddsError
from odds.vengeance import Position
from odds.vengeance.rules.cards import ACTIONS, NUMBER_VALUES, full_deck
from tests.reference.house_rules import random_rules

MIDDLING = Position("2 9", draw_pile="1 3 4 9 9 9 11 11 12 12 13 lucky_13 unlucky_7 -4 swap steal")


def stay_if(**conditions):
    return {"rules": [{"if": conditions, "then": "stay"}], "otherwise": "hit"}


def small_position(seed, *, most_cards=5, **fixed):
    """Rich in special numbers, modifiers and actions, and often reshuffled."""
    for attempt in count():
        try:
            position = _attempt(Random(f"{seed} {attempt}"), most_cards, fixed)
        except OddsError:
            continue
        if position.can_hit:
            return position


def _attempt(random, most_cards, fixed):
    deck_count = random.choice([1, 1, 2])
    deck = full_deck(deck_count)
    cards = [card for card in deck for _ in range(min(deck[card], 2))]
    random.shuffle(cards)
    if random.random() < 0.5:
        cards.remove("unlucky_7")
        cards.insert(random.randint(5, 12), "unlucky_7")
    split = 8 + random.randint(0, most_cards)
    forced_draws = random.choice([0, 0, 0, 0, 1, 2, 3, 4])
    waiting = [card for card in cards[20:24] if card not in NUMBER_VALUES and forced_draws]
    fields = {
        "hand": [card for card in cards[: random.randint(0, 8)] if card not in ACTIONS],
        "draw_pile": cards[8:split],
        "discards": cards[split : 8 + most_cards] if random.random() < 0.7 else [],
        "deck_count": deck_count,
        "actions": random.choice(["self", "self", "give_away"]),
        "forced_draws": forced_draws,
        "set_aside": waiting[: 4 - forced_draws],
        "stay_pending": bool(forced_draws) and random.random() < 0.2,
        "brutal": random.random() < 0.3,
        "objective": random.choice(
            [
                "expected_score",
                {"reach": random.randint(1, 40)},
                {"utility": [random.randint(-9, 30) / 10 for _ in range(50)], "from": -5},
            ]
        ),
    }
    fields["table"] = random.choice([[], ["flip_four"], ["just_one_more"]]) if forced_draws else []
    fields["rules"] = random.choice([None, random_rules(random, Counter(cards[24:]))])
    return Position(**fields | fixed)


def summary(results):
    """The reference's results as (bust, Flip 7, distribution)."""
    scores = {}
    for (_, points), chance in results.items():
        scores[points] = scores.get(points, 0) + chance
    bust, flip7 = (
        sum(chance for (ending, _), chance in results.items() if ending == how)
        for how in ("bust", "flip7")
    )
    return bust, flip7, scores
