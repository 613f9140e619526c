"""The states that advice compares a table with: another seat's turn, and no card to play."""

from dataclasses import replace

from odds.table.edition import Edition
from odds.table.referee import codes
from odds.table.referee.codes import GameState
from odds.table.referee.referee import Referee
from odds.table.table import Table


def at_turn_of(edition: Edition, table: Table, seat: int) -> GameState | None:
    """The state if it were this seat's turn, with no card to aim. None if it gets no advice."""
    if not (turned := table.as_turn_of(seat)):
        return None
    state, waiting = Referee(edition, turned, for_advice=True).state, [*turned.waiting_cards()]
    game, is_busy = state[0], any(each.target == seat for each in waiting)
    if not waiting or is_busy or game["awaits"] == codes.BANKING:
        return state
    if game["owed"]:  # Another seat's draws then wait for this move.
        card = edition.reader.ids.index(next(each.card for each in waiting if each.draws))
        count = game["waiting_count"]
        game["waiting"][1 : count + 1] = game["waiting"][:count].copy()
        game["waiting"][0] = card, game["seat"], game["seat"], game["owed"]
        game["waiting_count"], game["owed"] = count + 1, 0
    game["seat"], game["awaits"] = seat, codes.CHOICE if table.players[seat].kept else codes.CARD
    return state


def without_the_card(edition: Edition, table: Table) -> GameState:
    """The state if the card that is being aimed had not come."""
    turn = table.turn
    if not any(player.forced_draws for player in table.players):
        later = table.seats_from(turn + 1)
        turn = next(seat for seat in later if table.players[seat].status != "left")
    unplayed = replace(table, action_card=None, me="all", turn=turn)
    state = Referee(edition, unplayed, for_advice=True).state
    if state["flipped_7"][0]:  # In Brutal Mode it then just takes its bonus.
        state["awaits"] = codes.BANKING
    return state
