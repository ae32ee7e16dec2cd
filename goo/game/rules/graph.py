"""The strands that goo can crawl along, as a graph."""

import heapq

import numpy as np

from goo.physics.table import NONE, Floats, Ints


class Graph:
    """Node n's neighbours are `neighbours[first[n] : first[n] + degree[n]]`."""

    def __init__(self, nodes: int, ends: Ints, lengths: Floats) -> None:
        self.ends = ends
        sources = ends.T.ravel()
        order = np.argsort(sources, kind="stable")
        self.degree = np.bincount(sources, minlength=nodes)
        self.first = np.cumsum(self.degree) - self.degree
        self.neighbours = ends[:, ::-1].T.ravel()[order]
        self.nodes = np.flatnonzero(self.degree)
        self._lengths = np.tile(lengths, 2)[order]
        self._ways: dict[int, tuple[Floats, Ints]] = {}

    def way_to(self, goal: int) -> tuple[Floats, Ints]:
        """For every node, the length of its shortest way to `goal` (infinite if none) and the next node on it."""
        if goal not in self._ways:
            self._ways[goal] = self._dijkstra(goal)
        return self._ways[goal]

    def _dijkstra(self, goal: int) -> tuple[Floats, Ints]:
        distance, onward = np.full(len(self.degree), np.inf), np.full(len(self.degree), NONE)
        neighbours, lengths = self.neighbours.tolist(), self._lengths.tolist()
        frontier = [(0.0, goal, NONE)]
        while frontier:
            so_far, node, came_from = heapq.heappop(frontier)
            if so_far >= distance[node]:
                continue
            distance[node], onward[node] = so_far, came_from
            for link in range(self.first[node], self.first[node] + self.degree[node]):
                heapq.heappush(frontier, (so_far + lengths[link], neighbours[link], node))
        return distance, onward
