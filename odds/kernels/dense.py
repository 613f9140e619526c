"""The steps of a small network, with a whole row of units kept in vector registers.

Most units are 0, so each step skips the weights of those.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils

from odds.kernels.intrinsics import Array, emits
from odds.kernels.records import Records

UNITS = 96
_LANES, _LINE = 16, 64
_FLOAT, _INDEX, _BITS = ir.FloatType(), ir.IntType(64), ir.IntType(128)
_PART = ir.VectorType(_FLOAT, _LANES)  # LLVM would take one vector of 96 apart, unit by unit.
_PARTS, _ZEROS, _FIRST = UNITS // _LANES, _PART(None), _INDEX(0)
_FUSED = ["contract"]


def _row(builder: ir.IRBuilder, array: Array, index: ir.Value = _FIRST) -> list[ir.Value]:
    """The addresses of its parts."""
    parts = builder.bitcast(array.data, _PART.as_pointer())
    first = builder.gep(parts, [builder.mul(index, _INDEX(_PARTS))])
    return [builder.gep(first, [_INDEX(part)]) for part in range(_PARTS)]


def _load(builder: ir.IRBuilder, row: Sequence[ir.Value]) -> list[ir.Value]:
    return [builder.load(part, align=4) for part in row]


def _store(builder: ir.IRBuilder, parts: Sequence[ir.Value], row: Sequence[ir.Value]) -> None:
    for part, address in zip(parts, row, strict=True):
        builder.store(part, address, align=4)


def _registers(builder: ir.IRBuilder, parts: Sequence[ir.Value]) -> list[ir.Value]:
    return [cgutils.alloca_once_value(builder, part) for part in parts]


def _spread(builder: ir.IRBuilder, number: ir.Value) -> ir.Value:
    one = builder.insert_element(_ZEROS, number, _FIRST)
    return builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), _LANES)(None))


def _maximum(builder: ir.IRBuilder, left: ir.Value, right: ir.Value) -> ir.Value:
    return builder.select(builder.fcmp_ordered(">", left, right), left, right)


def _add_multiple(
    builder: ir.IRBuilder, row: Sequence[ir.Value], factor: ir.Value, parts: Sequence[ir.Value]
) -> None:
    factors = _spread(builder, factor)
    for address, part in zip(row, parts, strict=True):
        product = builder.fmul(part, factors, flags=_FUSED)
        total = builder.fadd(builder.load(address, align=4), product, flags=_FUSED)
        builder.store(total, address, align=4)


@contextmanager
def _each_nonzero(builder: ir.IRBuilder, units: Array) -> Iterator[tuple[ir.Value, ir.Value]]:
    """A loop over the place and the value of each unit that is not 0."""
    bits = _BITS(0)
    for place, part in enumerate(_load(builder, _row(builder, units))):
        lanes = builder.bitcast(builder.fcmp_ordered("!=", part, _ZEROS), ir.IntType(_LANES))
        bits = builder.or_(bits, builder.shl(builder.zext(lanes, _BITS), _BITS(_LANES * place)))
    left = cgutils.alloca_once_value(builder, bits)
    with cgutils.for_range(builder, builder.trunc(builder.ctpop(bits), _INDEX)):
        bits = builder.load(left)
        builder.store(builder.and_(bits, builder.sub(bits, _BITS(1))), left)
        index = builder.trunc(builder.cttz(bits, cgutils.true_bit), _INDEX)
        yield index, builder.load(builder.gep(units.data, [index]))


@emits(types.none, takes=(None, None, None, None, types.float32))
def layer(
    builder: ir.IRBuilder,
    outputs: Array,
    start: Array,
    weights: Array,
    inputs: Array,
    floor: ir.Value,
) -> None:
    """`outputs = maximum(start + inputs @ weights, floor)`."""
    total = _registers(builder, _load(builder, _row(builder, start)))
    with _each_nonzero(builder, inputs) as (index, value):
        _add_multiple(builder, total, value, _load(builder, _row(builder, weights, index)))
    floored = [_maximum(builder, part, _spread(builder, floor)) for part in _load(builder, total)]
    _store(builder, floored, _row(builder, outputs))


@emits(types.none)
def layer_backward(
    builder: ir.IRBuilder,
    by_inputs: Array,
    by_weights: Array,
    weights: Array,
    inputs: Array,
    by_outputs: Array,
) -> None:
    """`by_weights += outer(inputs, by_outputs); by_inputs = weights @ by_outputs * (inputs != 0)`.

    Each `by_` is a gradient. The first may be the same array as the last.
    """
    slopes = _load(builder, _row(builder, by_outputs))
    _store(builder, [_ZEROS] * _PARTS, _row(builder, by_inputs))
    kind, name = ir.FunctionType(_FLOAT, [_FLOAT, _PART]), f"llvm.vector.reduce.fadd.v{_LANES}f32"
    add_up = cgutils.get_or_insert_function(builder.module, kind, name)
    with _each_nonzero(builder, inputs) as (index, value):
        _add_multiple(builder, _row(builder, by_weights, index), value, slopes)
        pairs = zip(_load(builder, _row(builder, weights, index)), slopes, strict=True)
        products = [builder.fmul(*pair, flags=_FUSED) for pair in pairs]
        lanes = reduce(lambda left, right: builder.fadd(left, right, flags=_FUSED), products)
        total = builder.call(add_up, [_FLOAT(-0.0), lanes], fastmath=("reassoc",))
        builder.store(total, builder.gep(by_inputs.data, [index]))


@emits(types.none)
def pool(builder: ir.IRBuilder, outputs: Array, rows: Array) -> None:
    """The mean of some rows of units, and then their maximum. None may be negative."""
    count = builder.extract_value(rows.shape, 0)
    share = builder.fdiv(_FLOAT(1), builder.sitofp(count, _FLOAT))
    mean, most = (_registers(builder, [_ZEROS] * _PARTS) for _ in range(2))
    with cgutils.for_range(builder, count) as loop:
        parts = _load(builder, _row(builder, rows, loop.index))
        _add_multiple(builder, mean, share, parts)
        pairs = zip(_load(builder, most), parts, strict=True)
        _store(builder, [_maximum(builder, *pair) for pair in pairs], most)
    for place, each in enumerate((mean, most)):
        _store(builder, _load(builder, each), _row(builder, outputs, _INDEX(place)))


def aligned_record(kind: np.dtype[np.void]) -> Records:
    """An array of one, at the start of a cache line. Rows that straddle lines cost a fifth more."""
    room = np.zeros(kind.itemsize + _LINE, np.uint8)
    return room[-room.ctypes.data % _LINE :][: kind.itemsize].view(kind)
