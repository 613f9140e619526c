"""Every use of a Steal, Swap or Discard, ranked by what it does to expected scores."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

import numpy as np

from odds.answer import Answer
from odds.cards import Cards
from odds.checkpoints import checkpoint
from odds.errors import ImpossiblePosition
from odds.method import Method
from odds.reading.inputs import one_of, read_list
from odds.table.cards import MOST_PLAYERS_A_DECK
from odds.table.referee import codes
from odds.table.referee.codes import GameState
from odds.table.referee.referee import legal_moves
from odds.vengeance.assumptions import NOT_SAFE, method_for
from odds.vengeance.budget import ONE_ANSWER
from odds.vengeance.game.edition import EDITION
from odds.vengeance.game.table import Table
from odds.vengeance.position import Position
from odds.vengeance.rules.cards import DISCARD, IDS, READER, STEAL, SWAP
from odds.vengeance.rules.draws import duplicate_in, is_flip7
from odds.vengeance.rules.scoring import hand_score
from odds.vengeance.solver.packing import hand_word
from odds.vengeance.solver.plan import (
    START,
    Budget,
    Plan,
    can_run_out,
    cards_in_reach,
    closest_model,
    exact_plan,
    model_plan,
)
from odds.vengeance.solver.round import Round

AIMED_CARDS = (STEAL, SWAP, DISCARD)
STATUSES = ("active", "stayed", "busted")

_FEW_HANDS, _FEW_CARDS = 100, 16
_EACH_HAND = Budget(states=10_000, piles=256)

_EACH_ALONE = (
    "Each active player is valued as if they played on alone from this draw pile, as well as "
    "possible. Read the other assumptions with each of them as 'you'."
)
_PILES_AS_GIVEN = "The cards that this action sends to the discards are left out of any reshuffle."


class _Holding(NamedTuple):
    """A seat's hand after the action, and the cards that the action sent to the discards."""

    seat: int
    hand: Cards
    lost: Cards


class _HandValue(NamedTuple):
    expected: float
    score: int
    busts: bool = False
    flip7: bool = False


@dataclass(frozen=True, slots=True)
class Use:
    """One way to play the action: `card` leaves `seat`, and in a Swap `other_card` does too.

    `changes` are each seat's, in expected score. `gain` is my change less the mean of the other
    seats'. `busts` are the seats that it busts, and `flip7` those that it takes to seven numbers.
    """

    seat: int
    card: str
    other_seat: int | None = None
    other_card: str | None = None
    gain: float = 0.0
    my_change: float = 0.0
    changes: tuple[float, ...] = ()
    busts: tuple[int, ...] = ()
    flip7: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Targets(Answer):
    """`targets` is best first, and empty if there is nothing to act on."""

    position: Table
    method: Method
    expected_scores: tuple[float, ...]
    targets: tuple[Use, ...]

    main_table = "targets"


def targets(table: Table) -> Targets:
    """Rank by `gain` every legal use of the table's `action_card`.

    I carry out a Steal or a Swap, and aim a Discard.

    >>> from odds.vengeance import Player
    >>> players = [Player("3 5"), Player("12 5 -4", status="stayed")]
    >>> best = targets(Table(players, action_card="swap")).targets[0]
    >>> best.card, best.other_card, best.busts
    ('5', '12', (1,))
    """
    _check(table)
    start = [_Holding(seat, player.hand, Cards()) for seat, player in enumerate(table.players)]
    played = ((_use_in(game, table.my_seat), game) for game in _played_out(_at_the_action(table)))
    uses = {use: _holdings(game) for use, game in played if use}
    values, method = _hand_values(table, {*start}.union(*uses.values()))
    before = [values[each] for each in start]
    rated = [
        _rated(use, before, [values[each] for each in after], table.my_seat)
        for use, after in uses.items()
    ]
    rated.sort(key=lambda use: (-use.gain, -use.my_change, _place(use, table)))
    return Targets(table, method, tuple(each.expected for each in before), tuple(rated))


def _check(table: Table) -> None:
    read_list(table.players, "players", "players", least=1, most=MOST_PLAYERS_A_DECK)
    card = one_of(table.action_card, "action_card", AIMED_CARDS)
    for seat, player in enumerate(table.players):
        one_of(player.status, f"players.{seat}.status", STATUSES)
    if table.players[table.my_seat].status == "busted" and card != DISCARD:
        raise ImpossiblePosition("me", f"a busted player cannot carry out a {card}")


def _at_the_action(table: Table) -> GameState:
    """The referee's state with the hands alone, so its discards are those of the action."""
    state = codes.Game.zeros()
    game, me = state[0], table.my_seat
    game["players"], game["logs_events"] = len(table.players), True
    table.rulebook.write_to(game, table.rules)
    for seat, player in enumerate(table.players):
        EDITION.hold(state, seat, EDITION.copies(player.hand))
        game["seats"]["status"][seat] = codes.STATUSES.index(player.status)
    target = codes.NONE if table.action_card == DISCARD else me
    game["waiting"][0], game["waiting_count"] = (IDS.index(table.action_card), me, target, 0), 1
    EDITION.resume(state)
    return state


def _played_out(state: GameState) -> Iterator[np.void]:
    """The game after each way to pick the action's cards."""
    if state["awaits"][0] != codes.PICK:
        yield state[0]
        return
    for move in legal_moves(state):
        yield from _played_out(EDITION.after(state, move))


def _use_in(game: np.void, me: int) -> Use | None:
    """The cards that were picked, mine first. None if the action had nothing to act on."""
    checkpoint()
    events = game["events"][: game["event_count"]]
    taken = events[events["kind"] == codes.TAKES][["other", "card"]].tolist()
    picks = taken or events[events["kind"] == codes.LOSES][["seat", "card"]].tolist()
    picks.sort(key=lambda pick: (pick[0] != me, pick))
    named = [(seat, IDS[card]) for seat, card in picks]
    return Use(*chain(*named)) if named else None


def _holdings(game: np.void) -> list[_Holding]:
    lost, hands = READER.as_cards(bytes(game["discards"])), game["seats"]["hand"][: game["players"]]
    return [_Holding(seat, READER.as_cards(bytes(hand)), lost) for seat, hand in enumerate(hands)]


def _place(use: Use, table: Table) -> tuple[int, ...]:
    """Orders uses of equal worth by seat and then by card, with my own Swaps first."""
    is_my_swap = use.other_card is not None and use.seat == table.my_seat
    cards = (IDS.index(card) for card in (use.card, use.other_card) if card)
    return not is_my_swap, use.seat, use.other_seat or 0, *cards


def _hand_values(
    table: Table, holdings: set[_Holding]
) -> tuple[dict[_Holding, _HandValue], Method]:
    """What each hand is worth in each seat that may come to hold it."""
    values, playing = {}, []
    for each in holdings:
        status, hand = table.players[each.seat].status, each.hand
        if status == "busted" or duplicate_in(hand) is not None:
            values[each] = _HandValue(0.0, 0, busts=status != "busted")
            continue
        score = hand_score(hand, table.brutal, table.rules.bonus)
        values[each] = _HandValue(float(score), score, flip7=is_flip7(hand))
        if status == "active" and not is_flip7(hand):
            playing.append(each)
    expected, method = _values_of_playing_on(table, playing)
    for each, value in zip(playing, expected, strict=True):
        values[each] = values[each]._replace(expected=value)
    return values, method


def _rated(use: Use, before: Sequence[_HandValue], after: Sequence[_HandValue], me: int) -> Use:
    checkpoint()
    flip7 = tuple(seat for seat, each in enumerate(after) if each.flip7)
    changes = tuple(
        _tidy((new.score if flip7 else new.expected) - old.expected)  # A Flip 7 ends the round.
        for old, new in zip(before, after, strict=True)
    )
    others = (sum(changes) - changes[me]) / max(1, len(changes) - 1)
    return replace(
        use,
        gain=_tidy(changes[me] - others),
        my_change=changes[me],
        changes=changes,
        busts=tuple(seat for seat, each in enumerate(after) if each.busts),
        flip7=flip7,
    )


def _tidy(difference: float) -> float:
    """Drop rounding noise, and the sign of a zero."""
    return round(difference, 10) + 0.0


def _values_of_playing_on(table: Table, playing: list[_Holding]) -> tuple[list[float], Method]:
    if not playing:
        return [], Method("model", (NOT_SAFE,))
    position = Position(
        discards=table.discards,
        draw_pile=table.draw_pile,
        deck_count=table.deck_count,
        brutal=table.brutal,
        rules=table.rules,
    )
    # Each hand, with those lost cards that a reshuffle can bring back to it.
    runs_out = {hand: can_run_out(position, hand) for hand in {each.hand for each in playing}}
    wanted = [(each.hand, each.lost if runs_out[each.hand] else Cards()) for each in playing]
    solved = sorted({*wanted}, key=lambda cards: [*map(hand_word, cards)])
    plans, caveat = _one_by_one(position, solved), []
    if not plans:
        caveat = [_PILES_AS_GIVEN] if any(runs_out.values()) else []
        hands = sorted(runs_out, key=hand_word)
        wanted = [(hand, Cards()) for hand, _ in wanted]
        solved = [(hand, Cards()) for hand in hands]
        plans = _one_by_one(position, solved) or _together(position, hands)
    values = [
        float(value)
        for plan in plans
        for value in Round(plan).values([(node, 0) for node in plan.main.entries[START:]])
    ]
    notes = dict.fromkeys(note for plan in plans for note in method_for(plan).assumptions)
    by_cards = dict(zip(solved, values, strict=True))
    return [by_cards[cards] for cards in wanted], Method("model", (_EACH_ALONE, *notes, *caveat))


def _one_by_one(position: Position, hands: list[tuple[Cards, Cards]]) -> list[Plan]:
    """The full rules for each hand and its further discards, if all are small, or else nothing."""
    if len(hands) > _FEW_HANDS or cards_in_reach(position) > _FEW_CARDS:
        return []
    each = (replace(position, hand=hand, discards=position.discards + lost) for hand, lost in hands)
    plans = [exact_plan(alone, _EACH_HAND) for alone in each]
    return [plan for plan in plans if plan] if all(plans) else []


def _together(position: Position, hands: list[Cards]) -> list[Plan]:
    """In the model, all hands are alike after Unlucky 7, so they can share one graph."""
    if len(hands) == 1:
        return [closest_model(replace(position, hand=hands[0]), ONE_ANSWER)]
    if plan := model_plan(position, ONE_ANSWER, hands=hands):
        return [plan]
    half = len(hands) // 2
    return _together(position, hands[:half]) + _together(position, hands[half:])
