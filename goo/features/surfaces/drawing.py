"""Red teeth kill, brass cogs grind, suds detach and tape turns goo back. A net stops only goo; dashes stop nothing."""

from dataclasses import replace
from itertools import compress

import numpy as np

from goo.features.surfaces import trims
from goo.features.surfaces.model import Touch, tagged_parts
from goo.features.surfaces.rules import SurfaceEvent
from goo.game.events import Event
from goo.game.game import Game
from goo.graphics.brush import BLACK, WHITE, FixedStrokes, Painting, ink, mixed, placed, shaded, thinned
from goo.graphics.gl import Rows
from goo.level.model import Level
from goo.level.shapes import centre, outlines
from goo.level.solids import Body, Ground
from goo.level.winding import inside
from goo.physics.terrain import Terrain
from goo.render.colours import BRASS, DEADLY, IRON
from goo.render.effects import Effects
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.theme import TerrainStyle, Theme
from goo.vectors import as_points, as_vectors

CINDER = TerrainStyle("granite", ink("#6b2630"), ink("#24121c"), shaded(DEADLY, 0.9), BLACK, IRON, IRON, behind=True)
SPACING = 0.2  # metres between teeth, bubbles or stripes


def _is_marked(solid: Ground | Body) -> bool:
    return not solid.invisible and (solid.solid != "true" or solid.get(Touch) is not None or any(tagged_parts(solid)))


class SurfaceLayer(FeatureLayer):
    subject = Touch

    @classmethod
    def is_needed(cls, level: Level) -> bool:
        return level.holds(Touch) or any(map(_is_marked, level.terrain)) or any(map(_is_marked, level.bodies))

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        rock = Terrain(
            [
                solid
                for solid, ground in zip(game.environment.solids, self.level.terrain, strict=False)
                if ground.solid == "true" and not (ground.invisible or ground.breakable)
            ]
        )
        self._pieces: dict[int, Rows] = {}
        for piece, ground in enumerate(self.level.terrain):
            if _is_marked(ground):
                self._pieces[piece] = _trim(ground, 0j, rock)
                self._restyle(piece, ground)
        self._bodies = {
            index: _trim(body, complex(*centre(body.shape)), Terrain())
            for index, body in enumerate(self.level.bodies)
            if _is_marked(body)
        }
        self._strokes, self._standing = self.own(FixedStrokes()), b""
        if self._pieces:
            self.passes[Depth.MACHINES] = self._draw_pieces

    def _restyle(self, piece: int, ground: Ground) -> None:
        touch, usual = ground.get(Touch), self.theme.surfaces[ground.surface]
        bare = replace(usual, depth=0.0, drips=0.0, blades=0.0, rough=0.0, litter=(), hanging=(), caves=False)
        if ground.solid == "true":
            self.surfaces[piece] = CINDER if touch and touch.deadly else replace(bare, behind=True)
        elif touch or ground.solid == "goo":
            self.surfaces[piece] = None
        else:  # scenery, which recedes into the haze and has no outline
            mist = shaded(self.theme.palette["mist"], 0.8)
            colour, deep = mixed(usual.color, mist, 0.62), mixed(usual.deep, mist, 0.55)
            self.surfaces[piece] = replace(bare, color=colour, deep=deep, rim=colour, outline=colour, rough=usual.rough)

    def _draw_pieces(self, context: DrawContext) -> None:
        standing = context.frame.state.pieces.standing.tobytes()
        if standing != self._standing:
            self._standing = standing
            trimmed = (rows for piece, rows in self._pieces.items() if standing[piece])
            self._strokes.replace(np.concatenate([Painting().rows(), *trimmed]))
        self._strokes.paint(context.view)

    def paint(self, context: DrawContext) -> None:
        frame = context.frame
        for index, trim in self._bodies.items():
            if frame.state.bodies.active[index]:
                x, y = frame.bodies[index]
                context.under.add(placed(trim, (x, y), angle=frame.angles[index]))

    def bursts(self, event: Event, effects: Effects) -> list[Rows]:
        if event.what is not SurfaceEvent.DETACHED:
            return []
        return [effects.puffs(event.at, 8, 1.8, 0.14, thinned(mixed(trims.SOAP, WHITE, 0.5), 0.9))]


def _trim(solid: Ground | Body, origin: complex, rock: Terrain) -> Rows:
    """About an origin, and only where it is not buried in rock."""
    painting, touch = Painting(), solid.get(Touch)
    loops = [as_vectors(loop) - origin for loop in outlines(solid.shape)]
    marks = [*trims.marks_along(loops, SPACING)]
    buried = rock.contains(as_points(np.array([mark.middle + 0.04 * mark.outward for mark in marks])))
    marks = [mark for mark, hidden in zip(marks, buried, strict=True) if not hidden]
    if solid.solid == "goo":
        trims.paint_net(painting, loops, marks)
    if solid.solid != "false":
        trims.paint_touch(painting, touch or Touch(), marks)
    elif touch:
        harmless = BRASS if touch.grinds else trims.SOAP if touch.detaches else trims.TAPE
        colour = DEADLY if touch.deadly or touch.spiky else harmless
        trims.paint_veil(painting, loops, colour)
        trims.paint_dashes(painting, marks, colour)
    elif isinstance(solid, Body) and not solid.picture:
        trims.paint_veil(painting, loops, WHITE)
        trims.paint_dashes(painting, marks, WHITE)
    for part, own in tagged_parts(solid):
        just_inside = as_points([origin + mark.middle - 0.01 * mark.outward for mark in marks])
        trims.paint_touch(painting, own, [*compress(marks, inside(just_inside, outlines(part.shape)))])
    return painting.rows()
