"""A table's house rules in requests and answers, for both editions."""

import re
from typing import Any

from marshmallow import missing

from odds.errors import OddsError, quoted, within
from odds.table.cards import HIGHEST_BONUS
from odds.table.house_rules import AFTER_BUST, PRINTED, SHUFFLES, HouseRules
from odds.table.referee.codes import TIES
from service.questions.fields import Choice, Object, Whole
from service.questions.odds_fields import CardSet
from service.questions.query import read_texts
from service.questions.schemas import RequestSchema

_RULE = re.compile(r"(?:^|[\s,;]+)([a-z][\w-]{0,40}) ?= ?", re.IGNORECASE)


class HouseRulesSchema(RequestSchema):
    """Where a table departs from the printed rules."""

    ties = Choice(
        "After a tie for the lead at the target. `tied_play_on`: the others sit out for good. "
        "`shared`: the game ends, and a chance to win is the share.",
        TIES,
        default=PRINTED.ties,
    )
    shuffle = Choice(
        "`each_round`: every round starts from the whole deck.", SHUFFLES, default=PRINTED.shuffle
    )
    after_bust = Choice(
        "`aim`: a player who busts in a Flip Three still aims the cards set aside. Only in the "
        "base game.",
        AFTER_BUST,
        default=PRINTED.after_bust,
    )
    bonus = Whole("The points for a Flip 7.", low=0, high=HIGHEST_BONUS, default=PRINTED.bonus)
    missing = CardSet("Cards that are lost or taken out, and never come back.", default=[])


class RulesField(Object):
    """As text it is JSON, or `ties=shared,bonus=20`. An echo has only what is not as printed."""

    repeatable = True

    def __init__(self) -> None:
        description = "House rules. In a URL or a command, also as in `ties=shared,bonus=20`."
        super().__init__(description, HouseRulesSchema, optional=True)

    def from_text(self, text: str, name: str) -> Any:
        if text.lstrip().startswith("{"):
            return super().from_text(text, name)
        before, *parts = _RULE.split(text.strip().strip(",;"))
        if before:
            raise OddsError(name, f"must be JSON, or as in ties=shared, not {quoted(text)}")
        rules = (rule.lower().replace("-", "_") for rule in parts[::2])
        with within(name):
            return read_texts(zip(rules, parts[1::2], strict=True), self.schema)

    def write(self, value: HouseRules) -> Any:
        return missing if value.is_default else value.as_data()
