"""Sweep and prune, in horizontal strips: the overlaps among many boxes of like size, far quicker than by a tree.

Each box is listed in every strip that it crosses, from left to right. It can then overlap only the next few in a list.
Strips are twice as high as the average box, which bounds the length of the lists whatever the sizes. They wrap round,
as in a spatial hash, so a world of any height needs no more of them than there are boxes.
"""

import math
from typing import NamedTuple

import numpy as np

from goo.compiled import Array, Index, Record, routine


class BallBox(Record):
    low: complex
    high: complex
    ball: Index
    overlaps: Index  # deep ones that have been found for it
    bottom: int  # the lowest strip that it crosses...
    crossed: int  # ...and how many


class Sweep(NamedTuple):
    boxes: Array[BallBox]
    lefts: Array[float]  # their left sides, for numpy to sort
    starts: Array[int]  # of each strip's list in `entries`, and then the end of the last
    entries: Array[Index]  # boxes


def new_sweep(boxes: int) -> Sweep:
    """A box of height s crosses at most s / (2·mean) + 2 strips, which is 2.5 on average."""
    return Sweep(BallBox.array(boxes), np.zeros(boxes), np.zeros(boxes + 2, int), np.zeros(3 * boxes, np.uint32))


@routine
def fill_strips(sweep: Sweep, from_left: Array[int]) -> int:
    """By a counting sort, which keeps the boxes in order. Returns the number of strips."""
    boxes, _, starts, entries = sweep
    strips, heights = 1, 0.0
    while 2 * strips <= len(from_left):  # a power of two, so that a mask wraps round
        strips *= 2
    for index in range(len(from_left)):
        heights += boxes[index].high.imag - boxes[index].low.imag
    per_metre = len(from_left) / (2 * heights)
    for strip in range(strips + 1):
        starts[strip] = 0
    for box in boxes[: len(from_left)]:
        box.bottom, box.crossed = _strips_of(box, per_metre, strips)
        for strip in range(box.bottom, box.bottom + box.crossed):
            starts[strip & (strips - 1)] += 1
    for strip in range(strips):
        starts[strip + 1] += starts[strip]
    for place in range(len(from_left) - 1, -1, -1):
        box = boxes[from_left[place]]
        for strip in range(box.bottom, box.bottom + box.crossed):
            starts[strip & (strips - 1)] -= 1
            entries[starts[strip & (strips - 1)]] = from_left[place]
    return strips


@routine
def _strips_of(box: BallBox, per_metre: float, strips: int) -> tuple[int, int]:
    """The lowest, and how many. Far from the origin, rounding alone could make them more than its height allows."""
    bottom, top = math.floor(box.low.imag * per_metre), math.floor(box.high.imag * per_metre)
    return bottom, min(top - bottom + 1, int((box.high.imag - box.low.imag) * per_metre) + 2, strips)


@routine
def overlap_begins_in(one: BallBox, other: BallBox, strip: int, strips: int) -> bool:
    """Whether two boxes overlap in height, from this strip up. So a pair that shares several is reported once."""
    overlap = (one.low.imag <= other.high.imag) & (other.low.imag <= one.high.imag)
    return overlap & (max(one.bottom, other.bottom) & (strips - 1) == strip)
