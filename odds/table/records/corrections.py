"""Corrections: the moves that bring a record back in line with a real table."""

from collections.abc import Callable

from odds.errors import IllegalMove, ImpossiblePosition, OddsError, did_you_mean, quoted
from odds.play.records import read_id
from odds.reading.inputs import one_of, read_list, read_object, whole_number
from odds.table.cards import MOST_PLAYERS
from odds.table.player import Player
from odds.table.records.moves import Correction
from odds.table.records.record import table_data
from odds.table.referee import codes
from odds.table.referee.referee import Referee
from odds.table.table import behind_a_playoff

_OVER = "the game is over; to reopen it, correct a total first"


def correct(referee: Referee, correction: Correction) -> dict[str, object]:
    """Apply a correction, and give it back in its clean form."""
    given = {name: value for name, value in correction.items() if value is not None}
    if not (kinds := [kind for kind in _KINDS if kind in given]):
        hint = did_you_mean(str(next(iter(given), "")), _KINDS)
        raise OddsError("", f"a correction has one of {', '.join(_KINDS)}{hint}")
    apply, extras = _KINDS[kinds[0]]
    if len(kinds) > 1:
        raise OddsError(kinds[1], f"needs a correction of its own, apart from {kinds[0]}")
    read_object(given, (kinds[0], *extras), required=1)
    referee.log_correction()
    clean = apply(referee, given)
    was_over, rounds = referee.awaits == codes.NOTHING, int(referee.game["rounds"])
    referee.resume()
    may_end = was_over or kinds[0] in ("leave", "join") or "total" in given
    if may_end and referee.game["rounds"] == rounds and _is_between_rounds(referee):
        referee.close_round(is_banked=False)
    return clean


def _is_between_rounds(referee: Referee) -> bool:
    game = referee.game
    return bool(game["present"] == game["active"] & game["undealt"]) and not game["waiting_count"]


def _read_seat(referee: Referee, given: Correction, name: str) -> int:
    return whole_number(given[name], name, 0, len(referee.ids) - 1)


def _change_seat(referee: Referee, given: Correction) -> dict[str, object]:
    seat = _read_seat(referee, given, "seat")
    changes = {name: value for name, value in given.items() if name != "seat"}
    if not changes:
        raise OddsError("seat", "needs a total, a hand, a status or a score beside it")
    if "total" in changes:
        referee.game["seats"][seat]["total"] = referee.edition.player_type(
            total=changes["total"]
        ).total
    if changes.keys() == {"total"}:
        return {"seat": seat, "total": int(referee.game["seats"][seat]["total"])}
    now = referee.player(seat)
    status = one_of(changes.get("status", now.status), "status", codes.STATUSES)
    hand = changes.get("hand", () if "score" in changes or status == "left" else now.hand)
    is_score_void = "hand" in changes or (
        status != now.status and {status, now.status} & {"busted", "left"}
    )
    score = changes.get("score", None if is_score_void else now.score)
    if score is not None:
        whole_number(score, "score", *referee.edition.score_range(referee.game))
    if now.status == "busted" != status and not changes.keys() & {"hand", "score"} and hand:
        raise OddsError("hand", "is needed to undo a bust: give it without the duplicate")
    player = referee.edition.player_type(total=now.total, hand=hand, status=status, score=score)
    player.check_score(referee.rules.bonus)
    _replace_player(referee, seat, player)
    if now.status == "left":
        _check_may_come_in(referee, seat)
    read = table_data(player)
    return {"seat": seat, **{name: read[name] for name in changes}}


def _replace_player(referee: Referee, seat: int, player: Player) -> None:
    game, now = referee.game, referee.player(seat)
    is_coming_or_going = "left" in (now.status, player.status) and not player.hand
    if referee.awaits == codes.NOTHING and not is_coming_or_going:
        raise IllegalMove("", _OVER)
    if player.status == "left" and game["present"] == 1 << seat:
        raise IllegalMove("", "the last player cannot leave")
    if played := player.hand - player.kept:
        raise OddsError("hand", f"a {next(iter(played))} is never kept")
    if player.is_unrecorded:
        raise OddsError("score", "an active seat needs its cards; or give it the status stayed")
    # A card that was listed by mistake was never drawn. But these cards were, and are unlisted.
    place = "face_up" if player.status == "left" or player.score is not None else "pile"
    game[place] += referee.edition.copies(now.hand - player.hand)
    for card in (player.hand - now.hand).elements():
        referee.take(card, ("pile", "discards", "face_up"), "hand")
    referee.seat_player(seat, player)
    game["first_pick"] = 0
    if player.hand:
        game["undealt"] &= ~(1 << seat)
    elif now.status == "left":
        game["undealt"] |= 1 << seat


def _check_may_come_in(referee: Referee, seat: int) -> None:
    players = [referee.player(each) for each in range(len(referee.ids))]
    if seat in behind_a_playoff(players, int(referee.game["target"]), referee.rules):
        detail = f"seat {seat} is behind a tie, so under rules.ties tied_play_on it sits out"
        raise IllegalMove("", detail)


def _join(referee: Referee, given: Correction) -> dict[str, object]:
    game, seat, name = referee.game, len(referee.ids), given["join"]
    if seat == MOST_PLAYERS:
        raise IllegalMove("join", f"a game has at most {MOST_PLAYERS} seats")
    if name is not True and (not isinstance(name, str) or name in referee.ids):
        raise OddsError("join", f"must be a new name, or true, not {quoted(name)}")
    player = referee.edition.player_type(total=given.get("total", 0))
    referee.ids.append(None if name is True else read_id(name))
    game["players"] += 1
    game["undealt"] |= 1 << seat
    referee.seat_player(seat, player)
    _check_may_come_in(referee, seat)
    return {"join": name, "total": player.total}


def _leave(referee: Referee, given: Correction) -> dict[str, object]:
    seat = _read_seat(referee, given, "leave")
    total = referee.player(seat).total
    _replace_player(referee, seat, referee.edition.player_type(total=total, status="left"))
    return {"leave": seat}


def _bank_scores(referee: Referee, given: Correction) -> dict[str, object]:
    if referee.awaits == codes.NOTHING:
        raise IllegalMove("", _OVER)
    seats, count = referee.game["seats"], len(referee.ids)
    scores = read_list(given["scores"], "scores", "scores", most=MOST_PLAYERS)
    if len(scores) != count:
        raise OddsError("scores", f"needs one for each of the {count} seats, not {len(scores)}")
    for seat, score in enumerate(scores):
        if seats[seat]["status"] != codes.LEFT:
            points = 0 if score is None else score  # It sat the round out.
            limits = referee.edition.score_range(referee.game)
            scores[seat] = whole_number(points, f"scores.{seat}", *limits)
            seats[seat]["score"] = scores[seat]
        elif score not in (None, 0):
            raise OddsError(f"scores.{seat}", f"seat {seat} has left; write null")
        else:
            scores[seat] = None
    referee.close_round(is_banked=True)
    return {"scores": scores}


def _give_turn(referee: Referee, given: Correction) -> dict[str, object]:
    seat = _read_seat(referee, given, "turn")
    if referee.game["owed"] or referee.game["waiting_count"]:
        raise IllegalMove(
            "turn", "an action is being played; finish it, and then correct the hands"
        )
    if (status := referee.player(seat).status) != "active":
        raise IllegalMove("turn", f"seat {seat} is not active: its status is {status}")
    referee.game["turn"] = seat
    return {"turn": seat}


def _give_deal(referee: Referee, given: Correction) -> dict[str, object]:
    referee.game["dealer"] = seat = _read_seat(referee, given, "dealer")
    if _is_between_rounds(referee):
        referee.game["turn"] = seat + 1
    return {"dealer": seat}


def _recount(referee: Referee, given: Correction) -> dict[str, object]:
    ((name, typed),) = given.items()
    card, is_back = referee.edition.reader.card(typed, name), name == "undrawn"
    try:
        referee.take(card, ("discards", "face_up") if is_back else ("pile",), name)
    except ImpossiblePosition:
        place = "the discards or on the table" if is_back else "the pile"
        raise IllegalMove(name, f"no {card} is in {place}") from None
    referee.game["pile" if is_back else "discards"] += referee.edition.copies({card: 1})
    return {name: card}


# By the field that names it: what applies it, and the other fields that it may have.
_KINDS: dict[str, tuple[Callable[[Referee, Correction], dict[str, object]], tuple[str, ...]]] = {
    "seat": (_change_seat, ("total", "hand", "status", "score")),
    "turn": (_give_turn, ()),
    "dealer": (_give_deal, ()),
    "scores": (_bank_scores, ()),
    "join": (_join, ("total",)),
    "leave": (_leave, ()),
    "undrawn": (_recount, ()),
    "discarded": (_recount, ()),
}
