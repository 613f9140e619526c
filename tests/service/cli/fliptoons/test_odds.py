import pytest
from click.testing import CliRunner

from service.cli import main


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["odds", "starter", "--include", "worth"], "Mean fame   5.167"),
        (["score", "snake", "bee", "--toon-order", "peacock"], "Fame: 8"),
        (["final-flip", "starter", "starter"], "50.00% (1/2)"),
        (["cards"], "hippopotamus"),
    ],
)
def test_commands(arguments, expected):
    result = CliRunner().invoke(main, ["fliptoons", *arguments])
    assert result.exit_code == 0, result.output
    assert expected in result.output
