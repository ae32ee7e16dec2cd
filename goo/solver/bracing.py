"""Where goo would stiffen a structure most."""

import numpy as np

from goo.arrays import Floats
from goo.solver.site import Site
from goo.solver.statics import deflections, stretches
from goo.vectors import Vectors, unit

SHORTEST, LONGEST = 0.8, 1.5  # of a strand that a new node may get later
LINK_ROOM = 0.42  # a third node nearer than this to a link's middle is in the way


class Bracing:
    """Worths are stretches under a load across the tip, as shares of the greatest in any strand."""

    def __init__(self, site: Site, tip: int) -> None:
        self.site = site
        position, supports = site.position, site.supports
        across = 1j * unit(position[[tip]] - position[supports].mean())[0]
        self.moved = deflections(position, site.strands, supports, tip, across)
        self.worst = max(self._stretch(*site.strands.T).max(), 1e-9)

    def _stretch(self, first: np.ndarray, second: np.ndarray) -> Floats:
        position = self.site.position
        return stretches(position[first], self.moved[first], position[second], self.moved[second])

    def links(self) -> tuple[Vectors, Floats]:
        """Where a ball would become a strand, and the worth of each."""
        site, pairs = self.site, self.site.links()
        middles = site.position[pairs].mean(axis=1)
        clear = site.gaps(middles, site.nodes) > LINK_ROOM
        return middles[clear], self._stretch(*pairs[clear].T) / self.worst

    def worth_of_nodes(self, spots: Vectors) -> Floats:
        """A node on two strands stiffens nothing, so its worth is that of the best link that it leads to."""
        position, nodes = self.site.position, self.site.nodes
        a, b = nodes[np.argpartition(np.abs(spots[:, None] - position[nodes]), 1, axis=1)[:, :2].T]
        turn = ((self.moved[b] - self.moved[a]) * (position[b] - position[a]).conj()).imag
        moved = self.moved[a] + 1j * turn / (np.abs(position[b] - position[a]) ** 2 + 1e-9) * (spots - position[a])

        def best(others: Vectors, others_moved: Vectors) -> Floats:
            apart = np.abs(spots[:, None] - others)
            stretch = stretches(spots[:, None], moved[:, None], others, others_moved)
            return (stretch * ((apart > SHORTEST) & (apart < LONGEST))).max(axis=1, initial=0)

        return np.maximum(best(position[nodes], self.moved[nodes]), 0.6 * best(spots, moved)) / self.worst
