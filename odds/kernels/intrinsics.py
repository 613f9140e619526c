"""How an operation that numba lacks is written in LLVM's own instructions."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.base import BaseContext
from numba.core.typing import Signature
from numba.extending import intrinsic

Array: TypeAlias = cgutils.Structure  # An array in LLVM, with its `data` and its `shape`.
Operation: TypeAlias = Callable[..., Any]  # numba checks its types, as it compiles the caller.


def emits(
    result: types.Type | None, takes: Sequence[types.Type | None] = ()
) -> Callable[[Operation], Operation]:
    """Turn a function of an LLVM builder and LLVM values into one that kernels can call.

    A `result` of None is the first array's item type. An argument is converted to its type in
    `takes`, if it has one there.
    """

    def decorate(emit: Operation) -> Operation:
        def generate(
            context: BaseContext, builder: ir.IRBuilder, signature: Signature, packed: ir.Value
        ) -> ir.Value:
            emitted = emit(builder, *_unpacked(context, builder, signature.args[0], packed[0]))
            return context.get_dummy_value() if emitted is None else emitted

        def declare(typing_context: object, *given: types.Type) -> tuple[Signature, Operation]:
            kinds = [kind if taken is None else taken for kind, taken in zip_longest(given, takes)]
            returned = given[0].dtype if result is None else result
            return returned(types.StarArgTuple.from_types(kinds)), generate

        declare.__name__ = declare.__qualname__ = emit.__name__
        operation: Operation = intrinsic(declare)
        return operation

    return decorate


def _unpacked(
    context: BaseContext, builder: ir.IRBuilder, kind: types.Type, value: ir.Value
) -> ir.Value:
    """The value, with each tuple in it as a list and each array as an `Array`."""
    if isinstance(kind, types.Array):
        return context.make_array(kind)(context, builder, value)
    if isinstance(kind, types.BaseTuple):
        items = zip(kind, cgutils.unpack_tuple(builder, value), strict=True)
        return [_unpacked(context, builder, *item) for item in items]
    return value
