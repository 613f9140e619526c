"""POST /v1/fliptoons/solo."""

from typing import Any

from odds import fliptoons
from odds.fliptoons.game.solo.advice import solo_view
from odds.fliptoons.rules.dealing import DIFFICULTIES, MOST_TOONS
from service.fliptoons.records import TurnOrRecord
from service.fliptoons.schemas import ContextField
from service.fliptoons.turns import (
    COST_HELP,
    RATED_HELP,
    Echo,
    EchoSchema,
    PlaySchema,
    RatingFields,
    TurnFields,
)
from service.questions.fields import Choice, DependentWhole, ListOf, Object, Switch, Whole
from service.questions.odds_fields import Exact, MethodField, Probability
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, Call, calling


class _SoloFields(TurnFields):
    difficulty = Choice(
        "It sets how many toon cards the set-up discards, for when `context` does not list them. "
        "With no discards listed, the default is `normal`.",
        DIFFICULTIES,
        optional=True,
    )
    toons_left = DependentWhole(
        "The cards in the toon deck now, for when `context` does not list every discard.",
        low=0,
        high=MOST_TOONS,
        optional=True,
    )


class SoloRequestSchema(RatingFields, _SoloFields, TurnOrRecord):
    """A solo game, at its Market."""

    position_type = fliptoons.MarketPosition
    context = ContextField(
        "`dismissed` is your pile. Give what the toon deck holds as `toon_deck`, or the face-up "
        "discards as `seen`. `solo` is taken as true."
    )
    exact = Exact()

    def build(self, **given: Any) -> Call[fliptoons.MarketPosition]:
        if "record" in given:
            return self.call_with_record(given)
        call = super().build(**given | {"context": given["context"].replace(solo=True)})
        # This refuses what cannot be a solo game.
        solo_view(call.position, given.get("difficulty"), given.get("toons_left"))
        return call


class SoloPositionSchema(_SoloFields, EchoSchema):
    """A solo game as it was read."""


class SoloTurnSchema(PlaySchema):
    """One way to play the turn."""

    win = Probability("The chance to win the game. It is a forecast if it has no `fraction`.")
    cost = Probability(COST_HELP)
    win_next_flip = Probability("The chance that the very next flip makes 30.")
    mean = Probability("The next flip's mean fame.")
    toons_left = Whole("The toon cards left at the next flip. Below 0, the game is lost first.")


class SoloSchema(AnswerSchema):
    """The advisor's turn, and the chance to win."""

    best = Object("The turn to play.", SoloTurnSchema)
    win = Probability("The chance to win the game with it.")
    turns = ListOf(
        "The best few turns and those asked for, best first. On the last turn, all that do not "
        "lose at once.",
        SoloTurnSchema,
    )
    rated = ListOf(RATED_HELP, SoloTurnSchema)
    last_turn = Switch("Whether the toon deck allows only one more flip at most.")
    method = MethodField()
    position = Echo(SoloPositionSchema)


SOLO = Question(
    path="/v1/fliptoons/solo",
    summary="The best turn of a solo game",
    description="Whom to hire and dismiss to make 30 fame before the toon deck runs out, and the "
    "chance to do so. Exact on the last turn, and a forecast before it.",
    request=SoloRequestSchema,
    answer=SoloSchema,
    solve=calling(fliptoons.advise_solo),
    example={
        "deck": "2 peacocks, horse, tiger, bear",
        "face_up": "2 peacocks, horse, tiger, bear",
        "fame": 10,
        "market": ["ostrich", "eagle", "goat", "lion", "cow"],
        "context": {"toon_deck": "goat, sheep, cat", "dismissed": "3 caterpillars, bee"},
    },
)
