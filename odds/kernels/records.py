"""Numpy records that are declared as classes, so that mypy can check a kernel's use of them."""

from typing import Annotated, ClassVar, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

Records: TypeAlias = NDArray[np.void]  # Python hands a kernel a record as an array of one.

Int8: TypeAlias = Annotated[int, np.int8]
Int16: TypeAlias = Annotated[int, np.int16]
Int32: TypeAlias = Annotated[int, np.int32]
UInt8: TypeAlias = Annotated[int, np.uint8]
UInt32: TypeAlias = Annotated[int, np.uint32]
UInt64: TypeAlias = Annotated[np.uint64, np.uint64]
Floats32: TypeAlias = NDArray[np.float32]


class Record:
    """A subclass has no instances. It gives the `dtype`, and the fields as a kernel sees them.

    A kernel writes `game.turn`, where Python has an `np.void` and writes `game["turn"]`.
    An array is `Annotated` with the type of its items and then its shape.

    >>> class Hand(Record):
    ...     score: Int16
    ...     cards: Annotated[NDArray[np.uint8], np.uint8, 6]
    >>> Hand.dtype.itemsize, Hand.offset("cards")
    (8, 2)
    """

    dtype: ClassVar[np.dtype[np.void]]

    def __init_subclass__(cls) -> None:
        fields = []
        for name, hint in cls.__annotations__.items():
            item, *shape = get_args(hint)[1:] or (hint,)
            fields.append((name, item, tuple(shape)))
        cls.dtype = np.dtype(fields, align=True)

    @classmethod
    def offset(cls, name: str) -> int:
        assert cls.dtype.fields
        return cls.dtype.fields[name][1]

    @classmethod
    def zeros(cls) -> Records:
        return np.zeros(1, cls.dtype)
