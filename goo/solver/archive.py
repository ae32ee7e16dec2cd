"""The best state found for each place that the structure has reached, as in Go-Explore."""

import math
from collections import Counter
from random import Random

from goo.solver.tree import Node

CELL = 1.0  # metres
MOVES_A_CELL = 6
MOST_CELLS = 600
BOREDOM = 0.8  # metres of cost for the square root of the roll-outs from a cell
FRESH = 0.5  # metres by which a state must beat its cell's last to make the cell interesting again


class Archive:
    def __init__(self, root: Node) -> None:
        self.root = root
        self._best: dict[object, Node] = {}
        self._visits: Counter[object] = Counter()

    def __len__(self) -> int:
        return len(self._best)

    def add(self, node: Node) -> None:
        assert node.outlook
        tip, stage = node.outlook.best.first.tip / CELL, (len(node.outlook.camps), len(node.outlook.goals))
        cell = round(tip.real), round(tip.imag), stage, node.state.moves // MOVES_A_CELL
        gain = self._best[cell].cost - node.cost if cell in self._best else math.inf
        if gain > 0:
            self._best[cell] = node
        if gain > FRESH:
            self._visits[cell] //= 2
        if len(self._best) > MOST_CELLS:
            del self._best[max(self._best, key=self._rating)]

    def prune(self, node: Node) -> None:
        """Forget a state, and all that came of it."""
        self._best = {cell: each for cell, each in self._best.items() if node not in each.lineage()}

    def choose(self, chance: Random) -> Node:
        """A good state, or one some steps before it, since what dooms a structure often shows only later."""
        if not self._best:
            return self.root
        cell = min(self._best, key=lambda cell: self._rating(cell) + chance.random())
        lineage = self._best[cell].lineage()
        back = int(chance.expovariate(1 / (chance.choice((1, 3, 6)) + self._visits[cell])))
        self._visits[cell] += 1
        return lineage[max(len(lineage) - 1 - back, 0)]

    def _rating(self, cell: object) -> float:
        return self._best[cell].cost + BOREDOM * math.sqrt(self._visits[cell])
