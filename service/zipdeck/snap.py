"""POST /v1/zip-deck/snap."""

from typing import Any, ClassVar

from marshmallow import Schema

from odds.zipdeck import SnapFirstPile, SnapNext
from odds.zipdeck.question import FEWEST_PLAYERS, MOST_PLAYERS
from odds.zipdeck.snap.questions import MATCHES, read_match
from service.fields import Choice, ListOf, MapOf, Object, Whole
from service.odds_fields import Probability
from service.question import Question
from service.zipdeck import route
from service.zipdeck.route import Cards, CardsInOrder


class _Match(Choice):
    def read(self, value: Any, name: str) -> str:
        return read_match(value)


class _Fields(Schema):
    pile = CardsInOrder("For `snap_next`: the central pile, top card last.", optional=True)
    seen = Cards("For `snap_next`: the piles already won.", optional=True)
    players = Whole(
        "For `snap_first_pile`, which needs it: how many are playing.",
        low=FEWEST_PLAYERS,
        high=MOST_PLAYERS,
        optional=True,
    )
    match = _Match("What must match. Colour is the same as number.", MATCHES, default="number")


class SnapRequestSchema(_Fields, route.GameRequest):
    """A Zip Snap question."""

    questions: ClassVar = {"snap_next": SnapNext, "snap_first_pile": SnapFirstPile}
    question = Choice("Whether the next card snaps, or how the first pile ends.", list(questions))


class SnapPositionSchema(_Fields, route.Echo):
    """A Zip Snap question as it was read."""


class SnapSchema(route.GameAnswer):
    """The answer to a Zip Snap question. Only that question's fields are present."""

    snap = Probability("For `snap_next`: the next card snaps.", optional=True)
    snap_at_size = MapOf(
        "For `snap_first_pile`: by size, counting the snapping card, the chance of the first snap.",
        Probability(),
        optional=True,
    )
    no_snap = Probability("For `snap_first_pile`: the cards run out first.", optional=True)
    expected_size = Probability(
        "For `snap_first_pile`: the mean size. With no snap it is the whole deck.", optional=True
    )
    taken_by_seat = ListOf(
        "For `snap_first_pile`: each seat's chance to take it.", Probability(), optional=True
    )
    position = Object("The question's fields as they were read.", SnapPositionSchema)


def _work_ms(request: route.Request) -> float:
    if request.name == "snap_next":
        return 1
    return 150 * 3 ** (request.position.players - 2) if request.is_small else route.SLOWEST_MS


SNAP = Question(
    path="/v1/zip-deck/snap",
    summary="Zip Snap: the next card, and the first pile",
    description="The chance that the next card snaps, or how big the first pile gets and who "
    "takes it.",
    request=SnapRequestSchema,
    answer=SnapSchema,
    solve=route.solve,
    work_ms=_work_ms,
    example={"question": "snap_next", "pile": ["5-star", "2-heart"], "match": "shape"},
    methods=("POST",),
)
