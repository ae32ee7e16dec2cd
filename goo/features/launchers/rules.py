"""The goo in a launcher is out of the game until it is fired. A hand that is aiming holds the ball that is next.

So to the rest of the game aiming is one more drag: a pointer's `Grab`, `Move` and `Release` aim and fire.
"""

import cmath
import math
from enum import Enum, auto
from typing import Any

import numpy as np

from goo.arrays import Floats, Ints
from goo.compiled import Array, Rows, kernel
from goo.errors import GooError
from goo.features.launchers.actions import Aim, Fire
from goo.features.launchers.model import CAPACITY, Launcher
from goo.features.launchers.trajectory import trajectory
from goo.game.actions import Action, Grab, Move, Release
from goo.game.events import Event
from goo.game.rules import hands
from goo.game.rules.environment import Environment
from goo.game.rules.scene import Scene
from goo.game.rules.spawning import reachable
from goo.game.rules.structure import remove_balls
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds, Traits
from goo.game.state import FeatureTable, GooBalls, Mode, is_fixed
from goo.level.census import with_contents
from goo.level.model import Ball, Level
from goo.physics.collision.queries import TerrainArrays, terrain_blocks
from goo.physics.table import NONE, column
from goo.vectors import Vectors, as_point, clamp, norm

RADIUS = 0.55  # of its drum: a grab within this takes hold of it, and goo that comes within it is loaded
BARREL = 1.0  # from the pivot to the muzzle
BORE = 0.3  # the radius of the largest goo that can be loaded
FULL_PULL = 3.0  # a pointer this far from the pivot gives full power


class LauncherEvent(Enum):
    TAKEN = auto()  # a hand took hold of it
    FIRED = auto()  # this is a move; from the muzzle at `at`, toward `to`; amount: speed
    LOADED = auto()


class Barrels(FeatureTable):
    """One row for each of the level's launchers."""

    name, row_count = "barrels", "fixed"
    degrees: Floats = column(float)
    power: Floats = column(float, least=0.0)


class Rounds(FeatureTable):
    """The goo in all launchers, in the order of firing."""

    name = "rounds"
    launcher: Ints = column(int, refers="barrels")
    ball: Ints = column(int, refers="balls")


def aimed_by(scene: Scene, player: int) -> int:
    """The launcher that a player has hold of, or NONE."""
    rounds, ball = Rounds.of(scene.state), scene.state.hands.ball[player]
    return NONE if ball == NONE else next(iter(rounds.launcher[rounds.ball == ball].tolist()), NONE)


def loaded_in(scene: Scene, index: int) -> Ints:
    rounds = Rounds.of(scene.state)
    return rounds.ball[rounds.launcher == index]


def launcher_at(scene: Scene, at: complex) -> int:
    places = (complex(*launcher.at) for launcher in scene.level.all(Launcher))
    gap, index = min(((norm(at - place), index) for index, place in enumerate(places)), default=(math.inf, NONE))
    return index if gap <= RADIUS else NONE


def refusal(scene: Scene, index: int) -> str | None:
    """Why a hand cannot take hold of a launcher."""
    if not scene.is_on(scene.level.all(Launcher)[index].when):
        return "That launcher is locked."
    if not len(loaded := loaded_in(scene, index)):
        return "That launcher is empty."
    return "That launcher is being aimed already." if loaded[0] in scene.state.hands.ball else None


def pointer_for(launcher: Launcher, degrees: float, power: float) -> complex:
    """Where to drag to for such a shot."""
    return complex(*launcher.at) + cmath.rect(RADIUS + power * (FULL_PULL - RADIUS), math.radians(degrees))


def shot(scene: Scene, index: int) -> tuple[int, complex, complex]:
    """The ball that a loaded launcher would fire now, where that would start, and its velocity."""
    launcher, barrels, ball = scene.level.all(Launcher)[index], Barrels.of(scene.state), int(loaded_in(scene, index)[0])
    pivot, direction = complex(*launcher.at), cmath.rect(1, math.radians(barrels.degrees[index]))
    (start,) = reachable(scene, pivot, np.array([pivot + BARREL * direction]), scene.state.balls.radius[ball])
    return ball, start, direction * launcher.speed * min(float(barrels.power[index]), 1.0)


def arc(scene: Scene, index: int) -> Vectors:
    """The flight of that shot, a place for each tick."""
    return trajectory(scene, *shot(scene, index))


class LauncherSystem(System):
    subject = Launcher
    tables = (Barrels, Rounds)

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        self._launchers = level.all(Launcher)

    def start(self, scene: Scene) -> None:
        Barrels.of(scene.state).add(len(self._launchers), degrees=[launcher.angle for launcher in self._launchers])
        for index, launcher in enumerate(self._launchers):
            places = np.full(launcher.count, complex(*launcher.at))
            _load(scene, index, scene.add_balls(scene.kinds.index(launcher.kind), places))

    def takes_grab(self, scene: Scene, at: complex) -> bool:
        index = launcher_at(scene, at)
        return index != NONE and refusal(scene, index) is None

    def act(self, scene: Scene, action: Action) -> bool:
        match action:
            case Aim(index, degrees, power, player):
                if index not in range(len(self._launchers)) or not (math.isfinite(degrees) and 0 <= power <= 1):
                    raise GooError("Aiming takes one of the level's launchers, an angle, and a power from 0 to 1.")
                if self._take(scene, index, player):
                    self._point(scene, index, degrees, power)
            case Move(x, y, _, player) | Grab(x, y, _, player) if (index := aimed_by(scene, player)) != NONE:
                self._drag(scene, index, player, complex(x, y))
            case Grab(x, y, _, player) if scene.state.hands.ball[player] == NONE and self.takes_grab(
                scene, complex(x, y)
            ):
                self._take(scene, index := launcher_at(scene, complex(x, y)), player)
                self._drag(scene, index, player, complex(x, y))
            case Fire(player) | Release(_, player) if (index := aimed_by(scene, player)) != NONE:
                scene.state.hands.ball[player] = NONE
                if Barrels.of(scene.state).power[index] > 0 and scene.is_on(self._launchers[index].when):
                    _fire(scene, index)
            case _:
                return False
        return True

    def _take(self, scene: Scene, index: int, player: int) -> bool:
        """Returns whether the player now has hold of it."""
        held = scene.state.hands
        if held.ball[player] == NONE and refusal(scene, index) is None:
            held.ball[player], held.hover[player] = loaded_in(scene, index)[0], NONE
            scene.tell(LauncherEvent.TAKEN, [held.ball[player]])
        return aimed_by(scene, player) == index

    def _drag(self, scene: Scene, index: int, player: int, to: complex) -> None:
        """A pointer that is still on the drum gives no power, so letting go there fires nothing."""
        hands.move(scene, player, to, scene.state.hands.kind[player])
        pull, angle = cmath.polar(to - complex(*self._launchers[index].at))
        power = clamp((pull - RADIUS) / (FULL_PULL - RADIUS), 0.0, 1.0)
        self._point(scene, index, math.degrees(angle) if power else Barrels.of(scene.state).degrees[index], power)

    def _point(self, scene: Scene, index: int, degrees: float, power: float) -> None:
        launcher, barrels = self._launchers[index], Barrels.of(scene.state)
        turn = clamp(math.remainder(degrees - launcher.angle, 360), -launcher.sweep, launcher.sweep)
        barrels.degrees[index], barrels.power[index] = launcher.angle + turn, power

    def react(self, scene: Scene) -> None:
        balls, kinds, found = scene.state.balls.rows, scene.kinds.rows, scene.found()
        for index, launcher in enumerate(self._launchers):
            if count := _find_entering(balls, kinds, scene.terrain.arrays, complex(*launcher.at), found):
                entering = found[:count][: max(CAPACITY - len(loaded_in(scene, index)), 0)].copy()
                scene.tell(LauncherEvent.LOADED, entering)
                _load(scene, index, entering)

    def reserves(self, scene: Scene) -> Ints:
        kinds = {kind.name: kind for kind in scene.kinds}
        loaded = np.bincount(scene.state.balls.kind[Rounds.of(scene.state).ball], minlength=len(kinds))
        counts = with_contents(dict(zip(kinds, loaded.tolist(), strict=True)), kinds)
        return np.array([counts[name] for name in kinds])

    def is_busy(self, scene: Scene) -> bool:
        return len(Rounds.of(scene.state)) > 0

    def report(self, scene: Scene) -> dict[str, Any]:
        degrees = Barrels.of(scene.state).degrees.tolist()
        return {
            "launchers": [
                {"at": list(launcher.at), "angle": degrees[index], "count": len(loaded_in(scene, index))}
                for index, launcher in enumerate(self._launchers)
            ]
        }

    def as_level(self, scene: Scene, level: Level) -> Level:
        """A level gives a launcher one kind of goo. Any other is saved loose in its drum, and so is loaded at once."""
        launchers, strays = [], []
        for index, launcher in enumerate(self._launchers):
            names = [scene.kinds[kind].name for kind in scene.state.balls.kind[loaded_in(scene, index)]]
            launchers.append(launcher.changed(count=names.count(launcher.kind)))
            strays += [Ball(launcher.at, kind=name) for name in names if name != launcher.kind]
        return level.changed(launchers=tuple(launchers)).adding(*strays)


def _load(scene: Scene, index: int, balls: Ints) -> None:
    remove_balls(scene, balls, None)
    scene.state.balls.position[balls] = scene.level.all(Launcher)[index].at
    Rounds.of(scene.state).add(len(balls), launcher=index, ball=balls)


def _fire(scene: Scene, index: int) -> None:
    state, rounds, (ball, start, velocity) = scene.state, Rounds.of(scene.state), shot(scene, index)
    rounds.keep(rounds.ball != ball)
    state.set_mode(ball, Mode.LOOSE)
    state.balls.rows["position"][ball], state.balls.rows["velocity"][ball] = start, velocity
    state.balls.pending_velocity[ball] = 0
    hands.count_move(scene)
    ends, kind = (as_point(start), as_point(start + velocity)), int(state.balls.kind[ball])
    scene.events.append(Event(LauncherEvent.FIRED, *ends, kind, ball, abs(velocity)))


@kernel
def _find_entering(
    balls: Rows[GooBalls], kinds: Array[Traits], terrain: TerrainArrays, pivot: complex, found: Array[int]
) -> int:
    count = 0
    for index in range(len(balls)):
        ball, kind = balls[index], kinds[balls[index].kind]
        afoot = (ball.mode == Mode.LOOSE or ball.mode == Mode.WALKING) and not is_fixed(ball) and ball.burn == 0
        fits = afoot and (kind.pickable or kind.climbs) and ball.radius <= BORE
        if fits and norm(ball.position - pivot) < RADIUS and not terrain_blocks(terrain, ball.position, pivot, 0.0):
            found[count], count = index, count + 1
    return count
