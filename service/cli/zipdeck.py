"""`flip-odds zip-deck`: a command for each question of the five games."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import click

from odds.method import Value
from odds.zipdeck.deck import Catalogue
from service.cli.asking import question_command
from service.cli.text import columns, method_lines, number, percent
from service.questions.fields import Choice
from service.questions.question import Question
from service.zipdeck.catalogue import CARDS
from service.zipdeck.catch import CATCH
from service.zipdeck.hi_lo import HI_LO
from service.zipdeck.rainbow import RAINBOW
from service.zipdeck.rummy import RUMMY
from service.zipdeck.schemas import DECK_FIELDS, GameRequest
from service.zipdeck.snap import SNAP

Answer = dict[str, Any]
Rows = list[Sequence[object]]

_SIZES_SHOWN = 12


def _listed(items: Iterable[object]) -> str:
    return " ".join(map(str, items)) or "none"


def _seats(label: str, chances: Sequence[Value]) -> Rows:
    return [(f"Seat {seat} {label}", percent(chance)) for seat, chance in enumerate(chances)]


def _chances(**labels: str) -> Callable[[Answer], Rows]:
    return lambda answer: [
        (label, "undefined" if answer[name] is None else percent(answer[name]))
        for name, label in labels.items()
    ]


def _call(answer: Answer) -> Rows:
    safe, win = answer["next_card_safe"], answer["win_row"]
    if answer["best_call"] is None:
        return [("Call", "none until the row shows a Number"), ("Win the row", percent(win.higher))]
    return [
        ("Call", "Next card safe", "Win the row"),
        ("higher", percent(safe.higher), percent(win.higher)),
        ("lower", percent(safe.lower), percent(win.lower)),
        ("Best call", answer["best_call"]),
    ]


def _first_pile(answer: Answer) -> Rows:
    sizes = list(answer["snap_at_size"].items())
    more = [("Larger sizes", "see --json")] if sizes[_SIZES_SHOWN:] else []
    return [
        ("Mean size", number(answer["expected_size"])),
        *_seats("takes it", answer["taken_by_seat"]),
        ("No snap", percent(answer["no_snap"])),
        *((f"Snap at {size}", percent(chance)) for size, chance in sizes[:_SIZES_SHOWN]),
        *more,
    ]


def _rainbow(answer: Answer) -> Rows:
    ways = _chances(by_rainbow="By rainbow", by_gold="By Gold", finish="Finish")
    return [("Missing", _listed(answer["missing"])), ("Outs", answer["outs"]), *ways(answer)]


def _rummy(answer: Answer) -> Rows:
    if not answer["discards"]:
        outs = "already won" if answer["won"] else _listed(answer["outs"])
        return [("Outs", outs), ("Finish", percent(answer["finish"]))]
    ranked = sorted(answer["discards"].items(), key=lambda item: -float(item[1].finish))
    rows = [
        (card, percent(kept.finish), "wins now" if kept.won else _listed(kept.outs))
        for card, kept in ranked
    ]
    return [("Discard", "Finish", "Outs"), *rows, ("Best", _listed(answer["best"]))]


def _catch(answer: Answer) -> Rows:
    return _seats("wins", answer["win_by_seat"])


def _cards(deck: Catalogue) -> str:
    rows = [(card.id, card.copies, card.colour or "") for card in deck.cards]
    return f"{columns([('Card', 'Copies', 'Colour'), *rows])}\n\n{method_lines(deck.method)}"


def _command(
    route: Question[Any, Answer],
    name: str,
    summary: str,
    rows: Callable[[Answer], Rows],
    example: str,
    words: str | None = None,
) -> click.Command:
    """A command for one question of `route`, with only that question's fields as options."""
    assert issubclass(route.request, GameRequest)
    options = (*route.request.fields_of(name), *DECK_FIELDS, "exact", "question")
    members = {
        "question": Choice("The question, as a request file may name it.", [name], default=name),
        "Meta": type("Meta", (), {"fields": options, "register": False}),
    }
    question = replace(route, summary=summary, request=type(name, (route.request,), members))
    command = question_command(
        question,
        name.replace("_", "-"),
        lambda answer: f"{columns(rows(answer))}\n\n{method_lines(answer['method'])}",
        words=words,
        examples=f"flip-odds zip-deck {name.replace('_', '-')} {example}",
    )
    for option in command.params:
        if isinstance(option, click.Option) and option.name == "question":
            option.hidden = True
    return command


_ROW = _chances(win_row="Win the row")
_HAND = _chances(starter="Starter wins", second="Second player wins", drawn="Drawn")
_MATCH = _chances(next_starter_wins="Next starter wins")
_SNAP = _chances(snap="Snap")
_RUMMY_HAND = "2-star 2-heart 2-circle 4-star 5-star 5-heart 7-square --turns 3"

zip_deck = click.Group(
    "zip-deck",
    help="Odds for the five Zip Deck games. The deck's make-up is assumed unless you give it.",
    commands=[
        _command(HI_LO, "hilo_call", "Hi-Lo Zip: what to call", _call, "6 activity 4", "row"),
        _command(HI_LO, "hilo_row", "Hi-Lo Zip: whether a fresh row wins", _ROW, "--shapes 4"),
        _command(HI_LO, "hilo_hand", "Hi-Lo Zip: who wins a hand", _HAND, "--row-length 5"),
        _command(HI_LO, "hilo_match", "Hi-Lo Zip: who wins the match", _MATCH, "1 2", "score"),
        _command(SNAP, "snap_next", "Zip Snap: whether the next card snaps", _SNAP, "5 2", "pile"),
        _command(SNAP, "snap_first_pile", "Zip Snap: the first pile", _first_pile, "--players 3"),
        _command(
            RAINBOW, "rainbow_finish", RAINBOW.summary, _rainbow, "1 2 3 4 5 5 2 --turns 3", "hand"
        ),
        _command(RUMMY, "rummy_discard", RUMMY.summary, _rummy, _RUMMY_HAND, "hand"),
        _command(CATCH, "catch_position", CATCH.summary, _catch, "1 2 / 1 3 gold / 2 3", "hands"),
        _command(CATCH, "catch_deal", "Zip Catch: which seat is best", _catch, "--players 3"),
        question_command(CARDS, "cards", _cards),
    ],
)
