"""A vector of eight doubles for the kernels, one lane for each subset of three modifier cards.

numba vectorises only simple loops, and cannot shuffle lanes, so these few operations are written
in LLVM's own vector instructions. They are portable, and none checks its index. With a `modulus`
other than 0, sums are exact modulo that prime.
"""

import operator
from collections.abc import Sequence
from typing import TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, overload, register_model

from odds.kernels.compiled import inlined
from odds.kernels.intrinsics import Array, Operation, emits

LANE_CARDS = 3
WIDTH = 1 << LANE_CARDS

Vector: TypeAlias = ir.Value

_VECTOR = ir.VectorType(ir.DoubleType(), WIDTH)
_BITS = ir.VectorType(ir.IntType(1), WIDTH)
_ZEROS = ir.Constant(_VECTOR, [0.0] * WIDTH)


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(name="Vector")


class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: object, numba_type: object) -> None:
        super().__init__(manager, numba_type, _VECTOR)


register_model(_LanesType)(_LanesModel)
_LANES = _LanesType()


def _call(builder: ir.IRBuilder, name: str, *vectors: Vector) -> Vector:
    kind = ir.FunctionType(_VECTOR, [_VECTOR] * len(vectors))
    function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{WIDTH}f64")
    return builder.call(function, vectors)


def _shuffle(builder: ir.IRBuilder, vector: Vector, sources: Sequence[int | None]) -> Vector:
    picks = [WIDTH if source is None else source for source in sources]
    mask = ir.Constant(ir.VectorType(ir.IntType(32), WIDTH), picks)
    return builder.shuffle_vector(vector, _ZEROS, mask)


def _address(builder: ir.IRBuilder, array: Array, index: ir.Value) -> ir.Value:
    return builder.bitcast(builder.gep(array.data, [index]), _VECTOR.as_pointer())


def _neighbours(builder: ir.IRBuilder, vector: Vector, holding: bool) -> Vector:
    total = None
    for card in (1 << bit for bit in range(LANE_CARDS)):
        sources = [lane ^ card if bool(lane & card) == holding else None for lane in range(WIDTH)]
        moved = _shuffle(builder, vector, sources)
        total = moved if total is None else builder.fadd(total, moved, flags=["nsz"])
    return total


@emits(None)
def item(builder: ir.IRBuilder, array: Array, index: ir.Value) -> ir.Value:
    """`array[index]`, without the test for a negative index."""
    return builder.load(builder.gep(array.data, [index]))


@emits(_LANES)
def load(builder: ir.IRBuilder, array: Array, index: ir.Value) -> Vector:
    return builder.load(_address(builder, array, index), align=8)


@emits(types.none)
def store(builder: ir.IRBuilder, array: Array, index: ir.Value, vector: Vector) -> None:
    builder.store(vector, _address(builder, array, index), align=8)


@emits(_LANES)
def load_by_size(builder: ir.IRBuilder, array: Array, index: ir.Value) -> Vector:
    """Give each lane `array[index + the number of cards in its subset]`."""
    vector = builder.load(_address(builder, array, index), align=8)
    return _shuffle(builder, vector, [lane.bit_count() for lane in range(WIDTH)])


@emits(_LANES)
def splat(builder: ir.IRBuilder, number: ir.Value) -> Vector:
    return _shuffle(builder, builder.insert_element(_ZEROS, number, ir.IntType(32)(0)), [0] * WIDTH)


@emits(_LANES)
def sum_of_children(builder: ir.IRBuilder, vector: Vector) -> Vector:
    """For each lane, the sum over the lanes that hold one more card."""
    return _neighbours(builder, vector, holding=False)


@emits(_LANES)
def sum_of_parents(builder: ir.IRBuilder, vector: Vector) -> Vector:
    """For each lane, the sum over the lanes that hold one card fewer."""
    return _neighbours(builder, vector, holding=True)


@emits(_LANES)
def multiply_add(builder: ir.IRBuilder, left: Vector, right: Vector, addend: Vector) -> Vector:
    """`left * right + addend`, in one instruction where the processor has it."""
    return _call(builder, "fmuladd", left, right, addend)


@emits(_LANES)
def fused_multiply_add(
    builder: ir.IRBuilder, left: Vector, right: Vector, addend: Vector
) -> Vector:
    """`left * right + addend`, rounded only once on every processor."""
    return _call(builder, "fma", left, right, addend)


@emits(_LANES)
def nearest_integer(builder: ir.IRBuilder, vector: Vector) -> Vector:
    return _call(builder, "rint", vector)


@emits(_LANES)
def magnitude(builder: ir.IRBuilder, vector: Vector) -> Vector:
    return _call(builder, "fabs", vector)


@emits(_LANES)
def larger(builder: ir.IRBuilder, left: Vector, right: Vector) -> Vector:
    return builder.select(builder.fcmp_ordered(">", left, right), left, right)


@emits(types.int64)
def exceeds(builder: ir.IRBuilder, left: Vector, right: Vector) -> ir.Value:
    """A bit for each lane in which `left > right`."""
    bits = builder.bitcast(builder.fcmp_ordered(">", left, right), ir.IntType(WIDTH))
    return builder.zext(bits, ir.IntType(64))


@emits(_LANES)
def choose(builder: ir.IRBuilder, bits: ir.Value, if_set: Vector, if_clear: Vector) -> Vector:
    mask = builder.bitcast(builder.trunc(bits, ir.IntType(WIDTH)), _BITS)
    return builder.select(mask, if_set, if_clear)


def _define(symbol: Operation, instruction: str) -> None:
    def emit(builder: ir.IRBuilder, left: Vector, right: Vector) -> Vector:
        return getattr(builder, instruction)(left, right)

    operation = emits(_LANES)(emit)

    def implement(left: types.Type, right: types.Type) -> Operation | None:
        def apply(left: types.Type, right: types.Type) -> Vector:
            return operation(left, right)

        return apply if left == right == _LANES else None

    overload(symbol)(implement)


_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")


@inlined
def reduced(vector: Vector, modulus: float) -> Vector:
    """The residues nearest to zero."""
    if modulus == 0.0:
        return vector
    quotient = nearest_integer(vector * splat(1.0 / modulus))
    return fused_multiply_add(quotient, splat(-modulus), vector)


@inlined
def add_product(total: Vector, left: Vector, right: Vector, modulus: float) -> Vector:
    """`total + left * right`. A product of residues has 90 bits: two doubles hold it exactly."""
    if modulus == 0.0:
        return multiply_add(left, right, total)
    rounded = left * right
    lost = fused_multiply_add(left, right, splat(0.0) - rounded)
    return total + (reduced(rounded, modulus) + lost)


@inlined
def is_nonzero(vector: Vector) -> bool:
    return bool(exceeds(magnitude(vector), splat(0.0)))
