"""Reads who is to play: a built-in name, a strategy as data, a function or a program."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from odds.errors import OddsError, within
from odds.reading.inputs import read_list
from odds.stopping.bots import is_code, name_of_code
from odds.stopping.features import Vocabulary
from odds.stopping.named import Named, read_name
from odds.stopping.reading import read_strategy
from odds.stopping.strategy import Bitmap, Optimal
from odds.table.arena import loop
from odds.table.arena.loop import Bot
from odds.table.cards import MOST_PLAYERS
from odds.table.referee.referee import Referee


@dataclass(frozen=True, slots=True)
class Entrant:
    """A player, and the name under which it is reported."""

    name: str
    bot: Bot


class Edition:
    """What an edition brings to the arena. It is a class so that workers are sent just its name."""

    referee: ClassVar[type[Referee[Any]]]
    built_in: ClassVar[Mapping[str, Callable[[], Bot]]]
    named: ClassVar[Mapping[str, Named]]
    vocabulary: ClassVar[Vocabulary]
    features: ClassVar[Sequence[str]]
    play_on: ClassVar[Callable[..., int]]
    code_bot: ClassVar[Callable[[Any], Bot]]

    @classmethod
    def read_lineup(cls, players: object) -> tuple[Entrant, ...]:
        """Read a list of players, or a mapping from the names to report to players."""
        names = iter(players) if isinstance(players, Mapping) else players
        listed = read_list(names, "players", "players", most=MOST_PLAYERS)
        if not listed:
            raise OddsError("players", "needs at least one player")
        lineup = []
        for index, item in enumerate(listed):
            with within(f"players.{index}"):
                if isinstance(players, Mapping):
                    lineup.append(Entrant(str(item), cls.read_player(players[item]).bot))
                else:
                    lineup.append(cls.read_player(item))
        return tuple(lineup)

    @classmethod
    def read_player(cls, player: object) -> Entrant:
        if isinstance(player, Entrant):
            return player
        if isinstance(player, str):
            return cls._read_name(player)
        if is_code(player):
            return Entrant(name_of_code(player), cls.code_bot(player))
        strategy = read_strategy(player, cls.vocabulary, field="")
        if isinstance(strategy, Optimal):
            return cls._read_name("optimal")
        way = loop.BITMAP if isinstance(strategy, Bitmap) else loop.RULES
        return Entrant(type(strategy).__name__.lower(), Bot(way, strategy=strategy))

    @classmethod
    def _read_name(cls, text: str) -> Entrant:
        if text.strip().casefold() == "optimal" and "round_optimal" in cls.named:
            text = "round_optimal"  # As `verify` calls it.
        name, limit = read_name(text, cls.named)
        if name not in cls.built_in:  # A shorthand for rules.
            bot = cls.read_player(cls.named[name].with_limit(limit)).bot
        elif limit is None:
            bot = cls.built_in[name]()
        else:
            bot = replace(cls.built_in[name](), limit=limit)
        return Entrant(name if limit is None else f"{name}:{limit:g}", bot)
