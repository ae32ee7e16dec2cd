"""The liquid in a game's state, and how the rules add to it, take from it and search it."""

from enum import Enum, auto

import numpy as np
from numpy.typing import ArrayLike

from goo.arrays import Bools, Floats, Ints
from goo.compiled import Array, kernel
from goo.features.liquids.kinds import KIND_NUMBERS, Substances
from goo.features.liquids.model import MOST_AREA
from goo.game.events import Event
from goo.game.rules.scene import Scene
from goo.game.state import FeatureTable, Mode
from goo.physics.bodies import nearest_body
from goo.physics.collision.tree import Tree, add_box, box_around, build, query, room_for
from goo.physics.liquid import particles
from goo.physics.liquid.particles import DROP_AREA, SPACING
from goo.physics.table import column
from goo.vectors import Vectors, as_points, dot

MOST_DROPS = round(MOST_AREA / DROP_AREA)  # stones included
STONE_RADIUS = 0.8 * SPACING
TOUCH = 0.8 * SPACING  # a drop this near to a ball's surface touches it
ELBOW_ROOM = 0.7 * SPACING  # a new drop needs so much from others
WALL_ROOM = 0.25 * SPACING  # and from what is solid


class LiquidEvent(Enum):
    """Each comes at most once a tick for each kind of liquid or each drain. `amount` counts the drops."""

    SPLASHED = auto()  # once a tick in all. Spray flies from `at` toward `to`; `amount` sums the jolts, in m/s
    DRAINED = auto()
    JOINED = auto()  # drops mixed into a pool
    HISSED = auto()  # what is wet met something molten or burning, and there is steam
    HARDENED = auto()  # drops became stone
    CAUGHT = auto()  # drops caught fire


class Drops(particles.Drops, FeatureTable):
    """Rows keep their order, but not their numbers once any is removed."""

    name = "drops"
    most_rows = MOST_DROPS
    kind: Ints = column(int, refers=KIND_NUMBERS)
    burn: Floats = column(float, least=0.0)  # from 0 (unlit) to 1 (burnt away)
    chill: Floats = column(float, least=0.0)  # from 0 (molten) to 1 (ready to set as stone)
    froth: Ints = column(int, least=0)  # ticks for which it will still look foamy


class Stones(FeatureTable):
    """Drops that have set. Each is a disc of terrain, and rows are only ever added."""

    name = "stones"
    most_rows = MOST_DROPS
    position: Floats = column(float, width=2)
    since: Ints = column(int)  # the tick on which it set


def substances(scene: Scene) -> Substances:
    return scene.derived(_substances)


def _substances(scene: Scene) -> Substances:
    return Substances(scene.level)


def room_left(scene: Scene) -> int:
    """How many more drops the level can hold."""
    return max(MOST_DROPS - len(Drops.of(scene.state)) - len(Stones.of(scene.state)), 0)


def add_drops(scene: Scene, kind: int, at: Vectors, velocity: Vectors | complex = 0j) -> int:
    """Add a drop at each place that is free, as far as the limit allows, and return how many that was.

    The places must be about `SPACING` apart from each other.
    """
    free = is_open(scene, at, WALL_ROOM)
    for table in Drops.of(scene.state), Stones.of(scene.state):
        free[_pairs(table.rows["position"], at, ELBOW_ROOM)[1]] = False
    chosen = free.nonzero()[0][: room_left(scene)]
    if len(chosen):
        moving = np.broadcast_to(np.asarray(velocity, complex), len(at))[chosen]
        Drops.of(scene.state).add(len(chosen), position=as_points(at[chosen]), velocity=as_points(moving), kind=kind)
    return len(chosen)


def is_open(scene: Scene, at: Vectors, clearance: float) -> Bools:
    """Whether each place is clear of bedrock and bodies."""
    free = scene.bedrock.nearest(as_points(at), clearance)[0] >= clearance
    return free & (nearest_body(scene.state, as_points(at))[0] >= clearance) if len(scene.state.bodies) else free


def remove_drops(scene: Scene, rows: Ints | Bools) -> None:
    drops = Drops.of(scene.state)
    kept = np.ones(len(drops), bool)
    kept[rows] = False
    if not kept.all():
        drops.keep(kept)


def drops_in_discs(scene: Scene, centres: Vectors, radii: Floats | float) -> tuple[Ints, Ints]:
    """Each pair of a drop and a disc that holds its centre, as an array of drops and one of discs, by drop."""
    return _pairs(Drops.of(scene.state).rows["position"], centres, radii)


def drops_touching(scene: Scene, among: Bools | None = None, above: float = 0.0) -> tuple[Ints, Ints]:
    """Each pair of a drop and a ball that it touches, of all balls or some. What is held touches nothing.

    With `above`, each drop counts as that much higher.
    """
    balls = scene.state.balls
    exposed = balls.in_play | (balls.mode == Mode.WALKING)
    rows = (exposed if among is None else exposed & among).nonzero()[0]
    drops, discs = drops_in_discs(scene, balls.rows["position"][rows] - 1j * above, balls.radius[rows] + TOUCH)
    return drops, rows[discs]


def tell_of_drops(scene: Scene, what: LiquidEvent, rows: Ints) -> None:
    """One event for each kind among some drops, from the first of them to the last. Its `variant` is the kind."""
    drops = Drops.of(scene.state)
    for kind in np.unique(drops.kind[rows]).tolist() if len(rows) else ():
        own = rows[drops.kind[rows] == kind]
        first, last = map(tuple, drops.position[own[[0, -1]]].tolist())
        scene.events.append(Event(what, first, last, amount=len(own), variant=kind))


def _pairs(points: Vectors, centres: Vectors, radii: ArrayLike) -> tuple[Ints, Ints]:
    found, count = np.empty(256, int), 0
    if len(points) and len(centres):
        points, centres = np.ascontiguousarray(points), np.ascontiguousarray(centres, complex)
        reach = np.full(len(centres), radii, float)
        tree = room_for(len(centres))
        while (count := _find_in_discs(points, centres, reach, tree, found)) > len(found):
            found = np.empty(count, int)
    return np.divmod(found[:count], 1 << 32)


@kernel
def _find_in_discs(
    points: Array[complex], centres: Array[complex], radii: Array[float], tree: Tree, found: Array[int]
) -> int:
    for added in range(len(centres)):
        disc = len(centres) - 1 - added  # boxes queue from the back
        add_box(tree, added, disc, *box_around(centres[disc], centres[disc], radii[disc]))
    build(tree, len(centres))
    count = 0
    for index in range(len(points)):
        for disc in query(tree, points[index], points[index]):
            offset = points[index] - centres[disc]
            if dot(offset, offset) < radii[disc] ** 2:
                if count < len(found):
                    found[count] = (index << 32) + disc
                count += 1
    return count
