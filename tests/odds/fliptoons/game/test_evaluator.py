import numpy as np
import pytest

from odds.fliptoons.arena.bots import greedy
from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.game.evaluator import candidates_in, chances_before_flip
from odds.fliptoons.game.rating import rate_turns
from odds.intervals import sample_mean


@pytest.mark.parametrize("season", [1, 2])
def test_a_solo_turn_is_worth_the_mean_of_the_rounds_that_follow_it(season):
    game = SeededGame((season,), 3, difficulty="hard")
    for _ in range(4):
        game.play_round(greedy)
    stated, starts = [], []

    def forked(view):
        best = rate_turns(candidates_in(view))[0]
        stated.append(best.wins[0])
        for seed in range(150):
            fork = game.fork(seed)
            fork.play_line(best.line)
            fork.play_round(greedy)
            starts.append(chances_before_flip(fork.view(0), 256, seed)[0])
        return best.line

    game.play_round(forked)
    mean = sample_mean(np.array(starts))
    assert 0.1 < mean.low < stated[0] < mean.high < mean.low + 0.06


def test_a_round_starts_with_every_seats_chance():
    easy, hard = (SeededGame((1,), 1, difficulty=level).view(0) for level in ("easy", "hard"))
    assert 1 > chances_before_flip(easy)[0] > chances_before_flip(hard)[0] > 0.3
    chances = chances_before_flip(SeededGame((1,), 1, players=3).view(0))
    assert chances == pytest.approx([1 / 3] * 3, abs=0.08)
    assert chances.sum() == pytest.approx(1)
