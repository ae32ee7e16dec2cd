"""A game as it stands, written down as a level that starts there."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import compress

import numpy as np

from goo.arrays import Floats
from goo.errors import GooError
from goo.game.game import Game
from goo.game.rules.layout import waiting_motors
from goo.game.rules.naming import ball_ids, body_ids
from goo.game.state import Mode
from goo.geometry import Point, tidy, tidy_point
from goo.level.kinds import Kind
from goo.level.model import Ball, Level, Strand
from goo.level.references import without_ties
from goo.level.shapes import Box, Circle, Compound, Part, Polygon, Shape, Tiles, centre
from goo.level.solids import Body, Hinge
from goo.physics.bodies import to_world
from goo.physics.table import NONE
from goo.variables import VARIABLES
from goo.vectors import as_point, rotation

DECIMALS = 5
UPRIGHT = 0.05  # degrees: a body that has turned less has not turned

_tidy = partial(tidy, decimals=DECIMALS)
_place = partial(tidy_point, decimals=DECIMALS)


def as_level(game: Game, name: str) -> Level:
    """Walkers and what is in a hand become loose goo. Fires go out, and saws, winds and triggers start again."""
    level, state = game.level, game.state
    if (state.balls.mode == Mode.GONE).all() and not state.bodies.active.any():
        raise GooError("There is nothing to save: a level needs a ball or a body.")
    bare = _bare_kinds(game)
    changed = {name: game.variables[name] for name, each in VARIABLES.items() if game.variables[name] != each.default}
    saved = replace(
        level,
        name=name,
        physics={name: value for name, value in changed.items() if name != "timescale"},
        kinds=(*(kind for kind in level.kinds if kind not in bare.values()), *dict.fromkeys(bare.values())),
        terrain=tuple(compress(level.terrain, state.pieces.standing)),
        bodies=tuple(_bodies(game)),
        balls=tuple(_balls(game, bare)),
        strands=tuple(_strands(game)),
    )
    for system in game.systems:
        saved = system.as_level(game, saved)
    return without_ties(saved, level)


def _bare_kinds(game: Game) -> dict[int, Kind]:
    """In a level a ball with no strand is loose, so a bare particle needs a kind that does not walk off."""
    balls = game.state.balls
    bare = np.setdiff1d(np.flatnonzero((balls.mode == Mode.ATTACHED) & ~balls.pinned), game.state.strands.ends)
    kinds = {ball: game.kinds[balls.kind[ball]] for ball in bare.tolist()}
    return {ball: replace(kind, name=f"bare-{kind.name}", inert=True) for ball, kind in kinds.items() if not kind.inert}


def _balls(game: Game, bare: dict[int, Kind]) -> Iterator[Ball]:
    balls, ids, bodies = game.state.balls, ball_ids(game), body_ids(game)
    named = {*game.state.strands.ends.ravel().tolist(), *game.state.names.values()}
    triggers = dict(enumerate(entry.when for entry in game.level.balls for _ in range(entry.count)))
    for ball in np.setdiff1d(np.flatnonzero(balls.mode != Mode.GONE), game.parts()).tolist():
        kind, mass, radius = game.kinds[balls.kind[ball]], float(balls.mass[ball]), float(balls.radius[ball])
        fixed = not balls.gripping[ball]  # sticky goo takes hold again by itself
        yield Ball(
            at=_place(balls.position[ball]),
            id=ids[ball] if ball in named else None,
            kind=bare.get(ball, kind).name,
            pinned=bool(balls.pinned[ball] and fixed),
            velocity=_place(balls.velocity[ball]),
            mass=None if mass == kind.mass else mass,
            radius=None if radius == kind.radius else radius,
            asleep=bool(balls.mode[ball] == Mode.ASLEEP),
            when=triggers.get(ball) if balls.mode[ball] == Mode.ASLEEP else None,
            body=bodies[balls.anchor[ball]] if balls.anchor[ball] != NONE and fixed else None,
        )


def _strands(game: Game) -> Iterator[Strand]:
    strands, kinds, ids = game.state.strands, game.kinds, ball_ids(game)
    lengths = np.where(kinds.pulse[strands.kind] > 0, strands.target, strands.rest)
    for (first, second), kind, length in zip(strands.ends.tolist(), strands.kind, lengths, strict=True):
        plain = (game.state.balls.kind[[first, second]] == kind).all()
        yield Strand((ids[first], ids[second]), _tidy(length), None if plain else kinds[kind].name)


def _bodies(game: Game) -> Iterator[Body]:
    bodies, given, ids = game.state.bodies, game.level.bodies, body_ids(game)
    referred_to = {*game.state.hinges.other.tolist(), *game.state.balls.anchor.tolist()}
    for index in np.flatnonzero(bodies.active & (bodies.ball == NONE)).tolist():
        body = given[index] if index < len(given) else Body(_drawn_shape(game, index), mass=float(bodies.mass[index]))
        turned = abs(math.remainder(math.degrees(bodies.angle[index]), 360)) >= UPRIGHT
        yield replace(
            body,
            shape=_moved(game, index, body.shape, turned),
            id=ids[index] if index in referred_to else body.id,
            velocity=_place(bodies.velocity[index]),
            spin=_tidy(math.degrees(bodies.spin[index])),
            hinges=tuple(_hinges(game, index, ids)),
            picture=None if turned else body.picture,  # a level hangs its pictures upright
        )


def _outlines_of(game: Game, body: int) -> tuple[Floats, int]:
    """A body's corners in its own frame, and how many loops they make."""
    corners = game.state.corners
    return corners.at[corners.body == body], len(set(corners.outline[corners.body == body].tolist()))


def _drawn_shape(game: Game, body: int) -> Shape:
    corners, _ = _outlines_of(game, body)
    half = np.abs(corners).max(axis=0)
    if len(corners) == 4 and np.allclose(np.abs(corners), half):
        return Box((0.0, 0.0), _place(2 * half))
    return Polygon(tuple(map(_place, corners)))


def _moved(game: Game, body: int, shape: Shape, turned: bool) -> Shape:
    bodies, (corners, loops) = game.state.bodies, _outlines_of(game, body)
    at = bodies.position[body]
    match shape:
        case Circle():
            return replace(shape, at=_place(at))
        case Box(angle=angle):
            angle = math.remainder(angle + math.degrees(bodies.angle[body]), 360)
            return replace(shape, at=_place(at), angle=tidy(angle))
        case Tiles() if not turned:
            return replace(shape, at=_place(at - centre(shape) + shape.at))
        case Compound(parts):
            start, turn = complex(*centre(shape)), float(bodies.angle[body])
            return Compound(tuple(_moved_part(part, start, complex(*at), turn) for part in parts))
    if loops > 1:
        raise GooError(f"The body {body_ids(game)[body]} has tiles with gaps, and cannot be saved once turned.")
    return Polygon(tuple(map(_place, to_world(bodies, np.full(len(corners), body), corners))))


def _moved_part(part: Part, start: complex, at: complex, angle: float) -> Part:
    """Of a body whose centre has gone from `start` to `at`."""

    def moved(point: Point) -> Point:
        return _place(as_point(at + (complex(*point) - start) * rotation(angle)))

    match part.shape:
        case Polygon(points):
            return replace(part, shape=Polygon(tuple(map(moved, points))))
        case Box() as box:
            return replace(
                part, shape=Box(moved(box.at), box.size, tidy(math.remainder(box.angle + math.degrees(angle), 360)))
            )
        case circle:
            return replace(part, shape=replace(circle, at=moved(circle.at)))


def _hinges(game: Game, body: int, ids: list[str]) -> Iterator[Hinge]:
    hinges, waiting = game.state.hinges, dict(waiting_motors(game.state, game.level))
    for row in np.flatnonzero(hinges.body == body).tolist():
        (at,), other = to_world(game.state.bodies, np.array([body]), hinges.at[row]), hinges.other[row]
        speed, torque = _tidy(math.degrees(hinges.speed[row])), float(hinges.torque[row])
        hinge = Hinge(_place(at), None if other == NONE else ids[other], speed, torque if speed or torque else None)
        yield replace(hinge, speed=waiting[row].speed, when=waiting[row].when) if row in waiting else hinge
