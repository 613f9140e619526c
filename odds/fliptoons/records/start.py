"""A record's `start`: the table at which a game is joined."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any, get_args

from odds.errors import ImpossiblePosition, OddsError, TooLarge, within
from odds.fliptoons.grid_input import read_grid
from odds.fliptoons.records.corrections import (
    count_toons,
    flipped,
    read_fields,
    set_ending,
    set_turn,
)
from odds.fliptoons.records.table import GameTable, Seated, as_start
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.market import (
    AFTER_MARKET,
    ON_DISMISSAL,
    ON_HIRE,
    ON_LEAST_FAME,
    Shown,
    cards_of,
    pile_of,
)
from odds.fliptoons.rules.names import read_cards, read_order
from odds.fliptoons.rules.referee.referee import Referee
from odds.fliptoons.rules.referee.seat import Seat, numbered
from odds.fliptoons.rules.referee.set_up import OTHERS
from odds.fliptoons.rules.referee.state import Phase
from odds.fliptoons.rules.scoring import Outcome, score_stacks
from odds.reading.inputs import one_of, read_list, read_object, switch, whole_number

PHASES: tuple[Phase, ...] = get_args(Phase)
QUESTIONS = ("award", "least")
LAST_ROUND, MOST_PENDING = 999, 20
_TABLE_FIELDS = tuple(field.name for field in fields(GameTable))
_SEAT_FIELDS = tuple(field.name for field in fields(Seated))


def start_from(referee: Referee, start: object) -> None:
    """Change a game that is before its deal into that of `start`."""
    given = dict(read_object(as_start(start), _TABLE_FIELDS, required=0))
    read, count = read_fields(given, referee.set_up), len(referee.seats)
    given = {name: value for name, value in given.items() if value is not None}
    referee.phase = one_of(given.get("phase", "flip"), "phase", PHASES)
    referee.round = whole_number(given.get("round", 1), "round", 1, LAST_ROUND)
    referee.first = read.get("first_player", referee.first)
    referee.in_view = read.get("in_view", referee.in_view)
    players = read_list(given.get("players", [{}] * count), "players", "players", most=count)
    if len(players) < count:
        raise OddsError("players", f"has {len(players)}, but the record has {count}")
    seats = []
    for number, player in enumerate(players):
        with within(f"players.{number}"):
            seats.append(_read_piles(referee, number, player))
    _lay_out_toons(referee, given, read)
    _read_ending(referee, given, read)
    for number, seat in enumerate(seats):
        with within(f"players.{number}"):
            _read_round(referee, number, seat)
    if all(seat.sits_out for seat in referee.seats):
        raise ImpossiblePosition("players", "cannot all sit out")
    is_buying = referee.phase in ("market", "cleanup") and not referee.set_up.is_solo
    if is_buying and not read.keys() & {"last_round", "critics_choice"}:
        referee.note_the_most()


def _read_piles(referee: Referee, number: int, player: object) -> dict[str, Any]:
    """Seat a player with its cards, and return its fields."""
    given = read_object(as_start(player), _SEAT_FIELDS, required=0)
    read = read_fields(given, referee.set_up, number)
    deck = pile_of(read["deck"]) if "deck" in read else referee.seats[number].cards.deck
    dismissed = pile_of(read["dismissed"]) if "dismissed" in read else ()
    referee.seats[number] = Seat.about_to_flip(deck, dismissed)
    return {name: value for name, value in given.items() if value is not None} | read


def _lay_out_toons(referee: Referee, given: Mapping[str, Any], read: Mapping[str, Any]) -> None:
    dealer = referee.dealer._replace(market=read.get("market", referee.dealer.market))
    gaps = () if referee.phase in ("market", "scored") else dealer.gaps
    listed = read_list(given.get("to_deal", gaps), "to_deal", "positions", most=len(dealer.market))
    to_deal = {whole_number(at, "to_deal", 0, len(dealer.market) - 1) for at in listed}
    if not to_deal <= set(dealer.gaps):
        raise ImpossiblePosition("to_deal", "names a position of the market that is no gap")
    unseen = max(0, referee.set_up.discards - (read["seen"].size if "seen" in read else 0))
    is_set_up = referee.phase == "set_up"
    most = referee.set_up.toons.size if is_set_up and referee.set_up.is_solo else 0
    to_discard = whole_number(given.get("to_discard", unseen * is_set_up), "to_discard", 0, most)
    referee.dealer = dealer._replace(
        to_deal=tuple(sorted(to_deal)), to_discard=to_discard, unnamed=0 if is_set_up else unseen
    )
    count_toons(referee, read, [])


def _read_ending(referee: Referee, given: Mapping[str, Any], read: Mapping[str, Any]) -> None:
    is_scored = referee.phase == "scored"
    if is_scored and referee.set_up.is_solo:
        raise OddsError("phase", "a solo game has no Final Flip to be scored")
    referee.is_final_flip = is_scored
    set_ending(referee, read)
    if "to_ask" in given:
        listed = read_list(given["to_ask"], "to_ask", "questions", most=len(QUESTIONS))
        asked = {one_of(step, "to_ask", QUESTIONS) for step in listed}
        is_open = {"award": referee.is_last_round, "least": referee.phase == "market"}
        for step in sorted(asked):
            if not is_open[step]:
                raise ImpossiblePosition("to_ask", f"{step} cannot be asked at this point")
        referee.to_ask = tuple(sorted(asked))


def _read_round(referee: Referee, number: int, given: Mapping[str, Any]) -> None:
    """A seat's flip, or its grid and its turn."""
    seat, fame = referee.seats[number], given.get("fame")
    is_done, sits_out = (switch(given.get(name, False), name) for name in ("done", "sits_out"))
    if sits_out and not referee.is_final_flip:
        raise ImpossiblePosition("sits_out", "is for a tie-break of the Final Flip")
    if referee.phase == "scored" and fame is None and not sits_out:
        raise OddsError("fame", "is required once the Final Flip is scored")
    if referee.is_fame_checked or sits_out:
        seat = seat._replace(flip=None, sits_out=sits_out)
        referee.seats[number] = seat.in_the_market(_read_grid(referee, number, given), fame)
    elif cards := read_order(given.get("flip", ()), "flip"):
        trades = (read_order(given.get(name, ()), name) for name in ("gained", "dismissed_in_flip"))
        if not (
            referee.set_up.follows(number) and (begun := flipped(referee, number, cards, *trades))
        ):
            raise ImpossiblePosition("flip", "does not fit the deck and the trades that are given")
        referee.seats[number] = begun
    elif given.get("grid"):
        raise OddsError("grid", "is for the market phase; in mid-flip, give the cards as moves")
    elif fame is not None or (is_done and "grid" not in given):
        referee.seats[number] = seat._replace(flip=None, fame=fame)
    if referee.phase in ("market", "cleanup"):
        is_absent = not (referee.set_up.follows(number) or number == OTHERS)
        is_done |= is_absent or referee.phase == "cleanup"
        if "grid" not in given:
            referee.seats[number] = _with_new_cards(
                referee.seats[number], given.get("new_cards", ())
            )
        due = _read_pending(given.get("pending", ()), referee.seats[number], is_done)
        referee.seats[number] = referee.seats[number].with_cards(closed=is_done, due=due)
        set_turn(referee, number, {"actions_left": 0, **given} if is_done else given)
    elif "to_spend" in given:
        raise OddsError("to_spend", "is for the market phase")


def _read_grid(referee: Referee, number: int, given: Mapping[str, Any]) -> Outcome | None:
    """It is scored as it stands, only so that each card has a reason."""
    if "grid" not in given:
        return None
    stacks, cards = read_grid(given["grid"], holes=True), referee.seats[number].cards
    held = [card for stack in stacks.values() for card in stack]
    for card in cards_of(card.id for card in held if card.face_up) - cards_of(cards.deck):
        raise ImpossiblePosition("grid", f"has more of {card} than the deck, which includes it")
    context = Context(market=cards_of(referee.dealer.market), dismissed=cards_of(cards.dismissed))
    stacks = {at: [card._replace(gained=False) for card in stacks[at]] for at in stacks}
    return score_stacks(stacks, context, (), (), max(0, len(cards.deck) - len(held)))


def _with_new_cards(seat: Seat, new_cards: object) -> Seat:
    """They joined the deck after the flip, so its unknown grid does not hold them."""
    deck, new = cards_of(seat.cards.deck), read_cards(new_cards, "new_cards")
    for card in new - deck:
        raise ImpossiblePosition("new_cards", f"has more of {card} than the deck, which has them")
    return seat.with_cards(grid=numbered((card, None) for card in pile_of(deck - new)))


def _read_pending(pending: object, seat: Seat, is_done: bool) -> tuple[Shown, ...]:
    """After-market effects go in reading order, so those that are left are of the last copies."""
    names, due, grid = read_order(pending, "pending"), [], list(seat.cards.grid)
    if len(names) > MOST_PENDING:
        raise TooLarge("pending", f"at most {MOST_PENDING} cards")
    for name in reversed(names):
        if name in ON_HIRE | ON_DISMISSAL | ON_LEAST_FAME:
            due.append(Shown(name))
        elif is_done and name in AFTER_MARKET and (copies := [c for c in grid if c.id == name]):
            due.append(grid.pop(grid.index(copies[-1])))
        else:
            raise ImpossiblePosition("pending", f"no effect of a {name} can be due here")
    return tuple(reversed(due))
