"""What kernels need of the processor: bits, rows of bytes, a block copy and random numbers."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Protocol, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.cpython.unsafe.numbers import trailing_zeros

from odds.kernels.compiled import Bytes, Ints, inlined
from odds.kernels.intrinsics import Array, emits

lowest_bit = cast(Callable[[int], int], trailing_zeros)


@emits(types.int64, takes=(types.int64,))
def bit_count(builder: ir.IRBuilder, bits: ir.Value) -> ir.Value:
    return builder.ctpop(bits)


@emits(types.none, takes=(None, None, types.int64))
def copy_start(builder: ir.IRBuilder, target: ir.Value, source: ir.Value, size: ir.Value) -> None:
    """Copy the first `size` bytes of one record over those of another."""
    cgutils.raw_memcpy(builder, target, source, size, 1)


# A set of cards is a row of this many bytes, which is one vector. numba would go byte by byte.
ROW = 32
_BYTES, _WORDS = (ir.VectorType(ir.IntType(bits), ROW) for bits in (8, 16))


def row(values: Sequence[int] | Ints) -> Bytes:
    return np.array([*values, *[0] * (ROW - len(values))], np.uint8)


def _address(builder: ir.IRBuilder, cards: Array) -> ir.Value:
    return builder.bitcast(cards.data, _BYTES.as_pointer())


@emits(types.uint64, takes=(None, types.int64))
def word(builder: ir.IRBuilder, cards: Array, place: ir.Value) -> ir.Value:
    """Eight bytes of a row, as one number."""
    words = builder.bitcast(cards.data, ir.IntType(64).as_pointer())
    return builder.load(builder.gep(words, [place]), align=1)


@emits(types.none)
def move_all(builder: ir.IRBuilder, source: Array, target: Array) -> None:
    """Add one row to another, and empty it."""
    emptied, filled = _address(builder, source), _address(builder, target)
    total = builder.add(builder.load(emptied, align=1), builder.load(filled, align=1))
    builder.store(total, filled, align=1)
    builder.store(ir.Constant(_BYTES, None), emptied, align=1)


@emits(types.int64)
def dot(builder: ir.IRBuilder, rows: list[Array]) -> ir.Value:
    """The sum of the products of a tuple of rows. It must be below 65,536."""
    words = (builder.zext(builder.load(_address(builder, each), align=1), _WORDS) for each in rows)
    kind = ir.FunctionType(_WORDS.element, [_WORDS])
    name = f"llvm.vector.reduce.add.v{ROW}i16"
    add_up = cgutils.get_or_insert_function(builder.module, kind, name)
    return builder.zext(builder.call(add_up, [reduce(builder.mul, words)]), ir.IntType(64))


# SplitMix64, whose whole state is a counter. A game's own seed then costs nothing to set up.
_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST, _SECOND = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


class HasRandom(Protocol):
    """A record that holds a stream of random numbers."""

    random: np.uint64


@inlined
def mixed(bits: np.uint64) -> np.uint64:
    bits = (bits ^ (bits >> np.uint64(30))) * _FIRST
    bits = (bits ^ (bits >> np.uint64(27))) * _SECOND
    return bits ^ (bits >> np.uint64(31))


@inlined
def seed_random(owner: HasRandom, seed: int, number: int) -> None:
    """Start stream `number` of a seed, in the `random` field of the record `owner`."""
    owner.random = mixed(mixed(np.uint64(seed) + _STEP) + np.uint64(number) * _STEP)


@inlined
def random_below(owner: HasRandom, bound: int) -> int:
    """A whole number below `bound`, which is under 1,024. Each is as likely, to one in 2**44."""
    owner.random += _STEP
    return int(((mixed(owner.random) >> np.uint64(10)) * np.uint64(bound)) >> np.uint64(54))
