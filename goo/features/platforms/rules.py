"""A platform's body is kinematic. After each tick its next is planned, on a trapezoidal profile of speed."""

import math
from enum import Enum, auto

from goo.arrays import Bools, Floats, Ints
from goo.features.platforms.model import Platform
from goo.features.platforms.track import HAIR, Track
from goo.game.events import Event
from goo.game.rules.scene import Scene
from goo.game.rules.system import System
from goo.game.state import FeatureTable
from goo.geometry import point, tidy
from goo.level.model import Level
from goo.physics.table import column
from goo.variables import TICK
from goo.vectors import as_point, clamp, normalized


class PlatformEvent(Enum):
    LEFT = auto()
    ARRIVED = auto()


class Platforms(FeatureTable):
    """One row for each of the level's, as it will be after the next tick."""

    name = "platforms"
    row_count = "fixed"
    along: Floats = column(float)
    speed: Floats = column(float)  # negative toward the start of its path
    returning: Bools = column(bool)
    wait: Ints = column(int, least=0)  # ticks


class PlatformSystem(System):
    subject = Platform
    tables = (Platforms,)

    def start(self, scene: Scene) -> None:
        state = scene.state
        self._first_drive = len(state.drives)
        self._platforms: list[tuple[Platform, int, Track | None]] = []
        for platform in scene.level.all(Platform):
            body = scene.level.body_rows[platform.body]
            track = Track(platform, complex(*state.bodies.position[body])) if platform.path else None
            self._platforms.append((platform, body, track))
            Platforms.of(state).add(1, along=track.start if track else 0.0)
            state.drives.add(1, body=body)
        self.react(scene)

    def as_level(self, scene: Scene, level: Level) -> Level:
        """The table is a tick ahead of the body."""
        table = Platforms.of(scene.state)
        platforms = (
            platform.changed(start=tidy(max(along - speed * TICK, 0.0))) if track else platform
            for (platform, _, track), along, speed in zip(self._platforms, table.along, table.speed, strict=True)
        )
        return level.changed(platforms=tuple(platforms))

    def react(self, scene: Scene) -> None:
        state, table = scene.state, Platforms.of(scene.state)
        for row, (platform, body, track) in enumerate(self._platforms):
            drive, on, active = self._first_drive + row, scene.is_on(platform.when), state.bodies.active[body]
            state.drives.spin[drive] = math.radians(platform.spin) if on and active else 0.0
            velocity = acceleration = 0j
            if track and active:
                was, at = float(table.speed[row]), point(state.bodies.position[body])
                _advance(table, row, platform, track, on)
                move = track.offset + track.at(float(table.along[row])) - complex(*at)
                if abs(move) > HAIR:
                    velocity = abs(was) * normalized(move)
                    acceleration = 2 * (move / TICK - velocity) / TICK
                if bool(was) != bool(table.speed[row]):
                    scene.events.append(Event(PlatformEvent.ARRIVED if was else PlatformEvent.LEFT, at, at))
            state.drives.velocity[drive], state.drives.acceleration[drive] = as_point(velocity), as_point(acceleration)

    def is_busy(self, scene: Scene) -> bool:
        waiting = Platforms.of(scene.state).wait.tolist()
        return any(wait and scene.is_on(each[0].when) for each, wait in zip(self._platforms, waiting, strict=True))


def _advance(table: Platforms, row: int, platform: Platform, track: Track, on: bool) -> None:
    along, speed, returning, wait = table.rows[row].item()
    if platform.mode == "once":
        returning, on = not on, True
    elif platform.mode == "shuttle" and not speed and not track.to_next_stop(along, -1 if returning else 1):
        returning = not returning
    table.returning[row] = returning
    if wait:
        table.wait[row] -= 1
        return
    heading, gain = -1 if returning else 1, platform.acceleration * TICK
    speed, left = speed * heading, track.to_next_stop(along, heading)
    if left <= speed * TICK / 2 + HAIR and speed >= 0:
        along, new = along + heading * left, 0.0
        table.wait[row] = round(platform.pause / TICK) if left else 0
    else:
        # The greatest speed from which it can still brake, after this tick's travel.
        safe = math.sqrt(gain * gain / 4 + platform.acceleration * (2 * left - speed * TICK)) - gain / 2
        new = min(clamp(platform.speed * on, speed - gain, speed + gain), safe)
        along += heading * (speed + new) * TICK / 2
    table.along[row], table.speed[row] = along % track.length if track.closed else along, heading * new
