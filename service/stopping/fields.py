"""An objective and a strategy, in requests."""

from collections.abc import Mapping
from typing import Any

from odds.stopping.features import Vocabulary
from odds.stopping.named import Named, read_named_or_data, usable_names
from odds.stopping.objective import (
    LONGEST_UTILITY,
    SCORE_LIMIT,
    Objective,
    Reach,
    Utility,
    read_objective,
)
from odds.stopping.reading import MOST_RULES
from odds.stopping.results import MISTAKES, MOST_MISTAKES
from odds.stopping.strategy import CHOICES
from odds.table.cards import MOST_DECKS
from service.questions.fields import Custom, Field, Whole
from service.questions.shapes import JsonSchema, array, either, integer

OF_A_WHOLE_GAME = ("total", "totals", "total_score", "players", "opponents")
DECK_COUNT = Whole("How many decks are shuffled together.", low=1, high=MOST_DECKS, default=1)
MISTAKES_LISTED = Whole("How many mistakes to list.", low=0, high=MOST_MISTAKES, default=MISTAKES)

_MEANINGS = {
    "points": "The score on staying now, modifiers included.",
    "number_sum": "The sum of the numbers held.",
    "bonus": "The total of the plus cards held.",
    "numbers": "How many number cards are held.",
    "bust_next_card": "The chance, from 0 to 1, that the next card busts the hand.",
    "one_card_gain": "The mean score after exactly one more card, less `points`.",
}
_SCORE = integer(-SCORE_LIMIT, SCORE_LIMIT)


def _closed(properties: JsonSchema, *, all_required: bool = True) -> JsonSchema:
    required = {"required": list(properties)} if all_required else {}
    return {"type": "object", "properties": properties, "additionalProperties": False, **required}


def _choice(description: str) -> JsonSchema:
    return {"type": "string", "enum": list(CHOICES), "description": description}


def _conditions(vocabulary: Vocabulary) -> JsonSchema:
    sides = {
        "min": {"type": "number", "description": "The least value that matches."},
        "max": {"type": "number", "description": "The greatest value that matches."},
    }
    bounds = {**_closed(sides, all_required=False), "minProperties": 1}
    quantities = {
        name: {**bounds, "description": _MEANINGS.get(name, f"The hand's `{name}`.")}
        for name in vocabulary.quantities
    }
    chances = {side: {**shape, "minimum": 0, "maximum": 1} for side, shape in sides.items()}
    quantities["bust_next_card"]["properties"] = chances
    flags = {
        name: {"type": "boolean", "description": f"Whether `{name}` is held."}
        for name in vocabulary.flags
    }
    holds = {
        "type": ["array", "string"],
        "items": {"type": ["string", "integer"]},
        "description": "Exactly these number cards are held.",
    }
    conditions = _closed({**quantities, **flags, "holds": holds}, all_required=False)
    return {**conditions, "description": "Conditions, all of which must hold."}


def strategy_field(vocabulary: Vocabulary, bots: Mapping[str, Named]) -> Custom:
    """A request's `strategy`, read as Rules, a Bitmap or Optimal."""
    return Custom(
        "When to hit: data, or a built-in bot. It is not asked where staying is illegal.",
        strategy_shape(vocabulary, bots),
        read=lambda data: read_named_or_data(data, vocabulary, bots),
    )


def strategy_shape(vocabulary: Vocabulary, bots: Mapping[str, Named]) -> JsonSchema:
    names = usable_names(bots)
    limited = "|".join(name for name in names if bots[name].limit)
    rule = _closed({"if": _conditions(vocabulary), "then": _choice("What to do if they hold.")})
    rules = array(rule, "The first rule that matches decides.", most=MOST_RULES)
    bitmap = f"Base64 of 2^{vocabulary.bitmap_bits} bits, one for each hand. 1 is a hit."
    return either(
        _closed({"rules": rules, "otherwise": _choice("What to do if no rule matches.")}),
        _closed({"stay_at": {"type": "number", "description": "Stay at these points or more."}}),
        {"type": "string", "enum": ["optimal", *names]},
        {"type": "string", "pattern": f"^({limited}):[0-9.]+$"},
        _closed({"bitmap": {"type": "string", "description": bitmap}}),
    )


class ObjectiveField(Field):
    """`expected_score`, `{"reach": 40}` or a utility. As text: `reach:40`, `utility:0,1,4`."""

    may_hold_cards = False
    _last: tuple[object, object] = None, None  # The rows of a review share one list.

    def read(self, value: object, name: str) -> Objective:
        if isinstance(value, str) and value.lstrip().startswith("{"):
            value = self.from_text(value, name)
        return read_objective(value)

    def write(self, value: Objective) -> object:
        last, written = self._last
        if value is last:
            return written
        if isinstance(value, Utility):
            worths = [int(each) if each.denominator == 1 else float(each) for each in value.worths]
            written = {"utility": worths, "from": value.start}
            self._last = value, written
            return written
        return {"reach": value.target} if isinstance(value, Reach) else "expected_score"

    def json_schema(self, convert: Any) -> JsonSchema:
        reach = {"reach": {**_SCORE, "description": "The least score that counts as a success."}}
        worths = "The worth of each banked score. Its ends extend outward."
        utility = {
            "utility": array({"type": "number"}, worths, least=1, most=LONGEST_UTILITY),
            "from": {**_SCORE, "default": 0, "description": "The score of the first worth."},
        }
        closed = {"type": "object", "additionalProperties": False}
        return either(
            {"type": "string", "enum": ["expected_score"]},
            {**closed, "properties": reach, "required": ["reach"]},
            {**closed, "properties": utility, "required": ["utility"]},
        )
