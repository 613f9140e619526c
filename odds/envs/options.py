"""Reads what every environment is given, when it is made and when it is reset."""

from copy import copy
from dataclasses import dataclass
from typing import Any

from gymnasium.error import ResetNeeded

from odds.envs.encoding import Encoding
from odds.envs.games import encoding_type
from odds.errors import OddsError, quoted, within
from odds.reading.inputs import one_of, read_list, read_object, switch, whole_number
from odds.stopping.program import Program

# A game is cut off before its next card. Each card brings under ten moves, so its record fits.
MOST_CARDS = 10_000
RENDERING: dict[str, Any] = {"render_modes": ["ansi", "human"], "render_fps": 1}
_LARGEST_SEED = 2**128 - 1
# Stable-Baselines3 asks every environment for this mode, so it is refused only if it is used.
_PICTURES = "rgb_array"
_SHARED = ("reward", "costs", "strict", "render_mode")


class NotInPlay(OddsError, ResetNeeded):
    """An environment was used with no game in play."""

    def __init__(self, field: str = "", detail: str = "no game is in play; call reset") -> None:
        super().__init__(field, detail)


@dataclass(frozen=True)
class Options:
    encoding: Encoding
    rewards_points: bool
    has_costs: bool
    is_strict: bool
    render_mode: str | None

    def render(self, text: str) -> str | None:
        if self.render_mode == _PICTURES:
            raise OddsError("render_mode", f"{_PICTURES} cannot be drawn; use ansi or human")
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None


def read_options(game: object, players: object, given: dict[str, Any]) -> Options:
    kind = encoding_type(game)
    settings = dict(read_object(given, _SHARED + kind.settings, required=0))
    reward = one_of(settings.pop("reward", "win"), "reward", ("win", "points"))
    has_costs = switch(settings.pop("costs", False), "costs")
    is_strict = switch(settings.pop("strict", True), "strict")
    if (mode := settings.pop("render_mode", None)) not in (None, _PICTURES):
        mode = one_of(mode, "render_mode", RENDERING["render_modes"])
    encoding = kind(whole_number(players, "players", 1, kind.most_players), settings)
    return Options(encoding, reward == "points", has_costs, is_strict, mode)


class Opponents:
    """The learner's opponents, from its left, and the options of their table."""

    def __init__(self, game: object, opponents: object, given: dict[str, Any]) -> None:
        kind = encoding_type(game)
        if "players" in given:
            example = f'opponents=["{kind.default_bot}"]'
            raise OddsError("players", f"follows from the opponents, as in {example}")
        opponents = [kind.default_bot] if opponents is None else opponents
        listed = read_list(opponents, "opponents", "players", most=kind.most_players - 1)
        self.options = read_options(game, 1 + len(listed), given)
        # As in the arena, no seat shares its program's process.
        listed = [copy(each) if isinstance(each, Program) else each for each in listed]
        self._programs = [each for each in listed if isinstance(each, Program)]
        self.players = []
        for place, player in enumerate(listed):
            with within(f"opponents.{place}"):
                self.players.append(self.options.encoding.read_player(player))

    def close(self) -> None:
        for program in self._programs:
            program.close()


def read_seed(seed: object, field: str = "seed") -> int | None:
    return None if seed is None else whole_number(seed, field, 0, _LARGEST_SEED)


def check_no_options(options: object) -> None:
    if options:
        raise OddsError("options", f"reset takes none, not {quoted(options)}; give them to make")
