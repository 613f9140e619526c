"""Whether an outside program counts cards. Unlike a function, it does not show what it reads."""

from collections.abc import Sequence

import numpy as np

from odds.errors import OddsError
from odds.flip7.position import Position
from odds.flip7.strategies.checking.counting import ROUNDS, Walk, walk_exactly, walk_sample
from odds.flip7.strategies.policy import Agent
from odds.flip7.strategies.state import VOCABULARY
from odds.stopping.bots import FunctionBot, ProgramBot
from odds.stopping.program import Program

_FIRST_ROUNDS = 5  # Owed draws may end a round before its first choice.
_PILES = VOCABULARY.counted
_UNKNOWN_KEYS = "unknown_1", "unknown_2"
_NOT_SENT = (
    "The program is not sent draw_pile or discards, {}. To send them always, set counts_cards "
    "(--counts-cards)."
)
_STRICT = _NOT_SENT.format("which it treats as it does any unknown key")


def probed(
    agent: Agent, positions: Sequence[Position], rounds: int | None = None
) -> tuple[Agent, tuple[str, ...]]:
    """The way to ask `agent` from now on, and what that assumes.

    A program is tried with the piles and without, on as much play as would value it if it counted:
    `rounds` from each position; or with None, every card that can come, if that fits.
    """
    if not isinstance(agent, ProgramBot) or agent.counts_cards or agent.program.hand_only:
        return agent, ()
    program = agent.program
    counting = ProgramBot(program, VOCABULARY, pile_keys=_PILES)
    first = walk_sample(positions[0], FunctionBot(lambda _: "stay", VOCABULARY), _FIRST_ROUNDS, 0)
    has_answered = False
    try:
        with program.quiet_copy() as own:
            blind = ProgramBot(own, VOCABULARY)
            has_answered = bool(_choices(blind, [first]))
            exact = None if rounds else walk_exactly(positions[0], blind)
            rounds = rounds or ROUNDS
            samples = (walk_sample(at, blind, rounds, seed) for seed, at in enumerate(positions))
            walks = [exact] if exact else list(samples)
    except OddsError:  # It needs the piles; or it has a fault, to be shown on lines that it takes.
        is_strict = has_answered and _answers(program, [first], _PILES) is None
        return agent if is_strict else counting, ()
    with_piles = _answers(program, walks, _PILES)
    if with_piles == [each for walk in walks for each in walk.chances.tolist()]:
        same = f"which changed none of its answers in {rounds * len(walks):,} trial rounds"
        return agent, () if exact else (_NOT_SENT.format(same),)
    if with_piles == _answers(program, walks, _UNKNOWN_KEYS):
        return agent, (_STRICT,)
    return counting, ()


def _answers(program: Program, walks: list[Walk], pile_keys: Sequence[str]) -> list[float] | None:
    """Its choices when it is sent the piles under these keys, or None if it fails."""
    try:
        with program.quiet_copy() as own:
            return _choices(ProgramBot(own, VOCABULARY, pile_keys=pile_keys), walks)
    except OddsError:
        return None


def _choices(bot: ProgramBot, walks: list[Walk]) -> list[float]:
    states = {name: np.concatenate([w.states[name] for w in walks]) for name in walks[0].states}
    count = sum(len(walk.chances) for walk in walks)
    return bot.chances(states, count).tolist() if count else []
