"""The chances of whole-number outcomes: scores, fame, pile sizes."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Generic, TypeVar

from odds.method import Estimate, Value

P = TypeVar("P", bound=Value, covariant=True)
Computed = TypeVar("Computed", Fraction, float)


class Distribution(Mapping[int, P], Generic[P]):
    """A read-only map from outcome to chance, in rising order, without what cannot occur.

    >>> scores = Distribution.of_weights({12: 3, 0: 1, 5: 0})
    >>> list(scores), scores.mean()
    ([0, 12], Fraction(9, 1))
    """

    __slots__ = ("_chances",)

    def __init__(self, chances: Mapping[int, P]) -> None:
        self._chances = {int(key): chances[key] for key in sorted(chances) if chances[key]}

    @staticmethod
    def of_weights(weights: Mapping[int, int]) -> "Distribution[Fraction]":
        """Exact chances, in proportion to whole-number weights."""
        total = sum(int(weight) for weight in weights.values())
        return Distribution({key: Fraction(int(weight), total) for key, weight in weights.items()})

    @staticmethod
    def of_sample(counts: Mapping[int, int]) -> "Distribution[Estimate]":
        """Estimated chances, from how often each outcome was seen."""
        trials = sum(counts.values())
        seen = {key: count for key, count in counts.items() if count}
        return Distribution({key: Estimate.of_chance(count, trials) for key, count in seen.items()})

    def mean(self: "Distribution[Computed]") -> Computed:
        """The expected outcome. Not for estimates, whose intervals do not add up."""
        zero = next(iter(self.values())) * 0
        return sum((outcome * chance for outcome, chance in self.items()), zero)

    def __getitem__(self, outcome: int) -> P:
        return self._chances[outcome]

    def __iter__(self) -> Iterator[int]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __repr__(self) -> str:
        return f"Distribution({self._chances!r})"
