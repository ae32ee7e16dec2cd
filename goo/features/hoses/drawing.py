import cmath
from functools import lru_cache

import numpy as np

from goo.arrays import Floats, Ints
from goo.features.hoses.model import Hose
from goo.features.hoses.network import PASSAGE, Contents, aim_of, network_of
from goo.features.hoses.pumping import BEAT, CAPACITY
from goo.features.hoses.rules import SNOUT, HoseEvent
from goo.features.liquids.drops import substances
from goo.features.liquids.kinds import KIND_NUMBERS
from goo.features.liquids.plumbing import BRASS, barrel
from goo.game.events import Event
from goo.game.game import Game
from goo.graphics.brush import WHITE, Painting, ink, mixed, placed, shaded, stamped, thinned
from goo.graphics.gl import Rows
from goo.render.colours import DEADLY
from goo.render.effects import Effects
from goo.render.feature_layer import DrawContext, FeatureLayer
from goo.render.theme import Theme
from goo.vectors import Vectors, as_point, unit

BORE = 0.075  # metres
THROB = 0.045  # by which a gulp widens that
GULPS = 3.0  # a second
GLINT = -0.012 + 0.025j  # from the middle of a tube
SKIN = ink("#123a44")


class HoseLayer(FeatureLayer):
    subject = Hose

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._colours = np.array([mixed(ink(substances(game)[kind].color), WHITE, 0.1) for kind in KIND_NUMBERS])

    def paint(self, context: DrawContext) -> None:
        frame = context.frame
        network, radii = network_of(frame.game), frame.state.balls.radius
        if not len(network.ends):
            return
        first, second = frame.places[network.ends.T]
        way = unit(second - first)
        strain = np.clip(2 * np.abs(frame.state.strands.load[network.strands]) - 1, 0, 1)
        skins = SKIN + np.outer(strain, np.subtract(DEADLY, SKIN))
        context.own_strands.append(network.strands)
        context.under.add(stamped(_plain(), first, second, BORE + 0.022 + 0.02 * strain, skins))
        context.under.add(stamped(_glass(), first, second))
        self._paint_contents(context)
        for node, inward in zip(network.ends.T, (way, -way), strict=True):
            mouths = frame.places[node] + inward * radii[node]
            context.under.add(stamped(_collar(), mouths, mouths + inward * 0.08))
        for nozzle in network.nozzles.tolist():
            aim = aim_of(nozzle, network, frame.places)
            skin = complex(frame.places[nozzle] + aim * radii[nozzle])
            context.under.add(placed(_snout(), as_point(skin), angle=cmath.phase(aim)))

    def _paint_contents(self, context: DrawContext) -> None:
        """In a tube, each drop is a length of it. In a node, they are a belly."""
        frame, contents = context.frame, Contents.of(context.frame.state)
        places, radii, ago = frame.places, frame.state.balls.radius, frame.state.tick - frame.tick
        moving = (contents.left > 0) & ~contents.spilt
        behind, ahead = contents.behind[moving], contents.node[moving]
        span = places[ahead] - places[behind]
        share = np.clip(1 - (contents.left[moving] + ago) / PASSAGE + np.array([[0], [BEAT / PASSAGE]]), 0, 1)
        gulp = np.maximum(np.sin(2 * np.pi * (share - frame.time * GULPS)), 0) ** 2 * (
            not context.options.reduced_motion
        )
        (tails, heads), widths = places[behind] + span * share, BORE - 0.012 + THROB * gulp
        context.under.add(stamped(_plain(), tails, heads, widths + 0.025, SKIN)[widths.max(axis=0) > BORE])
        context.under.add(self._slugs(tails, heads, widths, contents.kind[moving]))
        context.under.add(stamped(_plain(), tails + GLINT, (tails + heads) / 2 + GLINT, 0.013, thinned(WHITE, 0.7)))

        waiting = (contents.left == 0) & ~contents.spilt
        nodes, firsts, counts = np.unique(contents.node[waiting], return_index=True, return_counts=True)
        bellies = radii[nodes] * (1.3 + 0.5 * np.minimum(counts / CAPACITY, 1))
        context.under.add(self._slugs(places[nodes], places[nodes], bellies, contents.kind[waiting][firsts]))

    def _slugs(self, tails: Vectors, heads: Vectors, radii: Floats, kinds: Ints) -> Rows:
        return stamped(_plain(), tails, heads, radii, self._colours[kinds])

    def bursts(self, event: Event, effects: Effects) -> list[Rows]:
        if event.what is not HoseEvent.SPRAYED or effects.rng.random() < 0.5:
            return []
        jet, mist = complex(*event.to) - complex(*event.at), mixed(tuple(self._colours[event.variant]), WHITE, 0.6)
        return [effects.puffs(event.at, 1, 0.7 * abs(jet), 0.13, thinned(mist, 0.6), cmath.phase(jet), 0.7)]


@lru_cache(maxsize=1)
def _glass() -> Rows:
    painting = Painting()
    painting.stroke((0, 0), (1, 0), BORE, ink("#d8efe9"), square=True, shade=0.5, gloss=0.5)
    return painting.rows()


@lru_cache(maxsize=1)
def _collar() -> Rows:
    painting, ends = Painting(), ((0.0, 0.0), (1.0, 0.0))
    painting.stroke(*ends, BORE + 0.045, shaded(BRASS, 0.3), square=True)
    painting.stroke(*ends, BORE + 0.028, BRASS, square=True, shade=0.5, gloss=0.5)
    return painting.rows()


@lru_cache(maxsize=1)
def _plain() -> Rows:
    painting = Painting()
    painting.stroke((0, 0), (1, 0), BORE, WHITE)
    return painting.rows()


@lru_cache(maxsize=1)
def _snout() -> Rows:
    painting = Painting()
    barrel(painting, -0.1, SNOUT, 0.085, BRASS)
    barrel(painting, SNOUT - 0.01, SNOUT + 0.04, 0.115, mixed(BRASS, WHITE, 0.25))
    return painting.rows()
