"""The games that have environments. Each is imported only when it is asked for."""

from pkgutil import resolve_name
from typing import NamedTuple

from odds.envs.encoding import Encoding
from odds.reading.inputs import one_of


class Listed(NamedTuple):
    id: str
    encoding: str
    vector_env: str | None = None  # Without one, Gymnasium steps single environments in turn.


_COMPILED = "odds.envs.table.vector:TableVectorEnv"
GAMES = {
    "flip7": Listed("Flip7-v0", "odds.envs.flip7:Flip7Encoding", _COMPILED),
    "vengeance": Listed("Vengeance-v0", "odds.envs.vengeance:VengeanceEncoding", _COMPILED),
    "fliptoons": Listed("FlipToons-v0", "odds.envs.fliptoons:FlipToonsEncoding"),
}


def encoding_type(game: object) -> type[Encoding]:
    found: type[Encoding] = resolve_name(GAMES[one_of(game, "game", list(GAMES))].encoding)
    return found
