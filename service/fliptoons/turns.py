"""A Market position and its turns, as the market and solo routes take and give them."""

from typing import Any

from odds.fliptoons.game.market.named import LONGEST_NAME, MOST_NAMED
from odds.fliptoons.game.market.position import LARGEST_MARKET, LONGEST_MARKET_TEXT, MOST_ACTIONS
from odds.fliptoons.rules.context import HIGHEST_TARGET
from odds.fliptoons.rules.market import ACTIONS, SMALLEST_DECK, STRICT_SMALLEST_DECK
from service.fliptoons.schemas import (
    DECK_HELP,
    GRID_HELP,
    ContextEcho,
    DeckField,
    GridField,
    Order,
    Pile,
)
from service.questions.fields import Choice, ListOf, Object, ReadByLibrary, Switch, Text, Whole
from service.questions.schemas import AnswerSchema
from service.questions.shapes import JsonSchema, array, either, string


class MarketField(ReadByLibrary, Order):
    """Cards in price order, with gaps. It is left for the library to read."""

    def json_schema(self, convert: Any) -> JsonSchema:
        cards = array({"type": ["string", "null"]}, most=LARGEST_MARKET)
        return cards if self.in_answer else either(cards, string(LONGEST_MARKET_TEXT))


SMALLEST_DECK_FIELD = Whole(
    "The fewest cards that the dismiss action may leave: 3 by the rulebook, or 4 as on "
    "Board Game Arena's rules page.",
    low=SMALLEST_DECK,
    high=STRICT_SMALLEST_DECK,
    default=SMALLEST_DECK,
)


class TurnFields:
    deck = DeckField(f"{DECK_HELP} It includes the cards of the grid.")
    grid = GridField(
        f"This round's grid, less any card already dismissed. {GRID_HELP} `-` is an empty space.",
        optional=True,
    )
    face_up = DeckField(
        "In place of `grid`: just its face-up cards. Effects that depend on a place are then "
        "left out.",
        optional=True,
    )
    fame = Whole("The fame left to spend.", low=-HIGHEST_TARGET, high=HIGHEST_TARGET)
    market = MarketField(
        "The market in price order, with null (in text, `-`) for a gap. A short list fills the "
        "cheapest positions."
    )
    actions_left = Whole(
        "Actions not yet used. To resume a turn, send the position after its first action.",
        low=0,
        high=MOST_ACTIONS,
        default=ACTIONS,
    )
    free_dismiss = DeckField(
        "A skunk's or alligator's choices: one of these face-up cards must go, for free.",
        default=[],
    )
    pending = Order(
        "Cards whose hire, dismissal or least-fame effect is still to happen: a butterfly that a "
        "snake brought in, say, or your skunk or firefly when you scored least.",
        default=[],
    )
    smallest_deck = SMALLEST_DECK_FIELD


class MarketFields(TurnFields):
    other_dismissed = Pile("For a raccoon, the cards in the others' dismissed piles.", default=[])


class TurnNames(ReadByLibrary, ListOf):
    """One turn in words, or a list of them. A turn has commas of its own."""

    separator = "|"

    def from_text(self, text: str, name: str) -> Any:
        is_json = text.lstrip().startswith("[")
        return super().from_text(text, name) if is_json else text.split(self.separator)

    def json_schema(self, convert: Any) -> JsonSchema:
        return either(super().json_schema(convert), string(LONGEST_NAME))


class RatingFields:
    rate = TurnNames(
        "Turns to rate beside the best few, each in the words of a `summary`. Costs may be left "
        "out: `hire eagle, dismiss caterpillar`, or `pass`.",
        Text(longest=LONGEST_NAME),
        most=MOST_NAMED,
        default=[],
    )
    all_turns = Switch("Rate every legal turn, as `/turns` lists them.", default=False)


COST_HELP = "The best turn's chance to win, less this one's, on the same shuffles."
RATED_HELP = "The turns that `rate` names, in that order. They are in `turns` too."


class EchoSchema(AnswerSchema):
    """The base of an echo whose fields come from a result's `position`, or else from the result."""

    context = ContextEcho()

    def get_attribute(self, obj: Any, attr: str, default: Any) -> Any:
        return getattr(obj.position if hasattr(obj.position, attr) else obj, attr)


class Echo(Object):
    """An answer's `position`, written by an EchoSchema."""

    def __init__(self, schema: type[EchoSchema]) -> None:
        super().__init__("The position as it was read. It can be sent back as a request.", schema)

    def get_value(self, obj: Any, *_: Any, **__: Any) -> Any:
        return obj


class StepSchema(AnswerSchema):
    """One step of a turn."""

    action = Choice(
        "`hire` from the market, `dismiss` from the grid, `take` from a dismissed pile (for a "
        "raccoon), `give` a pig to a deck, or `redraw` market cards for a horse.",
        ("hire", "dismiss", "take", "give", "redraw"),
    )
    card = Text("The card's id.")
    cost = Whole("The fame paid.")
    by = Text(
        "The card whose effect this is, or `free_dismiss`. Without it, the step uses an action.",
        optional=True,
    )
    row = Whole("For a dismissal from `grid`, the card's row.", attribute="spot.row", optional=True)
    column = Whole(
        "For a dismissal from `grid`, the card's column.", attribute="spot.column", optional=True
    )
    to = Choice("Where a pig goes.", ("deck", "toon_deck", "opponent"), optional=True)
    seat = Whole(
        "Who gets the pig, or owns the pile, if that is known. You are 0, or in `/game`, `me`.",
        optional=True,
    )
    cards = Order("The market cards to redraw.", optional=True)


class ResumeSchema(AnswerSchema):
    """What to send for the rest of the turn, with its `deck`, `dismissed` and the new market."""

    to_deal = ListOf("The market's positions that get new cards, from 0.", Whole())
    fame = Whole("The fame left.")
    actions_left = Whole("The actions left.")
    pending = Order("The effects that are still due.")
    grid = GridField("The grid's face-up cards, if their places are known.", optional=True)
    face_up = Pile("Those cards, if their places are not.", optional=True)


class PlaySchema(AnswerSchema):
    """The base of a turn in an answer."""

    summary = Text("The turn in words.")
    actions = ListOf("Its steps in order, free and after-market ones included.", StepSchema)
    moves = ListOf(
        "If a `record` was sent, the moves to add to it: up to `done`, or to where cards are dealt "
        "or another seat must act.",
        Text(),
        optional=True,
    )
    passes = Switch("Whether it uses no action.")
    spent = Whole("The fame that it costs.")
    deck = Pile("The deck that it leaves.")
    dismissed = Pile("The dismissed pile that it leaves.")
    market = MarketField("The market that it leaves, before any refill.")
    resume = Object(
        "Only for a turn that stops for a horse's redraw or a crow's refill.",
        ResumeSchema,
        optional=True,
    )
