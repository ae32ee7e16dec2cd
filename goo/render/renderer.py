"""The picture of one game: all its parts, drawn from the back to the front."""

from collections.abc import Callable, Iterable

from goo import registry
from goo.game.events import Event
from goo.game.game import Game
from goo.graphics import gl
from goo.graphics.brush import Strokes
from goo.graphics.camera import Camera
from goo.graphics.view import View
from goo.level.extent import extent
from goo.render.backdrop import Backdrop
from goo.render.bodies import BodyLayer
from goo.render.creatures import GooLayer
from goo.render.effects import Effects
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.frame import PLAIN, DrawOptions, Frame
from goo.render.ground import TerrainLayer
from goo.render.hands import paint_hands
from goo.render.hints import draw_hints
from goo.render.marks import paint_first_break, paint_pins, paint_snores
from goo.render.theme import theme_for

LAYERS = registry.subclasses("drawing", FeatureLayer)


class Renderer:
    """It needs a current context, and `release` in the end. `game` may be replaced by another of the same level."""

    def __init__(self, game: Game) -> None:
        self.game = game
        level, theme, bounds = game.level, theme_for(game.level), extent(game.level)
        self._theme = theme
        self._clock = game.time
        self._backdrop = Backdrop(theme, bounds, level.name)
        self._bodies = BodyLayer(game)
        self._goo = GooLayer(game, theme)
        self._features = [layer(game, theme) for layer in LAYERS if layer.is_needed(level)]
        surfaces = {piece: surface for layer in self._features for piece, surface in layer.surfaces.items()}
        self._terrain = TerrainLayer(game, theme, surfaces)
        self._effects = Effects(theme, [layer.bursts for layer in self._features])
        self._under, self._over = Strokes(), Strokes()
        self._distant = self._passes(Depth.DISTANCE)
        self._over_terrain = self._passes(Depth.FACING)
        self._over_bodies = self._passes(Depth.RIDERS)
        self._behind_terrain = self._passes(Depth.SCENERY, Depth.AIR, Depth.FIXTURES, Depth.POSTS)
        self._behind_bodies = self._passes(Depth.BOARDS, Depth.MACHINES)
        self._over_goo = self._passes(Depth.ON_GOO, Depth.LIQUID, Depth.SUBMERGED, Depth.FOREGROUND)
        self._words = self._passes(Depth.WORDS)

    def notice(self, events: Iterable[Event]) -> None:
        for event in events:
            self._effects.notice(event, self.game)
            self._goo.notice(event, self.game)
            for layer in self._features:
                layer.notice(event, self._clock)

    def reset(self) -> None:
        """Drop all effects, because the state has jumped."""
        self._effects.reset()
        self._goo.reset()
        for layer in self._features:
            layer.reset()

    def update(self, dt: float) -> None:
        self._clock += dt
        self._effects.update(dt)

    @property
    def finale(self) -> float:
        return max((layer.finale for layer in self._features), default=0.0)

    def voices(self) -> list[Event]:
        return [event for layer in self._features for event in layer.voices(self.game)]

    def draw(self, camera: Camera, blend: float = 1.0, options: DrawOptions = PLAIN) -> None:
        """Fill the camera's viewport. `blend` is how far the frame is from the tick before the last to the last."""
        frame, view = Frame(self.game, blend, options.waiting), self._view(camera, options)
        time, pixel = view.uniforms["time"], view.uniforms["pixel"]
        context = DrawContext(frame, view, camera, options, self._clock, self._terrain.rock_field)
        under, over = context.under, context.over
        for layer in self._features:
            layer.paint(context)
        paint_pins(under, frame)
        ghosts, hints = paint_hands(under, frame, time, pixel)
        paint_snores(over, frame, time)
        paint_first_break(over, frame, options.stress, pixel)

        with gl.within(camera.viewport):
            self._backdrop.draw_behind(view, options.reduced_motion, self._terrain.floor(view))
            for draw in self._distant:
                draw(context)
            self._backdrop.draw_weather(view, options.reduced_motion)
            self._terrain.draw_distant(view, frame.state.pieces.standing)
            for draw in self._behind_terrain:
                draw(context)
            self._terrain.draw(view, frame.state.pieces.standing)
            for draw in self._over_terrain:
                draw(context)
            self._backdrop.draw_in_front(view)  # of terrain, but never of what moves or kills
            for draw in self._behind_bodies:
                draw(context)
            self._bodies.draw(view, frame)
            for draw in self._over_bodies:
                draw(context)
            self._under.paint(view, bytes(under))
            left_out = context.own_balls, context.own_strands, context.own_eyes
            self._goo.draw(view, frame, options.stress, ghosts, context.portraits, *left_out)
            for draw in self._over_goo:
                draw(context)
            self._over.paint(view, bytes(over))
            self._effects.draw(view)
            for draw in self._words:
                draw(context)
            if options.words:
                draw_hints(hints, camera, options)

    def _passes(self, *depths: Depth) -> list[Callable[[DrawContext], None]]:
        return [layer.passes[depth] for depth in depths for layer in self._features if depth in layer.passes]

    def release(self) -> None:
        for part in (self._backdrop, self._terrain, self._bodies, self._goo, self._effects, self._under, self._over):
            part.release()
        for layer in self._features:
            layer.release()

    def _view(self, camera: Camera, options: DrawOptions) -> View:
        (x, y), (shake_x, shake_y) = camera.centre, (0.0, 0.0) if options.reduced_motion else self._effects.shake
        # Shaders reckon in single precision, so their clock starts again every hour.
        time, dusk, lively = self._clock % 3600, self._theme.rgb("dusk"), float(not options.reduced_motion)
        return View((x + shake_x, y + shake_y), camera.scale, camera.viewport[2:], time=time, dusk=dusk, lively=lively)
