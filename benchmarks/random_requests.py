"""Seeded random requests to every route, ordinary and odd. A new route needs a maker here."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import Any

from benchmarks.table_decisions import EDITIONS
from odds import zipdeck
from odds.flip7.rules.cards import full_deck as flip7_deck
from odds.fliptoons.arena.bots import random_bot
from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.rules.cards import CARDS, full_toon_deck, starter_deck
from odds.vengeance.rules.cards import full_deck as vengeance_deck
from service import registry
from service.problems import Problem
from service.questions.question import Asked

Body = dict[str, Any]
Maker = Callable[[Random], Body]

_DECKS = {"flip7": flip7_deck, "vengeance": vengeance_deck}
_MOST_REFUSALS = 200


def some(random: Random, *names: str) -> list[str]:
    return [name for name in names if random.random() < 0.2]


def dealt(random: Random, game: str, deck_count: int = 1) -> list[str]:
    cards = _DECKS[game](deck_count).elements()
    return random.sample(cards, len(cards))


def hand_from(deck: list[str], size: int) -> list[str]:
    """It takes no action card and no card twice."""
    held = dict.fromkeys(card for card in deck if card[-1].isdigit() and "lucky" not in card)
    hand = list(islice(held, size))
    for card in hand:
        deck.remove(card)
    return hand


def pile(random: Random, game: str) -> Body:
    deck_count = random.choice((1, 1, 1, 1, 2))
    deck = dealt(random, game, deck_count)
    hand = hand_from(deck, random.choice((0, 1, 2, 3, 3, 4, 4, 5, 6)))
    discards = deck[: random.choice((0, random.randrange(len(deck))))]
    return {"hand": hand, "discards": discards, "deck_count": deck_count}


def position(game: str, random: Random) -> Body:
    utility = {"utility": sorted(round(random.random(), 3) for _ in range(random.randint(2, 200)))}
    return pile(random, game) | {
        "actions": random.choice(("give_away", "give_away", "self")),
        "objective": random.choice(
            [*["expected_score"] * 3, {"reach": random.randint(10, 90)}, utility]
        ),
    }


def odds(game: str, random: Random) -> Body:
    return position(game, random) | {"include": some(random, "fractions", "outcomes", "next_card")}


def thresholds(game: str, random: Random) -> Body:
    return position(game, random) | {"chart": random.random() < 0.3}


def verify(game: str, random: Random) -> Body:
    rules = [{"if": {"holds": [random.randint(1, 12)]}, "then": "hit"} for _ in range(3)]
    strategies = ({"stay_at": random.randint(10, 50)}, {"rules": rules, "otherwise": "stay"})
    return position(game, random) | {"strategy": random.choice(strategies)}


def compare(random: Random) -> Body:
    names = ("tally", "optimal", "stay_at:22", "sum_at:22", "aggressive:0.3")
    body = {"strategies": random.sample(names, random.randint(2, 3))}
    return body | (real_piles(random) if random.random() < 0.3 else position("flip7", random))


def real_piles(random: Random) -> Body:
    return {"piles": random.choice((10, 20)), "players": random.randint(2, 8)}


def verify_flip7(random: Random) -> Body:
    if random.random() < 0.1:
        return {"strategy": "tally", **real_piles(random)}
    return verify("flip7", random)


def check_sample(random: Random) -> Body:
    scores = random.choices(range(60), k=random.choice((10, 1000, 20_000)))
    return verify("flip7", random) | {"scores": scores}


def review(random: Random) -> Body:
    rows = [pile(random, "flip7") for _ in range(random.choice((1, 3, 10, 40)))]
    return {"decisions": [row | {"decision": "hit", "deck_count": 2} for row in rows]}


def challenge(random: Random) -> Body:
    rounds, target = random.choice((5, random.randint(1, 50))), random.choice((200, 1000))
    moment = {"round": random.randint(1, rounds), "total": random.randrange(target)}
    return pile(random, "flip7") | moment | {"rounds": rounds, "target": target}


def record(game: str, random: Random) -> Body:
    lineup = ["one_step"] * random.choice((2, 3, 4, 6, 12))
    whole = EDITIONS[game].arena.replay(lineup, game=random.randrange(1000), seed=1).record
    return {"record": whole | {"moves": whole["moves"][: random.randint(1, len(whole["moves"]))]}}


def table(game: str, random: Random) -> Body:
    return record(game, random) | {"include": some(random, "round", "rollout")}


def targets(random: Random) -> Body:
    deck, seats = dealt(random, "vengeance", 2), random.choice((2, 3, 4, 8, 18))
    players = [{"hand": hand_from(deck, random.randint(1, 6))} for _ in range(seats)]
    card = random.choice(("steal", "swap", "discard"))
    return {"players": players, "action_card": card, "deck_count": 2}


def spelling(cards: list[str], random: Random) -> Body:
    return {"cards": ", ".join(random.choices(cards, k=random.choice((1, 5, 100))))}


def zip_cards(random: Random, count: int) -> list[str]:
    return random.sample(zipdeck.Deck().cards.elements(), count)


def zip_question(makers: dict[str, Maker], random: Random) -> Body:
    name = random.choice(list(makers))
    deck = {"shapes": random.randint(7, 12), "gold": random.randint(1, 20)}
    return {"question": name, **makers[name](random), **random.choice(({}, {}, {}, deck))}


def draws(random: Random, most_turns: int) -> Body:
    numbers = [card for card in zip_cards(random, 50) if card[0].isdigit()]
    seen = numbers[: 7 + random.choice((0, 10, 25))]
    turns = random.choice((1, 2, 3, random.randint(0, most_turns)))
    return {"hand": seen[:7], "seen": seen[7:], "hidden": random.randint(0, 18), "turns": turns}


def catch_hands(random: Random) -> Body:
    players = random.randint(2, 4)
    cards = [card for card in zip_cards(random, 50) if card[0].isdigit()]
    numbers = random.sample("1234567", random.randint(1, 7))
    pairs = [card for n in numbers for card in [each for each in cards if each[0] == n][:2]]
    cards = random.sample([*pairs, "gold"], len(pairs) + 1) + some(random, "activity", "activity")
    return {"hands": [cards[seat::players] for seat in range(players)]}


def hi_lo_row(random: Random) -> Body:
    return {"row": zip_cards(random, random.randint(1, 3)), "row_length": random.choice((5, 5, 12))}


def zip_players(random: Random) -> Body:
    return {"players": random.randint(2, 4)}


def toons(random: Random) -> list[str]:
    cards = full_toon_deck(random.choice(((1,), (2,), (1, 2)))).elements()
    return random.sample(cards, len(cards))


def toon_deck(random: Random, supply: list[str]) -> list[str]:
    """Mostly as in play: some starter cards and a few hired. Sometimes large, and all different."""
    if random.random() < 0.15:
        plain = random.random() < 0.5
        cards = [card for card in dict.fromkeys(supply) if not (plain and CARDS[card].place)]
        hired, starters = cards[: random.randint(8, 40)], []
    else:
        hired = supply[: random.choice((0, 1, 2, 3, 4, 5, 6, 8, 12))]
        starters = starter_deck(CARDS[supply[0]].season).elements()
        starters = random.sample(starters, random.randint(max(0, 6 - len(hired)), 6))
    for card in hired:
        supply.remove(card)
    return [*starters, *hired]


def toon_odds(random: Random) -> Body:
    return {"deck": toon_deck(random, toons(random)), "include": some(random, "worth")}


def toon_turn(random: Random, supply: list[str] | None = None) -> Body:
    supply = supply or toons(random)
    deck = toon_deck(random, supply)
    return {
        "deck": deck,
        "face_up": random.sample(deck, 6),
        "fame": random.choice((0, 2, 3, 4, 5, 7, 10, 15, 25)),
        "market": [supply.pop() for _ in range(min(5, len(supply)))],
        "actions_left": random.choice((1, 2, 2, 2, 3)),
    }


def toon_players(random: Random, supply: list[str]) -> list[Body]:
    seats = range(random.choice((1, 1, 2, 3, 7)))
    return [{"deck": toon_deck(random, supply)} for _ in seats if len(supply) > 20]


def toon_objective(random: Random, supply: list[str]) -> Body:
    win = {"win": {"opponents": toon_players(random, supply)}}
    return {"objective": random.choice(("mean", "mean", {"reach": 30}, win))}


def toon_market(random: Random) -> Body:
    supply = toons(random)
    return toon_turn(random, supply) | toon_objective(random, supply)


def toon_thresholds(random: Random) -> Body:
    supply = toons(random)
    return {"deck": toon_deck(random, supply)} | toon_objective(random, supply)


def final_flip(random: Random) -> Body:
    supply = toons(random)
    return {"players": [{"deck": toon_deck(random, supply)}, *toon_players(random, supply)]}


def toon_game(random: Random) -> Body:
    supply = toons(random)
    turn = toon_turn(random, supply)
    players = [{"deck": turn.pop("deck")}, *toon_players(random, supply)]
    return turn | {"players": players, "last_round": random.random() < 0.3}


def toon_solo(random: Random) -> Body:
    return toon_turn(random) | {
        "toons_left": random.randint(0, 15),
        "all_turns": random.random() < 0.2,
    }


def toon_record(random: Random) -> Body:
    players, seed = random.choice((1, 2, 3, 4, 8)), random.randrange(1000)
    game = SeededGame((1, 2), seed, players=players)
    game.play(*[random_bot(seed)] * players)
    moves = game.record["moves"]
    return {"record": game.record | {"moves": moves[: random.randint(1, len(moves))]}}


def toon_flip(random: Random) -> Body:
    deck = toon_deck(random, toons(random))
    return {"deck": deck, "cards": random.sample(deck, random.randint(0, 6))}


def toon_score(random: Random) -> Body:
    return {"order": random.sample([card.id for card in CARDS.values() if not card.place], 6)}


def nothing(_: Random) -> Body:
    return {}


_OF_BOTH_EDITIONS = {
    "odds": odds,
    "thresholds": thresholds,
    "verify": verify,
    "game": table,
    "replay": record,
    "game-review": record,
}
MAKERS: dict[str, Maker] = {
    **{
        f"/v1/{game}/{route}": partial(make, game)
        for game in _DECKS
        for route, make in _OF_BOTH_EDITIONS.items()
    },
    **{f"/v1/{game}/cards": nothing for game in (*_DECKS, "fliptoons", "zip-deck")},
    **{f"/v1/{game}/spelling": partial(spelling, list(_DECKS[game](1))) for game in _DECKS},
    "/v1/flip7/verify": verify_flip7,
    "/v1/flip7/compare": compare,
    "/v1/flip7/check-sample": check_sample,
    "/v1/flip7/review": review,
    "/v1/flip7/formulas": lambda random: pile(random, "flip7") | {"k": random.randint(1, 7)},
    "/v1/flip7/challenge": challenge,
    "/v1/vengeance/targets": targets,
    "/v1/zip-deck/hi-lo": partial(
        zip_question,
        {"hilo_call": hi_lo_row, "hilo_row": nothing, "hilo_hand": nothing, "hilo_match": nothing},
    ),
    "/v1/zip-deck/snap": partial(
        zip_question,
        {
            "snap_next": lambda random: {"pile": zip_cards(random, random.randint(1, 20))},
            "snap_first_pile": zip_players,
        },
    ),
    "/v1/zip-deck/rainbow": partial(
        zip_question, {"rainbow_finish": partial(draws, most_turns=100)}
    ),
    "/v1/zip-deck/rummy": partial(zip_question, {"rummy_discard": partial(draws, most_turns=8)}),
    "/v1/zip-deck/catch": partial(
        zip_question, {"catch_position": catch_hands, "catch_deal": zip_players}
    ),
    "/v1/fliptoons/odds": toon_odds,
    "/v1/fliptoons/score": toon_score,
    "/v1/fliptoons/thresholds": toon_thresholds,
    "/v1/fliptoons/market": toon_market,
    "/v1/fliptoons/final-flip": final_flip,
    "/v1/fliptoons/solo": toon_solo,
    "/v1/fliptoons/game": toon_game,
    "/v1/fliptoons/replay": toon_record,
    "/v1/fliptoons/game-review": toon_record,
    "/v1/fliptoons/flip": toon_flip,
    "/v1/fliptoons/turns": toon_turn,
    "/v1/fliptoons/spelling": partial(spelling, list(CARDS)),
}


def requests_to(path: str, seed: int = 0) -> Iterator[tuple[Body, Asked[Any, Any]]]:
    """Endless requests that the route accepts, each with what it reads them as."""
    if path not in MAKERS:
        raise LookupError(f"{path} has no maker of random requests in {__name__}")
    random, refusals = Random(f"{path} {seed}"), 0
    while True:
        body = MAKERS[path](random)
        try:
            asked = registry.questions()[path].read(body)
        except Problem:
            if (refusals := refusals + 1) > _MOST_REFUSALS:
                raise
        else:
            refusals = 0
            yield body, asked
