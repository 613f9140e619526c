"""Requests at the limits of each route. Some are refused, which can take time too."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from pathlib import Path

from benchmarks.random_requests import Body
from benchmarks.table_decisions import EDITIONS
from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.rules.cards import CARDS
from odds.fliptoons.rules.turns import Line

LARGE_SWAP = Path(__file__).parents[1] / "tests/service/runtime/review-of-a-large-swap.json"

_EXTREME = {"utility": [-1e15, *(score + 1 / (score + 3) for score in range(1, 1000))]}
_RULES = {
    "rules": [
        {"if": {"holds": list(held)}, "then": "hit"} for held in combinations(range(1, 12), 3)
    ],
    "otherwise": "stay",
}
_POSITIONS = [
    {"actions": "self"},
    {"actions": "self", "objective": _EXTREME},
    {"deck_count": 2, "objective": _EXTREME},
    {"deck_count": 2, "actions": "self"},
    {"deck_count": 2, "actions": "self", "hand": [12, 11, 10]},
]
_PILES = [{"piles": 1000, "players": 18}, {"piles": 100, "players": 2, "actions": "self"}]
_ZIP_DECKS = [{}, {"shapes": 12, "gold": 50, "activity": 50}, {"shapes": 12, "gold": 1}]
_ZIP_HAND = "2-star 2-heart 3-circle 4-star 5-star 6-heart 7-square"
_ZIP_QUESTIONS = {
    "hi-lo": [
        {"question": name, "row_length": length}
        for name in ("hilo_row", "hilo_hand", "hilo_match")
        for length in (7, 12, 26)
    ],
    "snap": [
        {"question": "snap_first_pile", "players": 4, "match": m} for m in ("number", "shape")
    ],
    "rainbow": [{"question": "rainbow_finish", "hand": _ZIP_HAND, "hidden": 30, "turns": 100}],
    "rummy": [{"question": "rummy_discard", "hand": _ZIP_HAND, "turns": n} for n in (4, 5, 100)],
    "catch": [{"question": "catch_deal", "players": players} for players in (2, 4)],
}


def _one_hand(game: str) -> Iterator[tuple[str, Body]]:
    for position in _POSITIONS:
        for include in ([], ["fractions"]):
            yield "odds", position | {"include": [*include, "outcomes", "next_card"]}
            yield (
                "verify",
                position | {"strategy": _RULES, "include": include, "most_mistakes": 100},
            )
        yield "thresholds", position | {"chart": True}
        if game == "flip7":
            strategies = ["tally", "optimal", "aggressive:0.3", "stay_at:22"]
            yield "compare", position | {"strategies": strategies, "most_hands": 100}
            yield "check-sample", position | {"strategy": "tally", "scores": [20] * 190_000}


def _whole_games(game: str) -> Iterator[tuple[str, Body]]:
    for seats in (2, 18):
        record = EDITIONS[game].arena.replay(["one_step"] * seats, game=1, seed=1).record
        yield "replay", {"record": record}
        yield "game-review", {"record": record}
    for seats, total in ((2, 0), (2, 990), (36, 0), (36, 990)):
        players = [{"hand": [6 + seat % 7], "total": total} for seat in range(seats)]
        table = {"players": players, "deck_count": 2, "target": 1000}
        yield "game", table | {"include": ["round", "rollout"]}
    yield "replay", {"record": {"game": game, "players": 2, "moves": "stay " * 100_000}}


def _flip7() -> Iterator[tuple[str, Body]]:
    for piles in _PILES:
        yield "verify", piles | {"strategy": "tally"}
        yield "compare", piles | {"strategies": ["tally", "stay_at:22"]}
    record = EDITIONS["flip7"].arena.replay(["one_step"] * 4, game=1, seed=1).record
    yield "verify", {"strategy": "tally", "records": [record] * 300}
    hands = [list(hand) for size in (4, 5, 6) for hand in combinations(range(1, 13), size)]
    yield "review", {"decisions": [{"hand": hand, "decision": "hit"} for hand in hands[:2000]]}
    yield "review", {"decisions": "hand,decision\n" + "3 7 10,hit\n" * 2000, "objective": _EXTREME}
    yield "formulas", {"k": 7, "deck_count": 2}
    for deck_count in (1, 2):
        yield "challenge", {"rounds": 50, "target": 1000, "deck_count": deck_count}
    yield "challenge", {"rounds": 1, "target": 60, "include": ["fractions"]}


def _vengeance() -> Iterator[tuple[str, Body]]:
    record = json.loads(LARGE_SWAP.read_text())["record"]
    corrections = [{"seat": 1, "total": total % 900} for total in range(1000)]
    yield "game", {"record": record, "include": ["round", "rollout"]}
    for moves in (record["moves"], corrections):
        yield "game-review", {"record": record | {"moves": moves}}
    yield "replay", {"record": record | {"moves": corrections}}
    players = [{"hand": player["hand"]} for player in record["start"]["players"][::2]]
    yield "targets", {"players": players, "action_card": "swap", "deck_count": 2}


def _fliptoons() -> Iterator[tuple[str, Body]]:
    for cards in (
        [card.id for card in CARDS.values() if not card.place],
        [card.id for card in CARDS.values() if card.season == 1],
        [card.id for card in CARDS.values() if card.season == 2],
    ):
        for deck in (cards[-12:], cards[-36:]):
            rivals = [{"deck": ["starter", card]} for card in cards[8:15]]
            market = [card for card in CARDS if card not in deck][-5:]
            turn = {"face_up": deck[:6], "fame": 30, "market": market}
            yield "odds", {"deck": deck, "include": ["worth"]}
            yield "thresholds", {"deck": deck, "objective": {"win": {"opponents": rivals}}}
            yield "final-flip", {"players": [{"deck": deck}, *rivals]}
            yield "turns", turn | {"deck": deck, "fame": 500, "actions_left": 4}
            yield "market", turn | {"deck": deck, "actions_left": 3}
            solo = [card for card in deck if card not in ("pig", "platypus", "axolotl")]
            yield "solo", turn | {"deck": solo, "face_up": solo[:6], "toons_left": 2}
            yield "game", turn | {"players": [{"deck": deck}, *rivals], "last_round": True}
            me = {
                "deck": deck,
                "grid": " ".join([*deck[:3], "/", *deck[3:6]]),
                "fame": 29,
                "actions_left": 3,
            }
            start = {"phase": "market", "market": market, "players": [me, *rivals]}
            moves = [{"to_spend": 29 - number % 9} for number in range(100)]
            yield "game-review", {"record": {"players": 8, "start": start, "moves": moves}}
    endless = SeededGame((1, 2), 0, players=8)
    endless.play(*[lambda view: Line((), view.state)] * 8)
    yield "game-review", {"record": endless.record}


def _zip_deck() -> Iterator[tuple[str, Body]]:
    for route, questions in _ZIP_QUESTIONS.items():
        yield from ((route, question | deck) for question in questions for deck in _ZIP_DECKS)


@cache
def worst_cases() -> list[tuple[str, Body]]:
    """Each with its route's path."""
    by_game = {
        "flip7": [*_one_hand("flip7"), *_whole_games("flip7"), *_flip7()],
        "vengeance": [*_one_hand("vengeance"), *_whole_games("vengeance"), *_vengeance()],
        "fliptoons": _fliptoons(),
        "zip-deck": _zip_deck(),
    }
    return [(f"/v1/{game}/{route}", body) for game in by_game for route, body in by_game[game]]
