"""Both are worked out from the state, with chance seeded by the place, and again only when that changes."""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np

from goo.arrays import Bools, Floats
from goo.features.fire.model import Fire
from goo.features.ruins.rules import MOST_BLASTS, Blasts, RuinSystem
from goo.game.game import Game
from goo.game.rules.forces import gravity_at
from goo.game.state import State
from goo.graphics.brush import BLACK, Ink, Painting, Strokes, shaded, thinned
from goo.level.model import Level
from goo.level.shapes import Shape, centre, outlines, signed_area
from goo.physics.terrain import Terrain
from goo.render.bodies import MATERIALS
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.theme import Theme
from goo.vectors import Vectors, as_point, as_points, as_vectors, rotation, unit

SOOT = (0.03, 0.02, 0.04, 1.0)
RAYS = 72  # cast from a blast, to find what it scorches
MOST_HEAPS, MOST_CHUNKS = 100, 36
LONGEST_FALL = 30.0  # metres


class RuinLayer(FeatureLayer):
    subject = Fire

    @classmethod
    def is_needed(cls, level: Level) -> bool:
        return RuinSystem.is_needed(level)

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._scorch, self._rubble, self._made_from = self.own(Strokes()), self.own(Strokes()), b""
        self.passes = {Depth.POSTS: self._draw_rubble, Depth.BOARDS: lambda context: self._scorch.paint(context.view)}

    def _draw_rubble(self, context: DrawContext) -> None:
        # Only a blast breaks anything, so the blasts tell whether all is as it was.
        if (blasts := Blasts.of(context.frame.state).memory.tobytes()) != self._made_from:
            self._made_from = blasts
            self._bake(context.frame.game)
        self._rubble.paint(context.view)

    def _bake(self, game: Game) -> None:
        blasts, scorch, rubble = Blasts.of(game.state), Painting(), Painting()
        pieces = zip(game.environment.solids, self.level.terrain, game.state.pieces.standing, strict=False)
        rock = Terrain(
            [solid for solid, ground, stands in pieces if stands and ground.solid == "true" and not ground.invisible]
        )
        for at, reach in blasts.rows[-MOST_BLASTS:].tolist():
            _scorch(scorch, rock, at, min(reach, 6.0))
        for shape, shift, colour in islice(self._broken(game.state), MOST_HEAPS):
            _heap(rubble, game, rock, shape, shift, colour)
        self._scorch.upload(scorch.rows())
        self._rubble.upload(rubble.rows())

    def _broken(self, state: State) -> Iterator[tuple[Shape, complex, Ink]]:
        """Each with how far it had moved, and its colour."""
        for ground, stands in zip(self.level.terrain, state.pieces.standing, strict=False):
            if not (stands or ground.invisible):
                yield ground.shape, 0j, self.theme.surfaces["rubble"].color
        for index, body in enumerate(self.level.bodies):
            if body.breakable and not (state.bodies.active[index] or body.invisible):
                shift = complex(*state.bodies.position[index]) - complex(*centre(body.shape))
                yield body.shape, shift, MATERIALS[body.material][1]


def _chance_at(place: complex) -> np.random.Generator:
    return np.random.default_rng(hash(place) % 2**32)


def _cast(rock: Terrain, starts: Vectors, ways: Vectors, longest: float) -> tuple[Vectors, Bools]:
    """Where each ray meets the rock, by bisection, and whether it does."""

    def is_blocked(lengths: Floats) -> Bools:
        return rock.blocks(as_points(starts), as_points(starts + ways * lengths))

    near, far = np.zeros(len(starts)), np.full(len(starts), longest)
    hits = is_blocked(far) & ~is_blocked(near)
    for _ in range(12):
        middle = (near + far) / 2
        blocked = is_blocked(middle)
        near, far = np.where(blocked, near, middle), np.where(blocked, middle, far)
    return starts + ways * far, hits


def _scorch(painting: Painting, rock: Terrain, at: complex, reach: float) -> None:
    """Soot on each face that the blast could see, and streaks on into the rock for as far as there is any."""
    rng = _chance_at(at)
    ways = np.exp(1j * (np.arange(RAYS) + rng.random(RAYS)) * math.tau / RAYS)
    places, hits = _cast(rock, np.full(RAYS, at), ways, reach)
    places, ways = places[hits], ways[hits]
    heat = np.sqrt(np.maximum(1 - np.abs(places - at) / reach, 0))
    inward = -as_vectors(rock.nearest(as_points(places), 0.1)[1])
    blots, tips = places + inward * 0.16 * heat, places + ways * heat * rng.uniform(0.3, 1.3, len(places))
    fits = rock.contains(as_points(tips)) & rock.contains(as_points((places + tips) / 2))
    for place, way, blot, tip, strength, streaks in zip(places, ways, blots, tips, heat, fits, strict=True):
        painting.disc(as_point(blot), 0.2 * strength, thinned(SOOT, 0.5 * strength), soft=1.0)
        if streaks:
            start, colour = as_point(place + way * 0.1), thinned(SOOT, 0.75 * strength)
            painting.stroke(start, as_point(tip), 0.09 * strength, colour, to=0.01, fade=thinned(colour, 0.2), soft=0.6)


def _heap(painting: Painting, game: Game, rock: Terrain, shape: Shape, shift: complex, colour: Ink) -> None:
    """Chunks that have fallen from all over a shape. They lie low, so that nobody takes them for a wall."""
    loops, middle = outlines(shape), complex(*centre(shape)) + shift
    corners, rng = as_vectors(np.concatenate(loops)) + shift, _chance_at(middle)
    area = sum(map(signed_area, loops))
    count, largest = int(np.clip(area * 10, 8, MOST_CHUNKS)), float(np.clip(math.sqrt(area) * 0.14, 0.08, 0.22))
    starts = middle + (rng.choice(corners, count) - middle) * rng.random(count) * 0.9
    down = unit(gravity_at(game, as_points(starts)))
    starts += 1j * down * rng.normal(0, 0.5, count)
    places, landed = _cast(rock, starts, down, LONGEST_FALL)
    aside = np.abs(((places - middle) * down.conj()).imag)
    sizes = largest * rng.uniform(0.55, 1, count) / (1 + 0.6 * aside)
    lifts = np.where(np.arange(count) < count / 3, np.maximum(1.9 - 1.6 * aside, 0.5), 0.45) * sizes
    for at, size in zip((places - down * lifts)[landed].tolist(), sizes[landed].tolist(), strict=True):
        along, taper = rotation(rng.uniform(0, math.tau)), rng.uniform(0.45, 0.8)
        face = shaded(colour, rng.uniform(0.6, 1.05))
        for paint, extra in ((BLACK, 0.022), (face, 0.0)):
            ends = as_point(at - along * (size + extra)), as_point(at + along * (size + extra))
            painting.stroke(
                *ends,
                0.8 * size + extra,
                paint,
                to=0.8 * size * taper + extra,
                bulge=0.15 * size,
                square=True,
                shade=0.35,
            )
