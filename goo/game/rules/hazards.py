"""What destroys goo: spikes, saws, flames, and the edge of the world."""

from functools import lru_cache

import numpy as np

from goo.game.events import Happening
from goo.game.rules.geometry import length, nearest_on_segments, within
from goo.game.rules.mechanisms import saw_position
from goo.game.rules.scene import Scene
from goo.game.rules.structure import remove_balls, remove_bodies, snap
from goo.game.state import Mode
from goo.level.model import SPIKE_HEIGHT, Spikes
from goo.physics.table import Bools, Floats, Ints
from goo.physics.vectors import Vectors, as_vectors, unit

OUT_OF_SIGHT = 1.0  # how far past the bounds a thing is lost
HEADROOM = 6.0  # more at the top, so that what is thrown up comes back
GRAZE = 0.5  # only this share of a ball's radius can be hurt, so that a near miss is a miss


def deadly(scene: Scene, at: Floats, radius: Floats, kind: Ints) -> Bools:
    """Whether balls at these places would come to harm."""
    return (
        (_on_spikes(scene, at, radius) & ~scene.kinds.spikeproof[kind])
        | _in_saw(scene, at, radius)
        | in_fire(scene, at, radius)
    )


def in_fire(scene: Scene, at: Floats, radius: Floats) -> Bools:
    return _in_discs([(*fire.at, fire.radius) for fire in scene.level.fires], at, radius)


def strike(scene: Scene) -> None:
    level, state, balls = scene.level, scene.state, scene.state.balls
    if not (level.spikes or level.saws or level.fires):
        return
    at, radius, kinds = balls.position, balls.radius, scene.kinds
    # Walkers ride on top of their strands, where only a saw reaches them.
    hurt = balls.active & _on_spikes(scene, at, radius) & ~kinds.spikeproof[balls.kind]
    hurt |= balls.active & in_fire(scene, at, radius) & ~kinds.flammable[balls.kind]
    hurt |= (balls.active | (balls.mode == int(Mode.WALKING))) & _in_saw(scene, at, radius)
    remove_balls(scene, (hurt & ~kinds.inert[balls.kind]).nonzero()[0], Happening.POPPED)
    for saw in level.saws:
        _, gap = nearest_on_segments(np.array(saw_position(saw, scene.time)), *at[state.strands.ends.T])
        if (cut := (gap < saw.radius) & ~state.strands.rigid).any():
            snap(scene, cut)


def lose_what_fell_out(scene: Scene) -> None:
    if scene.level.bounds is None:
        return
    balls, bodies = scene.state.balls, scene.state.bodies
    left, bottom, right, top = scene.level.bounds
    world = left - OUT_OF_SIGHT, bottom - OUT_OF_SIGHT, right + OUT_OF_SIGHT, top + HEADROOM
    remove_balls(scene, (balls.active & ~within(balls.position, world)).nonzero()[0], Happening.FELL)
    if len(bodies) and (fallen := bodies.active & ~within(bodies.position, world)).any():
        remove_bodies(scene, fallen.nonzero()[0])


def _in_saw(scene: Scene, at: Floats, radius: Floats) -> Bools:
    return _in_discs([(*saw_position(saw, scene.time), saw.radius) for saw in scene.level.saws], at, radius)


def _in_discs(discs: list[tuple[float, float, float]], at: Floats, radius: Floats) -> Bools:
    if not discs:
        return np.zeros(len(at), bool)
    table = np.array(discs)
    gaps = length(at[:, None] - table[:, :2]) - table[:, 2]
    return gaps.min(axis=1) < GRAZE * radius


def _on_spikes(scene: Scene, at: Floats, radius: Floats) -> Bools:
    if not scene.level.spikes:
        return np.zeros(len(at), bool)
    middle, back, half_length = _spike_beds(scene.level.spikes)
    local, margin = (as_vectors(at)[:, None] - middle) * back, GRAZE * radius[:, None]
    inside = (np.abs(local.real) < half_length + margin) & (np.abs(local.imag) < SPIKE_HEIGHT / 2 + margin)
    return np.count_nonzero(inside, axis=1) > 0


@lru_cache(maxsize=4)
def _spike_beds(rows: tuple[Spikes, ...]) -> tuple[Vectors, Vectors, Floats]:
    """Each row as a box: its middle, the turn into its own frame, and half its length."""
    starts, ends = np.array([(complex(*row.start), complex(*row.end)) for row in rows]).T
    along = unit(ends - starts)
    return (starts + ends + 1j * along * SPIKE_HEIGHT) / 2, along.conj(), np.abs(ends - starts) / 2
