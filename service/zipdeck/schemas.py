"""What the games' routes share: the deck, the choice of question, and the answer's frame.

No field reads cards, since their names depend on the request's own deck.
"""

from collections.abc import Mapping
from dataclasses import fields
from inspect import signature
from typing import Any, ClassVar

from odds.errors import OddsError
from odds.zipdeck import Deck
from odds.zipdeck.cards import NUMBERS
from odds.zipdeck.deck import DEFAULT_COUNTS, LARGEST_DECK, MOST_SHAPES, MOST_SPECIAL_CARDS
from odds.zipdeck.question import FEWEST_PLAYERS, MOST_PLAYERS, MOST_TURNS
from service.problems import MissingField
from service.questions.fields import Text, Whole
from service.questions.odds_fields import CardSet, Exact, MethodField
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, Call, RequestSchema

DECK_FIELDS = ("deck", "shapes", "gold", "activity")


def players_field(question: str) -> Whole:
    description = f"For `{question}`, which needs it: how many are playing."
    return Whole(description, low=FEWEST_PLAYERS, high=MOST_PLAYERS, optional=True)


class DeckRequest(RequestSchema):
    """The deck's make-up."""

    deck = CardSet(
        f"The whole deck, at most {LARGEST_DECK} cards: `7-square`, `gold`, `activity`. It may "
        "name its own shapes. Give either this, or `shapes`, `gold` and `activity`.",
        optional=True,
    )
    shapes = Whole(
        f"How many shapes; each has the numbers 1 to {NUMBERS[-1]} once. "
        f"Assumed to be {DEFAULT_COUNTS['shapes']}.",
        low=1,
        high=MOST_SHAPES,
        optional=True,
    )
    gold = Whole(
        f"How many Gold cards. Assumed to be {DEFAULT_COUNTS['gold']}, and in Catch 1.",
        low=0,
        high=MOST_SPECIAL_CARDS,
        optional=True,
    )
    activity = Whole(
        f"How many Activity cards. Assumed to be {DEFAULT_COUNTS['activity']}, and in Catch 0 "
        "unless a hand holds one.",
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

    def build(self, **given: Any) -> Call[Any]:
        question, exact = given.pop("question"), given.pop("exact")
        deck = super().build(**{name: given.pop(name) for name in DECK_FIELDS if name in given})
        takes = self.fields_of(question)
        for name in given:
            if name not in takes:
                raise OddsError(name, f"is no part of {question}, which takes {', '.join(takes)}")
        for name, parameter in signature(self.questions[question]).parameters.items():
            if parameter.default is parameter.empty and name not in given:
                raise MissingField(name, f"is required for {question}")
        position = self.questions[question](deck=deck, **given)
        return Call(position, {"question": question, "exact": exact})


class DrawFields:
    """The draw model, which Rainbow Maker and Rainbow Rummy share."""

    seen = CardSet(
        "Other cards known to be out of the main pile, such as those face up.", default=[]
    )
    hidden = Whole(
        "How many unseen cards are in opponents' hands.", low=0, high=LARGEST_DECK, default=0
    )
    turns = Whole("How many of my turns are to come.", low=0, high=MOST_TURNS, default=1)


class Echo(AnswerSchema):
    """Subclasses add the game's own fields."""

    deck = CardSet("The whole deck in use.", counts=True, attribute="deck.cards")


class GameAnswer(AnswerSchema):
    """Subclasses add `position` and the answers."""

    question = Text("The question that was answered.")
    method = MethodField()


def _solve(request: Call[Any]) -> dict[str, Any]:
    """The library's answer, with the question as it was read."""
    odds = request.position.answer(exact=request.options["exact"])
    answers = {field.name: getattr(odds, field.name) for field in fields(odds)}
    return {"question": request.options["question"], "position": request.position, **answers}


def game_route(**parts: Any) -> Question[Call[Any], dict[str, Any]]:
    return Question(solve=_solve, **parts)
