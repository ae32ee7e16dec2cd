import cmath
import math
from functools import partial

import numpy as np

from goo.features.liquids.drops import Drops, LiquidEvent, Stones, substances
from goo.features.liquids.flames import embers, sheet_of_flame, smoke
from goo.features.liquids.kernels import Grid
from goo.features.liquids.kinds import THICK
from goo.features.liquids.looks import STONE_LOOK, looks_of
from goo.features.liquids.model import Drain, Liquid, Tap, may_be_wet
from goo.features.liquids.outlets import Taps
from goo.features.liquids.plumbing import drain_body, tap_body, tap_wheel
from goo.features.liquids.surface import Surface, grid_over
from goo.game.events import Event
from goo.game.game import Game
from goo.graphics.brush import WHITE, Strokes, ink, mixed, thinned
from goo.graphics.gl import Quads, Rows
from goo.graphics.particles import Particles, particles, spray
from goo.level.model import Level
from goo.render.colours import FLAME
from goo.render.effects import UP, Effects
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.theme import Theme
from goo.variables import TICK

COOLING_TICKS = 150  # for which new stone glows
MOST_SPRAY = 6  # droplets in a tick
WHEEL_TURN = 0.06  # radians for each drop that a tap has poured
STEAM = thinned(WHITE, 0.55)

_DROPLETS = partial(particles, gravity=9, to=0.012, tail=0.02, gloss=0.6, shade=0.3)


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
        self._flames = self.own(Quads(4, 2))
        taps = [tap_body(tap, ink(self._kinds[self._kinds.index(tap.kind)].color)) for tap in self.level.all(Tap)]
        self._taps = self.own(Strokes(np.concatenate(taps) if taps else None))
        self.passes = {Depth.MACHINES: self._draw_drains, Depth.LIQUID: self._draw_liquid}

    def paint(self, context: DrawContext) -> None:
        for tap, poured in zip(self.level.all(Tap), Taps.of(context.frame.state).poured.tolist(), strict=True):
            context.over.add(tap_wheel(tap, WHEEL_TURN * poured))

    def _draw_drains(self, context: DrawContext) -> None:
        game, view = context.frame.game, context.view
        if drains := [drain for drain in self.level.all(Drain) if not drain.invisible]:
            self._drains.paint(view, np.concatenate([drain_body(drain, game.is_on(drain.when)) for drain in drains]))

    def _draw_stone(self, context: DrawContext) -> None:
        game, view = context.frame.game, context.view
        stones = Stones.of(game.state)
        if len(stones) and (grid := grid_over(stones.rows["position"], view)):
            heat = np.clip(1 - (game.state.tick - stones.since) / COOLING_TICKS, 0, 1)
            if (shown := (grid, stones.memory.tobytes() + heat.tobytes())) != self._stone_shown:
                self._stone_shown, as_drops = shown, Drops()
                as_drops.add(len(stones), position=stones.position, chill=heat)
                self._stone.build(as_drops, grid)
            self._stone.draw(view, "STONE")

    def _draw_liquid(self, context: DrawContext) -> None:
        frame, view = context.frame, context.view
        drops = Drops.of(frame.state)
        if len(drops) and (grid := grid_over(drops.rows["position"], view)):
            self._liquid.build(drops, grid, (frame.state.tick - frame.tick) * TICK, frame.game)
            self._liquid.draw(view, **context.rock_field())
            self._draw_heat(drops, context)
        self._draw_stone(context)  # over the liquid, whose edges would hide a thin crust
        self._taps.paint(view)

    def _draw_heat(self, drops: Drops, context: DrawContext) -> None:
        burning, view = drops.rows["position"][drops.burn > 0], context.view
        hot = drops.rows["position"][(drops.burn > 0) | (self._kinds.molten[drops.kind] & (drops.chill == 0))]
        if len(hot) and not context.options.reduced_motion:
            self._plumes.upload(np.concatenate([smoke(burning), embers(hot)]))
            self._plumes.paint(view)
        if len(burning):
            self._flames.upload(sheet_of_flame(burning))
            view.use("flames")
            self._flames.draw()

    def bursts(self, event: Event, effects: Effects) -> list[Rows]:
        if not isinstance(event.what, LiquidEvent):
            return []
        at = event.at if effects.rng.random() < 0.5 else event.to
        match event.what:
            case LiquidEvent.SPLASHED:
                return self._spray(event, effects)
            case LiquidEvent.HISSED if effects.rng.random() < 0.45:
                return [effects.puffs(at, 1, 6.0, 0.55, STEAM, UP, 0.7)]
            case LiquidEvent.HARDENED:
                return [effects.sparks(at, 1, 2.5)]
            case LiquidEvent.JOINED:
                foam = mixed(self.theme.palette["shallows"], WHITE, 0.7)
                return [effects.drops(at, 2, 2.6, foam, 0.05, fan=1.8)]
        return []

    def _spray(self, event: Event, effects: Effects) -> list[Rows]:
        """Droplets too fine to simulate. What is thick throws few."""
        kind, vigour = self._kinds[event.variant], math.sqrt(event.amount)
        count = min(int(vigour * (0.15 if kind.viscosity > THICK else 0.9) + effects.rng.random()), MOST_SPRAY)
        if not count or event.to == event.at:
            return []
        outward = cmath.phase(complex(*event.to) - complex(*event.at) + 1.3j)
        velocity = spray(effects.rng, count, min(3.2 + 0.6 * vigour, 6.5), outward, 1.4)
        colour = FLAME if kind.molten else mixed(ink(kind.color), WHITE, 0.6 * kind.wet)
        lives = np.maximum(velocity[:, 1], 1) / 4.5  # until each is back at the surface
        sizes = effects.rng.uniform(0.03, 0.06, count)
        return [_DROPLETS(count, event.at, colour, velocity=velocity, life=lives, radius=sizes)]

    def release(self) -> None:
        super().release()
        self._liquid.release()
        self._stone.release()
