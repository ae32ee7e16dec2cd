"""One beat of the hoses: each node passes on a drop for each outlet, and sucks one up."""

from collections import Counter, defaultdict
from collections.abc import Mapping

import numpy as np

from goo.features.hoses.network import PASSAGE, Contents, Network, Outlet
from goo.features.liquids.drops import Drops, drops_touching, remove_drops, substances
from goo.features.water.rules import in_pools
from goo.game.rules.scene import Scene
from goo.physics.table import NONE
from goo.vectors import as_points, unit

BEAT = 2  # ticks
CAPACITY = PASSAGE // BEAT + 1  # drops in a node or on their way to it, for each outlet


class Pump:
    """Each outlet has a queue of its own at every node, so that they share the liquid and none can block another."""

    def __init__(self, scene: Scene, network: Network, outlets: Mapping[int, Outlet]) -> None:
        self._scene, self._network, self._outlets = scene, network, outlets
        self._contents = contents = Contents.of(scene.state)
        inside = ~contents.spilt
        self._queues = Counter(zip(contents.node[inside].tolist(), contents.outlet[inside].tolist(), strict=True))
        self._bound_for = Counter(contents.outlet[inside].tolist())

    def _reached_from(self, node: int) -> list[int]:
        """The outlets, with those first that have the least coming. With none, liquid is bound for NONE."""
        reached = [outlet for outlet in self._outlets if self._network.onward(outlet)[node] != NONE]
        return sorted(reached, key=self._bound_for.__getitem__) or [NONE]

    def pass_on(self) -> None:
        contents, queues = self._contents, self._queues
        ready = ((contents.left == 0) & ~contents.spilt).nonzero()[0]
        heads = np.unique(
            contents.node[ready] * (len(self._scene.state.balls) + 1) + contents.outlet[ready], return_index=True
        )[1]
        delivered = []
        for row in ready[heads].tolist():
            node, was_for = int(contents.node[row]), int(contents.outlet[row])
            is_open = was_for in self._outlets and self._network.onward(was_for)[node] != NONE
            outlet = was_for if is_open else self._reached_from(node)[0]
            if node == outlet:
                if self._outlets[outlet](self._scene, int(contents.kind[row])):
                    delivered.append(row)
                    queues[node, was_for] -= 1
                continue
            ahead = self._next(node, outlet)
            contents.outlet[row] = outlet
            queues[node, was_for] -= 1
            queues[ahead, outlet] += 1
            if ahead != node:
                contents.node[row], contents.behind[row], contents.left[row] = ahead, node, PASSAGE
        if delivered:
            contents.keep(np.bincount(delivered, minlength=len(contents)) == 0)

    def _next(self, node: int, outlet: int) -> int:
        """The node itself, if there is no room further on. With no way out, liquid spreads to where there is less."""
        queues = self._queues
        if outlet == NONE:
            emptiest = min(self._network.neighbours(node), key=lambda other: queues[other, NONE])
            return emptiest if queues[emptiest, NONE] < queues[node, NONE] - 1 else node
        ahead = self._network.onward(outlet)[node]
        return ahead if queues[ahead, outlet] < CAPACITY else node

    def suck(self) -> list[tuple[int, complex]]:
        """Returns each node that has taken a drop, with the momentum that the drop had."""
        scene, drops, kinds = self._scene, Drops.of(self._scene.state), substances(self._scene)
        on_offer, intakes = self._touching(), self._network.intakes
        bathing = set(intakes[in_pools(scene, intakes)].tolist())
        taken: set[int] = set()
        added, momenta = [], []
        for node in sorted(on_offer.keys() | bathing):
            for outlet in (each for each in self._reached_from(node) if self._queues[node, each] < CAPACITY):
                if (row := next((row for row in on_offer[node] if row not in taken), None)) is not None:
                    taken.add(row)
                    kind = int(drops.kind[row])
                    momenta.append((node, complex(drops.rows["velocity"][row] * kinds.materials["mass"][kind])))
                elif node in bathing:
                    kind = kinds.index("water")
                else:
                    break
                added.append((kind, node, outlet))
                self._bound_for[outlet] += 1
        if added:
            kind_of, nodes, outlets = np.array(added).T
            at = scene.state.balls.position[nodes]
            self._contents.add(len(added), kind=kind_of, node=nodes, behind=nodes, outlet=outlets, at=at)
            remove_drops(scene, np.array(sorted(taken), int))
        return momenta

    def _touching(self) -> defaultdict[int, list[int]]:
        """By node, the drops that it touches with no wall in between, but for those that are burning or setting."""
        scene, drops, balls = self._scene, Drops.of(self._scene.state), self._scene.state.balls
        found = defaultdict(list)
        rows, nodes = drops_touching(scene, np.bincount(self._network.intakes, minlength=len(balls)) > 0)
        if len(rows):
            centres = balls.rows["position"][nodes]
            rims = centres + unit(drops.rows["position"][rows] - centres) * (0.8 * balls.radius[nodes])
            clear = ~scene.blocked(drops.position[rows], as_points(rims)) & (drops.burn[rows] + drops.chill[rows] == 0)
            for node, row in zip(nodes[clear].tolist(), rows[clear].tolist(), strict=True):
                found[node].append(row)
        return found
