"""Who is to play, a bot of ours or a user's function or program, and asking it for its moves."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from odds.errors import IllegalMove, OddsError, quoted
from odds.fliptoons.arena.bots import PLAYERS
from odds.fliptoons.arena.turn import turn_in
from odds.fliptoons.records.moves import read_move
from odds.fliptoons.records.record import Recorder
from odds.fliptoons.records.refusals import outlook, refusal
from odds.fliptoons.rules.referee.choices import Option
from odds.fliptoons.rules.view import Bot
from odds.play.bots import Code, ask_code
from odds.reading.inputs import one_of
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
        if made := game.referee.copy().apply(text := read_move(move, game.ids)):
            return made
    except OddsError as error:
        raise IllegalMove("players", f"{error.detail}; {outlook(game.referee)}") from None
    raise IllegalMove("players", refusal(game.referee, text).detail)


AnyBot: TypeAlias = Bot | CodeBot


class Entrant(NamedTuple):
    """A player, and the name under which it is reported."""

    name: str
    code: Code | None = None

    def bot(self, seed: int) -> AnyBot:
        return PLAYERS[self.name](seed) if self.code is None else CodeBot(self.code)


def read_player(player: object, field: str) -> Entrant:
    if is_code(player):
        return Entrant(name_of_code(player), player)
    return Entrant(one_of(player, field, tuple(PLAYERS)))


def moves_of(bot: AnyBot, game: Recorder) -> list[str]:
    """The awaited seat's next moves. Ours plan a whole turn, and a user's takes one step."""
    if isinstance(bot, CodeBot):
        return [bot.move_in(game)]
    assert game.referee.due
    return game.referee.moves_of(bot(game.referee.view(game.referee.due.seat)))
