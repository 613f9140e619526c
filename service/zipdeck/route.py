"""What the five routes share: the deck, the choice of question, and the answer's frame."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from inspect import signature
from typing import Any, ClassVar

from odds.errors import OddsError
from odds.zipdeck import Deck
from odds.zipdeck.cards import reader
from odds.zipdeck.deck import LARGEST_DECK, MOST_SHAPES, MOST_SPECIAL_CARDS
from service.fields import Text, Whole
from service.odds_fields import CardList, CardSet, Exact, MethodField
from service.problems import MissingField
from service.schemas import AnswerSchema, RequestSchema

DECK_FIELDS = ("deck", "shapes", "gold", "activity")
# What a question may take when the deck is not the default one, or is near the work budget.
SLOWEST_MS = 2000


class Cards(CardSet):
    """Cards that the library reads, since their names depend on the request's own deck."""

    def __init__(self, description: str, **kw: Any) -> None:
        super().__init__(description, reader(), **kw)

    def read(self, value: Any, name: str) -> Any:
        return value


class CardsInOrder(CardList):
    """As `Cards`, where their order matters."""

    def __init__(self, description: str, **kw: Any) -> None:
        super().__init__(description, reader(), **kw)

    def read(self, value: Any, name: str) -> Any:
        return value


@dataclass(frozen=True)
class Request:
    """A question's name, the library's value for it, and whether an estimate is refused."""

    name: str
    position: Any
    exact: bool

    @property
    def is_small(self) -> bool:
        """Whether the deck is no larger than the default one."""
        return bool(self.position.deck.cards.size <= Deck().cards.size)


class DeckRequest(RequestSchema):
    """The deck's make-up."""

    deck = Cards(
        f"The whole deck, at most {LARGEST_DECK} cards: `7-square`, `gold`, `activity`. It may "
        "name its own shapes. Give either this, or `shapes`, `gold` and `activity`.",
        optional=True,
    )
    shapes = Whole(
        "How many shapes; each has the numbers 1 to 7 once. Assumed to be 6.",
        low=1,
        high=MOST_SHAPES,
        optional=True,
    )
    gold = Whole(
        "How many Gold cards. Assumed to be 3, and in Catch 1.",
        low=0,
        high=MOST_SPECIAL_CARDS,
        optional=True,
    )
    activity = Whole(
        "How many Activity cards. Assumed to be 7, and in Catch 0 unless a hand holds one.",
        low=0,
        high=MOST_SPECIAL_CARDS,
        optional=True,
    )

    def build(self, **given: Any) -> Any:
        return Deck(given.pop("deck", None), **given)


class GameRequest(DeckRequest):
    """Subclasses add `question` and its fields, and name the library's class for each question."""

    questions: ClassVar[Mapping[str, type]]

    exact = Exact()

    @classmethod
    def fields_of(cls, question: str) -> list[str]:
        """The fields that `question` takes, besides those of the deck."""
        return [name for name in signature(cls.questions[question]).parameters if name != "deck"]

    def build(self, **given: Any) -> Request:
        question, exact = given.pop("question"), given.pop("exact")
        deck = super().build(**{name: given.pop(name) for name in DECK_FIELDS if name in given})
        takes = self.fields_of(question)
        for name in given:
            if name not in takes:
                raise OddsError(name, f"is no part of {question}, which takes {', '.join(takes)}")
        for name, parameter in signature(self.questions[question]).parameters.items():
            if parameter.default is parameter.empty and name not in given:
                raise MissingField(name, f"is required for {question}")
        return Request(question, self.questions[question](deck=deck, **given), exact)


class Echo(AnswerSchema):
    """Subclasses add the game's own fields."""

    deck = Cards("The whole deck in use.", counts=True, attribute="deck.cards")


class GameAnswer(AnswerSchema):
    """Subclasses add `position` and the answers."""

    question = Text("The question that was answered.")
    method = MethodField()


def solve(request: Request) -> dict[str, Any]:
    """The library's answer, with the question as it was read."""
    odds = request.position.answer(exact=request.exact)
    answers = {field.name: getattr(odds, field.name) for field in fields(odds)}
    return {"question": request.name, "position": request.position, **answers}
