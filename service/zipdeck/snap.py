"""POST /v1/zip-deck/snap."""

from typing import Any, ClassVar

from odds.method import Value
from odds.zipdeck import SnapFirstPile, SnapNext
from odds.zipdeck.snap.questions import MATCHES, read_match
from service.formats.charts import distribution_chart
from service.formats.csv_tables import Table, distribution_table
from service.questions.fields import Choice, ListOf, MapOf, Object
from service.questions.odds_fields import CardList, CardSet, Probability
from service.zipdeck import schemas


class _Match(Choice):
    def read(self, value: Any, name: str) -> str:
        return read_match(value)


class _Fields:
    pile = CardList("For `snap_next`: the central pile, top card last.", optional=True)
    seen = CardSet("For `snap_next`: the piles already won.", optional=True)
    players = schemas.players_field("snap_first_pile")
    match = _Match("What must match. Colour is the same as number.", MATCHES, default="number")


class SnapRequestSchema(_Fields, schemas.GameRequest):
    """A Zip Snap question."""

    questions: ClassVar = {"snap_next": SnapNext, "snap_first_pile": SnapFirstPile}
    question = Choice("Whether the next card snaps, or how the first pile ends.", list(questions))


class SnapPositionSchema(_Fields, schemas.Echo):
    """A Zip Snap question as it was read."""


class SnapSchema(schemas.GameAnswer):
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


def _distribution(answer: dict[str, Any]) -> tuple[str, dict[int, Value]]:
    """What is counted, and the chance of each count."""
    if answer["question"] == "snap_next":
        return "snaps", {0: 1 - answer["snap"], 1: answer["snap"]}
    never = {0: answer["no_snap"]} if float(answer["no_snap"]) else {}
    return "size", {**never, **answer["snap_at_size"]}


def _table(answer: dict[str, Any]) -> Table:
    counted, chances = _distribution(answer)
    return distribution_table(chances, key=counted)


def _chart(answer: dict[str, Any]) -> str:
    counted, chances = _distribution(answer)
    title = "the first pile" if counted == "size" else "the next card"
    return distribution_chart(
        chances,
        title=f"Zip Snap: {title}",
        subtitle=f"Method: {answer['method'].kind}.",
        x_label=f"{counted.capitalize()} (0 is no snap)",
    )


SNAP = schemas.game_route(
    path="/v1/zip-deck/snap",
    summary="Zip Snap: the next card, and the first pile",
    description="The chance that the next card snaps, or how big the first pile gets and who "
    "takes it. As CSV or SVG: the distribution of that size, or of the next card's snaps, where 0 "
    "is no snap.",
    request=SnapRequestSchema,
    answer=SnapSchema,
    example={"question": "snap_next", "pile": ["5-star", "2-heart"], "match": "shape"},
    csv=_table,
    svg=_chart,
)
