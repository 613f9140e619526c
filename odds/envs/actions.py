"""Actions as agents give them: reading them, and the spaces that they are sampled from."""

from numbers import Real
from typing import Any, TypeAlias

import numpy as np
from gymnasium.spaces import Discrete, MultiDiscrete
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from odds.errors import OddsError, quoted
from odds.kernels.compiled import Ints

Mask: TypeAlias = NDArray[np.bool_]


def read_actions(given: object, field: str, count: int, shape: tuple[int, ...]) -> Ints:
    """A new array of whole numbers below `count`. They may be floats, and True is 1.

    >>> read_actions([True, 2.0], "actions", 4, (2,)).tolist()
    [1, 2]
    """
    try:
        array = np.asarray(given)
    except ValueError:  # Its items differ in shape.
        array = np.fromiter(given, object)  # type: ignore[call-overload]
    if array.shape != shape:
        wanted = f"one action for each of {shape[0]} games" if shape else "a single number"
        raise OddsError(field, f"must be {wanted}, not of shape {array.shape}")
    if array.dtype.kind not in "biu" or array.min() < 0 or array.max() >= count:
        # As objects, so that one word in a list does not turn its numbers into words.
        items = array if array.dtype.kind in "biufO" else np.asarray(given, object)
        for place, item in enumerate(items.ravel().tolist()):
            if not isinstance(item, Real | np.bool_) or item not in range(count):
                detail = f"must be a whole number from 0 to {count - 1}, not {quoted(item)}"
                raise OddsError(f"{field}.{place}" if shape else field, detail)
    return array.astype(np.int64)


class Actions(Discrete):
    """A mask may be boolean. Without one, `sample` keeps to `legal`, which the environment sets."""

    def __init__(self, legal: Mask) -> None:
        super().__init__(len(legal))
        self.legal = legal
        self.latest_sample: object = None  # Of those without a mask.

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        if mask is None and probability is None:
            self.latest_sample = self.sample(self.legal)
            return self.latest_sample
        return super().sample(None if mask is None else np.asarray(mask, np.int8), probability)


class BatchedActions(MultiDiscrete):
    """The same for many games. A mask has a row for each."""

    def __init__(self, single: Actions, games: int) -> None:
        super().__init__(np.full(games, single.n))
        self.legal = np.tile(single.legal, (games, 1))

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        if probability is not None:
            return super().sample(mask, probability)
        weights = self.np_random.random(self.legal.shape)
        return np.where(self.legal if mask is None else mask, weights, -1).argmax(axis=1)


@batch_space.register(Actions)
def _batched(space: Actions, n: int = 1) -> BatchedActions:
    return BatchedActions(space, n)
