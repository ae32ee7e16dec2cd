"""The strands that carry liquid, what is in them, and the ways along them to where it comes out."""

from collections.abc import Callable
from functools import cache

import numpy as np

from goo.arrays import Bools, Floats, Ints
from goo.compiled import Array, kernel
from goo.features.liquids.kinds import KIND_NUMBERS
from goo.game.rules.graph import Graph, Links
from goo.game.rules.scene import Scene
from goo.game.state import FeatureTable
from goo.physics.table import NONE, column
from goo.vectors import Vectors, normalized

PASSAGE = 14  # ticks that a drop takes along a strand

# Is offered a drop of some kind that has come to its node, and returns whether it has taken it.
Outlet = Callable[[Scene, int], bool]


class Contents(FeatureTable):
    """Drops that are inside hoses, the oldest first."""

    name = "hose_contents"
    kind: Ints = column(int, refers=KIND_NUMBERS)
    node: Ints = column(int, refers="balls")  # that it is in, or on its way to...
    behind: Ints = column(int, refers="balls")  # ...from this one...
    left: Ints = column(int, least=0)  # ...with so many ticks to go
    outlet: Ints = column(int, NONE, refers="balls")  # the node for which it is bound
    spilt: Bools = column(bool)  # its hose is gone, and it waits for room to fall out...
    at: Floats = column(float, width=2)  # ...here

    def places(self, nodes: Vectors, ago: float = 0.0) -> Vectors:
        """Where each was, some ticks ago, given where the balls are."""
        ahead, share = nodes[self.node], np.where(self.left > 0, np.minimum((self.left + ago) / PASSAGE, 1), 0)
        return ahead + (nodes[self.behind] - ahead) * share


class Network:
    """It is worked out again whenever the strands change."""

    def __init__(self, scene: Scene) -> None:
        balls, strands = scene.state.balls, scene.state.strands
        self.source = strands.rows, balls.rows
        self.strands = np.flatnonzero(scene.kinds.hose[balls.kind[strands.ends]].all(axis=1))
        self.ends: Ints = strands.ends[self.strands]
        self.graph = Graph(len(balls), self.ends, np.ones(len(self.ends)))
        sprays = scene.kinds.spray[balls.kind[self.graph.nodes]] > 0
        self.nozzles, self.intakes = self.graph.nodes[sprays], self.graph.nodes[~sprays]
        self.onward = cache(self._onward)

    def _onward(self, outlet: int) -> list[int]:
        """For each node, the next on its way to an outlet: that one itself when there, and NONE with no way."""
        onward = self.graph.way_to(outlet)[1]
        onward[outlet] = outlet
        return onward.tolist()

    def neighbours(self, node: int) -> list[int]:
        first = self.graph.first[node]
        return self.graph.neighbours[first : first + self.graph.degree[node]].tolist()

    def holds(self, behind: Ints, ahead: Ints) -> Bools:
        """Whether each pair is a strand's ends, or one node twice."""
        held = np.empty(len(ahead), bool)
        _mark_held(self.graph.links, behind.copy(), ahead.copy(), held)
        return held


@kernel
def _mark_held(links: Links, behind: Array[int], ahead: Array[int], held: Array[bool]) -> None:
    for row in range(len(held)):
        first, degree = links.first[ahead[row]], links.degree[ahead[row]]
        held[row] = degree > 0 and behind[row] == ahead[row]
        for neighbour in links.neighbours[first : first + degree]:
            held[row] |= neighbour == behind[row]


class Plumbing:
    """A game's present network, and the outlets that other features set in each tick before liquid is pumped."""

    def __init__(self, scene: Scene) -> None:
        self.outlets: dict[int, Outlet] = {}  # by node
        self._network = Network(scene)

    def network(self, scene: Scene) -> Network:
        strands, balls = self._network.source
        if strands is not scene.state.strands.rows or balls is not scene.state.balls.rows:
            self._network = Network(scene)
        return self._network


def network_of(scene: Scene) -> Network:
    return scene.derived(Plumbing).network(scene)


def aim_of(nozzle: int, network: Network, places: Vectors) -> complex:
    """Away from the hose that feeds it. Between two opposite strands it points up."""
    away = sum(normalized(complex(places[nozzle] - places[other])) for other in network.neighbours(nozzle))
    return normalized(away + 1e-6j)
