from odds.fliptoons.game.solo import forecast


def test_what_the_training_writes_is_read_back(tmp_path, monkeypatch):
    fitted, file = forecast.fitted_forecast(), tmp_path / "forecast.json"
    file.write_text(fitted.as_json())
    monkeypatch.setattr(forecast, "WEIGHTS_FILE", file)
    read = forecast.fitted_forecast.__wrapped__()
    assert [layer.tolist() for layer in read.layers] == [layer.tolist() for layer in fitted.layers]
