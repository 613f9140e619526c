"""Says why a move is illegal: what was awaited, and what would be legal."""

from collections.abc import Sequence

from odds.table.edition import Edition
from odds.table.records.moves import spellings
from odds.table.referee import codes
from odds.table.referee.codes import GameState
from odds.table.referee.events import Event
from odds.table.referee.referee import Referee, legal_moves

_MOST_LISTED = 30
_NO_CHOICE = "a choice is written only where it has two or more options"
_AIM_HINT = "; if your table still aims it, set rules.after_bust to aim"
_OF_FORCED_DRAWS = ("draws", "aims", "busts", "flips_7")


def refusal(referee: Referee, move: int) -> str:
    edition, game, events = referee.edition, referee.game, referee.events()
    if referee.awaits == codes.NOTHING:
        return f"{outlook(referee)}; only a correction can follow"
    awaited = awaited_move(edition, referee.state)
    is_drawing = referee.awaits in (codes.CARD, codes.CHOICE)
    cause = edition.why_illegal(game, move, events[-1] if events else None)
    if is_drawing and move < codes.KINDS:
        is_discarded = game["pile_size"] and game["discards"][move]
        hint = ". If the table has shuffled, write shuffle first" if is_discarded else ""
        missing = f"no {edition.catalogue[move].name} is left in the pile"
        missing += f" (rules.missing has {game['missing'][move]})" if game["missing"][move] else ""
        return "; ".join(filter(None, (missing, cause, awaited))) + hint
    if is_drawing and move >= codes.FIRST_AIM:
        cause = _lost_card(referee, events) or cause or _NO_CHOICE
    return "; ".join(filter(None, (f"{awaited}, not {_tried(edition, move)}", cause)))


def outlook(referee: Referee) -> str:
    if len(winners := referee.winners) > 1:
        return f"the game is over, and seats {listed(winners, 'and')} share the win"
    if referee.awaits == codes.NOTHING:
        return f"the game is over, and seat {referee.seat} has won"
    return awaited_move(referee.edition, referee.state)


def _lost_card(referee: Referee, events: Sequence[Event]) -> str | None:
    """Says so if the last card ended a seat's forced draws, and with them a card set aside."""
    edition = referee.edition
    events = [each for each in events if each.kind in _OF_FORCED_DRAWS]
    if not events or (end := events.pop()).kind not in ("busts", "flips_7"):
        return None
    for each in reversed(events):
        if (each.kind, each.seat, each.round) != ("draws", end.seat, end.round):
            break
        if each.card in edition.set_aside_cards:
            name = edition.catalogue[edition.reader.ids.index(each.card)].name
            cause = "bust" if end.kind == "busts" else "Flip 7"
            may_aim = "aim" in edition.table_type.rulebook.after_bust and cause == "bust"
            hint = _AIM_HINT if may_aim and referee.rules.after_bust != "aim" else ""
            return f"seat {end.seat}'s {cause} ended the {name} that it had set aside{hint}"
    return None


def awaited_move(edition: Edition, state: GameState) -> str:
    """As in "seat 2 must aim a Freeze at 0, 2 or 3"."""
    game, legal, spelled = state[0], legal_moves(state), spellings(edition.reader)
    must = f"seat {game['seat']} must"
    if game["awaits"] in (codes.CARD, codes.CHOICE):
        verb = "stay or draw" if game["awaits"] == codes.CHOICE else "draw"
        return f"{must} {verb} a card ({listed([spelled[m] for m in legal if m < codes.KINDS])})"
    card = f"its Flip 7's {game['flip7_bonus']} points"
    if game["card"] != codes.NONE:
        card = _with_article(edition.catalogue[game["card"]].name)
    if game["awaits"] == codes.TARGET:
        return f"{must} aim {card} at {listed([move - codes.FIRST_AIM for move in legal])}"
    return f"{must} pick {listed([spelled[move] for move in legal])} for {card}"


def _tried(edition: Edition, move: int) -> str:
    if move < codes.KINDS:
        return f"draw {_with_article(edition.catalogue[move].name)}"
    if move >= codes.FIRST_PICK:
        return f"pick {spellings(edition.reader)[move]}"
    if move >= codes.FIRST_AIM:
        return f"aim at {move - codes.FIRST_AIM}"
    return "hit" if move == codes.HIT else spellings(edition.reader)[move]


def _with_article(name: str) -> str:
    if name.startswith("The "):
        return name.replace("The", "the")
    return f"an {name}" if name in ("8", "11") or name.startswith("U") else f"a {name}"


def listed(options: Sequence[object], conjunction: str = "or") -> str:
    """As in "0, 2 or 3"."""
    *others, last = map(str, options)
    if len(others) >= _MOST_LISTED:
        others, last = others[:_MOST_LISTED], "another"
    return f"{', '.join(others)} {conjunction} {last}" if others else last
