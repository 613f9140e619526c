"""Two plain players, to measure the advisor against."""

from dataclasses import replace
from random import Random

from odds.fliptoons.market.moves import options
from odds.fliptoons.market.turns import Line
from odds.fliptoons.solo.advisor import SCREENING_TRIALS, Survey
from odds.fliptoons.solo.forecast import mean_fames
from odds.fliptoons.solo.game import Player, View


def greedy(view: View) -> Line:
    """Of the turns that do not lose at once, the one with the best sampled mean next flip."""
    survey = Survey(view)
    if len(survey.lines) <= 1:
        return (survey.lines or survey.all_lines)[0]
    return survey.lines[int(mean_fames(survey.sampled(survey.lines, SCREENING_TRIALS)).argmax())]


def random_player(seed: int) -> Player:
    """A player who takes each legal next step, stopping included, with the same chance."""
    random = Random(f"player {seed}")

    def play(view: View) -> Line:
        rules, line = replace(view.rules, most_redraws=view.toons_left), Line((), view.stage)
        while not line.pause and (following := options(line.end, rules)):
            line = line.then(*random.choice(following))
        return line

    return play
