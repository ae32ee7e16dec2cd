"""The picture of one game: all its parts, drawn from the back to the front."""

import math
from collections.abc import Iterable

from goo.game.events import Event
from goo.game.game import Game
from goo.graphics import gl
from goo.graphics.camera import Camera
from goo.graphics.gl import Rows
from goo.level.model import Level
from goo.level.shapes import extent
from goo.render.backdrop import Backdrop
from goo.render.bodies import Bodies
from goo.render.brush import Daubs, Painting, placed, tinted
from goo.render.creatures import Creatures
from goo.render.effects import Effects
from goo.render.goals import Goals
from goo.render.ground import Ground
from goo.render.hands import idle_pointer, paint_hands
from goo.render.hazards import Hazards, paint_burning
from goo.render.marks import paint_first_break, paint_pins, paint_snores
from goo.render.motifs import variants
from goo.render.signs import Signs, draw_hints
from goo.render.theme import Theme, theme_named
from goo.render.view import PLAIN, Look, Moment, View

__all__ = ["Look", "Stage"]

DISTANCE = 0.14  # the haze on decorations, which says that they are not solid


class Stage:
    """It needs a current context, and `release` in the end. `game` may be replaced by another of the same level."""

    def __init__(self, game: Game) -> None:
        self.game = game
        level, theme, bounds = game.level, theme_named(game.level.theme), extent(game.level)
        self._theme = theme
        self._clock = game.time
        self._backdrop = Backdrop(theme, bounds, level.name)
        self._decorations = Daubs(_decorations(level, theme))
        self._signs = Signs(level.signs, bounds)
        self._goals = Goals(game, theme, bounds)
        self._ground = Ground(level, theme, game.terrain)
        self._hazards = Hazards(level, theme, bounds)
        self._bodies = Bodies(game)
        self._creatures = Creatures(game, theme)
        self._effects = Effects(theme)
        self._fresh_paint = Daubs()

    def notice(self, events: Iterable[Event]) -> None:
        for event in events:
            self._effects.notice(event, self.game)
            self._creatures.notice(event, self.game)
            self._goals.notice(event, self._clock)

    def reset(self) -> None:
        """Drop all effects, because the state has jumped."""
        for part in (self._effects, self._creatures, self._goals):
            part.reset()

    def update(self, dt: float) -> None:
        self._clock += dt
        self._effects.update(dt)

    def draw(self, camera: Camera, blend: float = 1.0, look: Look = PLAIN) -> None:
        """Fill the camera's viewport. `blend` is how far the moment is from the tick before the last to the last."""
        moment, view = Moment(self.game, blend), self._view(camera, look)
        time, pixel = view.uniforms["time"], view.uniforms["pixel"]
        under, over = Painting(), Painting()
        self._hazards.dry.paint_saws(under, moment)
        self._hazards.wet.paint_saws(over, moment)
        cameos = self._goals.paint(under, moment, self._clock, time)
        paint_pins(under, moment)
        ghosts, hints = paint_hands(under, moment, time, pixel)
        paint_snores(over, moment, time)
        paint_burning(over, moment)
        paint_first_break(over, moment, look.stress, pixel)

        with gl.within(camera.viewport):
            self._backdrop.draw_behind(view, look.reduced_motion, self._ground.floor)
            self._ground.draw_caves(view)
            self._decorations.paint(view)
            self._hazards.draw_wind(view, moment)
            self._goals.draw_behind(view, moment, self._clock)
            if look.words:
                self._signs.draw_posts(view, look, idle_pointer(moment))
            self._ground.draw(view, moment.state.pieces.standing)
            self._backdrop.draw_in_front(view, look.reduced_motion)  # of terrain, but never of what moves or kills
            if look.words:
                self._signs.draw_boards(view, camera)
            self._hazards.dry.draw(view)
            self._bodies.draw(view, moment)
            self._fresh_paint.paint(view, under.rows())
            self._creatures.draw(view, moment, look.stress, ghosts, cameos)
            self._hazards.draw_water(view, self._ground.rock_field())
            self._hazards.wet.draw(view)
            self._fresh_paint.paint(view, over.rows())
            self._effects.draw(view)
            if look.words:
                draw_hints(hints, camera, look)

    def release(self) -> None:
        for part in (self._decorations, self._signs, self._goals, self._ground, self._hazards):
            part.release()
        for other in (self._backdrop, self._bodies, self._creatures, self._effects, self._fresh_paint):
            other.release()

    def _view(self, camera: Camera, look: Look) -> View:
        (x, y), (shake_x, shake_y) = camera.centre, (0.0, 0.0) if look.reduced_motion else self._effects.shake
        # Shaders reckon in single precision, so their clock starts again every hour.
        uniforms = {
            "time": self._clock % 3600,
            "dusk": self._theme.rgb("dusk"),
            "lively": float(not look.reduced_motion),
        }
        return View((x + shake_x, y + shake_y), camera.scale, camera.viewport[2:], **uniforms)


def _decorations(level: Level, theme: Theme) -> Rows:
    painting = Painting()
    for decoration in level.decorations:
        choices = variants(decoration.kind, theme)
        daubs = choices[round(decoration.at[0] * 7 + decoration.at[1] * 3) % len(choices)]
        painting.add(placed(daubs, decoration.at, decoration.size, math.radians(decoration.angle)))
    return tinted(painting.rows(), theme.palette["mist"], DISTANCE)
