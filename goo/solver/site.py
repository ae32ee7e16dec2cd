"""A structure as a builder sees it: where balls could go, and turning a spot into a legal move."""

from functools import cached_property

import numpy as np

from goo.arrays import Bools, Floats, Ints
from goo.game.game import Game
from goo.game.rules.building import LONGEST_LINK, plan
from goo.game.rules.forces import gravity_at
from goo.game.rules.hands import may_be_picked
from goo.game.rules.naming import ball_ids
from goo.game.rules.structure import remove_strands, strands_at
from goo.game.state import Mode
from goo.level.kinds import Kind
from goo.physics.bodies import nearest_body
from goo.physics.table import NONE
from goo.solver.distances import hazard_gaps
from goo.solver.moves import Place, rounded
from goo.vectors import Vectors, as_points, as_vectors, cross, unit

SPOTS_TRIED = 8
ELBOW_ROOM = 0.6  # a node nearer than this to another adds weight and little else
HAND_DELAY = 0.4  # seconds from choosing a spot to placing a ball there
RING = np.exp(2j * np.pi * np.arange(16) / 16)


class Site:
    """It scribbles on the game's state, which must be restored before play goes on."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.balls = balls = game.state.balls
        self.position: Vectors = balls.rows["position"].copy()
        self.pickable = may_be_picked(game)
        self.free = self.pickable & (balls.mode != Mode.ATTACHED)
        self.plucked = NONE

    @property
    def nodes(self) -> Ints:
        return self.game.graph.nodes

    @property
    def strands(self) -> Ints:
        """The ends of those that can be built on."""
        return self.game.graph.links.ends[:].reshape(-1, 2)

    @cached_property
    def supports(self) -> Ints:
        """The nodes that are fixed, or that rest on something."""
        balls, nodes = self.balls, self.nodes
        return nodes[balls.pinned[nodes] | (balls.anchor[nodes] != NONE) | (balls.rows["normal"][nodes] != 0)]

    @cached_property
    def centre_of_mass(self) -> complex:
        """Of the structure and its walkers, a moment from now."""
        balls, nodes = self.balls, self.nodes
        soon = self.position[nodes] + HAND_DELAY * balls.rows["velocity"][nodes]
        return complex(np.average(soon, weights=balls.mass[nodes] + balls.carried_mass[nodes]))

    def footprint(self, up: complex) -> tuple[float, float]:
        """How far the supports reach to the left and right of the centre of mass."""
        across = cross(self.position[self.supports] - self.centre_of_mass, up)
        return (float(across.min()), float(across.max())) if len(across) else (0.0, 0.0)

    def up(self, at: complex) -> complex:
        return complex(-unit(gravity_at(self.game, as_points(np.array([at]))))[0])

    def free_kinds(self, among: Bools) -> list[int]:
        return [kind for kind in np.unique(self.balls.kind[self.free]).tolist() if among[kind]]

    def nodes_of(self, among: Bools) -> Ints:
        return self.nodes[among[self.balls.kind[self.nodes]]]

    def pluckable(self, among: Bools) -> Ints:
        return np.flatnonzero(self.pickable & ~self.free & among[self.balls.kind])

    def pluck(self, ball: int) -> None:
        """Take a node off, for the move that follows to reuse."""
        remove_strands(self.game, strands_at(self.game, ball))
        self.game.state.set_mode(ball, Mode.HELD)
        self.plucked = ball

    def spots(self, kind: Kind, side: float, skew: float) -> Vectors:
        """Apexes over each strand or, for goo that hangs by one, a ring round each node; then moved out of terrain."""
        if kind.strands == 1:
            spots = (self.position[self.nodes, None] + RING * np.exp(1j * skew) * kind.reach * side).ravel()
        else:
            first, second = self.position[self.strands.T]
            span, along = np.maximum(np.abs(second - first), 0.1), unit(second - first)
            usual, long, short = kind.reach * np.array(
                [side, max(min(side + 0.08, 0.96), side), side - 0.1 - abs(skew) / 2]
            )
            near, far = np.array([[usual], [long], [short]]), np.array([[usual], [short], [long]])
            ahead = (span**2 + near**2 - far**2) / (2 * span)
            apex = ahead + 1j * np.sqrt(np.maximum(near**2 - ahead**2, 0.25))
            spots = np.concatenate([first + along * apex, first + along * apex.conj()]).ravel()
        gap, outward = self.game.terrain.nearest(as_points(spots), kind.radius)
        spots = (spots + as_vectors(outward) * np.maximum(kind.radius + 0.01 - gap, 0))[gap > -0.7]
        if bounds := self.game.level.bounds:
            left, bottom, right, top = bounds
            spots = spots[(left < spots.real) & (spots.real < right) & (bottom < spots.imag) & (spots.imag < top)]
        return spots[self.gaps(spots, self.nodes) > min(ELBOW_ROOM, 0.6 * kind.reach)]

    def links(self) -> Ints:
        """The pairs of nodes that a ball could join by becoming a strand."""
        nodes = self.nodes
        apart = np.abs(self.position[nodes, None] - self.position[nodes])
        first, second = np.searchsorted(nodes, self.strands.T)
        apart[first, second] = apart[second, first] = 0
        return nodes[np.argwhere(np.triu((apart > 0.7) & (apart < LONGEST_LINK - 0.04)))]

    def gaps(self, spots: Vectors, nodes: Ints) -> Floats:
        """From each spot to the nearest of some nodes."""
        return np.abs(spots[:, None] - self.position[nodes]).min(axis=1, initial=np.inf)

    def clearance(self, spots: Vectors) -> Floats:
        """From terrain and bodies, if within a metre."""
        gap = self.game.terrain.nearest(as_points(spots), 1.0)[0]
        state = self.game.state
        return np.minimum(gap, nearest_body(state, as_points(spots))[0]) if len(state.bodies) else gap

    def danger(self, kind: int, spots: Vectors) -> Floats:
        """The gap to what would destroy that kind."""
        return hazard_gaps((hazards for hazards in self.game.hazards.values() if hazards.fatal[kind]), spots)

    def first_legal(
        self, kinds: Ints, spots: Vectors, ratings: Floats, pause: float, link: bool = False
    ) -> Place | None:
        """The move to the spot with the least rating at which the rules let a ball attach."""
        game, balls = self.game, self.balls
        for nth in np.argsort(ratings, kind="stable")[:SPOTS_TRIED].tolist():
            kind, at = kinds[nth], complex(spots[nth])
            ball = self.plucked if self.plucked != NONE else int((self.free & (balls.kind == kind)).argmax())
            balls.rows["position"][ball] = at
            planned = plan(game, ball)
            if planned.refusal or planned.warning or planned.becomes_strand != link:
                continue
            ids, ends = ball_ids(game), self.position[list(planned.nodes)]
            move = Place(
                rounded(at - ends[0]),
                game.kinds[kind].name,
                ids[planned.nodes[0]],
                None if link else self._new_name(),
                None if self.plucked == NONE else ids[ball],
                pause,
                at,
                planned.nodes,
                self.plucked,
                complex(ends.mean() - at),
            )
            # The offset follows the first node. By the time that the hand is there, the others have moved against it.
            velocity = balls.rows["velocity"][list(planned.nodes)]
            later = ends + HAND_DELAY * (velocity - velocity[0])
            is_tight = np.sort(np.abs(later - at))[: game.kinds[kind].needs].max() > game.kinds[kind].reach - 0.03
            return move.tightened() if is_tight and not link else move
        return None

    def _new_name(self) -> str:
        name = f"n{self.game.state.moves + 1}"
        while name in self.game.state.names:
            name += "n"
        return name
