"""How long FlipToons answers other than odds take, uncached, on one core.

    python -m benchmarks.fliptoons_market

The positions are those of seeded solo games. Win rates are in `benchmarks.fliptoons_arena`.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice
from typing import Any

import numpy as np

from benchmarks.yardstick import Report, cpu_ms
from odds import fliptoons
from odds.fliptoons.arena.bots import greedy
from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.rules.cards import starter_deck
from odds.fliptoons.rules.market import cards_of
from odds.fliptoons.rules.turns import Line
from odds.fliptoons.rules.view import View
from odds.fliptoons.warm_up import warm_up

DECK_SIZE = 10
POSITIONS = 40
TARGET_MS = 300
MEDIAN_MS = {1: TARGET_MS, 2: 218}


def positions(season: int) -> Iterator[fliptoons.MarketPosition]:
    """The first turn of each game that begins with a deck of `DECK_SIZE` cards."""
    views: list[View] = []

    def recorded(view: View) -> Line:
        views.append(view)
        return greedy(view)

    for seed in count():
        game = SeededGame((season,), seed)
        while not game.is_over:
            views.clear()
            game.play_round(recorded)
            if views and len(views[0].state.deck) == DECK_SIZE:
                yield position_of(views[0])
                break


def position_of(view: View) -> fliptoons.MarketPosition:
    """What a player would send to be advised on a simulated turn."""
    state, spots = view.state, dict.fromkeys(shown.spot for shown in view.state.grid if shown.spot)
    grid = [{**at._asdict(), "cards": [s.id for s in state.grid if s.spot == at]} for at in spots]
    return fliptoons.MarketPosition(
        cards_of(state.deck),
        grid=grid,
        fame=state.fame,
        market=state.market,
        actions_left=state.actions,
        pending=[card.id for card in state.due],
        context=fliptoons.Context(solo=True, dismissed=state.dismissed, toon_deck=view.toons),
    )


def measure(
    report: Report,
    case: str,
    questions: Sequence[Callable[[], Any]],
    target_ms: float | None = None,
    median_ms: float | None = None,
) -> None:
    answers: list[Any] = []

    def timed(ask: Callable[[], Any]) -> float:
        return cpu_ms(lambda: answers.append(ask()))

    times = [timed(ask) for ask in questions]
    report.time(f"{case}: median", float(np.median(times)), median_ms)
    report.time(f"{case}: 90th percentile", float(np.percentile(times, 90)), target_ms)
    report.time(f"{case}: slowest of {len(times)}", max(times), target_ms)
    counted = sum(answer.method.kind != "estimate" for answer in answers)
    report.figure(f"{case}: nothing estimated", f"{counted} of {len(answers)}")


def main() -> None:
    warm_up()
    report = Report()
    flip = fliptoons.Position(order="caterpillar sheep caterpillar dragonfly bee camel skunk snail")
    report.time("Scoring one flip", cpu_ms(partial(fliptoons.score, flip), repeats=5))
    for season in (1, 2):
        turns = list(islice(positions(season), POSITIONS))
        name = f"season {season}, {DECK_SIZE} cards"
        markets = [partial(fliptoons.advise_market, turn) for turn in turns]
        measure(report, f"Whole market turn, {name}", markets, TARGET_MS, MEDIAN_MS[season])
        measure(report, f"Solo advice, {name}", [partial(fliptoons.advise_solo, t) for t in turns])
        decks = [partial(fliptoons.thresholds, t.deck, context=t.context) for t in turns[:4]]
        measure(report, f"Thresholds, {name}", decks)
        pairs = ([fliptoons.Player(t.deck), fliptoons.Player(starter_deck(season))] for t in turns)
        finals = [partial(fliptoons.final_flip, fliptoons.Table(pair)) for pair in pairs]
        measure(report, f"Final Flip against a starter deck, {name}", finals)


if __name__ == "__main__":
    main()
