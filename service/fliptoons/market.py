"""POST /v1/fliptoons/market."""

from dataclasses import dataclass
from typing import Any

from odds import fliptoons
from odds.fliptoons.market.advice import MarketAdvice, check_market
from odds.fliptoons.objective import Objective, read_objective
from service.fields import ListOf
from service.fliptoons.objective import ObjectiveField, work_ms
from service.fliptoons.schemas import ContextEcho, ContextField, Pile
from service.fliptoons.turns import Echo, EchoSchema, PlaySchema, TurnFields, turns_expected
from service.odds_fields import Exact, MethodField, Probability
from service.question import Question
from service.schemas import AnswerSchema, RequestSchema


@dataclass(frozen=True, slots=True)
class MarketRequest:
    position: fliptoons.MarketPosition
    objective: Objective
    next_context: fliptoons.Context | None
    exact: bool


class _MarketFields(TurnFields):
    other_dismissed = Pile("For a raccoon, the cards in the others' dismissed piles.", default=[])
    objective = ObjectiveField()


class MarketRequestSchema(_MarketFields, RequestSchema):
    """A Market turn, at its start or part way through, and what to play it for."""

    context = ContextField(
        "The table now. Its `dismissed` is your pile; `market` overrides its own."
    )
    next_context = ContextField(
        "The market and the opponents' grids at the next flip, for dogs, camels and foxes. By "
        "default, what the turn leaves of this market, and the grids in `context`.",
        optional=True,
    )
    exact = Exact()

    def build(self, **given: Any) -> MarketRequest:
        wanted, following = given.pop("objective"), given.pop("next_context", None)
        exact, position = given.pop("exact"), fliptoons.MarketPosition(**given)
        objective = read_objective(wanted, position.context)
        check_market(position, objective, following)
        return MarketRequest(position, objective, following, exact)


class MarketPositionSchema(_MarketFields, EchoSchema):
    """A Market turn as it was read."""

    next_context = ContextEcho("The next flip's context, if one was given.", optional=True)


class TurnSchema(PlaySchema):
    """One way to play the turn."""

    value = Probability("The next flip's worth, in the objective's unit.")
    gain = Probability("`value`, less that of the best turn that passes.")
    mean = Probability("The next flip's mean fame. Left out for a `win` objective.", optional=True)


class MarketSchema(AnswerSchema):
    """Every legal turn."""

    turns = ListOf(
        "Best first, with passing among them. Equal values go by `mean`, then by the fewest "
        "actions. Turns with the same result are listed once.",
        TurnSchema,
    )
    method = MethodField()
    position = Echo(MarketPositionSchema)


def _solve(request: MarketRequest) -> MarketAdvice:
    return fliptoons.advise_market(
        request.position,
        objective=request.objective,
        next_context=request.next_context,
        exact=request.exact,
    )


def _work_ms(request: MarketRequest) -> float:
    position = request.position
    turns = turns_expected(position.fame, position.actions_left)
    return work_ms(position.deck, request.objective, turns)


MARKET = Question(
    path="/v1/fliptoons/market",
    summary="Whom to hire and dismiss",
    description="Every legal Market turn, with its cards' effects, ranked by what it does for the "
    "next flip.",
    request=MarketRequestSchema,
    answer=MarketSchema,
    solve=_solve,
    work_ms=_work_ms,
    example={
        "deck": "starter",
        "grid": "caterpillar bee skunk / snail dragonfly caterpillar",
        "fame": 4,
        "market": ["eagle", "butterfly", "goat", "rooster", "bull"],
    },
    methods=("POST",),
)

QUESTIONS = (MARKET,)
