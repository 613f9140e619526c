"""Reads who is to play: a built-in name, a strategy as data, a function or a program."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from odds.errors import OddsError, within
from odds.reading.inputs import read_list
from odds.stopping.bots import is_code, name_of_code
from odds.stopping.named import read_name
from odds.stopping.reading import read_strategy
from odds.stopping.strategy import Bitmap, Optimal
from odds.table.arena import loop
from odds.table.arena.advisor import ask_advisor
from odds.table.arena.code_bots import CodeBot, with_coin
from odds.table.arena.loop import Bot
from odds.table.cards import MOST_PLAYERS
from odds.table.edition import Edition
from odds.table.referee.codes import GameState


@dataclass(frozen=True, slots=True)
class Entrant:
    """A player, and the name under which it is reported."""

    name: str
    bot: Bot


def read_lineup(edition: Edition, players: object) -> tuple[Entrant, ...]:
    """Read a list of players, or a mapping from the names to report to players."""
    names = iter(players) if isinstance(players, Mapping) else players
    listed = read_list(names, "players", "players", most=MOST_PLAYERS)
    if not listed:
        raise OddsError("players", "needs at least one player")
    lineup = []
    for index, item in enumerate(listed):
        with within(f"players.{index}"):
            if isinstance(players, Mapping):
                lineup.append(Entrant(str(item), read_player(edition, players[item]).bot))
            else:
                lineup.append(read_player(edition, item))
    return tuple(lineup)


def read_player(edition: Edition, player: object) -> Entrant:
    if isinstance(player, Entrant):
        return player
    if isinstance(player, str):
        return _read_name(edition, player)
    if is_code(player):
        return Entrant(name_of_code(player), Bot(loop.ASKED, ask=CodeBot(edition, player)))
    strategy = read_strategy(player, edition.vocabulary, field="")
    if isinstance(strategy, Optimal):
        return _read_name(edition, "optimal")
    kind = loop.BITMAP if isinstance(strategy, Bitmap) else loop.RULES
    return Entrant(type(strategy).__name__.lower(), Bot(kind, strategy=strategy))


def choose(
    edition: Edition,
    bot: Bot,
    state: GameState,
    record: Callable[[], Mapping[str, object]],
    coin: Callable[[], float],
) -> int:
    """One move of a bot, just as the arena's loop would make it."""
    compiled = loop.compiled([bot], edition.features)
    move = loop.ASK if bot.kind == loop.ASKED else edition.kernels.choose(state, *compiled)
    if move == loop.ASK and bot.ask:
        move = with_coin(bot.ask, coin)(state, record)
    return edition.kernels.choose(state, *compiled) if move == loop.NO_CHOICE else move


def _read_name(edition: Edition, text: str) -> Entrant:
    if text.strip().casefold() == "optimal" and "round_optimal" in edition.named:
        text = "round_optimal"  # As `verify` calls it.
    name, limit = read_name(text, edition.named)
    if name == "advisor":
        bot = Bot(loop.ASKED, ask=partial(ask_advisor, edition))
    elif name in edition.bots:
        bot = replace(
            edition.bots[name], limit=edition.named[name].limit if limit is None else limit
        )
    else:  # It is played from its strategy.
        bot = read_player(edition, edition.named[name].with_limit(limit)).bot
    return Entrant(name if limit is None else f"{name}:{limit:g}", bot)
