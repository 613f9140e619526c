"""Cards, decks, grids and the context, for every FlipToons route that takes or echoes them."""

from typing import Any

from odds.fliptoons import Position
from odds.fliptoons.grid_input import LONGEST_GRID_TEXT, MOST_SPACES
from odds.fliptoons.rules.cards import MOST_OPPONENTS, MOST_PLAYERS, SEASONS
from odds.fliptoons.rules.context import LARGEST_DECK, Context
from odds.fliptoons.rules.grid import COLUMNS, HIGHEST_ROW, LOWER_ROW
from odds.fliptoons.rules.names import read_cards, read_order
from service.questions.fields import Field, ListOf, Object, ReadByLibrary, Switch, Whole
from service.questions.odds_fields import CardList, CardSet
from service.questions.schemas import AnswerSchema, CallSchema, RequestSchema
from service.questions.shapes import JsonSchema, array, either, integer, string


class Pile(CardSet):
    """A set of cards, read as Cards and answered as counts."""

    may_hold_cards = False  # No name has a plus in it.

    def __init__(self, description: str = "", **kw: Any) -> None:
        super().__init__(description, counts=True, **kw)

    def read(self, value: Any, name: str) -> Any:
        return read_cards(value, name)


class DeckField(ReadByLibrary, Pile):
    """What `starter` means depends on the context."""


class Order(CardList):
    """Cards whose order matters, read as a tuple of ids."""

    may_hold_cards = False

    def read(self, value: Any, name: str) -> Any:
        return read_order(value, name)


class _Market(Pile):
    def read(self, value: Any, name: str) -> Any:
        return Context(market=value).market  # Which passes over gaps.


class GridField(Field):
    """A grid as a player sees it, left for `read_grid`. It is written from (spot, stack) pairs."""

    may_hold_cards = False

    def write(self, value: Any) -> Any:
        return [
            {
                "row": row,
                "column": column,
                "cards": [{**held._asdict(), "id": held.id or None} for held in stack],
            }
            for (row, column), stack in value
        ]

    def json_schema(self, convert: Any) -> JsonSchema:
        card = {
            "id": {
                "type": ["string", "null"],
                "description": "Null for an unknown face-down card.",
            },
            "face_up": {"type": "boolean", "default": True, "description": "Which way it lies."},
            "gained": {"type": "boolean", "description": "It came from the toon deck this flip."},
            "fame": {"description": "Ignored, so that an answer's grid can be sent back."},
            "reason": {"description": "Ignored likewise."},
        }
        closed = {"type": "object", "additionalProperties": False}
        rows = "0 is the upper row, 1 the lower, and extra rows are below 0."
        space = {
            "row": integer(HIGHEST_ROW, LOWER_ROW, rows),
            "column": integer(0, COLUMNS - 1, "From the left."),
            "cards": array(
                either(string(), {**closed, "properties": card}),
                "The stack, from the bottom. A bare name is a face-up card.",
                most=LARGEST_DECK,
            ),
        }
        spaces = array({**closed, "properties": space, "required": list(space)}, most=MOST_SPACES)
        return spaces if self.in_answer else either(spaces, string(LONGEST_GRID_TEXT))


class ContextRequestSchema(RequestSchema):
    """What lies around the deck. An answer's `assumptions` say what was taken for a missing key."""

    market = _Market("The market's cards when fame is checked.", optional=True)
    opponents = ListOf(
        "For each opponent, the face-up cards of their grid. Only dogs, camels, hens and roosters "
        "matter.",
        Pile(),
        most=MOST_OPPONENTS,
        optional=True,
    )
    dismissed = Pile("Your dismissed pile before this flip.", optional=True)
    toon_deck = Pile(
        "What a snake or mongoose may draw. By default, the toon cards of `seasons` that the "
        "request does not place elsewhere.",
        optional=True,
    )
    seasons = ListOf(
        "The seasons in play. By default, those of the cards named.",
        Whole(low=1, high=SEASONS),
        least=1,
        most=SEASONS,
        optional=True,
    )
    seen = Pile("Toon cards that are discarded, or in other players' decks.", optional=True)
    solo = Switch("A solo game: it has its own starter deck, and no pig.", default=False)
    critics_choice = Switch("This is a Final Flip, and you add 3 for the award.", default=False)
    button_face_down = Switch("Your Big Button is used, for a platypus.", optional=True)
    player_count = Whole(
        "It sets the market's prices, which differ from 5 players up.",
        low=1,
        high=MOST_PLAYERS,
        optional=True,
    )

    def build(self, **given: Any) -> Context:
        return Context(**given)


class ContextSchema(ContextRequestSchema, AnswerSchema):
    """A context as it was read."""

    def get_attribute(self, obj: Any, attr: str, default: Any) -> Any:
        left_out = attr in obj.left_out or (attr == "seen" and not obj.seen)
        return None if left_out else getattr(obj, attr)


class ContextField(Object):
    """A request's `context`, read as a Context."""

    def __init__(self, description: str = "What lies around the deck.", **kw: Any) -> None:
        kw = kw or {"default": {}}
        super().__init__(description, ContextRequestSchema, **kw)


class ContextEcho(Object):
    """A context in an answer."""

    def __init__(self, description: str = "The context as it was read.", **kw: Any) -> None:
        super().__init__(description, ContextSchema, **kw)


DECK_HELP = (
    f"Every card that the player shuffles, {LARGEST_DECK} at most. `starter` stands for the six "
    "starter cards."
)
GRID_HELP = (
    "As spaces, or as text such as `ostrich+bee, eagle, (snail) / goat, dog, cow`, where `/` ends "
    "a row, `+` stacks from the bottom and brackets mark a face-down card."
)


class PositionSchema(AnswerSchema):
    """A deck and its flip, as they were read. It can be sent back as a request."""

    deck = Pile("The deck.", optional=True)
    context = ContextEcho()
    order = Order("The deck from the top.", optional=True)
    toon_order = Order("The toon deck from the top.", optional=True)
    bottom_order = Order("The deck from the bottom.", optional=True)
    grid = GridField("The grid.", optional=True)
    dismissed_in_flip = Order("The cards that this flip dismissed.", optional=True)
    cards_left = Whole("The cards left in the deck.", optional=True)


POSITION_ECHO = Object("The position as it was read.", PositionSchema)


class FlipRequest(CallSchema):
    """The base of requests about one deck and its flip."""

    position_type = Position
    context = ContextField()
    toon_order = Order("With `order`: the toon cards that snakes or mongooses drew.", optional=True)
    bottom_order = Order(
        "With an `order` that is not the whole deck: the cards that mongooses took from the "
        "bottom of the shuffled deck, in turn.",
        optional=True,
    )
