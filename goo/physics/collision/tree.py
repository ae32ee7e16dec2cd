"""A bounding volume hierarchy: which boxes overlap a given one, at a cost that follows the answer and not the map.

Nodes lie in depth-first order and each knows where its subtree ends, so a search needs no stack.
"""

import math
from collections.abc import Iterator
from typing import Annotated

import numpy as np

from goo.arrays import Floats, Ints
from goo.compiled import Array, Record, kernel, routine
from goo.physics.table import NONE
from goo.vectors import Vectors


class Node(Record):
    low: complex  # the box's lower left corner
    high: complex
    item: Annotated[int, np.int32]  # NONE unless it is a leaf
    end: Annotated[int, np.int32]  # the node after its subtree


Tree = Array[Node]

EMPTY_BOX = complex(math.inf, math.inf), complex(-math.inf, -math.inf)  # merged with another, it gives that other


def nodes_for(count: int) -> int:
    """A tree takes under two nodes a box, and the boxes wait in the last third while it is built."""
    return 3 * count + 1


def room_for(count: int) -> Tree:
    return Node.array(nodes_for(count))


@routine
def box_around(one: complex, other: complex, reach: float) -> tuple[complex, complex]:
    low = complex(min(one.real, other.real) - reach, min(one.imag, other.imag) - reach)
    return low, complex(max(one.real, other.real) + reach, max(one.imag, other.imag) + reach)


@routine
def merged(low: complex, high: complex, other_low: complex, other_high: complex) -> tuple[complex, complex]:
    low = complex(min(low.real, other_low.real), min(low.imag, other_low.imag))
    return low, complex(max(high.real, other_high.real), max(high.imag, other_high.imag))


@routine
def add_box(tree: Tree, count: int, item: int, low: complex, high: complex) -> int:
    """Put one more box in line for `build`, and return how many there now are."""
    waiting = tree[len(tree) - 1 - count]
    waiting.low, waiting.high, waiting.item = low, high, item
    return count + 1


@routine
def build(tree: Tree, count: int) -> None:
    """From the top down, halving the space that the boxes' centres take up along its longer side."""
    root = tree[0]
    if count == 0:
        (root.low, root.high), root.item, root.end = EMPTY_BOX, NONE, 1
        return
    root.item, root.end = len(tree) - count, 2 * count - 1
    for index in range(2 * count - 1):
        node = tree[index]
        first, size = node.item, (node.end - index + 1) // 2  # until a node is split, `item` is its first box
        if size == 1:
            node.low, node.high, node.item = tree[first].low, tree[first].high, tree[first].item
        else:
            below = _partition(tree, first, size)
            left, right = tree[index + 1], tree[index + 2 * below]
            left.item, left.end, right.item, right.end = first, index + 2 * below, first + below, node.end
            node.item = NONE
    for index in range(2 * count - 2, -1, -1):
        node = tree[index]
        if node.item == NONE:
            left = tree[index + 1]
            node.low, node.high = merged(left.low, left.high, tree[left.end].low, tree[left.end].high)


@routine
def _partition(tree: Tree, first: int, size: int) -> int:
    if size == 2:
        return 1
    low = high = tree[first].low + tree[first].high
    for index in range(first, first + size):
        centre = tree[index].low + tree[index].high
        low, high = merged(low, high, centre, centre)
    by_x = (high - low).real > (high - low).imag
    middle, below = (low + high).real / 2 if by_x else (low + high).imag / 2, 0
    for index in range(first, first + size):
        box, other = tree[index], tree[first + below]
        below += ((box.low + box.high).real if by_x else (box.low + box.high).imag) < middle
        # Swapping whichever side it falls on is harmless, and spares a branch that cannot be predicted.
        box.low, box.high, box.item, other.low, other.high, other.item = (
            (other.low, other.high, other.item, box.low, box.high, box.item)
        )  # fmt: skip
    return below if 0 < below < size else size // 2


@routine
def query(tree: Tree, low: complex, high: complex, index: int = 0) -> Iterator[int]:
    """The item of each leaf, from a node on, whose box overlaps this one."""
    end = tree[0].end
    while index < end:
        node = tree[index]
        across = (node.low.real <= high.real) & (node.high.real >= low.real)
        overlaps = across & (node.low.imag <= high.imag) & (node.high.imag >= low.imag)
        index = index + 1 if overlaps else node.end
        if overlaps & (node.item != NONE):
            yield node.item + 0  # widened, so that what it is passed to is compiled only once


@routine
def overlaps_any(tree: Tree, low: complex, high: complex) -> bool:
    for _ in query(tree, low, high):
        return True
    return False


def boxes(starts: Vectors, ends: Vectors, reach: Floats | float) -> Tree:
    """A box round each segment, numbered in order."""
    low = np.minimum(starts.real, ends.real) + 1j * np.minimum(starts.imag, ends.imag)
    high = np.maximum(starts.real, ends.real) + 1j * np.maximum(starts.imag, ends.imag)
    corner = np.multiply(reach, 1 + 1j)
    return Node.array(len(low), low=low - corner, high=high + corner, item=np.arange(len(low)))


def tree_of(leaves: Tree) -> Tree:
    tree = room_for(len(leaves))
    tree[len(tree) - len(leaves) :] = leaves
    build_tree(tree, len(leaves))
    return tree


def overlaps(asked: Tree, filed: Tree) -> tuple[Ints, Ints]:
    """Every overlapping pair of two lists of boxes, as an index into each, sorted by both."""
    tree, pairs = tree_of(filed), np.empty(8 * len(asked), int)
    while (count := _find_overlaps(asked, tree, pairs)) > len(pairs):
        pairs = np.empty(count, int)
    return np.divmod(np.sort(pairs[:count]), 1 << 32)


@kernel
def build_tree(tree: Tree, count: int) -> None:
    build(tree, count)


@kernel
def _find_overlaps(asked: Tree, tree: Tree, pairs: Array[int]) -> int:
    count = 0
    for index in range(len(asked)):
        for item in query(tree, asked[index].low, asked[index].high):
            if count < len(pairs):
                pairs[count] = (index << 32) + item
            count += 1
    return count
