"""The steps of a small network, with a whole row of units kept in vector registers."""

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils

from odds.kernels.intrinsics import Array, emits
from odds.kernels.records import Records

UNITS = 64
_UNITS = ir.VectorType(ir.FloatType(), UNITS)
_LINE, _FIRST = 64, ir.IntType(32)(0)


def _row(builder: ir.IRBuilder, array: Array, index: ir.Value = _FIRST) -> ir.Value:
    return builder.gep(builder.bitcast(array.data, _UNITS.as_pointer()), [index])


def _spread(builder: ir.IRBuilder, number: ir.Value) -> ir.Value:
    one = builder.insert_element(_UNITS(None), number, _FIRST)
    return builder.shuffle_vector(one, one, ir.VectorType(_FIRST.type, UNITS)(None))


def _maximum(builder: ir.IRBuilder, left: ir.Value, right: ir.Value) -> ir.Value:
    return builder.select(builder.fcmp_ordered(">", left, right), left, right)


@emits(types.none, takes=(None, None, None, None, types.float32))
def layer(
    builder: ir.IRBuilder,
    outputs: Array,
    start: Array,
    weights: Array,
    inputs: Array,
    floor: ir.Value,
) -> None:
    """`outputs = maximum(start + inputs @ weights, floor)`, for as many inputs as `weights` has."""
    total = cgutils.alloca_once_value(builder, builder.load(_row(builder, start), align=4))
    with cgutils.for_range(builder, builder.extract_value(weights.shape, 0)) as loop:
        row = builder.load(_row(builder, weights, loop.index), align=4)
        factor = _spread(builder, builder.load(builder.gep(inputs.data, [loop.index])))
        product = builder.fmul(row, factor, flags=["contract"])
        builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
    floored = _maximum(builder, builder.load(total), _spread(builder, floor))
    builder.store(floored, _row(builder, outputs), align=4)


@emits(types.none)
def pool(builder: ir.IRBuilder, outputs: Array, rows: Array) -> None:
    """The mean of some rows of units, and then their maximum. None may be negative."""
    count = builder.extract_value(rows.shape, 0)
    share = _spread(builder, builder.fdiv(ir.FloatType()(1), builder.sitofp(count, ir.FloatType())))
    mean, most = (cgutils.alloca_once_value(builder, _UNITS(None)) for _ in range(2))
    with cgutils.for_range(builder, count) as loop:
        row = builder.load(_row(builder, rows, loop.index), align=4)
        builder.store(builder.fadd(builder.load(mean), builder.fmul(row, share)), mean)
        builder.store(_maximum(builder, builder.load(most), row), most)
    for place, each in enumerate((mean, most)):
        builder.store(builder.load(each), _row(builder, outputs, count.type(place)), align=4)


def aligned_record(kind: np.dtype[np.void]) -> Records:
    """An array of one, at the start of a cache line. Rows that straddle lines cost a fifth more."""
    room = np.zeros(kind.itemsize + _LINE, np.uint8)
    return room[-room.ctypes.data % _LINE :][: kind.itemsize].view(kind)
