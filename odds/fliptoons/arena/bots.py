"""The bots that play solo games: the advisor, and two plain ones to measure it against."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from odds.fliptoons.game.solo.advisor import SCREENING_TRIALS, Candidates, advisor
from odds.fliptoons.game.solo.forecast import mean_fame
from odds.fliptoons.rules.market import options
from odds.fliptoons.rules.referee import Bot, View
from odds.fliptoons.rules.turns import Line


def greedy(view: View) -> Line:
    """Of the turns that do not lose at once, the one with the best sampled mean next flip."""
    candidates = Candidates(view)
    if forced := candidates.forced:
        return forced
    means = mean_fame(candidates.sampled(candidates.lines, SCREENING_TRIALS))
    return candidates.lines[int(means.argmax())]


def random_bot(seed: int) -> Bot:
    """A bot that takes each legal next step, stopping included, with the same chance."""
    random = Random(f"player {seed}")

    def play(view: View) -> Line:
        rules, line = replace(view.rules, most_redraws=view.toons_left), Line((), view.state)
        while not line.pause and (following := options(line.end, rules)):
            line = line.then(*random.choice(following))
        return line

    return play


# Each makes a bot from the game's seed.
PLAYERS: dict[str, Callable[[int], Bot]] = {
    "advisor": lambda seed: advisor,
    "greedy": lambda seed: greedy,
    "random": random_bot,
}
