"""A runaway, slowed down for watching: the shudder, the flight, and the way back to the last sane state."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from goo.arrays import Floats
from goo.game.clock import LONGEST_FRAME
from goo.game.events import Event, EventType
from goo.game.rules.scene import Poses
from goo.game.runaway import TEARING_STRAIN, Runaway, Script, stand_in, strains, tear
from goo.game.state import Mode
from goo.variables import TICKS_PER_SECOND
from goo.vectors import as_points, as_vectors, norm

SHUDDER_SECONDS, FLIGHT_SECONDS, RETURN_SECONDS = 1.7, 1.2, 0.4
RED_AT = 0.5 * TEARING_STRAIN  # strands are drawn as about to snap
FASTEST_LOOK = 12.0  # m/s: goo is drawn stretched by the speed that it seems to have, up to this


class Act(Enum):
    SHUDDER = auto()
    FLIGHT = auto()
    RETURN = auto()
    OVER = auto()


class _Frame(NamedTuple):
    time: float
    poses: Poses
    energies: Floats


class SlowMotion:
    """Draw `shown`. Between two swings it moves in straight lines, as things do within a substep."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self.shown = stand_in(script.game)
        self.age = 0.0  # seconds of watching
        self._sane, self._runaway = script.game, Runaway(script.game, script.rate, script.stretch)
        self._next = self._last = self._measure()
        self.times = [0.0]  # of the runaway, up to now
        self.energies = [self._last.energies]  # at each: kinetic, spring, gravitational and total
        self._scattered: Poses | None = None

    @property
    def act(self) -> Act:
        ends = np.cumsum([SHUDDER_SECONDS, FLIGHT_SECONDS, RETURN_SECONDS])
        return list(Act)[int(np.searchsorted(ends, self.age, "right"))]

    @property
    def time(self) -> float:
        """Seconds since the last sane state."""
        marks = 0, SHUDDER_SECONDS, SHUDDER_SECONDS + FLIGHT_SECONDS
        return float(np.interp(self.age, marks, (self.script.start, self.script.burst, self.script.end)))

    @property
    def slowdown(self) -> float:
        """How many times slower than life it is shown."""
        *_, start, burst, end = self.script
        return SHUDDER_SECONDS / (burst - start) if self.act is Act.SHUDDER else FLIGHT_SECONDS / (end - burst)

    @property
    def swings(self) -> int:
        return self._runaway.swings

    def update(self, dt: float) -> list[Event]:
        dt, shown = min(dt, LONGEST_FRAME), self.shown
        self.age += dt
        before, events = shown.poses(), list[Event]()
        if self.act in (Act.SHUDDER, Act.FLIGHT):
            events = self._run_to(self.time)
        else:
            self._go_home()
        shown.state.tick = self._sane.state.tick + int(self.age * TICKS_PER_SECOND)
        if dt:
            seeming = as_vectors(shown.state.balls.position - before.balls) / dt
            shown.state.balls.velocity = as_points(seeming / np.maximum(norm(seeming) / FASTEST_LOOK, 1))
        shown.previous = shown.poses()
        return events

    def _run_to(self, time: float) -> list[Event]:
        shown, events = self.shown, list[Event]()
        nodes = shown.in_mode(Mode.ATTACHED)
        while self._next.time < time:
            self._pose(self._next.poses, self._next.poses, 0.0)
            events += tear(shown)
            self._last = self._next
            self._note(self._last.time, self._last.energies)
            self._runaway.swing()
            self._next = self._measure()
        (began, start, earlier), (ends, end, later) = self._last, self._next
        share = (time - began) / (ends - began) if ends > began else 0.0
        self._pose(start, end, share)
        events += tear(shown)
        self._note(time, earlier + (later - earlier) * share)
        strands, strain = shown.state.strands, strains(shown)
        strands.load = np.clip(strain / RED_AT, -1, 1)
        strands.force = shown.variables.springk * strands.stiffness * strands.rest * strain  # for the stress view
        freed = nodes[shown.state.balls.mode[nodes] == Mode.LOOSE]
        shown.events = events
        shown.tell(EventType.THROWN, freed, np.full(len(freed), FASTEST_LOOK))
        return events

    def _go_home(self) -> None:
        """The goo flies back to where the game has it, and there takes hold again."""
        if self._scattered is None:
            self._scattered = self.shown.poses()
        share = min((self.age - SHUDDER_SECONDS - FLIGHT_SECONDS) / RETURN_SECONDS, 1.0)
        self._pose(self._scattered, self._sane.poses(), 1 - (1 - share * share * (3 - 2 * share)) ** 2)

    def _measure(self) -> _Frame:
        game = self._runaway.game
        energies = game.energy
        return _Frame(self._runaway.seconds, game.poses(), np.array([*energies, energies.total]))

    def _note(self, time: float, energies: Floats) -> None:
        self.times.append(time)
        self.energies.append(energies)

    def _pose(self, start: Poses, end: Poses, share: float) -> None:
        state = self.shown.state
        state.balls.position, state.bodies.position, state.bodies.angle = (
            first + (second - first) * share for first, second in zip(start, end, strict=True)
        )
