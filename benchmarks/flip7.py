"""Flip 7 round solves against their targets: `python -m benchmarks.flip7`."""

import socket
import statistics
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from urllib.request import urlopen

from benchmarks.yardstick import Report, cpu_ms
from odds.flip7 import Position, analyze, arena
from odds.flip7.game.edition import EDITION
from odds.flip7.seats import position_at
from odds.flip7.warm_up import warm_up
from odds.table.records.replay import states_along
from odds.table.referee.codes import CHOICE
from tests.reference import flip7 as reference

GAME_POSITIONS = 3000

FRESH_PROCESS = """
import os, re, time
os.environ["NUMBA_NUM_THREADS"] = "1"
from odds.flip7 import Position, analyze
analyze(Position("1 2 3 4 5 6"))
start = time.process_time()
analyze(Position(actions="self"))
print(1000 * (time.process_time() - start))
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def game_positions() -> list[Position]:
    """Those in which four bots must choose, as they play for the best expected score."""
    positions: list[Position] = []
    seed = 0
    while len(positions) < GAME_POSITIONS:
        record = arena.replay(["round_optimal"] * 4, seed=(seed := seed + 1)).record
        states = states_along(EDITION, record)[0]
        positions += [position_at(state[0]) for state in states if state["awaits"][0] == CHOICE]
    return positions[:GAME_POSITIONS]


def solve_ms(position: Position, *include: str, repeats: int = 7) -> float:
    return cpu_ms(partial(analyze, position, include=include), repeats)


def first_answer_ms() -> float:
    """From starting `flip-odds serve` to its first answer, by the clock on the wall."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "service.cli", "serve", "--port", str(port)]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while time.perf_counter() - start < 300 and server.poll() is None:
                with (
                    suppress(OSError),
                    urlopen(f"http://127.0.0.1:{port}/v1/flip7/odds?hand=3,7,10"),
                ):
                    return 1000 * (time.perf_counter() - start)
                time.sleep(0.02)
        finally:
            server.terminate()
    raise RuntimeError("the server did not answer")


def main() -> None:
    warm_up()
    positions = game_positions()
    report = Report()
    cases = {
        "`self`, three cards": (Position("3 7 10", actions="self"), 15),
        "`self`, no cards": (Position(actions="self"), 300),
        "`give_away`, no cards": (Position(), 15),
    }
    plain = {case: solve_ms(position) for case, (position, _) in cases.items()}
    for case, (_, target) in cases.items():
        report.time(case, plain[case], target)
    report.time("`self`, no cards, against the further aim", plain["`self`, no cards"], 100)
    cold_ms, peak_kb = map(
        float, subprocess.check_output([sys.executable, "-c", FRESH_PROCESS]).split()
    )
    report.time("`self`, no cards, on memory not used before", cold_ms, 300)
    peak = peak_kb * 1024 / 1e6
    report.figure(
        "`self`, no cards: the whole process's peak", f"{peak:.0f} MB", "250 MB", peak <= 250
    )

    times = [solve_ms(position, repeats=1) for position in positions]
    report.time(
        f"{len(times):,} positions from four-player games, median", statistics.median(times), 1
    )
    p99 = statistics.quantiles(times, n=100)[98]
    report.time("The same, p99", p99, 25)
    report.time("The same, p99, against the further aim", p99, 10)

    for extra, most in (("fractions", 8), ("outcomes", 3)):
        for case, (position, _) in cases.items():
            factor = solve_ms(position, extra, repeats=3) / plain[case]
            report.figure(
                f"{case}, with `{extra}`", f"{factor:.1f} × plain", f"{most} ×", factor <= most
            )

    extras = ("fractions", "outcomes", "next_card")
    report.time(
        "`self`, no cards, every extra", solve_ms(Position(actions="self"), *extras, repeats=2)
    )
    two_decks = Position("1 3 7 10", actions="self", deck_count=2)
    report.time("Two decks, `self`, four cards", solve_ms(two_decks, repeats=2))

    small = Position(
        "3 7 9 10 12", draw_pile="0 1 2 4 4 7 9 12 12 +4 x2 freeze flip3 sc", actions="self"
    )
    state = reference.start(small.hand.elements(), small.draw_pile.elements())
    report.time("A 14-card pile, in fractions", solve_ms(small, "fractions"))
    report.time(
        "The same, by the plain reference", cpu_ms(lambda: reference.Solver("self").value(state))
    )
    report.time("Start to first answer", min(first_answer_ms() for _ in range(3)), 3000)


if __name__ == "__main__":
    main()
