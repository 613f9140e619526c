"""Hires and dismissals with their effects, as if they cost nothing and every card were face up."""

from odds.cards import Cards
from odds.fliptoons.deck_values import NextDeck
from odds.fliptoons.game.market.advice import opponents_after, piles_of, rivals_of
from odds.fliptoons.objective import Objective, Win
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.market import Rules, Shown, TurnState, cards_of, gained, pile_of
from odds.fliptoons.rules.turns import legal_turns


class FreeActions:
    """Each gives every state that its effects can leave. `toons` is the toon deck before any."""

    def __init__(self, deck: Cards, context: Context, objective: Objective, toons: Cards) -> None:
        self._context, self._objective, self._toons = context, objective, toons
        self._rules = Rules(prices=(), rivals=rivals_of(context, objective))
        self.start = TurnState(
            deck=pile_of(deck),
            grid=tuple(Shown(card, None, number) for number, card in enumerate(deck.elements())),
            market=pile_of(context.market),
            fame=0,
            dismissed=pile_of(context.dismissed),
            rival_piles=piles_of(objective),
            closed=True,  # So only effects happen, and not those that follow the Market.
        )

    def hire(self, state: TurnState, card: str) -> list[TurnState]:
        market = pile_of(cards_of(state.market) - {card: 1})
        return self._ends(gained(state._replace(market=market), card))

    def dismiss(self, state: TurnState, card: str) -> list[TurnState]:
        return self._ends(state._replace(must_dismiss=(card,)))

    def hired(self, state: TurnState) -> Cards:
        return _cards_dealt(state) - _cards_dealt(self.start)

    def next_deck(self, state: TurnState) -> NextDeck:
        context, objective, given = self._context, self._objective, state.given
        returned = {given.card: 1} if given and given.to == "toon_deck" else {}
        context = context.replace(
            market=cards_of(state.market),
            dismissed=cards_of(state.dismissed),
            button_face_down=context.button_face_down and not state.resets,
            toon_deck=self._toons - (self.hired(state) - context.market) + returned,
        )
        opponents = tuple(opponents_after(state, objective)) if isinstance(objective, Win) else None
        return NextDeck(cards_of(state.deck), context, opponents)

    def _ends(self, state: TurnState) -> list[TurnState]:
        return [line.end for line in legal_turns(state, self._rules)]


def _cards_dealt(state: TurnState) -> Cards:
    given = [state.given.card] if state.given else []
    piles = (card for _, card in state.rival_piles)
    return cards_of((*state.deck, *state.dismissed, *piles, *given))
