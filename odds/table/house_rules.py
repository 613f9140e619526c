"""The rules in which real tables depart from the rulebook. docs/house-rules.md is the manual."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any, Literal, TypeAlias, get_args

import numpy as np

from odds.cards import Cards, check_copies
from odds.errors import ImpossiblePosition, OddsError, within
from odds.reading.card_names import CardReader
from odds.reading.inputs import one_of, read_object, whole_number
from odds.table.cards import FLIP7_BONUS, HIGHEST_BONUS
from odds.table.referee.codes import TIES, Ties

Shuffle: TypeAlias = Literal["when_empty", "each_round"]
AfterBust: TypeAlias = Literal["lapse", "aim"]
SHUFFLES: tuple[Shuffle, ...] = get_args(Shuffle)
AFTER_BUST: tuple[AfterBust, ...] = get_args(AfterBust)

_NO_CARDS = Cards()


@dataclass(frozen=True, slots=True)
class HouseRules:
    """A table's rules, as they were read. The defaults are the printed ones."""

    ties: Ties = "all_play_on"
    shuffle: Shuffle = "when_empty"
    after_bust: AfterBust = "lapse"
    bonus: int = FLIP7_BONUS
    missing: Cards = _NO_CARDS

    @property
    def is_default(self) -> bool:
        """Then echoes and records leave it out."""
        return self is PRINTED or self == PRINTED

    def as_data(self) -> dict[str, Any]:
        """As JSON, without the rules that are as printed."""
        data = {name: rule for name in RULES if (rule := getattr(self, name)) != _DEFAULTS[name]}
        return data | ({"missing": self.missing.elements()} if self.missing else {})

    def in_one_round(self) -> dict[str, Any]:
        """The part of `as_data` that changes the odds of one hand."""
        return {name: rule for name, rule in self.as_data().items() if name in ("bonus", "missing")}


PRINTED = HouseRules()
RULES = tuple(field.name for field in fields(HouseRules))
RulesLike: TypeAlias = HouseRules | Mapping[str, object] | None

_DEFAULTS = {name: getattr(PRINTED, name) for name in RULES}


@dataclass(frozen=True, eq=False)
class Rulebook:
    """What house rules need to know of an edition. `scoring_cards` are worth a point or more."""

    reader: CardReader
    full_deck: Callable[[int], Cards]
    scoring_cards: Collection[str]
    after_bust: tuple[AfterBust, ...]

    def read(self, given: object, deck_count: int) -> HouseRules:
        if given is None or given is PRINTED:
            return PRINTED
        if isinstance(given, HouseRules):
            given = {name: getattr(given, name) for name in RULES}
        with within("rules"):
            named = read_object(given, RULES, required=0).items()
            chosen = _DEFAULTS | {name: rule for name, rule in named if rule is not None}
            rules = HouseRules(
                one_of(chosen["ties"], "ties", TIES),
                one_of(chosen["shuffle"], "shuffle", SHUFFLES),
                one_of(chosen["after_bust"], "after_bust", AFTER_BUST),
                whole_number(chosen["bonus"], "bonus", 0, HIGHEST_BONUS),
                self.reader.read(chosen["missing"], "missing"),
            )
            self._check(rules, deck_count)
        return PRINTED if rules.is_default else rules

    def _check(self, rules: HouseRules, deck_count: int) -> None:
        if rules.after_bust not in self.after_bust:
            raise OddsError("after_bust", f"{rules.after_bust} belongs to the base game")
        check_copies(self.full_deck(deck_count), {"missing": rules.missing})
        if not any(card in self.scoring_cards for card in self.deck(deck_count, rules)):
            raise ImpossiblePosition("missing", "leaves no card that scores, so no game can end")

    def deck(self, deck_count: int, rules: HouseRules) -> Cards:
        """Every card in the game."""
        full = self.full_deck(deck_count)
        return full - rules.missing if rules.missing else full

    def check_places(self, deck_count: int, rules: HouseRules, places: Mapping[str, Cards]) -> None:
        """Refuse more copies of a card than are in the game."""
        check_copies(self.full_deck(deck_count), {**places, "rules.missing": rules.missing})

    def write_to(self, game: np.void, rules: HouseRules) -> None:
        """Give the referee's state these rules."""
        game["ties"], game["flip7_bonus"] = TIES.index(rules.ties), rules.bonus
        game["shuffles_each_round"] = rules.shuffle == "each_round"
        game["aims_after_bust"] = rules.after_bust == "aim"
        game["missing"][: len(self.reader.ids)] = self.reader.as_copies(rules.missing)

    def read_from(self, game: np.void) -> HouseRules:
        """The rules of the referee's state."""
        choices = game["ties"], game["shuffles_each_round"], game["aims_after_bust"]
        return _decoded(self, *map(int, (*choices, game["flip7_bonus"])), bytes(game["missing"]))


@lru_cache(maxsize=64)
def _decoded(
    rulebook: Rulebook, ties: int, shuffle: int, after_bust: int, bonus: int, missing: bytes
) -> HouseRules:
    cards = rulebook.reader.as_cards(missing)
    rules = HouseRules(TIES[ties], SHUFFLES[shuffle], AFTER_BUST[after_bust], bonus, cards)
    return PRINTED if rules.is_default else rules
