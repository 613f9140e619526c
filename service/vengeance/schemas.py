"""A With a Vengeance position in requests and answers, for every route that takes one."""

from odds.stopping.position import ACTION_MODELS
from odds.vengeance import Position
from odds.vengeance.rules.cards import FLIP_FOUR_DRAWS, READER
from service.questions.fields import Choice, Object, Switch, Whole
from service.questions.odds_fields import CardList, CardSet, Include
from service.questions.schemas import AnswerSchema, CallSchema
from service.stopping.fields import DECK_COUNT, OF_A_WHOLE_GAME, ObjectiveField
from service.whole_games.house_rules import RulesField

# Fields that mean the same on several routes. Each schema takes its own copy.
FRACTIONS = Include("Extras: `fractions`, where they are within the budget.", ("fractions",))
EXACT = Switch("Refuse with `over_budget` where the pile would be simplified.", default=False)


class PileFields:
    """Where the cards that nobody asks about are, and the rules in force."""

    table = CardSet(
        "Other face-up or busted cards, which no reshuffle brings back this round. But while you "
        "owe draws, a Flip Four or Just One More here is at work, and is discarded after them.",
        READER,
        default=[],
    )
    discards = CardSet(
        "The discard pile, played actions included. It becomes the draw pile when that runs out.",
        READER,
        default=[],
    )
    draw_pile = CardSet(
        "The cards left to draw. By default, the deck less every card listed elsewhere.",
        READER,
        counts=True,
        optional=True,
    )
    deck_count = DECK_COUNT
    brutal = Switch("Brutal Mode, in which a score can be below 0.", default=False)
    rules = RulesField()


class _HandField:
    hand = CardSet("The cards in front of you.", READER.for_hands, default=[])


class PositionRequest(PileFields, _HandField, CallSchema):
    """A request that starts from a With a Vengeance position."""

    position_type = Position
    elsewhere = dict.fromkeys(OF_A_WHOLE_GAME, "/v1/vengeance/game")

    actions = Choice(
        "`give_away`: you hand every modifier and action card to another player. `self`: you are "
        "alone, or all the others have busted, so they land on you.",
        ACTION_MODELS,
        default="give_away",
    )
    forced_draws = Whole(
        "Cards that you still owe to a Flip Four or a Just One More.",
        low=0,
        high=FLIP_FOUR_DRAWS,
        default=0,
    )
    set_aside = CardList(
        "The modifiers and actions that wait behind the forced draws, in the order drawn.",
        READER,
        default=[],
    )
    stay_pending = Switch(
        "You must stay after the forced draws: a Just One More, or you had stayed already.",
        default=False,
    )
    objective = ObjectiveField(
        "What to maximise, as in the base game: `expected_score`, a `reach` or a `utility`. In a "
        "URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`.",
        default="expected_score",
    )


class PositionSchema(PositionRequest, AnswerSchema):
    """A position as it was read. It can be sent back as a request."""


POSITION_ECHO = Object("The position as it was read.", PositionSchema)
