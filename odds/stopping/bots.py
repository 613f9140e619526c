"""Asking code, a Python function or an outside program, for its choice in many states."""

import json
import shlex
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import Any, TypeAlias, TypeGuard

import numpy as np
from numpy.typing import NDArray

from odds.cards import Cards
from odds.errors import OddsError
from odds.stopping.chances import Chance, ExactChances, hit_chance
from odds.stopping.crashes import note_crash
from odds.stopping.features import Column, Features, Vocabulary, exact_ratio
from odds.stopping.program import Program

Row: TypeAlias = tuple[object, ...]

_MOST_REMEMBERED = 1 << 21
_LINES_AT_ONCE = 1 << 14
# Asked twice: so many lines of each batch; and a function's first states, then one in so many.
_LINES_ASKED_TWICE, _FIRST_ASKED_TWICE, _ASKED_TWICE_EVERY = 64, 2000, 50
_MOST_WRITTEN, _MOST_PILES_WRITTEN = 1 << 20, 1 << 10
_UNSTEADY = (
    "gave two answers for one state; a strategy must depend on the state alone, so to play at "
    "random, answer the chance to hit"
)
_NOT_COUNTED = "only the arena can show {} in this game, whose solver takes many piles to be alike"


class CountsCards(BaseException):
    """A function read a whole pile, which these states lack. No bot's `except` should catch it."""


class Bot(ABC):
    """Code that is asked once for each distinct combination of the features that it reads."""

    def __init__(self, features: Sequence[str], vocabulary: Vocabulary) -> None:
        self._features, self._counted = list(features), vocabulary.counted
        self._remembered: dict[Row, float] = {}
        self.is_random = False  # Whether any answer so far was a chance between 0 and 1.
        self.exact = ExactChances()

    @property
    def features(self) -> frozenset[str]:
        """The features that it has read so far. `chances` may add to them."""
        return frozenset(self._features)

    @property
    def counts_cards(self) -> bool:
        """Whether one of them is a whole pile."""
        return not self.features.isdisjoint(self._counted)

    def chances(self, states: Features, count: int) -> Column:
        """Its chances to hit in `count` states, whose features are flat arrays.

        Until it `is_random` they are True or False, which take less room.
        """
        while True:
            if self.counts_cards and not self._piles_in(states):
                raise CountsCards  # Again, for a bot that catches everything.
            names = list(self._features)
            firsts, groups = _distinct([states[name] for name in names], count)
            columns = [states[name][firsts].tolist() for name in names]
            rows: list[Row] = list(zip(*columns, strict=True)) if names else [()]
            answers = [self._remembered.get(row) for row in rows]
            unknown = [place for place, answer in enumerate(answers) if answer is None]
            fresh = self._ask([rows[place] for place in unknown], states, firsts[unknown])
            room = 0 if self.counts_cards else _MOST_REMEMBERED  # A pile seldom comes twice.
            for place, chance in zip(unknown, fresh, strict=False):
                answers[place] = answer = chance if type(chance) is bool else self._kept(chance)
                if len(self._remembered) < room:
                    self._remembered[rows[place]] = answer
            if self._features == names:
                return np.array(answers, np.float64 if self.is_random else np.bool_)[groups]
            self._remembered.clear()  # It read a new feature, which splits the groups.

    def _kept(self, chance: Chance) -> float:
        self.is_random = True
        return self.exact.add(chance)

    def _piles_in(self, states: Features) -> list[str]:
        return [name for name in self._counted if isinstance(states, dict) and name in states]

    @abstractmethod
    def _ask(self, rows: list[Row], states: Features, places: NDArray[np.intp]) -> Iterator[Chance]:
        """Answer each row, or stop early on adding to `_features`."""


def _distinct(columns: Sequence[Column], count: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """One place for each distinct row, and for every row the index of its own among those."""
    keys, span = np.zeros(count, np.int64), 1
    for column in columns:
        if column.dtype.kind in "fV":
            codes = np.searchsorted(np.unique(column), column)
        else:
            codes = column.astype(np.int64) - int(column.min())
        width = int(codes.max()) + 1
        if span * width >= 2**62:
            keys, span = np.unique(keys, return_inverse=True)[1], count
        keys, span = keys * width + codes, span * width
    if span > 4 * count:
        return np.unique(keys, return_index=True, return_inverse=True)[1:]
    places = np.full(span, -1)
    places[keys] = np.arange(count)
    return places[places >= 0], (np.cumsum(places >= 0) - 1)[keys]


class FunctionBot(Bot):
    """A Python function of the game's state.

    It is shown a state whose fields are filled in as it reads them. States that agree on all
    that it has read must get the same answer, so `lambda state: state.points < 25` is called
    about a hundred times, not millions.
    """

    def __init__(self, function: Callable[[Any], object], vocabulary: Vocabulary) -> None:
        super().__init__([], vocabulary)
        self._function = function
        self._shown = vocabulary.shown
        self._state_type = _watched(vocabulary, self._first_read)
        self._asked = 0

    def _first_read(self, name: str, states: Features, place: int) -> object:
        if name not in self._features:
            self._features.append(name)
        if name in self._counted and name not in self._piles_in(states):
            raise CountsCards
        return self._shown.get(name, _unchanged)(states[name][place].item())

    def _ask(self, rows: list[Row], states: Features, places: NDArray[np.intp]) -> Iterator[Chance]:
        slots = [
            (getattr(self._state_type, name).__set__, self._shown.get(name, _unchanged))
            for name in self._features
        ]
        for row, place in zip(rows, places.tolist(), strict=True):
            state: object = object.__new__(self._state_type)
            object.__setattr__(state, "_source", (states, place))
            for (fill, show), entry in zip(slots, row, strict=True):
                fill(state, show(entry))
            try:
                chance = hit_chance(self._function(state))
                self._asked += 1
                is_checked = (
                    self._asked <= _FIRST_ASKED_TWICE or not self._asked % _ASKED_TWICE_EVERY
                )
                if is_checked and hit_chance(self._function(state)) != chance:
                    raise OddsError("strategy", _UNSTEADY)
            except (Exception, SystemExit) as error:
                piles = (f"{name}={getattr(state, name)}" for name in self._piles_in(states))
                note_crash(error, " with ".join([repr(state), *piles]))
                raise
            if len(self._features) > len(slots):
                return
            yield chance


def _unchanged(entry: object) -> object:
    return entry


def _watched(vocabulary: Vocabulary, first_read: Callable[[str, Features, int], object]) -> type:
    """A subclass of the state that calls `first_read` for what has not been filled in."""
    state = vocabulary.state
    names = [field.name for field in fields(state)]

    def missing(self: Any, name: str) -> object:
        if name not in names and name not in vocabulary.counted:
            known = ", ".join([*names, *vocabulary.counted])
            hint = _NOT_COUNTED.format(name) if name == "draw_pile" else f"it has {known}"
            raise AttributeError(f"the state has no {name!r}; {hint}")
        return first_read(name, *self._source)

    def plain(self: Any) -> object:
        return state, tuple(getattr(self, name) for name in names)

    members = {"__slots__": ("_source",), "__getattr__": missing, "__reduce__": plain}
    return type(state.__name__, (state,), members)


class ProgramBot(Bot):
    """An outside program, which is sent each state as a JSON object on one line.

    With `pile_keys` it is sent the whole piles too, under those keys.
    """

    def __init__(
        self, program: Program, vocabulary: Vocabulary, *, pile_keys: Sequence[str] = ()
    ) -> None:
        hidden = vocabulary.pile_features if program.hand_only else frozenset()
        if program.counts_cards and not vocabulary.counted:
            raise OddsError("program", _NOT_COUNTED.format("draw_pile"))
        keys = {
            each.name: each.name for each in fields(vocabulary.state) if each.name not in hidden
        }
        piles = vocabulary.counted
        keys |= zip(piles, piles if program.counts_cards else pile_keys, strict=False)
        super().__init__(list(keys), vocabulary)
        self.program = program
        self._writers = [_member_writer(name, key, vocabulary) for name, key in keys.items()]

    def _ask(self, rows: list[Row], states: Features, places: NDArray[np.intp]) -> Iterator[Chance]:
        remaining = iter(rows)
        while batch := list(islice(remaining, _LINES_AT_ONCE)):
            columns = zip(self._writers, zip(*batch, strict=True), strict=True)
            members = zip(*(map(write, column) for write, column in columns), strict=True)
            lines = [f"{{{','.join(line)}}}" for line in members]
            chances = self._chances_for(lines)
            step = 1 + len(lines) // _LINES_ASKED_TWICE
            if self._chances_for(lines[::step]) != chances[::step]:
                raise OddsError("strategy", _UNSTEADY)
            yield from chances

    def _chances_for(self, lines: list[str]) -> list[Chance]:
        answers, chances = self.program.ask_lines(lines), []
        try:
            for answer in answers:
                chances.append(hit_chance(answer))
        except OddsError as error:
            note_crash(error, lines[len(chances)])
            raise
        return chances


def _member_writer(name: str, key: str, vocabulary: Vocabulary) -> Callable[[object], str]:
    show = vocabulary.shown.get(name, _unchanged)
    if show is exact_ratio:  # JSON has only the float.
        show = _unchanged

    @lru_cache(maxsize=_MOST_PILES_WRITTEN if name in vocabulary.counted else _MOST_WRITTEN)
    def write(entry: object) -> str:
        return f'"{key}":{_ENCODER.encode(as_json(show(entry)))}'

    return write


_ENCODER = json.JSONEncoder(separators=(",", ":"))


def as_json(value: object) -> object:
    """A field of a state, as a program is sent it."""
    if isinstance(value, Cards):
        return value.elements()
    if isinstance(value, frozenset):
        return sorted(value)
    return float(value) if isinstance(value, Fraction) else value


def is_code(strategy: object) -> TypeGuard[Callable[[Any], object] | Program]:
    """Whether it is a function or a program, and not data or a name."""
    return isinstance(strategy, Program) or callable(strategy)


def name_of_code(code: object) -> str:
    """What a function or a program is called in a report."""
    if isinstance(code, Program):
        return shlex.join(code.command)
    return str(getattr(code, "__name__", type(code).__name__))


def bot_for(strategy: object, vocabulary: Vocabulary) -> Bot | None:
    """The way to ask `strategy` if it is code, and None if it is data."""
    if isinstance(strategy, Program):
        return ProgramBot(strategy, vocabulary)
    return FunctionBot(strategy, vocabulary) if callable(strategy) else None
