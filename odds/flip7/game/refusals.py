"""The rule or ruling of Flip 7 that an illegal move breaks."""

import numpy as np

from odds.flip7.rules.cards import FLIP_THREE, FREEZE, IDS, SECOND_CHANCE, SECOND_CHANCE_INDEX
from odds.table.referee import codes
from odds.table.referee.events import Event


def why_illegal(game: np.void, move: int, last: Event | None) -> str | None:
    if game["awaits"] == codes.TARGET:
        is_aimed = codes.FIRST_AIM <= move < codes.FIRST_PICK
        if is_aimed and game["card"] == SECOND_CHANCE_INDEX:
            return "a spare Second Chance goes to an active seat that has none"
        return "only an active seat can be given it" if is_aimed else None
    if move == codes.STAY:
        if game["owed"]:
            return "it owes forced draws"
        if (game["undealt"] >> game["seat"]) & 1:
            return "it is being dealt its card"
        return "an empty hand must hit (ruling R3)"
    if move < codes.KINDS:
        is_played = IDS[move] in (FREEZE, FLIP_THREE) and game["face_up"][move]
        return "a played one stays on the table for the round (ruling R7)" if is_played else None
    if game["owed"] and (game["waiting"]["target"][: game["waiting_count"]] == codes.NONE).any():
        return "targets are named once the three cards are out (ruling R6)"
    if last and (last.kind, last.card) == ("draws", SECOND_CHANCE):
        return "a first Second Chance cannot be given away (ruling R4)"
    return None
