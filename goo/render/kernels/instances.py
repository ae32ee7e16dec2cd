"""The state's balls and strands as the instances that their shaders draw."""

import math

from goo.compiled import Array, Record, Rows, kernel, routine
from goo.game.rules.traits import Traits
from goo.game.state import GooBalls, GooStrands, Hands, Mode
from goo.graphics.transform import Float, Vec2, Vec3
from goo.physics.table import NONE
from goo.variables import TICK

# Goo is drawn larger than it is, or its eyes would be lost in a view of a whole level.
PLUMPNESS, NODE_PLUMPNESS, INFLATED = 1.27, 1.17, 2.0
LONG_AGO = 9.0  # seconds: the age at the start of what the level began with


class BallInstance(Record):
    """The attributes of ball.glsl."""

    at: Vec2
    radius: Float
    look: Float
    colour: Vec3
    eye_size: Float
    accent: Vec3
    seed: Float  # from 0 to 1, so that no two balls blink in step
    velocity: Vec2
    mode: Float
    age: Float  # seconds in that mode
    impact: Vec2  # the normal of its last landing, times the strength
    since_impact: Float
    tilt: Float
    highlight: Float
    burn: Float


class StrandInstance(Record):
    """The attributes of strand.glsl."""

    start: Vec2
    end: Vec2
    start_colour: Vec3
    start_radius: Float
    end_colour: Vec3
    end_radius: Float
    colour: Vec3
    opacity: Float
    profile: Vec3  # the waist's radius, how much it flares into its nodes, and the belly's radius
    sags: Float
    stripes: Vec3  # their depth, frequency and slant
    rest: Float
    load: Float
    age: Float
    burn: Vec2


class Impact(Record):
    normal: complex  # times the strength
    time: float


class Globe(Record):
    at: complex
    radius: float


@kernel
def make_balls(
    balls: Rows[GooBalls],
    hands: Rows[Hands],
    places: Array[complex],
    time: float,
    templates: Array[BallInstance],
    kinds: Array[Traits],
    impacts: Array[Impact],
    globes: Array[Globe],
    made: Array[BallInstance],
) -> None:
    """One instance for every ball. There is a template for each kind."""
    for index in range(len(balls)):
        ball, seed = balls[index], (index * 0.618034 + 0.3) % 1
        made[index] = templates[ball.kind]
        each, kind = made[index], kinds[ball.kind]
        age = max(time - (ball.since - 1) * TICK, 0.0) if ball.since else time + LONG_AGO
        if kind.inert:  # it lies in heaps, where any plumpness would show as overlap
            size, each.tilt = 1.0, -places[index].real / ball.radius
        else:
            size = PLUMPNESS if ball.mode != Mode.ATTACHED else INFLATED if kind.lift > 0 else NODE_PLUMPNESS
            size = min(size * (0.93 + 0.14 * (seed * 7 % 1)), 3 * age + PLUMPNESS + 0.1)  # a balloon fills slowly
            each.tilt = _upright(places[index], globes)
        # Loose goo stands on the ground, and does not sink into it by its plumpness.
        each.at = places[index] + ball.normal * (ball.radius * (size - 1) * (ball.mode != Mode.ATTACHED))
        each.radius, each.seed, each.mode, each.age = ball.radius * size, seed, ball.mode, age
        each.velocity, each.burn = ball.velocity, ball.burn
        each.impact, each.since_impact = impacts[index].normal, abs(time - impacts[index].time)
    for hand in hands:
        if hand.hover != NONE:
            made[hand.hover].highlight = 1.0


@routine
def _upright(place: complex, globes: Array[Globe]) -> float:
    """Goo that is near a planet keeps its feet toward it."""
    up = 0.03j
    for globe in globes:
        outward = place - globe.at
        up += outward * globe.radius**3 / ((outward.real**2 + outward.imag**2) ** 2 + 1e-9)
    return math.atan2(-up.real, up.imag)


@kernel
def stack_balls(made: Array[BallInstance], low: complex, high: complex, shown: Array[BallInstance]) -> int:
    """Those in view, in the order of drawing: nodes, what crawls over them, the ball in hand. Returns how many."""
    count = 0
    for layer in range(3):
        for each in made:
            own = 0 if each.mode == Mode.ATTACHED.value else 2 if each.mode == Mode.HELD.value else 1
            if (
                own == layer
                and each.mode != Mode.GONE.value
                and _overlaps(each.at, each.at, 4 * each.radius, low, high)
            ):
                shown[count] = each
                count += 1
    return count


@routine
def _overlaps(start: complex, end: complex, margin: float, low: complex, high: complex) -> bool:
    across = min(start.real, end.real) - margin < high.real and max(start.real, end.real) + margin > low.real
    return across and min(start.imag, end.imag) - margin < high.imag and max(start.imag, end.imag) + margin > low.imag


@kernel
def make_strands(
    strands: Rows[GooStrands],
    balls: Array[BallInstance],
    tick: float,
    templates: Array[StrandInstance],
    made: Array[StrandInstance],
) -> None:
    for index in range(len(strands)):
        strand = strands[index]
        made[index] = templates[strand.kind]
        each, start, end = made[index], balls[strand.ends[0]], balls[strand.ends[1]]
        each.start, each.start_radius, each.end, each.end_radius = start.at, start.radius, end.at, end.radius
        for channel in range(3):
            each.start_colour[channel], each.end_colour[channel] = start.colour[channel], end.colour[channel]
        each.rest, each.load, each.burn = strand.rest, strand.load, strand.burn
        each.age = max(tick + 1 - strand.born, 0.0) * TICK + LONG_AGO * (strand.born == 0)


@kernel
def cull_strands(made: Array[StrandInstance], low: complex, high: complex) -> int:
    """Move those in view to the front, in order. Returns how many."""
    count = 0
    for each in made:
        if _overlaps(each.start, each.end, 1.0 + max(each.start_radius, each.end_radius), low, high):
            made[count] = each
            count += 1
    return count
