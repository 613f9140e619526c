"""Reads who is to play: a built-in name, a strategy as data, a function or a program."""

import shlex
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from odds.errors import OddsError, quoted, within
from odds.flip7.arena import bots
from odds.flip7.arena.advisor import Advisor
from odds.flip7.arena.user_bots import CodeBot, DataBot
from odds.flip7.rules.cards import MOST_PLAYERS
from odds.flip7.rules.referee import Agent
from odds.flip7.strategies.state import VOCABULARY
from odds.inputs import one_of, read_list, whole_number
from odds.stopping.program import Program
from odds.stopping.reading import read_strategy
from odds.stopping.strategy import Optimal

BUILT_IN: dict[str, Callable[..., Agent]] = {
    "advisor": Advisor,
    "round_optimal": bots.RoundOptimal,
    "stay_at": bots.StayAt,
    "one_step": bots.OneStep,
    "aggressive": bots.Aggressive,
    "probabilistic": bots.Probabilistic,
    "cautious": bots.Cautious,
    "tally": bots.Tally,
    "score_optimal": bots.ScoreOptimal,
}
_RISK_LIMITED = ("aggressive", "probabilistic", "cautious")


@dataclass(frozen=True, slots=True)
class Entrant:
    """A player, and the name under which it is reported."""

    name: str
    agent: Agent


def read_lineup(players: object) -> tuple[Entrant, ...]:
    """Read a list of players, or a mapping from the names to report to players."""
    names = iter(players) if isinstance(players, Mapping) else players
    listed = read_list(names, "players", "players", most=MOST_PLAYERS)
    if not listed:
        raise OddsError("players", "needs at least one player")
    lineup = []
    for index, item in enumerate(listed):
        with within(f"players.{index}"):
            if isinstance(players, Mapping):
                lineup.append(Entrant(str(item), read_player(players[item]).agent))
            else:
                lineup.append(read_player(item))
    return tuple(lineup)


def read_player(player: object) -> Entrant:
    """Read one player."""
    if isinstance(player, Entrant):
        return player
    if isinstance(player, str):
        return _read_name(player)
    if isinstance(player, Program):
        return Entrant(shlex.join(player.command), CodeBot(player))
    if isinstance(player, Agent):
        return Entrant(type(player).__name__, player)
    if callable(player):
        return Entrant(getattr(player, "__name__", type(player).__name__), CodeBot(player))
    strategy = read_strategy(player, VOCABULARY, field="")
    if isinstance(strategy, Optimal):
        return _read_name("round_optimal")
    return Entrant(type(strategy).__name__.lower(), DataBot(strategy))


def _read_name(text: str) -> Entrant:
    """Read `tally`, or a name with its limit: `stay_at:25`, `aggressive:0.3`."""
    given, has_limit, limit = text.replace("=", ":").partition(":")
    is_optimal = given.strip().casefold() == "optimal"  # As `verify` calls it.
    name = "round_optimal" if is_optimal else one_of(given, "", list(BUILT_IN))
    if not has_limit:
        return Entrant(name, BUILT_IN[name]())
    if name != "stay_at" and name not in _RISK_LIMITED:
        raise OddsError("", f"{name} has no limit to set")
    try:
        number = float(limit)
    except ValueError:
        raise OddsError("", f"the limit of {name} must be a number, not {quoted(limit)}") from None
    if name == "stay_at":
        number = whole_number(number, "", 0, 1000)
    elif not 0 <= number <= 1:
        raise OddsError("", f"the limit of {name} is a chance from 0 to 1, not {number:g}")
    return Entrant(f"{name}:{number:g}", BUILT_IN[name](number))
