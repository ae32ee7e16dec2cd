"""The picture of one game: all its parts, drawn from the back to the front."""

import math
from collections.abc import Iterable

from goo.game.events import Event
from goo.game.game import Game
from goo.graphics import gl
from goo.graphics.brush import Painting, Strokes, placed, tinted
from goo.graphics.camera import Camera
from goo.graphics.gl import Rows
from goo.graphics.view import View
from goo.level.model import Level
from goo.level.shapes import extent
from goo.render.backdrop import Backdrop
from goo.render.bodies import BodyLayer
from goo.render.creatures import GooLayer
from goo.render.effects import Effects
from goo.render.frame import PLAIN, DrawOptions, Frame
from goo.render.goals import Goals
from goo.render.ground import TerrainLayer
from goo.render.hands import idle_pointer, paint_hands
from goo.render.hazards import Hazards, paint_burning
from goo.render.marks import paint_first_break, paint_pins, paint_snores
from goo.render.motifs import variants
from goo.render.signs import Signs, draw_hints
from goo.render.theme import Theme, theme_named

__all__ = ["DrawOptions", "Renderer"]

DISTANCE = 0.14  # the haze on decorations, which says that they are not solid


class Renderer:
    """It needs a current context, and `release` in the end. `game` may be replaced by another of the same level."""

    def __init__(self, game: Game) -> None:
        self.game = game
        level, theme, bounds = game.level, theme_named(game.level.theme), extent(game.level)
        self._theme = theme
        self._clock = game.time
        self._backdrop = Backdrop(theme, bounds, level.name)
        self._decorations = Strokes(_decorations(level, theme))
        self._signs = Signs(level.signs, bounds)
        self._goals = Goals(game, theme, bounds)
        self._terrain = TerrainLayer(level, theme, game.terrain)
        self._hazards = Hazards(level, theme, bounds)
        self._bodies = BodyLayer(game)
        self._goo = GooLayer(game, theme)
        self._effects = Effects(theme)
        self._fresh_paint = Strokes()

    def notice(self, events: Iterable[Event]) -> None:
        for event in events:
            self._effects.notice(event, self.game)
            self._goo.notice(event, self.game)
            self._goals.notice(event, self._clock)

    def reset(self) -> None:
        """Drop all effects, because the state has jumped."""
        for part in (self._effects, self._goo, self._goals):
            part.reset()

    def update(self, dt: float) -> None:
        self._clock += dt
        self._effects.update(dt)

    def draw(self, camera: Camera, blend: float = 1.0, options: DrawOptions = PLAIN) -> None:
        """Fill the camera's viewport. `blend` is how far the frame is from the tick before the last to the last."""
        frame, view = Frame(self.game, blend), self._view(camera, options)
        time, pixel = view.uniforms["time"], view.uniforms["pixel"]
        under, over = Painting(), Painting()
        self._hazards.dry.paint_saws(under, frame)
        self._hazards.wet.paint_saws(over, frame)
        portraits = self._goals.paint(under, frame, self._clock, time)
        paint_pins(under, frame)
        ghosts, hints = paint_hands(under, frame, time, pixel)
        paint_snores(over, frame, time)
        paint_burning(over, frame)
        paint_first_break(over, frame, options.stress, pixel)

        with gl.within(camera.viewport):
            self._backdrop.draw_behind(view, options.reduced_motion, self._terrain.floor(view))
            self._terrain.draw_caves(view)
            self._decorations.paint(view)
            self._hazards.draw_wind(view, frame)
            self._goals.draw_behind(view, frame, self._clock)
            if options.words:
                self._signs.draw_posts(view, options, idle_pointer(frame))
            self._terrain.draw(view, frame.state.pieces.standing)
            self._backdrop.draw_in_front(view)  # of terrain, but never of what moves or kills
            if options.words:
                self._signs.draw_boards(view, camera)
            self._hazards.dry.draw(view)
            self._bodies.draw(view, frame)
            self._fresh_paint.paint(view, under.rows())
            self._goo.draw(view, frame, options.stress, ghosts, portraits)
            self._hazards.draw_water(view, self._terrain.rock_field())
            self._hazards.wet.draw(view)
            self._fresh_paint.paint(view, over.rows())
            self._effects.draw(view)
            if options.words:
                draw_hints(hints, camera, options)

    def release(self) -> None:
        for part in (self._decorations, self._signs, self._goals, self._terrain, self._hazards):
            part.release()
        for other in (self._backdrop, self._bodies, self._goo, self._effects, self._fresh_paint):
            other.release()

    def _view(self, camera: Camera, options: DrawOptions) -> View:
        (x, y), (shake_x, shake_y) = camera.centre, (0.0, 0.0) if options.reduced_motion else self._effects.shake
        # Shaders reckon in single precision, so their clock starts again every hour.
        uniforms = {
            "time": self._clock % 3600,
            "dusk": self._theme.rgb("dusk"),
            "lively": float(not options.reduced_motion),
        }
        return View((x + shake_x, y + shake_y), camera.scale, camera.viewport[2:], **uniforms)


def _decorations(level: Level, theme: Theme) -> Rows:
    painting = Painting()
    for decoration in level.decorations:
        choices = variants(decoration.kind, theme)
        strokes = choices[round(decoration.at[0] * 7 + decoration.at[1] * 3) % len(choices)]
        painting.add(placed(strokes, decoration.at, decoration.size, math.radians(decoration.angle)))
    return tinted(painting.rows(), theme.palette["mist"], DISTANCE)
