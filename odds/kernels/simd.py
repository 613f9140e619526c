"""A vector of eight doubles for the kernels, one lane for each subset of three modifier cards.

numba vectorises only simple loops, and cannot shuffle lanes, so these few operations are written
in LLVM's own vector instructions. They are portable, and none checks its index. With a `modulus`
other than 0, sums are exact modulo that prime.
"""

import operator
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

from odds.kernels.compiled import inlined

LANE_CARDS = 3
WIDTH = 1 << LANE_CARDS

Vector: TypeAlias = Any
_Operation: TypeAlias = Callable[..., Any]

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


def _emits(result: Any) -> Callable[[_Operation], _Operation]:
    """Turn a function from LLVM values to an LLVM value into one that kernels can call.

    Arrays arrive as pointers to their data. A `result` of None is the first array's item type.
    """

    def decorate(emit: _Operation) -> _Operation:
        def generate(context: Any, builder: Any, signature: Any, packed: Any) -> Any:
            values = [
                context.make_array(kind)(context, builder, value).data
                if isinstance(kind, types.Array)
                else value
                for kind, value in zip(
                    signature.args[0], cgutils.unpack_tuple(builder, packed[0]), strict=True
                )
            ]
            emitted = emit(builder, *values)
            return context.get_dummy_value() if emitted is None else emitted

        def declare(typing_context: Any, *arguments: Any) -> Any:
            returned = arguments[0].dtype if result is None else result
            return returned(types.StarArgTuple.from_types(arguments)), generate

        declare.__name__ = declare.__qualname__ = emit.__name__
        operation: _Operation = intrinsic(declare)
        return operation

    return decorate


def _call(builder: Any, name: str, *vectors: Vector) -> Vector:
    kind = ir.FunctionType(_VECTOR, [_VECTOR] * len(vectors))
    function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{WIDTH}f64")
    return builder.call(function, vectors)


def _shuffle(builder: Any, vector: Vector, sources: Sequence[int | None]) -> Vector:
    picks = [WIDTH if source is None else source for source in sources]
    mask = ir.Constant(ir.VectorType(ir.IntType(32), WIDTH), picks)
    return builder.shuffle_vector(vector, _ZEROS, mask)


def _address(builder: Any, data: Any, index: Any) -> Any:
    return builder.bitcast(builder.gep(data, [index]), _VECTOR.as_pointer())


def _neighbours(builder: Any, vector: Vector, holding: bool) -> Vector:
    total = None
    for card in (1 << bit for bit in range(LANE_CARDS)):
        sources = [lane ^ card if bool(lane & card) == holding else None for lane in range(WIDTH)]
        moved = _shuffle(builder, vector, sources)
        total = moved if total is None else builder.fadd(total, moved, flags=["nsz"])
    return total


@_emits(None)
def item(builder: Any, data: Any, index: Any) -> Any:
    """`array[index]`, without the test for a negative index."""
    return builder.load(builder.gep(data, [index]))


@_emits(_LANES)
def load(builder: Any, data: Any, index: Any) -> Vector:
    return builder.load(_address(builder, data, index), align=8)


@_emits(types.none)
def store(builder: Any, data: Any, index: Any, vector: Vector) -> None:
    builder.store(vector, _address(builder, data, index), align=8)


@_emits(_LANES)
def load_by_size(builder: Any, data: Any, index: Any) -> Vector:
    """Give each lane `array[index + the number of cards in its subset]`."""
    vector = builder.load(_address(builder, data, index), align=8)
    return _shuffle(builder, vector, [lane.bit_count() for lane in range(WIDTH)])


@_emits(_LANES)
def splat(builder: Any, number: Any) -> Vector:
    return _shuffle(builder, builder.insert_element(_ZEROS, number, ir.IntType(32)(0)), [0] * WIDTH)


@_emits(_LANES)
def sum_of_children(builder: Any, vector: Vector) -> Vector:
    """For each lane, the sum over the lanes that hold one more card."""
    return _neighbours(builder, vector, holding=False)


@_emits(_LANES)
def sum_of_parents(builder: Any, vector: Vector) -> Vector:
    """For each lane, the sum over the lanes that hold one card fewer."""
    return _neighbours(builder, vector, holding=True)


@_emits(_LANES)
def multiply_add(builder: Any, left: Vector, right: Vector, addend: Vector) -> Vector:
    """`left * right + addend`, in one instruction where the processor has it."""
    return _call(builder, "fmuladd", left, right, addend)


@_emits(_LANES)
def fused_multiply_add(builder: Any, left: Vector, right: Vector, addend: Vector) -> Vector:
    """`left * right + addend`, rounded only once on every processor."""
    return _call(builder, "fma", left, right, addend)


@_emits(_LANES)
def nearest_integer(builder: Any, vector: Vector) -> Vector:
    return _call(builder, "rint", vector)


@_emits(_LANES)
def magnitude(builder: Any, vector: Vector) -> Vector:
    return _call(builder, "fabs", vector)


@_emits(_LANES)
def larger(builder: Any, left: Vector, right: Vector) -> Vector:
    return builder.select(builder.fcmp_ordered(">", left, right), left, right)


@_emits(types.int64)
def exceeds(builder: Any, left: Vector, right: Vector) -> Any:
    """A bit for each lane in which `left > right`."""
    bits = builder.bitcast(builder.fcmp_ordered(">", left, right), ir.IntType(WIDTH))
    return builder.zext(bits, ir.IntType(64))


@_emits(_LANES)
def choose(builder: Any, bits: Any, if_set: Vector, if_clear: Vector) -> Vector:
    mask = builder.bitcast(builder.trunc(bits, ir.IntType(WIDTH)), _BITS)
    return builder.select(mask, if_set, if_clear)


def _define(symbol: _Operation, instruction: str) -> None:
    def emit(builder: Any, left: Vector, right: Vector) -> Vector:
        return getattr(builder, instruction)(left, right)

    operation = _emits(_LANES)(emit)

    def implement(left: Any, right: Any) -> _Operation | None:
        def apply(left: Any, right: Any) -> Vector:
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
