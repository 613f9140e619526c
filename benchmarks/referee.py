"""The speed of the arena on one core, and of replays: `python -m benchmarks.referee`."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import StringIO
from typing import Any

from benchmarks.yardstick import Report, cpu_ms
from odds.flip7 import arena, game
from odds.play.checking import check_records
from odds.table.referee.codes import MOST_MOVES
from odds.vengeance import arena as vengeance

GAMES = 20_000
GAMES_A_SECOND = {"score_optimal": 200_000, "stay_at": 200_000, "one_step": 150_000}
CHECKED_GAMES, CHECKED_A_SECOND = 2000, 4000
MOST_GROWTH = 1.25  # In a replay's time for each move, when it has ten times the moves.


def stay_at_25(turn: Any) -> bool:
    return turn.points < 25


def time_games(
    report: Report, case: str, play: Any, lineup: list[Any], games: int, target: int | None = None
) -> None:
    with ThreadPoolExecutor(1) as one_core:
        spent = cpu_ms(partial(play, lineup, games=games, executor=one_core), repeats=7)
    case = f"{games:,} games, {case} ({1000 * games / spent:,.0f} a second)"
    report.time(case, spent, target and round(1000 * games / target, 1))


def endless_record(moves: int) -> dict[str, Any]:
    """One player busts again and again, so the game never ends."""
    return {"players": 1, "moves": ["12", "12", "shuffle"] * (moves // 3)}


def main() -> None:
    report = Report()
    for bot, target in GAMES_A_SECOND.items():
        for seats in (2, 4):
            time_games(report, f"{seats} `{bot}`", arena.play, [bot] * seats, GAMES, target)
    time_games(report, "4 by rules", arena.play, [{"stay_at": 25}] * 4, GAMES)
    rules = {"ties": "shared", "shuffle": "each_round", "after_bust": "aim", "bonus": 25}
    by_house_rules = partial(arena.play, rules=rules)
    time_games(report, "4 `one_step` by house rules", by_house_rules, ["one_step"] * 4, GAMES)
    time_games(report, "4 `one_step` in Vengeance", vengeance.play, ["one_step"] * 4, GAMES)
    for name, bot in (
        ("a function", stay_at_25),
        *((f"`{n}`", n) for n in ("round_optimal", "advisor")),
    ):
        time_games(report, f"{name} against `one_step`", arena.play, [bot, "one_step"], 100)

    for seats, target in ((4, 200), (18, 1000)):
        record = arena.replay(["one_step"] * seats, target=target).record
        case = f"Replay of {seats} players to {target:,}, {len(record['moves']):,} moves"
        report.time(case, cpu_ms(partial(game.replay, record), repeats=7))
    for form, spell in (("a list", list), ("one string", " ".join)):
        records = (endless_record(moves) for moves in (MOST_MOVES // 10, MOST_MOVES))
        spelled = (record | {"moves": spell(record["moves"])} for record in records)
        short, long = (cpu_ms(partial(game.replay, record), repeats=5) for record in spelled)
        report.time(f"Replay of {MOST_MOVES:,} moves, as {form}", long)
        growth = long / short / 10
        case = "Its time for each move, over that of a tenth of them"
        report.figure(case, f"{growth:.2f}", f"{MOST_GROWTH}", growth <= MOST_GROWTH)
    time_check(report)


def time_check(report: Report) -> None:
    records = (arena.replay(["one_step"] * 4, game=number).record for number in range(100))
    lines = (json.dumps(each | {"rounds": game.replay(each).rounds}) + "\n" for each in records)
    text = "".join(lines) * (CHECKED_GAMES // 100)
    spent = cpu_ms(lambda: check_records(StringIO(text)), repeats=5)
    target = 1000 * CHECKED_GAMES / CHECKED_A_SECOND
    report.time(f"Checking {CHECKED_GAMES:,} records of 4 players, as JSON Lines", spent, target)


if __name__ == "__main__":
    main()
