"""Where balls and bodies are drawn, which is not quite where the state has them."""

import numpy as np

from goo.compiled import Array, Record, Rows, kernel, routine
from goo.game.rules.traits import Traits
from goo.game.state import GooBalls, GooStrands, Mode
from goo.graphics.transform import Float, Stroke, Vec2, move
from goo.physics.table import NONE
from goo.physics.world import Bodies

ASIDE = 0.085  # metres that a walker keeps from its strand, or walkers would hide it and each other
STEPPING_ASIDE = 12  # ticks
SPACING = 3.4  # radii between balloons, which leaves them touching, since they are drawn inflated
WIDEST = 0.5  # metres from a balloon to its picture, or a grab at the picture would miss
PASSING = 0.06  # metres of real travel in which one balloon slips behind another
LARGEST_BUNCH = 12
FILLING = 15  # ticks in which a new balloon makes room for itself
HEAP = 2.5  # metres: sleepers nearer than this are one heap


@kernel
def place_balls(balls: Rows[GooBalls], before: Array[float], blend: float, tick: float, places: Array[complex]) -> None:
    """`before` holds the last tick's x and y of each ball, unless balls have been added since."""
    for index in range(len(balls)):
        ball = balls[index]
        place = ball.position
        if blend < 1 and len(before) == 2 * len(balls):
            place += (complex(before[2 * index], before[2 * index + 1]) - place) * (1 - blend)
        if ball.mode == Mode.WALKING:
            place += ASIDE * min((tick - ball.since) / STEPPING_ASIDE, 1.0) * np.exp(2.4j * index)
        places[index] = place


class Balloon(Record):
    ball: int
    rope: complex  # from the node that it is tied to
    filled: float
    aside: float


@kernel
def fan_out_balloons(
    balls: Rows[GooBalls],
    strands: Rows[GooStrands],
    kinds: Array[Traits],
    tick: float,
    places: Array[complex],
    nodes: Array[int],
    bunch: Array[Balloon],
) -> None:
    """Balloons do not collide, so those on one node float to one place. `nodes` and `bunch` are working space."""
    for index in range(len(balls)):
        nodes[index] = NONE
    for strand in strands:
        for end in range(2):
            ball = balls[strand.ends[end]]
            if ball.mode == Mode.ATTACHED and kinds[ball.kind].lift > 0:
                nodes[strand.ends[end]] = strand.ends[1 - end]
    for first in range(len(balls)):
        node, count, radii = nodes[first], 0, 0.0
        if node == NONE:
            continue
        for index in range(first, len(balls)):
            if nodes[index] == node:
                nodes[index] = NONE
                if count < len(bunch):
                    since, balloon = balls[index].since, bunch[count]
                    balloon.ball, balloon.rope = index, places[index] - places[node]
                    balloon.filled = min(max((tick - since) / FILLING, 0.0), 1.0) if since > 0 else 1.0
                    count, radii = count + 1, radii + balls[index].radius
        _fan_out(bunch[:count], SPACING * radii / count, places)


@routine
def _fan_out(bunch: Array[Balloon], spacing: float, places: Array[complex]) -> None:
    """Each balloon pushes the others aside, less as they really part."""
    outward, crowding = 0j, 1.0
    for balloon in bunch:
        outward += balloon.rope / (abs(balloon.rope) + 1e-9) / len(bunch)
    for balloon in bunch:
        balloon.aside = 0.0
        for other in bunch:
            gap = balloon.rope - other.rope
            # Each keeps to the side that it is really on. Where there is nothing to choose, the newer is on the right.
            side = np.sign(balloon.ball - other.ball) + (1j * gap * outward.conjugate()).real / PASSING
            nearness = max(1 - (abs(gap) / (1.6 * spacing)) ** 2, 0.0) * balloon.filled * other.filled
            balloon.aside += min(max(side, -1.0), 1.0) * nearness * spacing / 2
        crowding = max(crowding, abs(balloon.aside) / WIDEST)
    # A bunch too wide for one row closes up, and every second balloon hangs lower.
    for index in range(len(bunch)):
        each, lower = bunch[index], index % 2 * min(2 * (crowding - 1), 0.7) * spacing
        places[each.ball] -= each.rope / (abs(each.rope) + 1e-9) * (1j * each.aside / crowding + lower)


class FixedBall(Record):
    ball: int
    at: complex
    radius: float
    splash: int  # its kind, if it holds on by its own grip


@kernel
def find_pins(balls: Rows[GooBalls], places: Array[complex], pins: Array[FixedBall]) -> int:
    """The balls that are fixed in place, as many as there is room for. Returns how many."""
    count = 0
    for index in range(len(balls)):
        ball = balls[index]
        if ball.active and (ball.pinned or ball.anchor != NONE) and count < len(pins):
            pin = pins[count]
            pin.ball, pin.at, pin.radius = index, places[index], ball.radius
            pin.splash = ball.kind if ball.gripping else NONE
            count += 1
    return count


@kernel
def find_snorers(balls: Rows[GooBalls], places: Array[complex], tops: Array[complex]) -> int:
    """The top of each sleeping heap, highest first. Returns how many."""
    for count in range(len(tops)):
        best = NONE
        for index in range(len(balls)):
            if balls[index].mode == Mode.ASLEEP and (best == NONE or places[index].imag > places[best].imag):
                apart = True
                for top in tops[:count]:
                    gap = places[index] - top
                    apart = apart and max(abs(gap.real), abs(gap.imag)) > HEAP
                if apart:
                    best = index
        if best == NONE:
            return count
        tops[count] = places[best]
    return len(tops)


class BodyPose(Record):
    """The attribute of body.glsl."""

    at: Vec2
    angle: Float


@kernel
def pose_bodies(
    bodies: Rows[Bodies],
    places: Array[float],
    angles: Array[float],
    members: Array[int],
    turns: Array[float],
    poses: Array[BodyPose],
) -> int:
    """The pose of each active member, turned further by its own angle. Returns how many."""
    count = 0
    for index in range(len(members)):
        body = members[index]
        if bodies[body].active:
            poses[count].at = complex(places[2 * body], places[2 * body + 1])
            poses[count].angle = angles[body] + turns[index]
            count += 1
    return count


@kernel
def pose_fittings(
    bodies: Rows[Bodies],
    places: Array[float],
    angles: Array[float],
    owners: Array[int],
    fittings: Array[Stroke],
    posed: Array[Stroke],
) -> int:
    """Strokes from the frames of the bodies that own them into the world's. Returns how many show."""
    count = 0
    for index in range(len(fittings)):
        body = owners[index]
        if bodies[body].active:
            posed[count] = fittings[index]
            move(posed[count], complex(places[2 * body], places[2 * body + 1]), np.exp(1j * angles[body]))
            count += 1
    return count
