"""The strands that goo can crawl along, as a graph."""

import heapq
import math
from typing import NamedTuple

import numpy as np

from goo.arrays import Floats, Ints
from goo.compiled import Array
from goo.physics.table import NONE


class Links(NamedTuple):
    """Node n's neighbours are `neighbours[first[n] : first[n] + degree[n]]`."""

    first: Array[int]
    degree: Array[int]
    neighbours: Array[int]
    nodes: Array[int]  # those with any
    ends: Array[int]  # two for each strand


class Graph:
    def __init__(self, nodes: int, ends: Ints, lengths: Floats) -> None:
        sources = ends.T.ravel()
        order = np.argsort(sources, kind="stable")
        self.degree = np.bincount(sources, minlength=nodes)
        self.first = np.cumsum(self.degree) - self.degree
        self.neighbours = ends[:, ::-1].T.ravel()[order]
        self.nodes = np.flatnonzero(self.degree)
        self.links = Links(self.first, self.degree, self.neighbours, self.nodes, ends.ravel())
        self._lengths = np.tile(lengths, 2)[order]

    def way_to(self, goal: int) -> tuple[Floats, Ints]:
        """For every node, the length of its shortest way to `goal` (infinite if none) and the next node on it."""
        # Dijkstra's algorithm.
        distance, onward = [math.inf] * len(self.degree), [NONE] * len(self.degree)
        first, degree = self.first.tolist(), self.degree.tolist()
        neighbours, lengths = self.neighbours.tolist(), self._lengths.tolist()
        frontier = [(0.0, goal, NONE)]
        while frontier:
            so_far, node, came_from = heapq.heappop(frontier)
            if so_far >= distance[node]:
                continue
            distance[node], onward[node] = so_far, came_from
            for link in range(first[node], first[node] + degree[node]):
                heapq.heappush(frontier, (so_far + lengths[link], neighbours[link], node))
        return np.array(distance), np.array(onward)
