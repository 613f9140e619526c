"""`flip-odds game` of either edition: who wins, and how to play for it."""

import re
from collections.abc import Iterator
from typing import Any

import click

from odds.errors import OddsError, quoted
from odds.method import Value
from odds.reading.words import OTHER_WORDS
from odds.table.referee.codes import STATUSES
from odds.table.winning.answers import GameAdvice
from odds.table.winning.position import GamePosition
from service.cli.asking import (
    document_of,
    question_options,
    read_file,
    refuse_beside_argument,
    show,
)
from service.cli.stopping_reports import paragraphs, warning_lines
from service.cli.text import chance, columns, method_lines, number, percent, printable
from service.cli.whole_games.replay import record_in
from service.questions.question import Question
from service.questions.schemas import Call

_SEAT = re.compile(r"\s*(-?[0-9]{1,9})\s*(?::(.*))?", re.DOTALL)
# "freeze" is a card here.
_STATUS_WORDS = {word for each in STATUSES for word in (each, *OTHER_WORDS[each])} - {"freeze"}
_STATUS = re.compile(
    rf"(?:[-–(] ?)?\b({'|'.join(sorted(_STATUS_WORDS))}|flip 7)\W*$", re.IGNORECASE
)


def move_chance(value: Value | None) -> str:
    return "not allowed" if value is None else chance(value)


def _name(seat: int, id: str | int | None) -> str:
    return str(seat) if id is None else f"{seat} {printable(id)}"


def _describe_game(answer: GameAdvice) -> str:
    table = answer.position
    last = "Advice" if table.me == "all" else ""
    seats: list[tuple[object, ...]] = [
        ("Seat", "Total", "Score", "Status", "Bust next", "Wins", last)
    ]
    for each, player in zip(answer.players, table.players, strict=True):
        risk = "-" if each.bust_next_card is None else percent(each.bust_next_card)
        facts = (player.total, each.score, each.status, risk, chance(each.win))
        seats.append((_name(each.seat, each.id), *facts, each.advice or ""))
    blocks = [columns(seats)]
    if answer.targets:
        blocks.append(_describe_targets(answer))
    elif table.action_card:
        blocks.append("Nobody can take it: discard it.")
    elif answer.advice:
        moves = [("Stay", move_chance(answer.stay)), ("Hit", move_chance(answer.hit))]
        blocks.append(columns([*moves, ("Advice", f"{answer.advice} (seat {table.my_seat})")]))
    elif winners := [each for each in answer.players if each.win == 1]:
        blocks.append(f"Seat {_name(winners[0].seat, winners[0].id)} wins.")
    warnings = warning_lines(answer.warnings)
    return paragraphs(*blocks, warnings, method_lines(answer.method), *_describe_extras(answer))


def _describe_targets(answer: GameAdvice) -> str:
    table = answer.position
    card = table.action_card or f"the {table.rules.bonus}"
    heading = (f"Give {card} to", f"Seat {table.my_seat} wins", "Gain")
    rows = [
        (_name(each.seat, each.id), chance(each.win), f"{float(each.gain):+.2%}")
        for each in answer.targets
    ]
    if not any(":" in move for each in answer.targets for move in each.moves):
        return columns([heading, *rows])
    moves = ["Moves", *(" ".join(each.moves) for each in answer.targets)]
    return columns((*row, last) for row, last in zip([heading, *rows], moves, strict=True))


def _describe_extras(answer: GameAdvice) -> Iterator[str]:
    if round_ := answer.round:
        rows = [
            (each.seat, number(each.expected_score, 1), percent(each.bust), percent(each.flip7))
            for each in round_.players
        ]
        yield columns([("Seat", "Points this round", "Busts", "Flip 7"), *rows])
        yield method_lines(round_.method)
    if rollout := answer.rollout:
        found = [(f"Seat {seat}", win) for seat, win in enumerate(rollout.players)]
        found += [
            (name, win) for name, win in (("Stay", rollout.stay), ("Hit", rollout.hit)) if win
        ]
        found += [(f"Target {rank}", win) for rank, win in enumerate(rollout.targets, 1)]
        yield columns([("Playing on", "Wins"), *((name, percent(win)) for name, win in found)])
        yield method_lines(rollout.method)


def _read_seat(index: int, text: str) -> dict[str, object]:
    """Read `185`, `185: 12 5` or `196: 12 10 stayed`."""
    if not (seat := _SEAT.fullmatch(text)):
        detail = f'must be a total and cards, as in "185: 12 5 stayed", not {quoted(text)}'
        raise OddsError(f"players.{index}", detail)
    hand = seat[2] or ""
    status = _STATUS.search(hand)
    return {
        "total": int(seat[1]),
        "hand": _STATUS.sub("", hand),
        "status": status[1] if status else "active",
    }


def game_command(
    question: Question[Call[GamePosition], GameAdvice], examples: str
) -> click.Command:
    def run(seats: tuple[str, ...], **given: Any) -> None:
        saved = read_file(question, given["file_"]) if given["file_"] else {}
        document: dict[str, Any] = {"record": saved} if "moves" in saved else saved
        document |= document_of(question, given | {"file_": None})
        if isinstance(document.get("record"), str):
            document["record"] = record_in(document["record"])
        if seats:
            refuse_beside_argument(given, "players")
            document["players"] = [_read_seat(index, text) for index, text in enumerate(seats)]
        show(question, document, _describe_game)

    return click.Command(
        "game",
        callback=run,
        params=[click.Argument(["seats"], nargs=-1), *question_options(question)],
        help=f"{question.summary}.\n\n{question.description}\n\nEach of SEATS is a total, then a "
        "colon and the cards held, then the seat's status if it is out: stayed, say, or busted. By "
        "default you are the first.",
        epilog=f"\b\n{examples}",
    )
