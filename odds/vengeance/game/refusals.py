"""The rule or ruling of With a Vengeance that an illegal move breaks."""

import numpy as np

from odds.table.referee import codes
from odds.table.referee.events import Event
from odds.vengeance.rules.cards import DISCARD, DISCARD_INDEX, STEAL, STEAL_INDEX, SWAP, SWAP_INDEX


def why_illegal(game: np.void, move: int, last: Event | None) -> str | None:
    if game["awaits"] == codes.PICK:
        return _why_not_that_pick(game, move)
    if game["awaits"] == codes.TARGET:
        return _why_not_that_target(game, move)
    if move == codes.STAY:
        return _why_no_stay(game)
    return _why_no_target(game, last) if move >= codes.FIRST_AIM else None


def _why_not_that_pick(game: np.void, move: int) -> str | None:
    if game["card"] == SWAP_INDEX:
        return "a Swap's cards are in two hands, and the lower seat comes first"
    if game["card"] == DISCARD_INDEX and codes.FIRST_AIM <= move < codes.FIRST_PICK:
        return "who draws a Discard picks its card (ruling V10)"
    return None


def _why_not_that_target(game: np.void, move: int) -> str | None:
    statuses, target = game["seats"]["status"], move - codes.FIRST_AIM
    if move >= codes.FIRST_PICK and game["card"] in (STEAL_INDEX, SWAP_INDEX):
        return "it is first given to a seat, which then picks the cards (ruling V10)"
    if target not in range(game["players"]):
        has_busted = statuses[game["seat"]] == codes.BUSTED
        return "a seat that has busted still hands it on (ruling V8)" if has_busted else None
    if statuses[target] <= codes.STAYED:
        return "it goes only to a seat that can carry it out (ruling V9)"
    if game["brutal"] and target == game["seat"]:
        return "a drawer who has busted gives it to another seat (ruling V19)"
    return None


def _why_no_stay(game: np.void) -> str:
    has_cards = game["seats"]["card_bits"][game["seat"]]
    if game["owed"]:
        return "it owes forced draws"
    if (game["undealt"] >> game["seat"]) & 1:
        ruling = ", whatever it holds (ruling V1)" if has_cards else ""
        return f"it is being dealt its card{ruling}"
    return "it holds the Zero" if has_cards else "an empty hand must hit (ruling V2)"


def _why_no_target(game: np.void, last: Event | None) -> str | None:
    if game["owed"] and game["set_aside"]:
        return "a card that is set aside is aimed after the draws, as it comes up (ruling V6)"
    if last and last.kind == "draws" and last.card in (STEAL, SWAP, DISCARD):
        return "no seat could carry it out, so it was discarded (ruling V9)"
    return None
