"""Advice for winning a game of With a Vengeance, and a review of one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, ClassVar

import numpy as np

from odds.cards import Cards
from odds.table.records.record import RecordData
from odds.table.referee import codes
from odds.table.referee.codes import GameState
from odds.table.winning.advice import advise_with
from odds.table.winning.advisor import Advisor
from odds.table.winning.answers import Advice
from odds.table.winning.position import GamePosition
from odds.table.winning.review import GameReview, review_with
from odds.vengeance.game import kernels
from odds.vengeance.game.edition import VengeanceReferee
from odds.vengeance.game.table import Table
from odds.vengeance.rules.cards import NUMBER_CARDS
from odds.vengeance.rules.draws import busts
from odds.vengeance.strategies.in_play import FEATURES, read_features


@dataclass(frozen=True, slots=True)
class GameAdvice(Advice):
    position: Table


class VengeanceAdvisor(Advisor):
    answer_type = GameAdvice
    referee_type = VengeanceReferee
    kernels: ClassVar[Any] = kernels
    number_cards = NUMBER_CARDS
    last_live_status = codes.STAYED

    def set_up(self, table: Table) -> VengeanceReferee:
        return VengeanceReferee(table, keeps_the_pile=True)

    def turn_of(self, table: Table, seat: int) -> GameState | None:
        """There is no advice in the middle of an action, except that draws must be made."""
        me = table.players[seat]
        is_mid_action = any(each.forced_draws or each.stay_pending for each in table.players)
        if not me.forced_draws and (me.status != "active" or is_mid_action or table.action_card):
            return None
        if any(each.status == "flip7" for each in table.players):
            return None
        return self.set_up(
            replace(table, me="all", turn=table.turn if me.forced_draws else seat)
        ).state

    def standings(self, table: Table) -> list[dict[str, Any]]:
        pile = table.draw_pile or (Cards() if table.reshuffled else table.discards)
        found: list[dict[str, Any]] = [
            {"score": each.points(table.brutal)} for each in table.players
        ]
        for player, standing in zip(table.players, found, strict=True):
            if pile and player.status in ("active", "stayed"):
                duplicates = sum(
                    copies for card, copies in pile.items() if busts(player.hand, card)
                )
                standing["bust_next_card"] = Fraction(duplicates, pile.size)
        return found

    def hits_for_points(self, state: GameState) -> bool:
        values = np.empty(len(FEATURES))
        read_features(state, values)
        return bool(values[FEATURES.index("one_card_gain")] > 0)


def advise(
    table: Table | RecordData | GamePosition,
    *,
    me: int | str | None = None,
    include: Iterable[str] = (),
    exact: bool = False,
) -> GameAdvice:
    """Each player's chance to win, mine after a hit and after a stay, and the uses of my card.

    It takes a table or a game record, as the base game's `advise` does.

    >>> players = [{"total": 100, "hand": "5"}, {"total": 150, "hand": "12 9"}, {"hand": "3"}]
    >>> advise(Table(players, action_card="-10", table="-10")).targets[0].seat
    1
    """
    answer: GameAdvice = advise_with(VengeanceAdvisor, table, me, include, exact)
    return answer


def review(record: RecordData, *, progress: bool = False) -> GameReview:
    """Each seat's luck and the cost of its choices, and the chances to win after every move."""
    return review_with(VengeanceAdvisor, record, progress=progress)
