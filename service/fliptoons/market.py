"""POST /v1/fliptoons/market."""

from typing import Any

from odds import fliptoons
from odds.fliptoons.objective import read_objective
from service.fliptoons.objective import ObjectiveField
from service.fliptoons.records import TurnOrRecord
from service.fliptoons.schemas import ContextEcho, ContextField
from service.fliptoons.turns import Echo, EchoSchema, MarketFields, PlaySchema
from service.questions.fields import ListOf, Object
from service.questions.odds_fields import Exact, MethodField, Probability
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, Call, calling


class _Fields(MarketFields):
    objective = ObjectiveField()


class MarketRequestSchema(_Fields, TurnOrRecord):
    """A Market turn, at its start or part way through, and what to play it for."""

    position_type = fliptoons.MarketPosition
    context = ContextField(
        "The table now. Its `dismissed` is your pile; `market` overrides its own."
    )
    next_context = ContextField(
        "The market and the opponents' grids at the next flip, for dogs, camels and foxes. By "
        "default, what the turn leaves of this market, and the grids in `context`.",
        optional=True,
    )
    exact = Exact()

    def build(self, **given: Any) -> Call[fliptoons.MarketPosition]:
        if "record" in given:
            return self.call_with_record(given)
        call = super().build(**given)
        return call.changed(objective=read_objective(given["objective"], call.position.context))


class MarketPositionSchema(_Fields, EchoSchema):
    """A Market turn as it was read."""

    next_context = ContextEcho("The next flip's context, if one was given.", optional=True)


class TurnSchema(PlaySchema):
    """One way to play the turn."""

    value = Probability("The next flip's worth, in the objective's unit.")
    gain = Probability("`value`, less that of the best turn that passes.")
    mean = Probability("The next flip's mean fame. Left out for a `win` objective.", optional=True)


class RedrawSchema(PlaySchema):
    """A turn that stops for new cards."""

    value = Probability("The next flip's worth, on average, with the best action after the deal.")
    gain = Probability("`value`, less that of the best turn that passes.")


class RedrawsSchema(AnswerSchema):
    """A horse's redraw, or a crow's refill. These values are sampled."""

    turns = ListOf("The best first, with the cards to redraw.", RedrawSchema)
    method = MethodField()


class MarketSchema(AnswerSchema):
    """Every legal turn."""

    turns = ListOf(
        "Best first, with passing among them. Equal values go by `mean`, then by the fewest "
        "actions. Turns with the same result are listed once.",
        TurnSchema,
    )
    redraws = Object(
        "Where an action could follow new cards. Not with `exact`, nor for a Final Flip.",
        RedrawsSchema,
        optional=True,
    )
    method = MethodField()
    position = Echo(MarketPositionSchema)


MARKET = Question(
    path="/v1/fliptoons/market",
    summary="Whom to hire and dismiss",
    description="Every legal Market turn, with its cards' effects, ranked by what it does for the "
    "next flip.",
    request=MarketRequestSchema,
    answer=MarketSchema,
    solve=calling(fliptoons.advise_market),
    example={
        "deck": "starter",
        "grid": "caterpillar bee skunk / snail dragonfly caterpillar",
        "fame": 4,
        "market": ["eagle", "butterfly", "goat", "rooster", "bull"],
    },
)
