"""One play of one level: actions go in, time passes, events come out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from goo import registry
from goo.arrays import Ints
from goo.compiled import prepare
from goo.errors import GooError
from goo.game.actions import PLAYERS, Action, Drop, FeatureAction, Grab, Move, Release, Set, Tool, Whistle
from goo.game.events import Event, EventType
from goo.game.rules import bounds, crawling, forces, goals, hands, hazards, roaming, structure, tools
from goo.game.rules.building import Plan, plan
from goo.game.rules.environment import Environment
from goo.game.rules.report import report
from goo.game.rules.scene import Item, Scene
from goo.game.rules.score import Score, is_tuned, score
from goo.game.rules.shaking import shake_pins
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.game.state import Mode, State
from goo.geometry import point
from goo.level.catalog import kinds_of
from goo.level.model import Level
from goo.physics.diagnosis import Diagnosis
from goo.physics.energy import Energy
from goo.physics.engine import Engine, Unstable
from goo.physics.table import NONE
from goo.variables import Value, Variables

FARTHEST = 1e6  # metres from the origin at which anything may be pointed or put

SYSTEMS = registry.subclasses("rules", System)  # found at once, so that their kernels are loaded with the rest

Rule = Callable[[Scene], None]


def _overrides(systems: Sequence[System], method: Callable[[System, Scene], Item]) -> list[Callable[[Scene], Item]]:
    """A method of each system that has one of its own."""
    name = method.__name__
    return [getattr(system, name) for system in systems if getattr(type(system), name) is not method]


def _schedule(systems: Sequence[System]) -> tuple[list[Rule], list[Rule]]:
    """The rules that run before the engine, and those that run after it."""
    phase = partial(_overrides, systems)
    return [forces.apply_lift, *phase(System.apply_forces), forces.apply_tugs], [
        roaming.tell_landings,
        *phase(System.after_motion),
        structure.snap_overloaded,
        structure.ease_rest_lengths,
        structure.take_hold,
        shake_pins,
        crawling.board,
        crawling.crawl,
        roaming.wake,
        roaming.roam,
        hazards.strike,
        bounds.lose_what_fell_out,
        *phase(System.react),
        crawling.weigh_down,
        partial(goals.judge, [system for system in systems if isinstance(system, goals.GoalSystem)], systems),
        hands.follow_pointers,
    ]


class Game(Scene):
    """The same level, seed and actions give the same states, tick for tick."""

    def __init__(self, level: Level, overrides: Mapping[str, Value] | None = None, seed: int = 0) -> None:
        prepare()
        kinds, environment = Kinds(kinds_of(level)), Environment(level)
        self.systems = [system(level, kinds, environment) for system in SYSTEMS if system.is_needed(level)]
        self._before_motion, self._after_motion = _schedule(self.systems)
        self._parts = _overrides(self.systems, System.parts)
        super().__init__(level, kinds, environment, Variables().changed(level.physics).changed(overrides or {}), seed)
        vars(self.state).update({table.name: table() for system in self.systems for table in system.tables})
        for system in self.systems:
            system.start(self)
        self.start = self.previous = self.poses()
        self.trouble: Diagnosis | None = None  # after a blow-up: why, and what would cure it
        self.state.tuned = self.is_tuned_now
        self._engine = Engine(self.terrain, self.fields)

    def tick(self, actions: Iterable[Action] = ()) -> list[Event]:
        """Act, then let 1/60 s pass."""
        return self.act(actions) + self.advance()

    def act(self, actions: Iterable[Action]) -> list[Event]:
        """Carry out actions while no time passes."""
        self.events = []
        for action in actions:
            self._carry_out(action)
            for system in self.systems:
                system.after_action(self, action)
        return self.events

    def advance(self) -> list[Event]:
        """Let 1/60 s pass, unless the stepper has blown up and nothing has been changed since."""
        self.events = []
        if self.trouble is not None:
            return self.events
        self.previous = self.poses()
        self.apply_forces()
        try:
            self._current_engine().tick(self.state, self.variables, self.fluid, self.substep_forces)
        except Unstable as blow_up:
            self.trouble = blow_up.diagnosis
            return [Event(EventType.BLEW_UP)]
        finally:
            forces.clear(self)
        self.state.tick += 1
        for rule in self._after_motion:
            rule(self)
        return self.events

    def apply_forces(self) -> None:
        for rule in self._before_motion:
            rule(self)

    def snapshot(self) -> State:
        return self.state.copy()

    def restore(self, snapshot: State) -> None:
        """Go back, or forward, to a snapshot. The variables stay as they are."""
        self.state = snapshot.copy()
        self.state.tuned |= self.is_tuned_now
        self.trouble = None
        self.previous = self.poses()

    def preview(self, player: int = 0) -> Plan | None:
        """What letting go would do now; None with nothing in hand."""
        ball = int(self.state.hands.ball[player])
        return plan(self, ball) if ball != NONE and self.state.balls.mode[ball] == Mode.HELD else None

    @property
    def status(self) -> str:
        return "unstable" if self.trouble else "won" if self.won else "lost" if self.state.lost else "playing"

    @property
    def has_goal(self) -> bool:
        return bool(self.level.goals)

    @property
    def height(self) -> float:
        """That of the highest node, or zero with no structure."""
        return top[1] if (top := goals.highest_node(self)) else 0.0

    @property
    def energy(self) -> Energy:
        return self._current_engine().energy(self.state, self.variables)

    @property
    def score(self) -> Score:
        return score(self)

    @property
    def is_tuned_now(self) -> bool:
        return is_tuned(self)

    def reserves(self) -> Ints:
        return super().reserves() + sum(system.reserves(self) for system in self.systems)

    def parts(self) -> Ints:
        return np.concatenate([super().parts(), *(parts(self) for parts in self._parts)])

    def takes_grab(self, at: complex) -> bool:
        """Whether a grab at a place would take hold of anything."""
        return hands.pick(self, at, NONE) != NONE or any(system.takes_grab(self, at) for system in self.systems)

    def report(self) -> dict[str, Any]:
        return report(self, self.status) | {
            key: value for each in self.systems for key, value in each.report(self).items()
        }

    def _current_engine(self) -> Engine:
        """A bomb, or an undo, may have changed the terrain."""
        if self._engine.terrain is not self.terrain:
            self._engine = Engine(self.terrain, self.fields)
        return self._engine

    def _carry_out(self, action: Action) -> None:
        _check(action)
        if self.level.goals and isinstance(action, Tool):
            raise GooError("The laboratory's tools work only in a level with no goal.")
        if any(system.act(self, action) for system in self.systems):
            return
        match action:
            case Move(x, y, kind, player) | Grab(x, y, kind, player):
                hands.move(self, player, complex(x, y), self.kinds.index(kind))
                if isinstance(action, Grab):
                    hands.grab(self, player)
            case Release(name, player):
                hands.release(self, player, name)
            case Drop(player):
                hands.drop(self, player)
            case Whistle(on, player):
                if on and not self.state.hands.whistling[player]:
                    self.events.append(Event(EventType.WHISTLED, point(self.state.hands.at[player])))
                self.state.hands.whistling[player] = on
            case Set(name, value):
                self.variables = self.variables.changed({name: value})
                self.state.tuned |= self.is_tuned_now
                self.trouble = None
            case FeatureAction():
                pass  # this level has nothing for it to act on
            case _:
                tools.use(self, action)
                self.previous = self.poses()


def _check(action: Action) -> None:
    """Actions may come from a stranger's replay or a user's program, and no NaN may reach the state."""
    given = vars(action)
    if given.get("player", 0) not in range(PLAYERS):
        raise GooError(f"Players are numbered from 0 to {PLAYERS - 1}.")
    numbers = [given[name] for name in ("x", "y", "length", "mass") if name in given]
    numbers += [number for corner in given.get("outline", ()) for number in corner]
    if not all(abs(number) <= FARTHEST for number in numbers):
        raise GooError(f"Places and sizes must be numbers between -{FARTHEST:.0f} and {FARTHEST:.0f}.")
