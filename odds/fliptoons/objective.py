"""What a player wants from the next flip."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from odds.cards import Cards, check_copies
from odds.errors import OddsError, did_you_mean, within
from odds.fliptoons.rules.cards import MOST_OPPONENTS, SUPPLY
from odds.fliptoons.rules.context import HIGHEST_TARGET, Context, read_deck
from odds.fliptoons.solver.tie_breaks import Finalist, cards_held
from odds.reading.inputs import expand_objective, one_of, read_list, read_object, whole_number


@dataclass(frozen=True, slots=True)
class Mean:
    """The most fame on average."""


@dataclass(frozen=True, slots=True)
class Reach:
    """The best chance of at least `target` fame."""

    target: int


@dataclass(frozen=True, slots=True)
class Win:
    """The best chance to win the Final Flip from seat 0. `opponents` sit from seat 1 on."""

    opponents: tuple[Finalist, ...]
    critics_choice: int | None

    @property
    def cards(self) -> Cards:
        return cards_held(self.opponents)


Objective: TypeAlias = Mean | Reach | Win
ObjectiveLike: TypeAlias = Objective | str | Mapping[str, object]


def read_objective(objective: object, context: Context) -> Objective:
    """Read `"mean"`, `{"reach": 30}` or `{"win": {"opponents": [...], "critics_choice": 0}}`.

    >>> read_objective("reach:30", Context())
    Reach(target=30)
    """
    if isinstance(objective, str) and objective.strip().lower() in ("reach", "win"):
        forms = 'reach:30, or {"win": {"opponents": [{"deck": "starter"}]}}'
        raise OddsError("objective", f"needs more than a word: {forms}")
    objective = expand_objective(objective)
    match objective:
        case Mean() | Reach() | Win():
            return objective
        case str():
            one_of(objective, "objective", ["mean"])
            return Mean()
        case {"reach": target, **others} if not others:
            return Reach(whole_number(target, "objective.reach", 0, HIGHEST_TARGET))
        case {"win": table, **others} if not others:
            with within("objective.win"):
                return _read_win(table, context)
    keys = objective if isinstance(objective, Mapping) else ()
    known = ("reach", "win")
    hint = next((did_you_mean(str(key), known) for key in keys if key not in known), "")
    raise OddsError("objective", f'must be "mean", {{"reach": 30}} or {{"win": {{...}}}}{hint}')


def check_objective(objective: Objective, deck: Cards, context: Context) -> None:
    """Refuse a Final Flip that cannot go with this deck and its context."""
    if not isinstance(objective, Win):
        return
    if context.solo:
        raise OddsError("objective", "a solo game has no Final Flip; ask for reach 30")
    if context.critics_choice and objective.critics_choice != 0:
        raise OddsError("objective.win.critics_choice", "must be 0, as the context gives it to you")
    # The opponents' grids, and perhaps `seen`, hold cards of the opponents' decks.
    own = context.replace(opponents=None, seen=None).piles()
    check_copies(SUPPLY, {"deck": deck, **own, "objective.win.opponents": objective.cards})


def _read_win(table: object, context: Context) -> Win:
    given = read_object(table, ("opponents", "critics_choice"), required=1)
    listed = read_list(given["opponents"], "opponents", "opponents", least=1, most=MOST_OPPONENTS)
    seat = given.get("critics_choice")
    opponents = []
    for index, player in enumerate(listed):
        with within(f"opponents.{index}"):
            opponents.append(_read_opponent(player, context))
    seat = None if seat is None else whole_number(seat, "critics_choice", 0, len(listed))
    return Win(tuple(opponents), seat)


def _read_opponent(player: object, context: Context) -> Finalist:
    given = read_object(player, ("deck", "dismissed", "button_face_down"), required=1)
    own = Context(dismissed=given.get("dismissed"), button_face_down=given.get("button_face_down"))
    deck = read_deck(given["deck"], Context(seasons=context.seasons))
    return Finalist(deck, own.dismissed, own.button_face_down)
