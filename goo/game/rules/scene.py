"""What every rule works on: the level, its state, and what is derived from the two."""

import numpy as np

from goo.game.events import Event, Happening
from goo.game.rules.geometry import point
from goo.game.rules.graph import Graph
from goo.game.rules.layout import first_state, terrain_of
from goo.game.rules.traits import Kinds
from goo.game.state import Mode, State
from goo.level.catalog import kinds_of
from goo.level.model import Circle, Level
from goo.physics.bodies import bodies_block
from goo.physics.table import Bools, Floats, Ints
from goo.physics.terrain import Terrain
from goo.variables import TICKS_PER_SECOND, Variables


class Scene:
    """The rules are plain functions of a scene. They change its state and add to its events."""

    def __init__(self, level: Level, variables: Variables, seed: int) -> None:
        self.level = level
        self.variables = variables
        self.seed = seed
        self.kinds = Kinds(kinds_of(level))
        self.planets = [
            (piece, ground.shape, ground.gravity)
            for piece, ground in enumerate(level.terrain)
            if ground.gravity and isinstance(ground.shape, Circle)
        ]
        self.events: list[Event] = []
        self._standing = np.ones(len(level.terrain), bool)
        self._terrain = terrain_of(level, self._standing)
        self.state: State = first_state(level, self.kinds, self._terrain)
        self._graph: tuple[Ints, Graph] | None = None

    @property
    def time(self) -> float:
        return self.state.tick / TICKS_PER_SECOND

    @property
    def terrain(self) -> Terrain:
        """The pieces that still stand."""
        standing = self.state.pieces.standing
        if standing.tobytes() != self._standing.tobytes():
            self._standing = standing.copy()
            self._terrain = terrain_of(self.level, standing)
        return self._terrain

    @property
    def graph(self) -> Graph:
        balls, strands = self.state.balls, self.state.strands
        # Adding or dropping a row replaces a table's arrays, so the same `ends` means the same strands.
        if self._graph is None or self._graph[0] is not strands.ends or len(self._graph[1].degree) != len(balls):
            crawlable = ~self.kinds.terminal[strands.kind] & ~self.kinds.terminal[balls.kind[strands.ends]].any(axis=1)
            self._graph = strands.ends, Graph(len(balls), strands.ends[crawlable], strands.target[crawlable])
        return self._graph[1]

    def in_mode(self, mode: Mode) -> Ints:
        return (self.state.balls.mode == int(mode)).nonzero()[0]

    def obstructed(self, starts: Floats, ends: Floats, clearance: float = 0.0) -> Bools:
        """Whether terrain or a body lies across each segment."""
        starts, ends = np.broadcast_arrays(starts, ends)
        blocked = self.terrain.blocks(starts, ends, clearance)
        return blocked | bodies_block(self.state, starts, ends, clearance) if len(self.state.bodies) else blocked

    def chance(self, balls: Ints) -> Floats:
        """A number in [0, 1) for each ball, from the seed and the tick alone: there is no generator to snapshot."""
        # Shift, xor and multiply, with SplitMix64's constants.
        bits = balls.astype(np.uint64) + np.uint64(((self.seed << 44) + (self.state.tick << 20)) % 2**64)
        for factor in 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB:
            bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(factor)
        return (bits >> np.uint64(11)) / 2.0**53

    def tell(self, what: Happening, balls: Ints | list[int], amounts: Floats | None = None) -> None:
        """Report that something happened to each of some balls."""
        table = self.state.balls
        for nth, ball in enumerate(balls):
            amount = 0.0 if amounts is None else float(amounts[nth])
            at = point(table.position[ball])
            self.events.append(Event(what, at, at, int(table.kind[ball]), int(ball), amount))
