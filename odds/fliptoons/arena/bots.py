"""The bots: the advisor, and two plain ones to measure it against."""

from collections.abc import Callable
from dataclasses import replace
from math import inf
from random import Random

from odds.fliptoons.game.candidates import SCREENING_TRIALS, Candidates
from odds.fliptoons.game.network.inputs import mean_fame
from odds.fliptoons.game.race import advisor as race_advisor
from odds.fliptoons.game.race import forecast as race
from odds.fliptoons.game.race.candidates import RaceCandidates
from odds.fliptoons.game.solo import advisor as solo_advisor
from odds.fliptoons.game.solo import forecast as solo
from odds.fliptoons.rules.market import options
from odds.fliptoons.rules.turns import Line
from odds.fliptoons.rules.view import Bot, View


def candidates_in(view: View) -> Candidates:
    if view.rivals:
        return RaceCandidates(view, race.fitted(), most_turns=inf)
    return solo_advisor.SoloCandidates(view, solo.fitted(), most_turns=inf)


def advisor(view: View) -> Line:
    """The turn that `advise_solo` or `advise_game` puts first."""
    candidates = candidates_in(view)
    if view.state.closed and candidates.forced:
        return candidates.forced
    if view.rivals:
        rated, _ = race_advisor.rate_turns(candidates)
        return rated[0].line
    return solo_advisor.rate_turns(candidates)[0].line


def greedy(view: View) -> Line:
    """Of the turns that do not lose at once, the one with the best sampled mean next flip."""
    candidates = candidates_in(view)
    if forced := candidates.forced:
        return forced
    means = mean_fame(candidates.sampled([line.end for line in candidates.lines], SCREENING_TRIALS))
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
