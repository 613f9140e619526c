"""Corrections: a record says how things really stand, and the game goes on from there."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from odds.cards import Cards, check_copies
from odds.errors import IllegalMove, OddsError
from odds.fliptoons.game.market.position import MOST_ACTIONS, read_market
from odds.fliptoons.records.table import as_start
from odds.fliptoons.rules.cards import SUPPLY, WINNING_FAME
from odds.fliptoons.rules.context import HIGHEST_TARGET, Context, read_fame, refuse_starters
from odds.fliptoons.rules.market import Pile, Shown, cards_of, pile_of
from odds.fliptoons.rules.names import READER, read_cards, read_with_starter
from odds.fliptoons.rules.referee.referee import Referee
from odds.fliptoons.rules.referee.seat import ANY_FAME, Seat
from odds.fliptoons.rules.referee.set_up import OTHERS, SetUp
from odds.reading.inputs import read_object, switch, whole_number

_OF_A_SEAT = ("deck", "dismissed", "fame", "to_spend", "actions_left")
_ENDING = ("last_round", "final_flip", "critics_choice")
_OF_THE_TABLE = ("first_player", "market", "seen", "toons_left", "in_view")
FIELDS = ("seat", *_OF_A_SEAT, *_OF_THE_TABLE, *_ENDING)


def read_fields(given: Mapping[str, Any], set_up: SetUp, seat: int = 0) -> dict[str, Any]:
    """Those fields of a correction that `given` has. Null leaves one out, but for the award."""
    read = {
        name: None if given[name] is None else _read_field(name, given[name], set_up, seat)
        for name in FIELDS
        if given.get(name) is not None or (name == "critics_choice" and name in given)
    }
    for name in ("in_view", *_ENDING) if set_up.is_solo else ():
        if read.get(name) or (name == "critics_choice" and read.get(name) == 0):
            raise OddsError(name, "has no place in a solo game")
    return read


def _read_field(name: str, value: object, set_up: SetUp, seat: int) -> object:
    match name:
        case "deck":
            seasons = [set_up.starters[seat]]
            return read_with_starter(value, name, seasons=seasons, solo=set_up.is_solo)
        case "dismissed" | "seen" | "in_view":
            return read_cards(value, name)
        case "market":
            return read_market(value, Context(player_count=set_up.players))
        case "fame":
            return read_fame(value)
        case "last_round" | "final_flip":
            return switch(value, name)
        case "first_player" if set_up.unrecorded:
            return min(OTHERS, whole_number(value, name, 0, set_up.players - 1))
    most = {"to_spend": HIGHEST_TARGET, "actions_left": MOST_ACTIONS, "toons_left": SUPPLY.size}
    return whole_number(value, name, 0, most.get(name, set_up.players - 1))


def correct(referee: Referee, correction: object) -> dict[str, Any]:
    """Make a correction, and return it in its clean form. One can be refused half way."""
    given, set_up = read_object(correction, FIELDS, required=0), referee.set_up
    number = read_fields({"seat": given.get("seat")}, set_up).get("seat", 0)
    read = read_fields(given, set_up, number)
    if not read.keys() - {"seat"}:
        raise OddsError("", f"a correction needs one of {', '.join(FIELDS[1:])}")
    if "seat" in read and read.keys().isdisjoint(_OF_A_SEAT):
        raise OddsError("seat", f"goes with one of {', '.join(_OF_A_SEAT)}")
    _correct_piles(referee, number, read)
    _correct_market(referee, read)
    count_toons(referee, read, [number] if read.keys() & {"deck", "dismissed"} else [])
    if "in_view" in read and referee.is_fame_checked:
        raise IllegalMove("in_view", "comes too late, as fame is counted; correct the fame")
    referee.in_view = read.get("in_view", referee.in_view)
    referee.first = read.get("first_player", referee.first)
    if "fame" in read:
        _correct_fame(referee, number, read["fame"])
    set_turn(referee, number, read)
    set_ending(referee, read)
    for seat, player in enumerate(referee.seats):
        if player.flip and not player.outcome:
            flip = player.flip.flip
            again = flipped(referee, seat, player.flip.cards, flip.gained, flip.dismissed)
            referee.seats[seat] = again or Seat.about_to_flip(*_piles(player))
    referee.go_on()
    return {name: as_start(value) for name, value in read.items()}


def _piles(seat: Seat) -> tuple[Pile, Pile]:
    return seat.cards.deck, seat.cards.dismissed


def _correct_piles(referee: Referee, number: int, read: Mapping[str, Any]) -> None:
    """A card that leaves the deck leaves the grid. A new one may be in a grid that is not known."""
    seat = referee.seats[number]
    if "dismissed" in read:
        seat = seat.with_cards(dismissed=pile_of(read["dismissed"]))
    if "deck" in read:
        grid, left = [], Counter(dict(read["deck"]))
        for card in seat.cards.grid:
            left[card.id] -= 1
            grid += [card] * (left[card.id] >= 0)
        if referee.is_fame_checked and not seat.outcome:
            new = (read["deck"] - cards_of(seat.cards.deck)).elements()
            first = max((card.number for card in grid), default=0) + 1
            grid += [Shown(card, None, at) for at, card in enumerate(new, first)]
        seat = seat.with_cards(deck=pile_of(read["deck"]), grid=tuple(grid))
    referee.seats[number] = seat


def _correct_market(referee: Referee, read: Mapping[str, Any]) -> None:
    """A refill that is under way fills the new gaps. A horse's deal fills those of its own."""
    old = referee.dealer
    new = old._replace(market=read.get("market", old.market))
    is_refill = old.to_deal and old.to_deal == old.gaps
    to_deal = tuple(at for at in new.gaps if is_refill or at in old.to_deal)
    referee.dealer = new._replace(to_deal=to_deal)


def count_toons(referee: Referee, read: Mapping[str, Any], changed: Sequence[int]) -> None:
    """Refuse more copies of a card than there are, and put all others in the toon deck.

    The `changed` seat's piles, and the fields that were `read`, are blamed first.
    """
    dealer, piles = referee.dealer, {}
    for number, seat in enumerate(referee.seats):
        owner = "" if number in changed else f"players.{number}."
        piles[f"{owner}deck"], piles[f"{owner}dismissed"] = map(cards_of, _piles(seat))
    piles["market"] = cards_of(dealer.market)
    placed = sum(piles.values(), Cards())
    piles["seen"] = read.get("seen", dealer.seen - (dealer.seen + placed - SUPPLY))
    refuse_starters(piles["seen"], "seen")
    check_copies(SUPPLY, dict(sorted(piles.items(), key=lambda pile: pile[0] in read)))
    toons = READER.ordered(referee.set_up.toons - placed - piles["seen"])
    unnamed = min(dealer.unnamed, toons.size)
    if "toons_left" in read:
        unnamed = toons.size - whole_number(read["toons_left"], "toons_left", 0, toons.size)
    referee.dealer = dealer._replace(toons=toons, seen=piles["seen"], unnamed=unnamed)


def flipped(
    referee: Referee, number: int, cards: Sequence[str], gained: Sequence[str], lost: Sequence[str]
) -> Seat | None:
    """A seat whose flip has begun with `cards`, and made those trades. None if they do not fit."""
    deck, dismissed = piles = _piles(referee.seats[number])
    seat = Seat.about_to_flip(
        pile_of(cards_of((*deck, *lost)) - Counter(gained)),
        pile_of(cards_of(dismissed) - Counter(lost)),
    )
    for card in cards:
        assert seat.flip
        to_gain = gained[len(seat.flip.flip.gained) :]
        if card not in seat.flip.next_cards(cards_of(to_gain[:1])):
            return None
        seat = seat.after(card, referee.dealer.left + len(to_gain))
    return seat if _piles(seat) == piles else None


def _correct_fame(referee: Referee, number: int, fame: int) -> None:
    seat = referee.seats[number]
    if seat.sits_out or (seat.flip and not referee.is_fame_checked):
        raise IllegalMove("fame", f"seat {number} has no score in this flip yet")
    counted = ANY_FAME if seat.may_spend_any else fame if seat.fame is None else seat.fame
    to_spend = max(0, seat.cards.fame + max(0, fame) - max(0, counted))
    had_30 = (seat.fame or 0) >= WINNING_FAME
    referee.seats[number] = seat._replace(fame=fame, may_spend_any=False).with_cards(fame=to_spend)
    if referee.is_fame_checked and not (referee.is_final_flip or referee.set_up.is_solo):
        if had_30:
            set_ending(referee, {"last_round": False})
        referee.note_the_most()


def set_turn(referee: Referee, number: int, read: Mapping[str, Any]) -> None:
    seat = referee.seats[number]
    for name in sorted(read.keys() & {"to_spend", "actions_left"}):
        if referee.phase not in ("market", "cleanup"):
            raise IllegalMove(name, "is for the Market")
    if "to_spend" in read:
        seat = seat._replace(may_spend_any=False).with_cards(fame=read["to_spend"])
    referee.seats[number] = seat.with_cards(actions=read.get("actions_left", seat.cards.actions))


def set_ending(referee: Referee, read: Mapping[str, Any]) -> None:
    """`last_round`, `final_flip` and `critics_choice`, each of which may imply another."""
    is_final = read.get("final_flip", referee.is_final_flip)
    is_settled = referee.is_fame_checked or any(seat.sits_out for seat in referee.seats)
    if is_final != referee.is_final_flip and is_settled:
        raise IllegalMove("final_flip", "is for a flip that is under way; did you mean last_round?")
    has_ending = is_final or read.get("critics_choice") is not None
    was_last = referee.is_last_round and is_final >= referee.is_final_flip
    is_last = read.get("last_round", has_ending or was_last)
    if has_ending and not is_last:
        raise OddsError("last_round", "must be true with a Final Flip or Critic's Choice")
    to_ask = tuple(step for step in referee.to_ask if step != "award")
    if "critics_choice" in read or not is_last:
        referee.critics_choice, referee.to_ask = read.get("critics_choice"), to_ask
    elif not referee.is_last_round:
        referee.to_ask = ("award", *to_ask)
    referee.is_last_round, referee.is_final_flip = is_last, is_final
