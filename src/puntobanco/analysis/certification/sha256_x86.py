"""The same compression function on x86's SHA instructions, which are several times as fast.

Numba has no words for them, so they are written in LLVM's intermediate form, on vectors of 4 words.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function
from numba.core.registry import cpu_target
from numba.extending import intrinsic

from puntobanco.analysis.certification.sha256 import LANES, ROUND_CONSTANTS, Words
from puntobanco.analysis.compiled import compiled

_TOGETHER = 2
"""Each round waits for the last, so blocks are hashed by turns to fill the wait."""
_WORD = ir.IntType(32)
_VECTOR = ir.VectorType(_WORD, 4)


def available() -> bool:
    """On the processor that Numba compiles for, which also keys its cache."""
    *_, features = cpu_target.target_context.codegen().magic_tuple()
    return "+sha" in features.split(",")


class _Code:
    def __init__(self, builder: Any) -> None:
        self._builder = builder

    def hash_blocks(self, state: Any, blocks: Any, digests: Any) -> None:
        """Each argument points to words. Blocks, and digests, are 16 words apart."""
        add = self._builder.add
        start = [self._load(state, 0), self._load(state, 1)]
        # The instructions keep the variables as (f, e, b, a) and (h, g, d, c).
        states = [(self._pick(*start, 5, 4, 1, 0), self._pick(*start, 7, 6, 3, 2))] * _TOGETHER
        messages = [[self._load(blocks, 4 * row + n) for n in range(4)] for row in range(_TOGETHER)]
        for step, constants in enumerate(ROUND_CONSTANTS.reshape(-1, 4).tolist()):
            for row, words in enumerate(messages):
                if step == len(words):
                    words.append(self._next_words(*words[-4:]))
                states[row] = self._four_rounds(*states[row], add(words[step], _VECTOR(constants)))
        for row, last in enumerate(states):
            for half, places in enumerate([(3, 2, 7, 6), (1, 0, 5, 4)]):
                digest = add(start[half], self._pick(*last, *places))
                self._builder.store(digest, self._address(digests, 4 * row + half), align=4)

    def _next_words(self, first: Any, second: Any, third: Any, fourth: Any) -> Any:
        begun = self._call("msg1", first, second)
        seven_back = self._pick(third, fourth, 1, 2, 3, 4)
        return self._call("msg2", self._builder.add(begun, seven_back), fourth)

    def _four_rounds(self, abef: Any, cdgh: Any, words: Any) -> tuple[Any, Any]:
        halfway = self._call("rnds2", cdgh, abef, words)
        return self._call("rnds2", abef, halfway, self._pick(words, words, 2, 3, 2, 3)), halfway

    def _call(self, name: str, *vectors: Any) -> Any:
        kind = ir.FunctionType(_VECTOR, [_VECTOR] * len(vectors))
        instruction = get_or_insert_function(self._builder.module, kind, f"llvm.x86.sha256{name}")
        return self._builder.call(instruction, vectors)

    def _pick(self, first: Any, second: Any, *places: int) -> Any:
        return self._builder.shuffle_vector(first, second, _VECTOR(list(places)))

    def _address(self, words: Any, vector: int) -> Any:
        word = self._builder.gep(words, [_WORD(4 * vector)])
        return self._builder.bitcast(word, _VECTOR.as_pointer())

    def _load(self, words: Any, vector: int) -> Any:
        return self._builder.load(self._address(words, vector), align=4)


@intrinsic  # type: ignore[untyped-decorator]
def _hash_rows(_typing: Any, state: Any, blocks: Any, digests: Any) -> Any:
    def write(context: Any, builder: Any, signature: Any, arrays: Any) -> None:
        pointers = (
            context.make_array(kind)(context, builder, array).data
            for kind, array in zip(signature.args, arrays, strict=True)
        )
        _Code(builder).hash_blocks(*pointers)

    return types.void(state, blocks, digests), write


@compiled
def compress(state: Words, blocks: Words, digests: Words) -> None:
    for lane in range(0, LANES, _TOGETHER):
        _hash_rows(state, blocks[lane], digests[lane])
