"""The house rules that a table of With a Vengeance can have."""

from odds.table.house_rules import Rulebook
from odds.vengeance.rules.cards import NUMBER_VALUES, READER, ZERO, full_deck

RULEBOOK = Rulebook(READER, full_deck, NUMBER_VALUES.keys() - {ZERO}, ("lapse",))
