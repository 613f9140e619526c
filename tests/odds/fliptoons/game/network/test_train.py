import numpy as np
import pytest

from odds.fliptoons.game.network.fitting import Fitter
from odds.fliptoons.game.network.network import Network
from odds.fliptoons.game.network.train import TRAINERS, main
from odds.fliptoons.game.network.trainer import with_luck
from odds.fliptoons.game.race import forecast as race
from odds.fliptoons.game.solo import forecast as solo


@pytest.mark.parametrize("is_smooth", [False, True])
def test_the_fitter_learns_a_maximum(is_smooth):
    random, shapes = np.random.default_rng(1), ((2, 16), 16, (16, 8), 8, (8, 1), 1)
    fitter = Fitter(Network([random.normal(0, 0.3, shape) for shape in shapes], is_smooth))
    rows = random.uniform(-1, 1, (64, 2)).astype(np.float32)
    wanted = rows.max(axis=1, keepdims=True)
    for _ in range(600):
        fitter.step(rows, lambda outputs: (outputs - wanted) / len(rows), 0.01, 0)
    assert fitter.network.outputs(rows) == pytest.approx(wanted, abs=0.1)


@pytest.mark.parametrize("name", TRAINERS)
def test_fitting_a_few_games_lowers_the_error_on_them(name):
    trainer = TRAINERS[name]()
    trainer.play(range(3))
    errors = [trainer.fit() for _ in range(10)]
    assert errors[-1] < 0.9 * errors[0]


@pytest.mark.parametrize(("name", "forecast"), [("solo", solo), ("race", race)])
def test_the_command_writes_a_network_shaped_like_the_shipped_one(name, forecast, tmp_path):
    main([name, "--games", "1", "--file", str(tmp_path / "forecast.json")])
    made = Network.load(tmp_path / "forecast.json", forecast.FIRST_CARD)
    shapes = [[layer.shape for layer in each.layers] for each in (made, forecast.fitted())]
    assert shapes[0] == shapes[1]


def test_the_last_fit_raises_a_forecast_that_is_too_low():
    *others, biases = solo.fitted().layers
    low, trainer = Network([*others, biases - 0.5]), TRAINERS["solo"]()
    trainer.fitter = Fitter(with_luck(low))
    trainer.calibrate(range(40))
    rows = trainer.batches[-1].row
    before, after = (
        np.abs(each.outputs(rows) - solo.fitted().outputs(rows)).mean()
        for each in (low, trainer.network)
    )
    assert after < 0.8 * before
