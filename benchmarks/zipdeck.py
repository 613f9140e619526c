"""Zip Deck on the default deck, uncached: `python -m benchmarks.zipdeck`.

Each time is the library's, from the typed cards to the answer.
"""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from typing import Any

from benchmarks.yardstick import Report, cpu_ms
from odds import zipdeck
from odds.zipdeck.cards import number_of
from odds.zipdeck.catch.questions import ENDS
from odds.zipdeck.hilo import solver
from odds.zipdeck.warm_up import warm_up

IN_PLAY_MS, WHOLE_MS = 200, 2000
PLAYERS = (2, 3, 4)
POSITIONS = 12

Ask = Callable[[], Any]
DECK = zipdeck.Deck().cards.elements()
NUMBER_CARDS = [card for card in DECK if number_of(card)]


def measure(report: Report, case: str, asks: list[Ask], target_ms: float | None) -> None:
    """Report the slowest of `asks`, and how they were answered."""
    kinds = set()

    def answer(ask: Ask) -> None:
        solver.win_row.cache_clear()
        solver.win_hand.cache_clear()
        kinds.add(ask().answer().method.kind)

    times = [cpu_ms(partial(answer, ask), repeats=2) for ask in asks]
    spread = f"; slowest of {len(times)}, median {median(times):.3g} ms" if times[1:] else ""
    report.time(f"{case} ({' and '.join(sorted(kinds))}{spread})", max(times), target_ms)


def shuffles(cards: list[str]) -> list[list[str]]:
    return [Random(seed).sample(cards, len(cards)) for seed in range(POSITIONS)]


def in_play() -> Iterator[tuple[str, list[Ask]]]:
    deals = shuffles(NUMBER_CARDS)
    yield "Hi-Lo: the first call", [partial(zipdeck.HiLoCall, deal[:1]) for deal in deals]
    yield "Hi-Lo: a fresh row", [zipdeck.HiLoRow]
    yield "Snap: the next card", [partial(zipdeck.SnapNext, deal[:1]) for deal in deals]
    for players in PLAYERS:
        rainbow = partial(zipdeck.RainbowFinish, hidden=7 * (players - 1), turns=20)
        yield f"Rainbow: {players} players, 20 turns", [partial(rainbow, d[:7]) for d in deals]
    for players, turns in [(2, 1), (2, 2), (2, 3), (2, 4), (3, 4), (4, 4), (2, 5), (2, 10)]:
        rummy = partial(zipdeck.RummyDiscard, hidden=6 * (players - 1), turns=turns)
        asks: list[Ask] = [partial(rummy, deal[:7]) for deal in deals[: 3 if turns > 4 else None]]
        yield f"Rummy: {players} players, {turns} turn{'s' * (turns > 1)}", asks
    for players in PLAYERS:
        tables = [
            [deal[seat::players] for seat in range(players)]
            for deal in shuffles([*NUMBER_CARDS, "gold"])
        ]
        for end in ENDS:
            asks = [partial(zipdeck.CatchPosition, hands, end=end) for hands in tables]
            yield f"Catch: {players} hands as dealt, `{end}`", asks
    fullest = ["1 2 3 4 5 6 7"] * 3 + ["1 2 3 4 5 6 7 gold"]
    asks = [partial(zipdeck.CatchPosition, fullest, end=end) for end in ENDS]
    yield "Catch: 4 hands of all seven numbers", asks


def whole_games() -> Iterator[tuple[str, Ask]]:
    yield "Hi-Lo: a hand", zipdeck.HiLoHand
    yield "Hi-Lo: a match", zipdeck.HiLoMatch
    for players in PLAYERS:
        for match in ("number", "shape"):
            ask = partial(zipdeck.SnapFirstPile, players, match=match)
            yield f"Snap: the first pile, {players} players, by {match}", ask
    for players in PLAYERS:
        for end in ENDS:
            deal = partial(zipdeck.CatchDeal, players, end=end)
            yield f"Catch: the deal, {players} players, `{end}`", deal
    for players in PLAYERS:
        deal = partial(zipdeck.CatchDeal, players, deck=zipdeck.Deck(activity=7))
        yield f"Catch: the deal, {players} players, with Activities", deal


def main() -> None:
    warm_up()
    report = Report()
    for case, asks in in_play():
        measure(report, case, asks, IN_PLAY_MS)
    for case, ask in whole_games():
        measure(report, case, [ask], WHOLE_MS)


if __name__ == "__main__":
    main()
