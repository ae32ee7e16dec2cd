"""What every rule works on: the level, its state, and what is derived from the two."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple, TypeVar

import numpy as np

from goo.arrays import Bools, Floats, Ints
from goo.compiled import Array
from goo.game.events import Event
from goo.game.rules.environment import Environment
from goo.game.rules.graph import Graph
from goo.game.rules.hazard_shapes import Hazards
from goo.game.rules.layout import first_state
from goo.game.rules.traits import Kinds
from goo.game.state import Mode, State
from goo.geometry import point
from goo.level.model import Level
from goo.physics.bodies import bodies_block
from goo.physics.collision.queries import BodyArrays
from goo.physics.collision.tree import Node, Tree, nodes_for
from goo.physics.fields import Fields
from goo.physics.motion import Fluid, SubstepForce
from goo.physics.shapes import shapes_of
from goo.physics.table import NONE
from goo.physics.terrain import Terrain
from goo.variables import TICKS_PER_SECOND, Variables
from goo.vectors import Vectors, as_points

Item = TypeVar("Item")


class _Ground(NamedTuple):
    """Terrain and fields, and what they were laid for."""

    bedrock: Terrain
    fields: Fields
    standing: bytes
    off: list[str]  # the awaited triggers that were off


class Poses(NamedTuple):
    balls: Floats
    bodies: Floats
    angles: Floats


@dataclass(frozen=True, eq=False)
class Exit:
    """A node to which walkers hurry, and at which they leave the game."""

    node: int
    takes: Bools  # for each kind of goo
    admit: Callable[["Scene", int], None]  # is told of each ball before it goes


class Scene:
    """The rules are plain functions of a scene. They change its state and add to its events."""

    def __init__(self, level: Level, kinds: Kinds, environment: Environment, variables: Variables, seed: int) -> None:
        self.level = level
        self.variables = variables
        self.seed = seed
        self.kinds = kinds
        self.environment = environment
        self.exits: tuple[Exit, ...] = ()  # a feature sets them in each tick, before walkers move
        self.fluid: Fluid | None = None  # a feature sets it in each tick, before the engine runs
        self.substep_forces: list[SubstepForce] = []  # features add them along with the other forces of a tick
        self.events: list[Event] = []
        self._laid = self._lay_ground(np.ones(len(environment.solids), bool), [])
        self.state: State = first_state(level, kinds, environment, self._laid.bedrock)
        self.start = self.previous = self.poses()  # `previous` is a tick ago
        self._graph: tuple[object, Graph] | None = None
        self._shapes: tuple[object, BodyArrays] | None = None
        self._present: tuple[object, frozenset[int]] | None = None
        self._derived: dict[Callable[..., Any], Any] = {}
        self._buffers: dict[type, Any] = {}

    @property
    def time(self) -> float:
        return self.state.tick / TICKS_PER_SECOND

    @property
    def won(self) -> bool:
        return self.state.won_tick != NONE

    @property
    def collected(self) -> int:
        return int(self.state.goals.collected.sum())

    @property
    def needed(self) -> int:
        return sum(goal.wants for goal in self.level.goals)

    @property
    def bedrock(self) -> Terrain:
        """The pieces that still stand."""
        return self._ground().bedrock

    @property
    def terrain(self) -> Terrain:
        """The bedrock, and whatever has been deposited on it in play."""
        deposit, bedrock = self.environment.deposit, self._ground().bedrock
        return deposit(bedrock, self.state) if deposit else bedrock

    @property
    def fields(self) -> Fields:
        """The pools, the planets that still stand, and the force fields that are on."""
        return self._ground().fields

    @property
    def hazards(self) -> dict[str, Hazards]:
        """The environment's, each switched on or off as the state has it."""
        for update in self.environment.hazard_updates:
            update(self.state)
        return self.environment.hazards

    @property
    def shapes(self) -> BodyArrays:
        bodies = self.state.bodies.rows  # a body's shape never changes, and adding one replaces the rows
        if self._shapes is None or self._shapes[0] is not bodies:
            self._shapes = bodies, shapes_of(self.state).arrays
        return self._shapes[1]

    @property
    def graph(self) -> Graph:
        balls, strands = self.state.balls, self.state.strands
        # Adding or dropping a row replaces a table's array, so the same `rows` means the same strands.
        if self._graph is None or self._graph[0] is not strands.rows or len(self._graph[1].degree) != len(balls.rows):
            crawlable = ~self.kinds.terminal[strands.kind] & ~self.kinds.terminal[balls.kind[strands.ends]].any(axis=1)
            self._graph = strands.rows, Graph(len(balls), strands.ends[crawlable], strands.target[crawlable])
        return self._graph[1]

    @property
    def kinds_present(self) -> frozenset[int]:
        """Those of all the balls that there have been."""
        balls = self.state.balls  # a ball's kind never changes, and adding one replaces the rows
        if self._present is None or self._present[0] is not balls.rows:
            self._present = balls.rows, frozenset(np.bincount(balls.kind).nonzero()[0].tolist())
        return self._present[1]

    @property
    def previous_positions(self) -> Vectors:
        return self.previous.balls.view(complex).ravel()

    def poses(self) -> Poses:
        state = self.state
        balls = state.balls.rows["position"].copy()  # as complex numbers, which numpy copies far faster than pairs
        return Poses(balls.view(float).reshape(-1, 2), state.bodies.position.copy(), state.bodies.angle.copy())

    def add_balls(self, kind: int, places: Vectors, velocities: Vectors | complex = 0j) -> Ints:
        """Make loose goo, at any point of a tick. Its path in that tick begins where it is made."""
        balls, traits, at = self.state.balls, self.kinds[kind], as_points(places)
        added = balls.add(len(places), kind=kind, position=at, mass=traits.mass, radius=traits.radius)
        balls.rows["velocity"][added] = velocities
        self.state.set_mode(added, Mode.LOOSE)
        self.previous = self.previous._replace(balls=np.concatenate([self.previous.balls, at]))
        return added

    def reserves(self) -> Ints:
        """For each kind, how much goo is out of the hand's reach and may yet reach a goal."""
        return np.zeros(len(self.kinds), int)

    def parts(self) -> Ints:
        """The balls that are only parts of larger things."""
        return np.zeros(0, int)

    def derived(self, derive: Callable[["Scene"], Item]) -> Item:
        """What a rule works out once from the level, such as its things in the form that a kernel takes."""
        if derive not in self._derived:
            self._derived[derive] = derive(self)
        return self._derived[derive]

    def buffer(self, kind: type[Item], count: int) -> Array[Item]:
        """Working space for a kernel: at least so many, holding anything. There is one of each kind."""
        found = self._buffers.get(kind)
        if found is None or len(found) < count:
            found = self._buffers[kind] = np.zeros(count + count // 4, kind)
        return found

    def found(self) -> Array[int]:
        """Where a kernel lists the balls, bodies or strands that it has found."""
        state = self.state
        return self.buffer(int, len(state.balls.rows) + len(state.bodies.rows) + len(state.strands.rows) + 1)

    def ball_tree(self) -> Tree:
        return self.buffer(Node, nodes_for(len(self.state.balls.rows)))

    def is_on(self, trigger: str | None) -> bool:
        """For a thing's `when` key. One that waits for no trigger is always on."""
        return trigger is None or self.environment.triggers[trigger](self.state)

    def time_on(self, trigger: str | None) -> float:
        """The time by a clock that runs only while a trigger is on."""
        return self.time if trigger is None else self.environment.stopwatches[trigger](self.state) / TICKS_PER_SECOND

    def in_mode(self, mode: Mode) -> Ints:
        return (self.state.balls.mode == mode).nonzero()[0]

    def obstructed(self, starts: Floats, ends: Floats, clearance: float = 0.0) -> Bools:
        """Whether terrain or a body would be in the way of a strand along each segment."""
        blocked = self.terrain.for_strands.blocks(starts, ends, clearance)
        return blocked | bodies_block(self.state, starts, ends, clearance) if len(self.state.bodies) else blocked

    def blocked(self, starts: Floats, ends: Floats) -> Bools:
        """Whether anything solid crosses each segment, in a porous level too."""
        blocked = self.terrain.blocks(starts, ends)
        return blocked | bodies_block(self.state, starts, ends, 0.0) if len(self.state.bodies) else blocked

    def tell(self, what: Enum, balls: Ints | list[int], amounts: Floats | None = None) -> None:
        """Report that something happened to each of some balls."""
        table = self.state.balls
        for nth, ball in enumerate(balls):
            amount = 0.0 if amounts is None else float(amounts[nth])
            at = point(table.position[ball])
            self.events.append(Event(what, at, at, int(table.kind[ball]), int(ball), amount))

    def _ground(self) -> _Ground:
        awaited = self.environment.awaited
        off = [trigger for trigger in awaited if not self.is_on(trigger)] if awaited else awaited
        if self.state.pieces.memory.tobytes() != self._laid.standing or off != self._laid.off:
            self._laid = self._lay_ground(self.state.pieces.standing, off)
        return self._laid

    def _lay_ground(self, standing: Bools, off: list[str]) -> _Ground:
        terrain, fields = self.environment.terrain(standing, off), self.environment.fields(standing, off)
        return _Ground(terrain, fields, standing.tobytes(), off)
