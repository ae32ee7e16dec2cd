"""Proposes a sensible next step without simulating: build on, lift, brace, balance, tune or wait."""

from random import Random

import numpy as np

from goo.arrays import Floats
from goo.game.pilot import route
from goo.game.rules.aims import Aim
from goo.game.rules.naming import ball_ids
from goo.game.state import Mode
from goo.physics.table import NONE
from goo.solver.bracing import Bracing
from goo.solver.distances import DistanceField
from goo.solver.moves import Ferry, Place, Step, Tune, Wait, rounded
from goo.solver.outlook import Surveyor, builders
from goo.solver.site import Site
from goo.solver.style import Style
from goo.variables import VARIABLES
from goo.vectors import Vectors, cross, dot

HAZARD_MARGIN = 0.6
GOOD_LINK = 1.3  # times the stretch of the most strained strand
SPECIAL = 0.5  # metres of progress that it costs to spend special goo where plain goo would do


class Policy:
    """For one step, from the state that the surveyor's game is in."""

    def __init__(self, surveyor: Surveyor, aim: Aim, style: Style, chance: Random) -> None:
        self.game = game = surveyor.game
        self.aim, self.style, self.chance = aim, style, chance
        self.site = site = Site(game)
        self.builders = builders(game.kinds)
        self.field: DistanceField = surveyor.atlas.field(game, aim, style.berth)
        self.distance = self.field.distances(site.position)  # of each ball
        self.foremost = int(site.nodes[self.distance[site.nodes].argmin()]) if len(site.nodes) else NONE
        self.tip = complex(site.position[self.foremost]) if len(site.nodes) else 0j
        self.up = site.up(self.tip)
        self.sideways = abs(cross(complex(self.field.headings(np.array([self.tip]))[0]), self.up))

    def propose(self) -> Step | None:
        """None if it sees nothing to do but wait."""
        style, roll = self.style, self.chance.random
        if self.game.level.tuning and roll() < style.tuning * (0.2 if self.aim.reached else 1):
            return self.tune()
        if not len(self.site.nodes):
            return None
        if self.aim.reached and roll() < 0.9:
            return self.ferry() or Wait(2.0)
        if roll() < style.waiting:
            return Wait(self.chance.choice((0.5, 1.0, 1.0, 2.0, 2.0, 4.0, 8.0)))
        aside = (style.lifting, self.lift), (style.balancing, self.balance), (0.8 * (style.bracing > 0), self.brace)
        for share, move in aside:
            if self.site.plucked == NONE and roll() < share and (step := move()):
                return step
        return self.build() if self.site.plucked == NONE else None

    def build(self, reuse: bool = True, only: int = NONE) -> Place | None:
        """One more node toward the aim, of one kind if given."""
        site = self.site
        if self.aim.ends and (last := self._finish()):
            return last
        wanted = self.builders & np.array(self.aim.builds or True)
        if only != NONE:
            wanted = np.arange(len(wanted)) == only
        kinds, tail = site.free_kinds(wanted), site.pluckable(wanted)
        if reuse and len(tail) and (not kinds or (self.style.recycles and self.chance.random() < 0.7)):
            rating = self.distance[tail] - 0.7 * self.game.graph.degree[tail] + self._noise(len(tail))
            ball = int(tail[rating.argmax()])
            if self.distance[ball] > self.distance[site.nodes].min() + 1 and len(site.nodes) > 3:
                site.pluck(ball)
                kinds = [int(site.balls.kind[ball])]
        options = []
        for kind in kinds:
            spots = self._spots(kind)
            options.append((kind, spots, self._progress(kind, spots) + self._suitability(kind, spots)))
        return self._best(options)

    def _finish(self) -> Place | None:
        """The ball that the aim asks for, if it can be put near enough."""
        options = []
        for kind in self.site.free_kinds(np.array(self.aim.ends)):
            spots = self._spots(kind)
            left = self.field.distances(spots)
            options.append((kind, spots[left < self.aim.within], left[left < self.aim.within]))
        return self._best(options)

    def _progress(self, kind: int, spots: Vectors) -> Floats:
        left = self.field.distances(spots)
        height = dot(spots - self.tip, self.up)
        # Height is worth less as the aim comes near, where there is no more sag to allow for.
        rating = left - self.style.loft * self.sideways * min(left.min(initial=np.inf) / 4, 1) * height
        if self.style.plumb and self.sideways < 0.6:
            lean = np.clip(-sum(self.site.footprint(self.up)) / 2, -0.6, 0.6)
            rating += self.style.plumb * lean * min(left.min(initial=np.inf) / 3, 1) * cross(spots - self.tip, self.up)
        if self.aim.builds and len(line := self.site.nodes_of(np.array(self.aim.builds))):  # it must be unbroken
            rating += 10 * (self.site.gaps(spots, line) > self.game.kinds[kind].reach * self.style.side + 0.02)
        if self.game.kinds[kind].strands == 1:  # it will hang, wherever it is put
            nodes = self.site.position[self.site.nodes]
            hook = nodes[np.abs(spots[:, None] - nodes).argmin(axis=1)]
            rating = np.maximum(rating, self.field.distances(hook - self.up * np.abs(spots - hook)) - 0.3)
        return rating

    def _suitability(self, kind: int, spots: Vectors) -> Floats:
        """What a spot is worth besides progress, for one kind: less is better."""
        site, traits = self.site, self.game.kinds[kind]
        gap = site.clearance(spots) - traits.radius
        rating = 3 * np.maximum(1 - site.danger(kind, spots) / HAZARD_MARGIN, 0) + 10 * (gap < -0.05)
        foot = gap < (0.05 if traits.sticky else 0.3)
        if not traits.sticky and foot.any():
            foot[foot] = site.clearance(spots[foot] - 0.2 * self.up) - traits.radius < gap[foot] - 0.1
        worth = self.style.footing * (1.5 if traits.sticky or traits.spikeproof else 1)
        rating -= worth * foot * np.clip(site.gaps(spots, site.supports) / 1.5 - 0.8, 0, 1.5)
        scarce = (
            traits.sticky or traits.spikeproof or (self.aim.goo and not all(self.aim.takes) and self.aim.takes[kind])
        )
        return rating + SPECIAL * bool(scarce)

    def lift(self) -> Place | None:
        """Tie a balloon on near the tip: a free one, or else the one that is farthest behind."""
        site, lifting = self.site, self.game.kinds.lift > 0
        ropes = self.game.state.strands.ends
        held_up = np.concatenate([site.supports, ropes[lifting[site.balls.kind[ropes]].any(axis=1)].ravel()])
        if site.gaps(np.array([self.tip]), held_up)[0] < self.style.span and site.free_kinds(self.builders):
            return None
        if kinds := site.free_kinds(lifting):
            kind = self.chance.choice(kinds)
        elif len(tied := site.pluckable(lifting)):
            ball = int(tied[(self.distance[tied] + self._noise(len(tied))).argmax()])
            if abs(site.position[ball] - self.tip) < 3.5:
                return None
            site.pluck(ball)
            kind = int(site.balls.kind[ball])
        else:
            return None
        lean = np.exp(1j * np.array([0, 0.6, -0.6]))
        length = self.game.kinds[kind].reach * 0.55
        spots = (site.position[site.nodes, None] + self.up * lean * length).ravel()
        rating = np.repeat(self.distance[site.nodes], len(lean)) + 3 * self._noise(len(spots))
        rating += 3 * np.maximum(1 - site.danger(kind, spots + 0.5 * self.up), 0)
        return self._best([(kind, spots, rating)])

    def balance(self) -> Place | None:
        """If the structure could tip: a counterweight on the light side, or a foot on the heavy one."""
        site = self.site
        if not len(site.supports) or np.count_nonzero(site.balls.pinned[site.supports]) > 1:
            return None
        left, right = site.footprint(self.up)
        if abs(left + right) < 0.25 * (right - left) + 0.1:
            return None
        options, props = [], self.style.footing > 0 and self.chance.random() < 0.7
        for kind in site.free_kinds(self.builders):
            spots = self._spots(kind)
            lever = cross(spots - site.centre_of_mass, self.up) * np.sign(left + right)
            rating = self._suitability(kind, spots) - lever + 0.2 * dot(spots - self.tip, self.up)
            if props:
                beyond = lever < max(left, -right) - 0.3
                over_ground = site.clearance(spots - 0.5 * self.up) < 0.8
                rating = np.where(beyond & over_ground, site.clearance(spots).clip(0, 1.5) - 20, rating)
            options.append((kind, spots, rating))
        return self._best(options)

    def brace(self) -> Place | None:
        """Stiffen the structure: with a link if one would do much, or else with a node that leads to one."""
        site, traits = self.site, self.game.kinds
        kinds = site.free_kinds(self.builders & (traits.strands > 1))
        if not kinds or not len(site.supports) or site.gaps(np.array([self.tip]), site.supports)[0] < 2:
            return None
        kind = min(kinds, key=lambda kind: traits[kind].sticky or traits[kind].spikeproof or traits[kind].flammable)
        bracing = Bracing(site, self.foremost)
        middles, worth = bracing.links()
        good = worth > GOOD_LINK
        if link := self._best([(kind, middles[good], -worth[good])], link=True):
            return link
        if self.chance.random() > self.style.bracing:
            return None
        spots = self._spots(kind)
        return self._best([(kind, spots, self._suitability(kind, spots) - bracing.worth_of_nodes(spots))])

    def ferry(self) -> Ferry | None:
        """If too little goo is aboard for the goal, fetch a ball that has stopped elsewhere."""
        site, balls = self.site, self.site.balls
        if not self.aim.goo:
            return None
        taken = site.free & np.array(self.aim.takes)[balls.kind]
        speed, gaps = np.abs(balls.rows["velocity"]), site.gaps(site.position, site.nodes)
        stranded = np.flatnonzero(taken & (balls.mode == Mode.LOOSE) & (speed < 0.5) & (gaps > 0.5))
        if np.count_nonzero(taken) - len(stranded) >= self.aim.goo + 1 or not len(stranded):
            return None
        ball = int(stranded[(gaps[stranded] + 10 * self._noise(len(stranded))).argmin()])
        unsteady = np.abs(site.position - site.position[ball]) + 10 * speed - self.game.graph.degree
        node = site.position[site.nodes[unsteady[site.nodes].argmin()]]
        drop = complex(node + 0.2 * site.up(node))  # too close to attach
        if (corners := route(self.game, ball, drop)) is None:
            return None
        return Ferry(ball_ids(self.game)[ball], tuple(map(rounded, [*corners, drop])))

    def tune(self) -> Tune:
        """To an end of the invited range or to somewhere within, at once or by stages. Of choices, any."""
        name = self.chance.choice(sorted(self.game.level.tuning))
        if VARIABLES[name].choices:
            return Tune(name, (self.chance.choice(self.game.level.tuning[name]),), 0.7)
        (low, high), now = self.game.level.tuning[name], float(self.game.variables[name])
        space = np.geomspace if VARIABLES[name].logarithmic and min(low, now) > 0 else np.linspace
        to = space(low, high, 25)[min(max(self.chance.randrange(-6, 31), 0), 24)]
        digits = (lambda value: round(value)) if isinstance(VARIABLES[name].default, int) else _three_digits
        stages = space(now, to, self.chance.choice((1, 3, 5)) + 1)[1:]
        return Tune(name, tuple(min(max(digits(value), low), high) for value in stages), 0.7)

    def _spots(self, kind: int) -> Vectors:
        skew = self.chance.uniform(-1, 1) * min(self.style.noise * 2, 0.3)
        return self.site.spots(self.game.kinds[kind], self.style.side, skew)

    def _noise(self, count: int) -> Floats:
        return np.random.default_rng(self.chance.getrandbits(32)).normal(0, self.style.noise, count)

    def _best(self, options: list[tuple[int, Vectors, Floats]], link: bool = False) -> Place | None:
        if not options:
            return None
        kinds = np.concatenate([np.full(len(spots), kind) for kind, spots, _ in options])
        spots, ratings = np.concatenate([each[1] for each in options]), np.concatenate([each[2] for each in options])
        return self.site.first_legal(kinds, spots, ratings + self._noise(len(spots)), self.style.pause, link)


def _three_digits(value: float) -> float:
    return float(f"{value:.3g}")
