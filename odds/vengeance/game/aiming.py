"""Every use of a Steal, Swap or Discard, ranked by what it does to expected scores."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import NamedTuple

from odds.answer import Answer
from odds.cards import Cards
from odds.method import Method
from odds.vengeance.assumptions import NOT_SAFE, method_for
from odds.vengeance.budget import ONE_ANSWER
from odds.vengeance.game.aiming_table import Table
from odds.vengeance.game.table import Table as WholeTable
from odds.vengeance.position import Position
from odds.vengeance.rules.cards import DISCARD, STEAL
from odds.vengeance.rules.draws import duplicate_in, is_flip7, received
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
    other_seat: int | None
    other_card: str | None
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


def targets(table: WholeTable) -> Targets:
    """Rank every legal use of the table's action card by `gain`.

    >>> from odds.vengeance import Player
    >>> players = [Player("3 5"), Player("12 5 -4", status="stayed")]
    >>> best = targets(Table(players, action_card="swap")).targets[0]
    >>> best.card, best.other_card, best.busts
    ('5', '12', (1,))
    """
    if not isinstance(table, Table):  # A whole table, as a replay gives it.
        table = Table.of(table)
    start = _holdings(table, {})
    uses = {use: _holdings(table, _hands_after(table, use)) for use in _legal_uses(table)}
    values, method = _hand_values(table, {*start}.union(*uses.values()))
    before = [values[each] for each in start]
    rated = [
        _rated(use, before, [values[each] for each in after], table.me)
        for use, after in uses.items()
    ]
    rated.sort(key=lambda use: (-use.gain, -use.my_change))
    return Targets(table, method, tuple(each.expected for each in before), tuple(rated))


def _legal_uses(table: Table) -> Iterator[Use]:
    seats = [seat for seat, player in enumerate(table.players) if player.status != "busted"]
    hands = [player.hand for player in table.players]
    if table.action_card in (STEAL, DISCARD):
        for seat in seats:
            if seat != table.me or table.action_card == DISCARD:
                yield from (Use(seat, card, None, None) for card in hands[seat])
        return
    for seat, other in combinations(sorted(seats, key=lambda seat: seat != table.me), 2):
        for card, other_card in product(hands[seat], hands[other]):
            yield Use(seat, card, other, other_card)


def _hands_after(table: Table, use: Use) -> dict[int, Cards]:
    """The hands that change. Both cards of a Swap leave before either arrives."""
    hands = {use.seat: table.players[use.seat].hand - {use.card: 1}}
    if table.action_card == STEAL:
        hands[table.me] = received(table.players[table.me].hand, use.card)
    elif use.other_seat is not None and use.other_card is not None:
        rest = table.players[use.other_seat].hand - {use.other_card: 1}
        hands[use.other_seat] = received(rest, use.card)
        hands[use.seat] = received(hands[use.seat], use.other_card)
    return hands


def _holdings(table: Table, changed: dict[int, Cards]) -> list[_Holding]:
    hands = [player.hand for player in table.players]
    lost = sum((hands[seat] for seat in changed), Cards()) - sum(changed.values(), Cards())
    return [_Holding(seat, changed.get(seat, hand), lost) for seat, hand in enumerate(hands)]


def _hand_values(table: Table, held: set[_Holding]) -> tuple[dict[_Holding, _HandValue], Method]:
    """What each hand is worth in each seat that may come to hold it."""
    values, playing = {}, []
    for each in held:
        status, hand = table.players[each.seat].status, each.hand
        if status == "busted" or duplicate_in(hand) is not None:
            values[each] = _HandValue(0.0, 0, busts=status != "busted")
            continue
        score = hand_score(hand, table.brutal)
        values[each] = _HandValue(float(score), score, flip7=is_flip7(hand))
        if status == "active" and not is_flip7(hand):
            playing.append(each)
    expected, method = _values_of_playing_on(table, playing)
    for each, value in zip(playing, expected, strict=True):
        values[each] = values[each]._replace(expected=value)
    return values, method


def _rated(use: Use, before: Sequence[_HandValue], after: Sequence[_HandValue], me: int) -> Use:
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
    )
    # Each hand, with those lost cards that a reshuffle can bring back to it.
    runs_out = {hand: can_run_out(position, hand) for hand in {each.hand for each in playing}}
    wanted = [(each.hand, each.lost if runs_out[each.hand] else Cards()) for each in playing]
    solved = sorted({*wanted}, key=lambda cards: [*map(hand_word, cards)])
    plans, caveat = _one_by_one(position, solved), []
    if not plans:
        caveat = [_PILES_AS_GIVEN] * any(runs_out.values())
        hands = sorted(runs_out, key=hand_word)
        wanted, solved = (
            [(hand, Cards()) for hand, _ in wanted],
            [(hand, Cards()) for hand in hands],
        )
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
