"""`flip-odds game-review`: luck and play in a recorded game of either edition."""

from dataclasses import replace
from pkgutil import resolve_name
from typing import Any

import click

from odds.play.review import GameReview
from service.cli.asking import show
from service.cli.stopping_reports import paragraphs, warning_lines
from service.cli.text import chance, columns, method_lines, printable
from service.cli.whole_games.replay import record_command


def _describe(review: GameReview) -> str:
    names = [
        f"Seat {each.seat}" if each.id is None else printable(each.id) for each in review.players
    ]
    accounts = [
        (
            name,
            f"{each.start:.1%}",
            *(f"{part + 0:+.1%}" for part in (each.luck, -each.cost, each.from_others)),
            chance(each.final, 1),
        )
        for name, each in zip(names, review.players, strict=True)
    ]
    luckiest = max(review.players, key=lambda each: each.luck)
    soundest = min(review.players, key=lambda each: each.cost)
    blocks = [
        columns([("Player", "Start", "Luck", "Own play", "Others' play", "End"), *accounts]),
        f"Luckiest: {names[luckiest.seat]}. Gave away least: {names[soundest.seat]}.",
    ]
    if review.mistakes:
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
        blocks.append(columns([("Move", "Round", "Player", "Chose", "Best", "Cost"), *rows]))
    return paragraphs(*blocks, warning_lines(review.warnings), method_lines(review.method))


def _review(edition: str, request: dict[str, Any]) -> None:
    review = resolve_name(f"odds.{edition}.game:review")
    question = resolve_name(f"service.{edition}.replay:GAME_REVIEW")
    with_a_bar = replace(question, solve=lambda given: review(given["record"], progress=True))
    show(with_a_bar, request, _describe)


def review_command(edition: str | None, examples: str) -> click.Command:
    summary = "Review a recorded game: who was lucky, who played well, and the costliest choices."
    return record_command(
        "game-review", summary, _review, edition, examples, ("json", "csv", "svg")
    )


game_review = review_command(
    None, "flip-odds game-review game.json\nflip-odds game-review game.json --format svg > game.svg"
)
