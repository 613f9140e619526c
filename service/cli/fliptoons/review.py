"""`flip-odds fliptoons game-review`: luck and play in a recorded game."""

from collections.abc import Sequence
from typing import Any

from odds import fliptoons
from odds.fliptoons.grading.review import ToonStep
from odds.play.review import GameReview
from service.cli.fliptoons.replay import RECORD_OPTIONS
from service.cli.text import percent
from service.cli.whole_games.game_review import review_command, show_review
from service.fliptoons.review import GAME_REVIEW


def _mistakes(review: GameReview, names: Sequence[str]) -> str:
    return "\n".join(
        f"Round {each.round}, move {each.number}: {names[each.seat or 0]} gave away "
        f"{percent(each.cost or 0.0)}.\n  Chose: {each.turn}\n  Best:  {each.best}"
        for each in review.mistakes
        if isinstance(each, ToonStep)
    )


def _review(_game: str, request: dict[str, Any]) -> None:
    show_review(GAME_REVIEW, fliptoons.review, request, _mistakes)


game_review = review_command(
    "fliptoons",
    "flip-odds fliptoons game-review game.json\n"
    "flip-odds fliptoons game-review game.json --format svg > game.svg",
    _review,
    RECORD_OPTIONS,
)
