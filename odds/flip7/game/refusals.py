"""The rule or ruling of Flip 7 that an illegal move breaks."""

from typing import Any

from odds.flip7.rules.cards import FLIP_THREE, FREEZE, IDS, SECOND_CHANCE
from odds.table.records.refusals import lost_cards
from odds.table.referee import codes
from odds.table.referee.referee import Referee


def why_illegal(referee: Referee[Any], move: int) -> str | None:
    game = referee.game
    if referee.awaits == codes.TARGET:
        is_aimed = codes.FIRST_AIM <= move < codes.FIRST_PICK
        if is_aimed and referee.action_card == SECOND_CHANCE:
            return "a spare Second Chance goes to an active seat that has none"
        return "only an active seat can be given it" if is_aimed else None
    if move == codes.STAY:
        if game["owed"]:
            return "it owes forced draws"
        if game["undealt"] >> referee.seat & 1:
            return "it is being dealt its card"
        return "an empty hand must hit (ruling R3)"
    if move < codes.KINDS:
        is_played = IDS[move] in (FREEZE, FLIP_THREE) and game["face_up"][move]
        return "a played one stays on the table for the round (ruling R7)" if is_played else None
    return _why_no_target(referee)


def _why_no_target(referee: Referee[Any]) -> str | None:
    game, events = referee.game, referee.events()
    if lost := lost_cards(referee, (FREEZE, FLIP_THREE)):
        return lost
    if game["owed"] and (game["waiting"]["target"][: game["waiting_count"]] == codes.NONE).any():
        return "targets are named once the three cards are out (ruling R6)"
    last = events[-1] if events else None
    if last and (last.kind, last.card) == ("draws", SECOND_CHANCE):
        return "a first Second Chance cannot be given away (ruling R4)"
    return None
