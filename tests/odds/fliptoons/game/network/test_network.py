from odds.fliptoons.game.network.network import Network
from odds.fliptoons.game.solo import forecast


def test_what_the_training_writes_is_read_back(tmp_path):
    fitted = forecast.fitted()
    fitted.save(tmp_path / "forecast.json")
    read = Network.load(tmp_path / "forecast.json", forecast.FIRST_CARD)
    assert [layer.tolist() for layer in read.layers] == [layer.tolist() for layer in fitted.layers]
