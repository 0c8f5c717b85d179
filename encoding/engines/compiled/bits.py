"""An unsigned integer of any number of machine words, and other operations on bits, which only kernels can call.

LLVM has integers of every width, and splits them itself. So one kernel, written as if for a single word, serves every
board. The width comes from the array that a value is loaded from.
"""

import operator
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

Bits = int
Emit = Callable[..., Any]  # instructions, from LLVM's builder, the type of the result, and the operands
LANES = ir.VectorType(ir.IntType(16), 32)  # a cache line, and one or two vector instructions
PRIMITIVES: set[Callable[..., Any]] = set()


def as_bits(array: NDArray[Any]) -> NDArray[Any]:
    """Positions, as kernels take them."""
    return array.view(_record(array.itemsize))


def rows_as_bits(words: NDArray[Any]) -> NDArray[Any]:
    """Each row of an array as one number, lowest item first."""
    return np.ascontiguousarray(words).view(_record(words.itemsize * words.shape[-1]))[..., 0]


@cache
def _record(size: int) -> np.dtype[Any]:
    return np.dtype([("words", "<u8", (size // 8,))], align=True)


class BitsType(types.Type):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(f"Bits{width}")


@register_model(BitsType)
class _BitsModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: BitsType) -> None:
        super().__init__(manager, kind, ir.IntType(kind.width))


def _primitive(emit: Emit, *operands: type, result: Any = lambda first: first, name: Any = None) -> Callable[..., int]:
    """The result is a type, or a function of the first operand's. A name is an operator that it stands for."""

    def typer(first: Any, second: Any = None) -> Any:
        if all(map(isinstance, (first, second), operands)):
            return result if isinstance(result, types.Type) else result(first)
        return None

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        value = emit(builder, context.get_value_type(signature.return_type), *values)
        return context.get_dummy_value() if result is types.none else value

    PRIMITIVES.add(function := name or emit)
    type_callable(function)(lambda _: typer)
    lower_builtin(function, *operands)(lower)
    return function


def _instruction(name: str) -> Emit:
    return lambda builder, _, *operands: getattr(builder, name)(*operands)


def _resize(builder: Any, kind: Any, value: Any) -> Any:
    return (builder.trunc if value.type.width > kind.width else builder.zext)(value, kind)


def _shift_right(builder: Any, kind: Any, value: Any, places: Any) -> Any:
    return builder.lshr(value, _resize(builder, kind, places))


def _equal(builder: Any, _: Any, first: Any, second: Any) -> Any:
    return builder.icmp_unsigned("==", first, second)


def _is_nonzero(builder: Any, _: Any, value: Any) -> Any:
    return builder.icmp_unsigned("!=", value, value.type(0))


def _least(builder: Any, _: Any, first: Any, second: Any) -> Any:
    return builder.select(builder.icmp_unsigned("<", first, second), first, second)


def _add_lanes(builder: Any, kind: Any, *rows: Any) -> Any:
    return builder.bitcast(builder.add(*(builder.bitcast(row, LANES) for row in rows)), kind)


def _any_lane_less(builder: Any, kind: Any, *rows: Any) -> Any:
    flags = builder.icmp_signed("<", *(builder.bitcast(row, LANES) for row in rows))
    return _is_nonzero(builder, kind, builder.bitcast(flags, ir.IntType(LANES.count)))


def _load(builder: Any, kind: Any, item: Any) -> Any:
    return builder.load(builder.bitcast(item, kind.as_pointer()), align=8)


def _store(builder: Any, _: Any, item: Any, value: Any) -> None:
    builder.store(value, builder.bitcast(item, value.type.as_pointer()), align=8)


def _prefetch(builder: Any, _: Any, array: Any, index: Any) -> None:
    data, stride = builder.extract_value(array, 4), builder.extract_value(array, [6, 0])
    pointer, number = ir.IntType(8).as_pointer(), ir.IntType(32)
    address = builder.gep(builder.bitcast(data, pointer), [builder.mul(index, stride)])
    kind = ir.FunctionType(ir.VoidType(), [pointer, number, number, number])
    for_writing, into_every_cache, of_data = number(1), number(3), number(1)
    call = builder.module.declare_intrinsic("llvm.prefetch", [pointer], kind)
    builder.call(call, [address, for_writing, into_every_cache, of_data])


for _name in ("and_", "or_", "xor"):
    for _operator in (_name, f"i{_name.rstrip('_')}"):  # as in `a & b` and in `a &= b`
        _primitive(_instruction(_name), BitsType, BitsType, name=getattr(operator, _operator))
_primitive(_instruction("not_"), BitsType, name=operator.invert)
_primitive(_shift_right, BitsType, types.Integer, name=operator.rshift)
_primitive(_shift_right, BitsType, types.Integer, name=operator.irshift)
_primitive(_equal, BitsType, BitsType, result=types.boolean, name=operator.eq)
_primitive(_is_nonzero, BitsType, result=types.boolean, name=bool)
_primitive(_least, BitsType, BitsType, name=min)
load = _primitive(_load, types.Record, result=lambda record: BitsType(8 * record.size))
store = _primitive(_store, types.Record, BitsType, result=types.none)
prefetch = _primitive(_prefetch, types.Array, types.Integer, result=types.none)  # a row, into the processor's cache
low_word = _primitive(_resize, BitsType, result=types.int64)  # the lowest 64 bits, as an ordinary signed integer
popcount = _primitive(
    lambda builder, kind, bits: _resize(builder, kind, builder.ctpop(bits)), types.Type, result=types.int64
)
add_lanes = _primitive(_add_lanes, BitsType, BitsType)
any_lane_less = _primitive(_any_lane_less, BitsType, BitsType, result=types.boolean)
# Numba's own integers must not overflow. These wrap around.
wrapping_product = _primitive(_instruction("mul"), types.Integer, types.Integer)
wrapping_difference = _primitive(_instruction("sub"), types.Integer, types.Integer)


def lowest_bit(word: int) -> int:
    """Its place, in an ordinary integer."""
    return popcount(~word & wrapping_difference(word, 1))


def without_lowest_bit(word: int) -> int:
    return word & wrapping_difference(word, 1)


def union(table: NDArray[Any], pegs: Bits) -> Bits:
    """Look a position up in a table with a row for each of its octets, and join the entries."""
    result = load(table[0, low_word(pegs) & 255])
    for octet in range(1, len(table)):
        pegs >>= 8
        result |= load(table[octet, low_word(pegs) & 255])
    return result


def hashed(pegs: Bits) -> int:
    """Fibonacci hashing, in which the high bits are the good ones."""
    mixed = 0
    while True:
        mixed ^= low_word(pegs)
        mixed = wrapping_product(mixed ^ mixed >> 32, -0x61C8864680B583EB)
        pegs = pegs >> 32 >> 32  # one shift by the whole width would be undefined
        if not pegs:
            return mixed
