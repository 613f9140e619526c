"""The best Market turn against other players, and everyone's chance to win."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from odds.answer import Answer
from odds.errors import OverBudget
from odds.fliptoons.game.final_flip import Seat
from odds.fliptoons.game.market.advice import turn_assumptions
from odds.fliptoons.game.market.named import asked_turns
from odds.fliptoons.game.market.plays import Play
from odds.fliptoons.game.race import forecast
from odds.fliptoons.game.race.candidates import USUAL_MOVES, RaceCandidates
from odds.fliptoons.game.race.position import GamePosition
from odds.fliptoons.game.rating import ON_INTERVALS, SAMPLE, place_of, rate_turns
from odds.fliptoons.game.recorded import Recorded, game_position, with_moves
from odds.fliptoons.game.redraws import ON_DEALS
from odds.fliptoons.rules.cards import CARDS
from odds.fliptoons.rules.view import View
from odds.fliptoons.solver.fame_counts import MOST_MOVES
from odds.method import Estimate, Method, Value
from odds.reading.inputs import switch

_LIKELY_TABLE = "In the next flip, dogs, camels and foxes see a likely table, not the real one."
_FORECAST = (
    "From that flip on, the chances are a neural network's forecast, for a table at which everyone "
    "follows this advice. It is neither exact nor a bound, and exploits nobody's weak play."
)
_SHARED_TIES = "In the Final Flip, ties are shared out in proportion to the outright wins."


@dataclass(frozen=True, slots=True)
class GameTurn(Play):
    """`mean` and `reach` are the next flip's mean fame and chance of 30, where it was sampled.

    `cost` is the best turn's chance to win, less this one's.
    """

    win: Value
    mean: Value | None
    reach: Value | None
    cost: Value


@dataclass(frozen=True, slots=True)
class GameAdvice(Answer):
    """`players` have their chances after the first of `turns`, which is the best.

    `rated` has the turns that were named, in that order.
    """

    players: tuple[Seat, ...]
    turns: tuple[GameTurn, ...]
    method: Method
    position: GamePosition
    rated: tuple[GameTurn, ...] = ()

    main_table = "turns"


def advise_game(
    position: GamePosition | Recorded,
    *,
    rate: str | Sequence[str] = (),
    all_turns: bool = False,
    exact: bool = False,
) -> GameAdvice:
    """Rank my turns by the chance to win the game: the best few, and those that `rate` names.

    >>> players = [{"deck": "bee, snail, 2 caterpillars"}, {"deck": "horse, bee"}]
    >>> last = GamePosition(players, fame=4, market="ostrich goat", last_round=True)
    >>> answer = advise_game(last)
    >>> answer.turns[0].summary, answer.players[0].win, answer.method.kind
    ('hire goat for 4', Fraction(3, 5), 'exact')
    """
    position = game_position(position)
    view, me, count = position.view(), position.me, len(position.players)
    moves = MOST_MOVES if switch(exact, "exact") else USUAL_MOVES
    candidates = RaceCandidates(view, forecast.fitted(), moves=moves)
    if exact and not candidates.is_last_turn:
        raise OverBudget("exact", "only the last turn before the Final Flip can be exact")
    named, asked = asked_turns(candidates, rate, all_turns, me)
    rated = rate_turns(candidates, asked, intervals=True)
    is_exact = not isinstance(rated[0].wins[0], Estimate)
    if exact and not is_exact:
        cause = "there are too many flips, or a card in reach changes the toon deck or the market"
        raise OverBudget("exact", f"this turn cannot be counted: {cause}")
    turns = tuple(
        GameTurn(*Play.parts(turn.line, me, count), turn.wins[0], turn.mean, turn.reach, turn.cost)
        for turn in rated
    )
    players = tuple(Seat(seat, rated[0].wins[(seat - me) % count]) for seat in range(count))
    on_turn = turn_assumptions(
        position.turn, candidates.all_lines, None if is_exact else ON_DEALS, knows_piles=True
    )
    notes = (*_table_notes(position, view), *on_turn)
    method = Method("exact", notes)
    if not is_exact:
        model = ON_INTERVALS, _LIKELY_TABLE, _SHARED_TIES if candidates.is_last_turn else _FORECAST
        method = Method("estimate", (*model, *notes), SAMPLE.seed, SAMPLE.trials)
    answered = tuple(turns[place_of(line, rated)] for line in named)
    return with_moves(GameAdvice(players, turns, method, position, answered))


def _table_notes(position: GamePosition, view: View) -> Iterator[str]:
    if not any(rival.is_yet_to_buy for rival in view.rivals):
        yield "You are the last to buy in this round: the others flip the decks given."
    if position.last_round:
        holder = position.critics_choice
        award = (
            "nobody has Critic's Choice" if holder is None else f"seat {holder} has Critic's Choice"
        )
        yield f"The Final Flip follows this round, and {award}."
    if view.toons_left < view.toons.size:
        yield f"The toon deck is {view.toons_left} of the {view.toons.size} unseen cards."
    elif position.turn.context.toon_deck is None and not position.turn.context.seen:
        yield "No discards were given: every toon card that is placed nowhere is in the toon deck."
    named = (*filter(None, view.state.market), *(c for each in position.players for c in each.deck))
    if any(CARDS[card].big_button for card in named):
        yield "Nobody uses a Big Button."
