"""What the systems of sliders, pistons, springs and ropes have in common."""

from collections.abc import Iterator
from enum import Enum
from typing import Any, ClassVar

import numpy as np

from goo.game.events import Event
from goo.game.rules.environment import Environment
from goo.game.rules.scene import Scene
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.geometry import Point, point, tidy_point
from goo.level.joints import Joint, Rail
from goo.level.model import Level
from goo.physics.bodies import add_joint
from goo.physics.table import NONE
from goo.physics.world import JointType
from goo.vectors import as_point, rotation

HARD = 0.3  # m/s: a slower impact is no event


def body_row(level: Level, name: str | None) -> int:
    return NONE if name is None else level.body_rows[name]


def tell_impacts(scene: Scene, rows: slice, what: Enum) -> None:
    joints, bodies = scene.state.joints, scene.state.bodies
    for row in np.flatnonzero(joints.impact[rows] > HARD) + rows.start:
        at = point(bodies.position[joints.body[row]])
        scene.events.append(Event(what, at, at, amount=float(joints.impact[row])))


class JointSystem(System):
    """Each of its things has a row in the engine's table of joints."""

    subject: ClassVar[type[Joint]]
    impact: ClassVar[Enum]  # the event that is told of one

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        self.things: list[Any] = list(level.all(self.subject))
        self.rows = slice(0, 0)

    def add(self, scene: Scene, thing: Any) -> None:
        raise NotImplementedError

    def start(self, scene: Scene) -> None:
        first = len(scene.state.joints)
        for thing in self.things:
            self.add(scene, thing)
        self.rows = slice(first, len(scene.state.joints))

    def after_motion(self, scene: Scene) -> None:
        tell_impacts(scene, self.rows, self.impact)

    def as_level(self, scene: Scene, level: Level) -> Level:
        return level.changed(**{self.subject.section: tuple(self._as_they_stand(scene))})

    def _as_they_stand(self, scene: Scene) -> Iterator[Joint]:
        for thing in self.things:
            start = _carried(scene, thing.base, thing.start)
            end = _carried(scene, thing.base if isinstance(thing, Rail) else thing.body, thing.end)
            yield thing.changed(start=start, end=end, **self.settled(thing))

    def settled(self, thing: Any) -> dict[str, Any]:
        """The keys that must be stated once its ends have moved."""
        return {}


def _carried(scene: Scene, body: str | None, at: Point) -> Point:
    """Where a body has taken a point since the start."""
    if body is None:
        return at
    row, bodies = scene.level.body_rows[body], scene.state.bodies
    arm = (complex(*at) - complex(*scene.start.bodies[row])) * rotation(bodies.angle[row])
    return tidy_point(as_point(complex(*bodies.position[row]) + arm), 5)


def add_tether(scene: Scene, tether: Joint, type: JointType, **columns: Any) -> None:
    bodies = body_row(scene.level, tether.body), body_row(scene.level, tether.base)
    add_joint(scene.state, type, *bodies, tether.end, tether.start, travel=tether.span, **columns)


def add_rail(scene: Scene, rail: Rail, force: float) -> None:
    """Its travel is zero where the body starts."""
    body, base = body_row(scene.level, rail.body), body_row(scene.level, rail.base)
    at = point(scene.state.bodies.position[body])
    low, high = min(-rail.along(at), 0.0), max(rail.span - rail.along(at), 0.0)
    add_joint(
        scene.state, JointType.SLIDER, body, base, at, at, axis=as_point(rail.axis), low=low, high=high, force=force
    )
