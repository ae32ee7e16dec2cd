"""Which boxes overlap which, at a cost that follows the boxes asked about and not the size of the map."""

from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from goo.physics.table import Bools, Floats, Ints
from goo.physics.vectors import Vectors, runs

FEW_PAIRS = 12_000  # up to here, trying every pair is quicker than looking anything up
ASKED_AT_ONCE = 1024  # keeps the candidates few enough to stay in the processor's cache
LAYER_RATIO = 4  # between the cells of one layer and the next
MOST_CELLS = 2**30  # along one side of a layer, so that a cell's number fits an integer


class Boxes(NamedTuple):
    left: Floats
    bottom: Floats
    right: Floats
    top: Floats

    @classmethod
    def around(cls, centre: Vectors, reach: Floats | float) -> Self:
        return cls(centre.real - reach, centre.imag - reach, centre.real + reach, centre.imag + reach)

    @classmethod
    def spanning(cls, start: Vectors, end: Vectors, reach: Floats | float) -> Self:
        return cls(
            np.minimum(start.real, end.real) - reach,
            np.minimum(start.imag, end.imag) - reach,
            np.maximum(start.real, end.real) + reach,
            np.maximum(start.imag, end.imag) + reach,
        )

    @classmethod
    def enclosing(cls, polygons: Vectors, reach: Floats) -> Self:
        x, y = polygons.real, polygons.imag
        return cls(x.min(axis=-1) - reach, y.min(axis=-1) - reach, x.max(axis=-1) + reach, y.max(axis=-1) + reach)

    def take(self, rows: Ints) -> "Boxes":
        return Boxes(*(side[rows] for side in self))

    def hull(self) -> "Boxes":
        """One box round them all."""
        low = (side.min(keepdims=True, initial=np.inf) for side in (self.left, self.bottom))
        high = (side.max(keepdims=True, initial=-np.inf) for side in (self.right, self.top))
        return Boxes(*low, *high)

    def meet(self, other: "Boxes") -> Bools:
        across = (self.left <= other.right) & (self.right >= other.left)
        return across & (self.bottom <= other.top) & (self.top >= other.bottom)


class Grid:
    """A sparse grid in layers. Each box is filed once, by its lower left corner, in a layer whose cells it fits."""

    def __init__(self, boxes: Boxes) -> None:
        self.boxes = boxes

    def overlaps(self, asked: Boxes) -> tuple[Ints, Ints]:
        """Every overlapping pair, as an index into `asked` and an index into the grid, sorted by both."""
        count = len(self.boxes.left)
        if len(asked.left) * count <= FEW_PAIRS:
            return self._try_all(asked)
        near = asked.meet(self._hull).nonzero()[0]
        asked = asked.take(near)
        if len(near) * count <= FEW_PAIRS or count <= 8:
            which, found = self._try_all(asked)
            return near[which], found
        which, found = self._look_up(asked, once=False)
        return near[which], found

    def own_overlaps(self) -> tuple[Ints, Ints]:
        """Every pair of its own boxes that overlap, once, with the lower index first."""
        if len(self.boxes.left) ** 2 > FEW_PAIRS:
            return self._look_up(self.boxes, once=True)
        first, second = self._try_all(self.boxes)
        return first[first < second], second[first < second]

    def _look_up(self, asked: Boxes, once: bool) -> tuple[Ints, Ints]:
        count, filed, pairs = len(self.boxes.left), self.boxes, []
        for first in range(0, len(asked.left), ASKED_AT_ONCE):
            batch = Boxes(*(side[first : first + ASKED_AT_ONCE] for side in asked))
            for layer in self._layers:
                which, found = layer.candidates(batch)
                if once:
                    later = (which + first < found).nonzero()[0]
                    which, found = which[later], found[later]
                pairs.append(((which + first) * count + found)[batch.take(which).meet(filed.take(found))])
        return np.divmod(np.sort(np.concatenate(pairs)), count)

    def _try_all(self, asked: Boxes) -> tuple[Ints, Ints]:
        meeting = Boxes(*(side[:, None] for side in asked)).meet(self.boxes)
        return np.divmod(meeting.ravel().nonzero()[0], max(len(self.boxes.left), 1))

    @cached_property
    def _hull(self) -> Boxes:
        return self.boxes.hull()

    @cached_property
    def _layers(self) -> list["_Layer"]:
        left, bottom, right, top = self.boxes
        size = np.maximum(right - left, top - bottom)
        usual = max(float(np.median(size)), 1e-3)
        rank = np.log(np.maximum(size / usual, 1)) / np.log(LAYER_RATIO) + 0.5
        ranks = rank.astype(int)
        return [_Layer(self.boxes, (ranks == each).nonzero()[0], size) for each in np.bincount(ranks).nonzero()[0]]


class _Layer:
    """Boxes of like size, sorted by column and then by row, so that a stretch of one column is one slice."""

    def __init__(self, boxes: Boxes, members: Ints, size: Floats) -> None:
        left, bottom = boxes.left[members], boxes.bottom[members]
        self.largest = float(size[members].max()) * (1 + 1e-9)
        self.left, self.bottom = float(left.min()), float(bottom.min())
        extent = max(float(left.max()) - self.left, float(bottom.max()) - self.bottom)
        self.width = max(self.largest, extent / (MOST_CELLS - 4), 1e-3)
        self.height = max(self.width / 8, extent / (MOST_CELLS - 4))  # short cells cost nothing, and fit closer
        column = self._cell(left - self.left, self.width)
        cells = column * MOST_CELLS + self._cell(bottom - self.bottom, self.height)
        order = cells.argsort()
        self.cells, self.members, self.columns = cells[order], members[order], np.unique(column)

    @staticmethod
    def _cell(offset: Floats, size: float) -> Ints:
        return np.clip(offset / size + 1, 0, MOST_CELLS - 1).astype(np.int64)

    def candidates(self, asked: Boxes) -> tuple[Ints, Ints]:
        first = self.columns.searchsorted(self._cell(asked.left - self.largest - self.left, self.width))
        last = self.columns.searchsorted(self._cell(asked.right - self.left, self.width), "right")
        which, column = runs(first, last - first)
        base = self.columns[column] * MOST_CELLS
        low = self.cells.searchsorted(base + self._cell(asked.bottom - self.largest - self.bottom, self.height)[which])
        high = self.cells.searchsorted(base + self._cell(asked.top - self.bottom, self.height)[which], "right")
        stretch, found = runs(low, high - low)
        return which[stretch], self.members[found]
