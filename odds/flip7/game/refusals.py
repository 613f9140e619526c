"""The rule or ruling of Flip 7 that an illegal move breaks."""

from typing import Any

from odds.flip7.records.referee import Referee
from odds.flip7.records.refusals import lost_cards
from odds.flip7.rules import state
from odds.flip7.rules.cards import FLIP_THREE, FREEZE, IDS, SECOND_CHANCE


def why_illegal(referee: Referee[Any], move: int) -> str | None:
    game = referee.game
    if referee.awaits == state.TARGET:
        is_aimed = state.FIRST_AIM <= move < state.FIRST_PICK
        if is_aimed and referee.action_card == SECOND_CHANCE:
            return "a spare Second Chance goes to an active seat that has none"
        return "only an active seat can be given it" if is_aimed else None
    if move == state.STAY:
        if game["owed"]:
            return "it owes forced draws"
        if game["undealt"] >> referee.seat & 1:
            return "it is being dealt its card"
        return "an empty hand must hit (ruling R3)"
    if move < state.KINDS:
        is_played = IDS[move] in (FREEZE, FLIP_THREE) and game["loose"][move]
        return "a played one stays on the table for the round (ruling R7)" if is_played else None
    return _why_no_target(referee)


def _why_no_target(referee: Referee[Any]) -> str | None:
    game, events = referee.game, referee.events()
    if lost := lost_cards(referee, (FREEZE, FLIP_THREE)):
        return lost
    if game["owed"] and (game["waiting"]["target"][: game["waiting_count"]] == state.NONE).any():
        return "targets are named once the three cards are out (ruling R6)"
    last = events[-1] if events else None
    if last and (last.kind, last.card) == ("draws", SECOND_CHANCE):
        return "a first Second Chance cannot be given away (ruling R4)"
    return None
