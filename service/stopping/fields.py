"""A strategy and a sample of scores, in requests."""

from typing import Any

from odds.stopping.features import Vocabulary
from odds.stopping.reading import MOST_RULES, read_strategy
from odds.stopping.sample import MOST_COUNTED, SCORE_LIMIT, read_scores
from odds.stopping.strategy import CHOICES
from service.fields import Custom, JsonSchema

_MEANINGS = {
    "points": "The score on staying now, modifiers included.",
    "number_sum": "The sum of the numbers held.",
    "bonus": "The total of the plus cards held.",
    "numbers": "How many number cards are held.",
    "bust_next_card": "The chance, from 0 to 1, that the next card busts the hand.",
    "one_card_gain": "The mean score after exactly one more card, less `points`.",
}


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


def strategy_field(vocabulary: Vocabulary) -> Custom:
    """A request's `strategy`, read as Rules, a Bitmap or Optimal."""
    rule = _closed({"if": _conditions(vocabulary), "then": _choice("What to do if they hold.")})
    rules = {
        "type": "array",
        "items": rule,
        "maxItems": MOST_RULES,
        "description": "The first rule that matches decides.",
    }
    forms = [
        _closed({"rules": rules, "otherwise": _choice("What to do if no rule matches.")}),
        _closed({"stay_at": {"type": "number", "description": "Stay at these points or more."}}),
        {"type": "string", "enum": ["optimal"]},
    ]
    if vocabulary.bitmap_bits:
        meaning = f"Base64 of 2^{vocabulary.bitmap_bits} bits, one for each hand. 1 is a hit."
        forms.append(_closed({"bitmap": {"type": "string", "description": meaning}}))
    return Custom(
        "When to hit. It is not asked where staying is illegal.",
        {"oneOf": forms},
        read=lambda data: read_strategy(data, vocabulary),
    )


def scores_field() -> Custom:
    """A request's `scores`, read as counts."""
    score = {"type": "integer", "minimum": -SCORE_LIMIT, "maximum": SCORE_LIMIT}
    count = {"type": "integer", "minimum": 0, "maximum": MOST_COUNTED}
    forms: list[Any] = [
        {"type": "array", "items": score, "minItems": 2},
        {"type": "object", "additionalProperties": count},
    ]
    return Custom(
        "One score for each round, a bust being 0; or, for a large sample, how often each score "
        'came: `{"0": 310, "23": 41}`.',
        {"oneOf": forms},
        read=read_scores,
    )
