"""The bots: the advisor, and two plain ones to measure it against."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from odds.fliptoons.game.evaluator import candidates_in
from odds.fliptoons.game.network.inputs import mean_fame
from odds.fliptoons.game.rating import rate_turns
from odds.fliptoons.game.sampler import Sample
from odds.fliptoons.rules.market import options
from odds.fliptoons.rules.turns import Line
from odds.fliptoons.rules.view import Bot, View

_GREEDY_SAMPLE = Sample(64)


def advisor(view: View) -> Line:
    """The turn that `advise_solo` or `advise_game` puts first."""
    candidates = candidates_in(view)
    if view.state.closed and candidates.forced:
        return candidates.forced
    return rate_turns(candidates)[0].line


def greedy(view: View) -> Line:
    """Of the turns that do not lose at once, the one with the best sampled mean next flip."""
    candidates = candidates_in(view)
    if forced := candidates.forced:
        return forced
    means = mean_fame(
        candidates.histograms([line.end for line in candidates.lines], _GREEDY_SAMPLE)
    )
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


# Each makes a bot from a seed.
PLAYERS: dict[str, Callable[[int], Bot]] = {
    "advisor": lambda seed: advisor,
    "greedy": lambda seed: greedy,
    "random": random_bot,
}
