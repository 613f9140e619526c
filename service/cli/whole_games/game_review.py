"""`flip-odds game-review`: luck and play in a recorded game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pkgutil import resolve_name
from typing import Any, TypeAlias

import click

from odds.play.review import GameReview
from service.cli.asking import show
from service.cli.stopping_reports import paragraphs, warning_lines
from service.cli.text import chance, columns, method_lines, printable
from service.cli.whole_games.replay import record_command
from service.questions.question import Question

Mistakes: TypeAlias = Callable[[GameReview, Sequence[str]], str]


def _describe(review: GameReview, describe_mistakes: Mistakes) -> str:
    players = review.players
    names = [f"Seat {each.seat}" if each.id is None else printable(each.id) for each in players]
    accounts = [
        (
            name,
            f"{float(each.start):.1%}",
            f"{float(each.luck):+.1%}",
            f"{0 - float(each.cost):+.1%}",
            f"{float(each.from_others):+.1%}",
            chance(float(each.final), 1),
        )
        for name, each in zip(names, players, strict=True)
    ]
    blocks = [columns([("Player", "Start", "Luck", "Own play", "Others' play", "End"), *accounts])]
    if len(players) > 1:
        luckiest = max(players, key=lambda each: float(each.luck))
        blocks.append(f"Luckiest: {names[luckiest.seat]}.")
        # A seat that made no choice, such as an unrecorded rival, gave nothing away by no merit.
        seats = sorted({step.seat or 0 for step in review.moves if step.cost is not None})
        if len(seats) > 1:
            soundest = min(seats, key=lambda seat: float(players[seat].cost))
            blocks[-1] += f" Gave away least: {names[soundest]}."
    if review.mistakes:
        blocks.append(describe_mistakes(review, names))
    return paragraphs(*blocks, warning_lines(review.warnings), method_lines(review.method))


def _mistakes(review: GameReview, names: Sequence[str]) -> str:
    rows = [
        (
            each.number,
            each.round,
            names[each.seat or 0],
            "hit" if each.best == "stay" else each.move,
            each.best,
            f"{each.cost:.1%}",
        )
        for each in review.mistakes
    ]
    return columns([("Move", "Round", "Player", "Chose", "Best", "Cost"), *rows])


def show_review(
    question: Question[Any, GameReview],
    review: Callable[..., GameReview],
    request: dict[str, Any],
    describe_mistakes: Mistakes,
) -> None:
    with_a_bar = replace(question, solve=lambda given: review(given["record"], progress=True))
    show(with_a_bar, request, lambda found: _describe(found, describe_mistakes))


def _review(edition: str, request: dict[str, Any]) -> None:
    question = resolve_name(f"service.{edition}.replay:GAME_REVIEW")
    show_review(question, resolve_name(f"odds.{edition}.game:review"), request, _mistakes)


def review_command(
    edition: str | None,
    examples: str,
    answer: Callable[[str, dict[str, Any]], None] = _review,
    settings: Sequence[click.Option] = (),
) -> click.Command:
    summary = "Review a recorded game: who was lucky, who played well, and the costliest choices."
    formats = ("json", "csv", "svg")
    return record_command("game-review", summary, answer, edition, examples, formats, settings)


game_review = review_command(
    None, "flip-odds game-review game.json\nflip-odds game-review game.json --format svg > game.svg"
)
