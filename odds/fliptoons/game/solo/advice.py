"""The best Market turn of a solo game, and the chance to win."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from odds.answer import Answer
from odds.cards import Cards
from odds.errors import ImpossiblePosition, OddsError, OverBudget
from odds.fliptoons.game.market.advice import turn_assumptions
from odds.fliptoons.game.market.named import asked_turns
from odds.fliptoons.game.market.plays import Play
from odds.fliptoons.game.market.position import MarketPosition
from odds.fliptoons.game.rating import ON_INTERVALS, SAMPLE, RatedTurn, place_of, rate_turns
from odds.fliptoons.game.recorded import Recorded, solo_position, with_moves
from odds.fliptoons.game.redraws import ON_DEALS, deals_before_a_hire, has_unvalued_deal
from odds.fliptoons.game.solo import forecast
from odds.fliptoons.game.solo.candidates import SoloCandidates
from odds.fliptoons.game.solo.next_flip import toons_after
from odds.fliptoons.rules.cards import CARDS, WINNING_FAME
from odds.fliptoons.rules.dealing import (
    DIFFICULTIES,
    MOST_TOONS,
    set_up_discards,
    toons_at_start,
)
from odds.fliptoons.rules.effects import Trade
from odds.fliptoons.rules.market import Rules, cards_of
from odds.fliptoons.rules.view import View
from odds.fliptoons.solver.fame_counts import too_many_flips
from odds.method import Estimate, Method, Value
from odds.reading.inputs import one_of, switch, whole_number

_FORECAST = (
    "The chance to win after the next flip is a neural network's forecast, for a player who "
    "follows this advice from here on: it is neither exact nor a bound."
)


@dataclass(frozen=True, slots=True)
class SoloTurn(Play):
    """`toons_left` is the toon deck's size at the next flip: below 0, the turn loses at once.

    `cost` is the best turn's chance to win, less this one's.
    """

    win: Value
    win_next_flip: Value
    mean: Value
    toons_left: int
    cost: Value


@dataclass(frozen=True, slots=True)
class SoloAdvice(Answer):
    """`turns` starts with `best`. On the `last_turn` it has all that do not lose at once.

    `rated` has the turns that were named, in that order.
    """

    best: SoloTurn
    win: Value
    turns: tuple[SoloTurn, ...]
    last_turn: bool
    method: Method
    position: MarketPosition
    difficulty: str | None
    toons_left: int
    rated: tuple[SoloTurn, ...] = ()

    main_table = "turns"


def advise_solo(
    position: MarketPosition | Recorded,
    *,
    difficulty: str | None = None,
    toons_left: int | None = None,
    rate: str | Sequence[str] = (),
    all_turns: bool = False,
    exact: bool = False,
) -> SoloAdvice:
    """Advise on a position whose context is `solo`. The answer is exact on the last turn.

    The toon deck is the context's `toon_deck`, or else all that is not placed or `seen`. Where
    some discards are not listed, `toons_left` is its size; by default `difficulty` decides.
    Beside the best few turns, it rates those that `rate` names, or `all_turns`.

    >>> from odds.fliptoons import Context
    >>> table = Context(solo=True, toon_deck="goat, goat, sheep", dismissed="bee")
    >>> position = MarketPosition(
    ...     "2 peacocks, turkey, tiger, bear, snail", fame=10, market="ostrich eagle dog lion cow",
    ...     face_up=[], context=table)
    >>> advice = advise_solo(position)
    >>> advice.best.summary, advice.win
    ('hire ostrich for 3', Fraction(13, 14))
    """
    position, toons_left = solo_position(position, difficulty, toons_left)
    difficulty = None if difficulty is None else one_of(difficulty, "difficulty", DIFFICULTIES)
    view, notes = solo_view(position, difficulty, toons_left)
    candidates = SoloCandidates(view, forecast.fitted())
    last = candidates.is_last_turn
    if switch(exact, "exact") and not last:
        raise OverBudget("exact", "only the last turn of a solo game can be answered exactly")
    is_counted = last and not (has_unvalued_deal(candidates) or deals_before_a_hire(candidates))
    if exact and not is_counted:
        raise OverBudget("exact", "a horse's redraw or a crow's refill could matter here")
    named, asked = asked_turns(candidates, rate, all_turns)
    rated = rate_turns(candidates, asked, intervals=True)
    sampled = any(isinstance(turn.wins[0], Estimate) for turn in rated)
    if exact and sampled:
        raise too_many_flips()
    if position.fame >= WINNING_FAME:
        notes.append(f"A flip of {WINNING_FAME} has already won. This is as if the game went on.")
    notes += turn_assumptions(position, candidates.all_lines, None if is_counted else ON_DEALS)
    turns = tuple(_turn(candidates, turn) for turn in rated)
    stated = tuple(notes) if last else (_FORECAST, *notes)
    method = Method("exact" if is_counted else "model", stated)
    if sampled:
        method = Method("estimate", (ON_INTERVALS, *stated), SAMPLE.seed, SAMPLE.trials)
    answered = tuple(turns[place_of(line, rated)] for line in named)
    echo = position, difficulty, view.toons_left
    return with_moves(SoloAdvice(turns[0], turns[0].win, turns, last, method, *echo, answered))


def solo_view(
    position: MarketPosition, difficulty: str | None, toons_left: int | None
) -> tuple[View, list[str]]:
    """What the player knows, and what had to be assumed about the toon deck."""
    _check_solo(position)
    context = position.context.replace(market=cards_of(position.market))
    toons = context.toon_cards(position.deck)
    named = position.deck + context.market + context.dismissed + context.seen + toons
    seasons = context.seasons_with(named)
    notes = []
    if toons_left is not None:
        left = whole_number(toons_left, "toons_left", 0, min(MOST_TOONS, toons.size))
    elif context.toon_deck is not None or (context.seen and difficulty is None):
        left = toons.size
    else:
        discards = set_up_discards(difficulty or "normal", seasons)
        unlisted = max(0, discards - context.seen.size)
        left = max(0, min(toons_at_start(difficulty or "normal", seasons), toons.size - unlisted))
        if context.seen.size < discards:
            notes.append(
                f"No toons_left was given: nothing has been discarded but the {discards} cards of "
                f"the set-up on {difficulty or 'normal'}, as in the first round."
            )
    most = toons_at_start(difficulty or DIFFICULTIES[0], seasons)
    if left > most:
        field = "context.seen" if context.toon_deck is None else "context.toon_deck"
        detail = f"the toon deck would hold {left} cards, but this game's starts with {most}"
        hint = "" if toons_left is not None else "; list every discard, or give toons_left"
        raise ImpossiblePosition(field if toons_left is None else "toons_left", detail + hint)
    if left < toons.size:
        notes.append(f"The toon deck is {left} of the {toons.size} unseen cards, any as likely.")
    rules = Rules(position.prices, position.smallest_deck)
    return View(position.stage(), cards_of(toons.elements()), left, rules), notes


def _check_solo(position: MarketPosition) -> None:
    context = position.context
    if not context.solo:
        raise OddsError("context.solo", "must be true: it decides what `starter` means")
    others = {
        "context.opponents": context.opponents,
        "context.critics_choice": context.critics_choice,
        "context.player_count": (context.player_count or 1) > 1,
        "other_dismissed": position.other_dismissed,
    }
    for field in filter(others.__getitem__, others):
        raise OddsError(field, "has no place in a solo game")
    for field, card in _cards_named(position):
        if CARDS[card].trade is Trade.CHANGE_DECKS:
            raise ImpossiblePosition(field, f"the {card} is taken out of a solo game")
        if CARDS[card].big_button:
            raise OddsError(field, f"solo advice does not cover the Big Button, or its {card}")


def _cards_named(position: MarketPosition) -> Iterator[tuple[str, str]]:
    piles: dict[str, Cards] = {"deck": position.deck, "market": cards_of(position.market)}
    for field, pile in (piles | position.context.piles()).items():
        yield from ((field, card) for card in pile)


def _turn(candidates: SoloCandidates, turn: RatedTurn) -> SoloTurn:
    """The next flip is counted where it can be, even if the chance to win is sampled."""
    (win,), now, mean, end = turn.wins, turn.reach, turn.mean, turn.line.end
    assert now is not None
    assert mean is not None
    if isinstance(win, Estimate) and not turn.line.goes_on and (flip := candidates.counts(end)):
        now, mean = flip.at_least(WINNING_FAME), flip.mean()
        win = Estimate(*(max(float(now), each) for each in (win.value, win.low, win.high)))
    left = toons_after(candidates.view, end)
    return SoloTurn(*Play.parts(turn.line), win, now, mean, left, turn.cost)
