"""Playing on."""

from odds.checkpoints import at_checkpoints
from odds.flip7 import game
from odds.table.winning import rollouts


def test_trials_that_pause_after_every_move_end_the_same(monkeypatch):
    def advice(moves_at_once):
        monkeypatch.setattr(rollouts, "_MOVES_AT_ONCE", moves_at_once)
        players = [game.Player(hand=[5, 9], total=150), game.Player(hand=[12], total=160)]
        reached = []
        with at_checkpoints(lambda _: reached.append(1)):
            answer = game.advise(game.Table(players), include=["round", "rollout"])
        return answer, len(reached)

    monkeypatch.setattr(rollouts, "_MOST_TRIALS", 30)
    (whole, few), (in_parts, many) = advice(10**9), advice(0)
    assert in_parts == whole
    assert many > few + 300
