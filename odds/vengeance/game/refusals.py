"""The rule or ruling of With a Vengeance that an illegal move breaks."""

from typing import Any

from odds.table.records.refusals import lost_cards
from odds.table.referee import codes
from odds.table.referee.referee import Referee
from odds.vengeance.rules.cards import DISCARD, IDS, NUMBER_CARDS, STEAL, SWAP


def why_illegal(referee: Referee[Any], move: int) -> str | None:
    if referee.awaits == codes.PICK:
        return _why_not_that_pick(referee, move)
    if referee.awaits == codes.TARGET:
        return _why_not_that_target(referee, move)
    if move == codes.STAY:
        return _why_no_stay(referee)
    return _why_no_target(referee) if move >= codes.FIRST_AIM else None


def _why_not_that_pick(referee: Referee[Any], move: int) -> str | None:
    if referee.action_card == SWAP:
        return "a Swap's cards are in two hands, and the lower seat comes first"
    if referee.action_card == DISCARD and codes.FIRST_AIM <= move < codes.FIRST_PICK:
        return "who draws a Discard picks its card (ruling V10)"
    return None


def _why_not_that_target(referee: Referee[Any], move: int) -> str | None:
    game, target = referee.game, move - codes.FIRST_AIM
    has_busted = game["seats"][referee.seat]["status"] == codes.BUSTED
    if move >= codes.FIRST_PICK and referee.action_card in (STEAL, SWAP):
        return "it is first given to a seat, which then picks the cards (ruling V10)"
    if target not in range(game["players"]):
        return (
            "a seat that has busted still hands on what waits (ruling V8)" if has_busted else None
        )
    if game["seats"][target]["status"] <= codes.STAYED:
        return "it goes only to a seat that can carry it out (ruling V9)"
    if game["brutal"] and target == referee.seat:
        return "a drawer who has busted gives it to another seat (ruling V19)"
    return None


def _why_no_stay(referee: Referee[Any]) -> str:
    game = referee.game
    has_cards = game["seats"][referee.seat]["card_bits"]
    if game["owed"]:
        return "it owes forced draws"
    if game["undealt"] >> referee.seat & 1:
        return "it is being dealt its card" + (
            ", whatever it holds (ruling V1)" if has_cards else ""
        )
    return "it holds the Zero" if has_cards else "an empty hand must hit (ruling V2)"


def _why_no_target(referee: Referee[Any]) -> str | None:
    events = referee.events()
    if lost := lost_cards(referee, IDS[NUMBER_CARDS:]):
        return lost
    if referee.game["owed"] and referee.game["set_aside"]:
        return "a card that is set aside is aimed after the draws, as it comes up (ruling V6)"
    if events and events[-1].kind == "draws" and events[-1].card in (STEAL, SWAP, DISCARD):
        return "no seat could carry it out, so it was discarded (ruling V9)"
    return None
