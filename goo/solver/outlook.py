"""The heuristic: what is left to do in a state, roughly in metres of building."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from goo.arrays import Bools, Ints
from goo.game.game import Game
from goo.game.rules.aims import Aim
from goo.game.rules.roaming import WAKING_DISTANCE
from goo.game.rules.traits import Kinds
from goo.game.state import Mode
from goo.physics.table import NONE
from goo.solver.distances import Atlas
from goo.vectors import Vectors, as_vectors

BERTH = 0.3  # metres from terrain
FORESIGHT = 0.2  # seconds for which nodes are taken to keep their speed
BALLS_A_METRE = 1.8  # of a zigzag truss
CAMP_WIDTH = 2.5  # sleepers this near to the first are one stop of a tour
MOST_CAMPS = 5
FARTHEST = 200.0  # the distance when there is no structure
# What each of these costs, in metres.
BALL_SHORT = 1.0
BALL_TO_COLLECT = 0.2
BALL_NOT_ABOARD = 0.2
BALL_IN_HAND = -0.08
GOAL_UNMET = 2.0
SWITCH_OFF = 3.0
SPEED = 0.7  # for each m/s of the nodes' mean
OVERLOAD = 3.0  # for the share by which the worst strand is loaded beyond half


def builders(kinds: Kinds) -> Bools:
    """For each kind, whether a structure can be extended with it."""
    return ~kinds.inert & ~kinds.terminal & (kinds.blast == 0) & (kinds.reach > 2 * kinds.radius + 0.15)


class Stop(NamedTuple):
    """A place on a tour, and the goo that sleeps there."""

    aim: Aim
    distance: float  # from the structure
    tip: complex  # its nearest node
    goo: int = 0
    builders: int = 0
    takers: int = 0  # of the kinds that the goals collect


class Tour(NamedTuple):
    cost: float
    first: Stop
    short: float  # the balls that it lacks


@dataclass(frozen=True)
class Outlook:
    goals: list[Stop]  # nearest first; a switch comes before a goal that it may be shutting off
    camps: list[Stop]
    legs: dict[tuple[Aim, Aim], float]
    goo: int  # that can be taken now
    builders: int
    takers: int
    wanted: int
    unrest: float  # the part of the cost that no tour changes

    @property
    def distance(self) -> float:
        return sum(stop.distance for stop in self.goals[:1])

    def tour(self, reserve: float = 0.0) -> Tour:
        """The cheapest way to the goals, by way of as many sleepers as it takes to have `reserve` balls to spare."""
        return self._extend([], reserve)

    def _extend(self, camps: list[Stop], reserve: float) -> Tour:
        best = self._price([*camps, *self.goals], reserve)
        if best.short > 0 and len(camps) < 3:
            longer = (self._extend([*camps, camp], reserve) for camp in self.camps if camp not in camps)
            best = min([best, *longer], key=lambda tour: tour.cost)
        return best

    def _price(self, stops: list[Stop], reserve: float) -> Tour:
        length = built = stranded = 0.0
        goo, able, takers = self.goo, self.builders, self.takers
        for nth, stop in enumerate(stops):
            leg = min([stop.distance, *(self.legs.get((last.aim, stop.aim), math.inf) for last in stops[:nth])])
            length += leg
            built += BALLS_A_METRE * leg * (stop.aim.body == NONE)
            stranded = max(stranded, built - able)
            goo, able, takers = goo + stop.goo, able + stop.builders, takers + stop.takers
        short = max(stranded, self.wanted - takers, built + self.wanted + reserve - goo, 0)
        return Tour(length + BALL_SHORT * short + self.unrest, stops[0], short)


class Surveyor:
    """Works out outlooks for one game, in whatever state it is."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.atlas = Atlas()
        self._builders = builders(game.kinds)
        self._legs: dict[tuple[Aim, Aim], float] = {}
        self._camps = self._find_camps()

    def _find_camps(self) -> list[Ints]:
        position, asleep = as_vectors(self.game.state.balls.position), self.game.in_mode(Mode.ASLEEP)
        camps = []
        while len(asleep):
            near = np.abs(position[asleep] - position[asleep[0]]) < CAMP_WIDTH
            camps.append(asleep[near])
            asleep = asleep[~near]
        return camps

    def outlook(self) -> Outlook | None:
        """None if the level asks for nothing."""
        game, kinds, balls = self.game, self.game.kinds, self.game.state.balls
        aims = [aim for system in game.systems for aim in system.aims(game)]
        required = [aim for aim in aims if not aim.optional]
        if not required:
            return None
        nodes, mode = game.graph.nodes, balls.mode
        velocity = balls.rows["velocity"][nodes]
        places = balls.rows["position"][nodes] + FORESIGHT * velocity
        goals = sorted((self._stop(aim, places) for aim in required), key=lambda s: (not s.aim.ready, s.distance))
        switches = sorted((self._stop(aim, places) for aim in aims if aim.optional), key=lambda stop: stop.distance)
        if switches and self._is_shut(goals[0]):
            goals = [switches[0], *(stop._replace(distance=min(stop.distance, self._span(stop))) for stop in goals)]

        takes = np.array([aim.takes for aim in required if aim.goo], bool).reshape(-1, len(kinds))
        taken = takes[:, balls.kind].sum(axis=0) > 0
        able = self._builders[balls.kind]
        usable = (mode == Mode.LOOSE) | (mode == Mode.WALKING) | (mode == Mode.ATTACHED) & kinds.pluckable[balls.kind]
        camps = [
            self._camp(rows, places, able, taken)
            for camp in self._camps
            if len(rows := camp[mode[camp] == Mode.ASLEEP])
        ]
        camps = sorted(camps, key=lambda stop: stop.distance)[:MOST_CAMPS]
        self._measure_legs([*camps, *goals])

        wanted, goo = sum(aim.goo for aim in required), int(np.count_nonzero(usable & (able | taken)))
        unrest = BALL_TO_COLLECT * wanted + BALL_IN_HAND * goo + GOAL_UNMET * len(required) + SWITCH_OFF * len(switches)
        unrest += BALL_NOT_ABOARD * max(wanted - int(np.count_nonzero(taken & (mode == Mode.WALKING))), 0)
        if len(nodes):
            unrest += SPEED * min(np.abs(velocity).mean(), 3)
            unrest += OVERLOAD * max(np.abs(game.state.strands.load).max() - 0.5, 0)
        stock = (int(np.count_nonzero(usable & sort)) for sort in (able, taken))
        return Outlook(goals, camps, self._legs, int(goo), next(stock), next(stock), wanted, float(unrest))

    def _stop(self, aim: Aim, nodes: Vectors) -> Stop:
        places = nodes if aim.body == NONE else self.game.state.bodies.rows["position"][[aim.body]]
        if not len(places):
            return Stop(aim, FARTHEST, 0j)
        distances = self.atlas.field(self.game, aim, BERTH).distances(places)
        nearest = distances.argmin()
        distance = 0.0 if aim.reached else max(distances[nearest] - aim.within, 0.0) + 0.2
        return Stop(aim, min(float(distance), FARTHEST), complex(places[nearest]))

    def _camp(self, rows: Ints, nodes: Vectors, able: Bools, taken: Bools) -> Stop:
        # Rounded, so that sleepers who settle or drift a little need no new field.
        position = self.game.state.balls.rows["position"][rows]
        middle = complex(position[np.abs(position - position.mean()).argmin()])
        known = next((aim for aim, _ in self._legs if aim.optional and abs(aim.low - middle) < 0.8), None)
        stop = self._stop(known or Aim(middle, middle, WAKING_DISTANCE, optional=True), nodes)
        counts = (int(np.count_nonzero(sort[rows])) for sort in (able | taken, able, taken))
        return Stop(*stop[:3], *counts)

    def _is_shut(self, goal: Stop) -> bool:
        field = self.atlas.field(self.game, goal.aim, BERTH)
        return not goal.aim.ready or bool(field.walled_off(np.array([goal.tip]))[0])

    @staticmethod
    def _span(stop: Stop) -> float:
        return abs(_anchor(stop) - stop.tip)

    def _measure_legs(self, stops: list[Stop]) -> None:
        for start in stops:
            for end in stops:
                if (start.aim, end.aim) not in self._legs and start.aim.body == end.aim.body == NONE:
                    field = self.atlas.field(self.game, end.aim, BERTH)
                    far = field.distances(np.array([_anchor(start)]))[0]
                    self._legs[start.aim, end.aim] = max(float(far) - end.aim.within, 0.0)


def _anchor(stop: Stop) -> complex:
    low, high, tip = stop.aim.low, stop.aim.high, stop.tip
    return complex(min(max(tip.real, low.real), high.real), min(max(tip.imag, low.imag), high.imag))
