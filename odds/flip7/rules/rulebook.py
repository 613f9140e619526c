"""The house rules that a table of Flip 7 can have."""

from odds.flip7.rules.cards import NUMBERS, PLUS_POINTS, READER, full_deck
from odds.table.house_rules import AFTER_BUST, Rulebook

RULEBOOK = Rulebook(READER, full_deck, {*NUMBERS[1:], *PLUS_POINTS}, AFTER_BUST)
