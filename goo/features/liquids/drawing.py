import numpy as np

from goo.arrays import Bools
from goo.features.liquids.drops import Drops, LiquidEvent, Stones, substances
from goo.features.liquids.kernels import Grid
from goo.features.liquids.looks import STONE_LOOK, looks_of
from goo.features.liquids.model import Drain, Liquid, Tap, may_be_wet
from goo.features.liquids.outlets import Taps
from goo.features.liquids.plumbing import drain_body, tap_body, tap_wheel
from goo.features.liquids.surface import Surface, grid_over
from goo.game.events import Event
from goo.game.game import Game
from goo.graphics.brush import CLEAR, WHITE, Strokes, ink, mixed, thinned
from goo.graphics.gl import Rows
from goo.graphics.particles import Particles, particles
from goo.level.model import Level
from goo.render.colours import DEADLY, EMBER, FLAME, SMOKE
from goo.render.effects import UP, Effects
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.theme import Theme
from goo.variables import TICK
from goo.vectors import Vectors, as_points

COOLING_TICKS = 150  # for which new stone glows
STONE_CROWDING = 0.62  # stones are drawn as drops that are this crowded: joined up, but lumpy
FLAME_SPACING, EMBER_SPACING = 0.22, 0.7  # metres
MOST_PLUMES = 80
WHEEL_TURN = 0.06  # radians for each drop that a tap has poured
STEAM = thinned(WHITE, 0.55)


class LiquidLayer(FeatureLayer):
    subject = Liquid

    @classmethod
    def is_needed(cls, level: Level) -> bool:
        return may_be_wet(level)

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._kinds = substances(game)
        self._liquid, self._stone = Surface(looks_of(self._kinds)), Surface(STONE_LOOK)
        self._stone_shown: tuple[Grid, bytes] | None = None
        self._plumes, self._drains = self.own(Particles()), self.own(Strokes())
        taps = [tap_body(tap, ink(self._kinds[self._kinds.index(tap.kind)].color)) for tap in self.level.all(Tap)]
        self._taps = self.own(Strokes(np.concatenate(taps) if taps else None))
        self.passes = {Depth.MACHINES: self._draw_behind, Depth.LIQUID: self._draw_liquid}

    def paint(self, context: DrawContext) -> None:
        for tap, poured in zip(self.level.all(Tap), Taps.of(context.frame.state).poured.tolist(), strict=True):
            context.over.add(tap_wheel(tap, WHEEL_TURN * poured))

    def _draw_behind(self, context: DrawContext) -> None:
        game, view = context.frame.game, context.view
        if drains := self.level.all(Drain):
            self._drains.paint(view, np.concatenate([drain_body(drain, game.is_on(drain.when)) for drain in drains]))
        stones = Stones.of(game.state)
        if len(stones) and (grid := grid_over(stones.rows["position"], view)):
            heat = np.clip(1 - (game.state.tick - stones.since) / COOLING_TICKS, 0, 1)
            if (shown := (grid, stones.memory.tobytes() + heat.tobytes())) != self._stone_shown:
                self._stone_shown, as_drops = shown, Drops()
                as_drops.add(len(stones), position=stones.position, crowding=STONE_CROWDING, chill=heat)
                self._stone.build(as_drops, grid)
            self._stone.draw(view, "STONE")

    def _draw_liquid(self, context: DrawContext) -> None:
        frame, view = context.frame, context.view
        drops = Drops.of(frame.state)
        if len(drops) and (grid := grid_over(drops.rows["position"], view)):
            self._liquid.build(drops, grid, (frame.state.tick - frame.tick) * TICK, frame.game)
            self._liquid.draw(view, **context.rock_field())
            burning, glowing = drops.burn > 0, self._kinds.molten[drops.kind]
            plumes = _flames(_tops(drops, burning, FLAME_SPACING)) if burning.any() else []
            if glowing.any() and not context.options.reduced_motion:
                plumes.append(_embers(_tops(drops, glowing, EMBER_SPACING)))
            if plumes:
                self._plumes.upload(np.concatenate(plumes))
                self._plumes.paint(view)
        self._taps.paint(view)

    def bursts(self, event: Event, effects: Effects) -> list[Rows]:
        if not isinstance(event.what, LiquidEvent):
            return []
        at = event.at if effects.rng.random() < 0.5 else event.to
        match event.what:
            case LiquidEvent.HISSED if effects.rng.random() < 0.4:
                return [effects.puffs(at, 1, 4.0, 0.42, STEAM, UP, 0.9)]
            case LiquidEvent.HARDENED:
                return [effects.sparks(at, 1, 2.5)]
            case LiquidEvent.JOINED:
                foam = mixed(self.theme.palette["shallows"], WHITE, 0.7)
                return [effects.drops(at, 2, 2.6, foam, 0.05, fan=1.8)]
        return []

    def release(self) -> None:
        super().release()
        self._liquid.release()
        self._stone.release()


def _tops(drops: Drops, among: Bools, spacing: float) -> Vectors:
    """The top of some drops in each column of the world. Drops come and go, but a column's plume burns steadily."""
    places = drops.rows["position"][among]
    places = places[np.argsort(-places.imag)]
    while len((found := np.unique(np.round(places.real / spacing), return_index=True))[0]) > MOST_PLUMES:
        spacing *= 2
    columns, highest = found
    return columns * spacing + 1j * places.imag[highest]


def _chance(places: Vectors, salt: float) -> np.ndarray:
    """From 0 to 1, and the same for a column in every frame."""
    return np.sin(places.real * 91.7 + salt) * 437.5 % 1


def _flames(tops: Vectors) -> list[Rows]:
    smoky, rows = tops[_chance(tops, 5) < 0.25], []
    rising = {"velocity": (0.15, 1.3), "life": 1.7, "birth": 1.7 * _chance(smoky, 6), "dawn": 0.3, "flutter": 0.1}
    smoke = thinned(SMOKE, 0.4)
    rows.append(
        particles(len(smoky), as_points(smoky + 0.4j), smoke, fade=CLEAR, radius=0.15, to=0.4, soft=0.7, **rising)
    )
    for colour, fade, radius, rise in (EMBER, DEADLY, 0.17, 0.95), (FLAME, EMBER, 0.11, 0.6):
        places = np.tile(tops, 2)
        life = 0.5 + 0.25 * _chance(places, radius)
        rows.append(
            particles(
                len(places),
                as_points(places + 0.04j),
                colour,
                velocity=as_points(1j * rise * (0.5 + 0.6 * _chance(places, 2)) / life),
                fade=fade,
                birth=life * (_chance(places, 3) + np.repeat([0, 0.5], len(tops))),
                life=life,
                radius=radius,
                to=0,
                soft=0.12,
                tail=-0.26,
                flutter=0.035,
                dawn=0.1,
            )
        )
    return rows


def _embers(tops: Vectors) -> Rows:
    life = 1.6 + _chance(tops, 1)
    velocity = as_points(_chance(tops, 2) - 0.5 + 1j * (0.7 + _chance(tops, 3)))
    flight = {"birth": life * _chance(tops, 4), "drag": 0.8, "flutter": 0.06, "dawn": 0.1}
    return particles(
        len(tops), as_points(tops), FLAME, velocity=velocity, fade=EMBER, life=life, radius=0.03, to=0, **flight
    )
