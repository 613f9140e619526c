"""The `objective` of the market and thresholds routes."""

from typing import Any

from odds.fliptoons.objective import Objective, Reach, Win
from odds.fliptoons.rules.cards import MOST_OPPONENTS
from odds.fliptoons.rules.context import HIGHEST_TARGET
from service.fliptoons.final_flip import FinalistRequestSchema, FinalistSchema
from service.questions.fields import Field
from service.questions.shapes import JsonSchema, array, either, integer


class ObjectiveField(Field):
    """Left for the library to read, as `starter` in an opponent's deck depends on the context."""

    may_hold_cards = False

    def __init__(self) -> None:
        super().__init__(
            "What to maximise in the next flip: `mean` fame, the chance to `reach` a fame, or the "
            "chance to `win` the Final Flip from seat 0. In a URL or a command: `reach:30`.",
            default="mean",
        )

    def read(self, value: Any, name: str) -> Any:
        return self.from_text(value, name) if isinstance(value, str) else value

    def write(self, value: Objective) -> Any:
        if isinstance(value, Win):
            opponents = FinalistSchema().dump(value.opponents, many=True)
            return {"win": {"opponents": opponents, "critics_choice": value.critics_choice}}
        return {"reach": value.target} if isinstance(value, Reach) else "mean"

    def json_schema(self, convert: Any) -> JsonSchema:
        player = FinalistSchema() if self.in_answer else FinalistRequestSchema()
        seat = convert.resolve_nested_schema(player)
        award = integer(0, MOST_OPPONENTS, "The seat that adds 3, if any. You are seat 0.")
        table = {
            "opponents": array(seat, "From seat 1 on.", least=1, most=MOST_OPPONENTS),
            "critics_choice": award | {"type": ["integer", "null"]},
        }
        reach = integer(0, HIGHEST_TARGET, "The least fame that counts as a success.")
        win = {**_closed(table), "description": "The other players of the Final Flip."}
        mean = {"type": "string", "enum": ["mean"]}
        return either(mean, _closed({"reach": reach}), _closed({"win": win}))


def _closed(properties: JsonSchema) -> JsonSchema:
    """An object with just these properties, the first of which is required."""
    required = list(properties)[:1]
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }
