"""Who is to play, a bot of ours or a user's function or program, and asking it for its moves."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from odds.errors import IllegalMove, OddsError, quoted
from odds.fliptoons.arena.bots import PLAYERS
from odds.fliptoons.arena.turn import turn_in
from odds.fliptoons.records.moves import read_move
from odds.fliptoons.records.record import Recorder
from odds.fliptoons.records.refusals import outlook, refusal
from odds.fliptoons.rules.cards import MOST_PLAYERS
from odds.fliptoons.rules.referee.choices import Option
from odds.fliptoons.rules.view import Bot
from odds.play.bots import Code, ask_code
from odds.reading.inputs import one_of, read_list
from odds.stopping.bots import is_code, name_of_code
from odds.stopping.chances import plain_answer


@dataclass(frozen=True)
class CodeBot:
    """A function of a `Turn`, or a program that is sent one as a line of JSON."""

    code: Code

    def move_in(self, game: Recorder) -> str:
        """It is not asked where only one move is legal."""
        first, *others = game.referee.legal()
        if not others:
            return first
        turn = turn_in(game)
        return ask_code(self.code, lambda: turn, turn.as_line, lambda move: _read(game, move))


def _read(game: Recorder, answer: object) -> str:
    move = answer.move if isinstance(answer, Option) else plain_answer(answer, "move")
    if not isinstance(move, str):
        raise IllegalMove("players", f"answered {quoted(answer)}, but {outlook(game.referee)}")
    try:
        text = read_move(move, game.ids)
    except OddsError as error:
        raise IllegalMove("players", f"{error.detail}; {outlook(game.referee)}") from None
    if made := game.referee.copy().apply(text):
        return made
    raise IllegalMove("players", refusal(game.referee, text).detail)


AnyBot: TypeAlias = Bot | CodeBot
Players: TypeAlias = Iterable[object] | Mapping[str, object]


class Entrant(NamedTuple):
    """A player, and the name under which it is reported."""

    name: str
    player: str | Code

    def bot(self, seed: int) -> AnyBot:
        return PLAYERS[self.player](seed) if isinstance(self.player, str) else CodeBot(self.player)


def read_player(player: object, field: str) -> Entrant:
    if isinstance(player, Entrant):
        return player
    if is_code(player):
        return Entrant(name_of_code(player), player)
    name = one_of(player, field, tuple(PLAYERS))
    return Entrant(name, name)


def read_lineup(players: Players) -> list[Entrant]:
    """Read a list of players, or a mapping from the names to report to players."""
    is_named = isinstance(players, Mapping)
    listed = players.values() if isinstance(players, Mapping) else players
    listed = read_list(listed, "players", "players", least=1, most=MOST_PLAYERS)
    lineup = [read_player(player, f"players.{place}") for place, player in enumerate(listed)]
    if not is_named:
        return lineup
    return [each._replace(name=str(name)) for name, each in zip(players, lineup, strict=True)]


def moves_of(bot: AnyBot, game: Recorder) -> list[str]:
    """The awaited seat's next moves. Ours plan a whole turn, and a user's takes one step."""
    if isinstance(bot, CodeBot):
        return [bot.move_in(game)]
    assert game.referee.due
    return game.referee.moves_of(bot(game.referee.view(game.referee.due.seat)).moves)
