"""The heuristic: what is left to do in a state, roughly in metres of building."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from goo.arrays import Bools, Ints
from goo.game.game import Game
from goo.game.rules.aims import Aim
from goo.game.rules.roaming import WAKING_DISTANCE
from goo.game.rules.traits import Kinds
from goo.game.state import Mode
from goo.physics.table import NONE
from goo.solver.distances import Atlas, DistanceField, nearest_within
from goo.vectors import Vectors, as_vectors

BERTH = 0.3  # metres from terrain
FORESIGHT = 0.2  # seconds for which nodes are taken to keep their speed
BALLS_A_METRE = 1.8  # of a zigzag truss
CAMP_WIDTH = 2.5  # sleepers this near to the first are one stop of a tour
MOST_CAMPS = 5
LONGEST_TOUR = 3  # camps
NO_STRUCTURE = 1000.0  # the distance to everything when there is none
# What each of these costs, in metres.
NOT_YET = 0.2  # for an aim that is not reached, however near
BALL_SHORT = 1.0
BALL_TO_COLLECT = 0.2
BALL_NOT_ABOARD = 0.2
BALL_IN_HAND = -0.08
GOAL_UNMET = 2.0
SWITCH_OFF = 12.0  # while the goal is shut off
SPEED = 0.7  # for each m/s of the nodes' mean
OVERLOAD = 3.0  # for the share by which the worst strand is loaded beyond half


def builders(kinds: Kinds) -> Bools:
    """For each kind, whether a structure can be extended with it."""
    return (
        kinds.pickable & ~kinds.inert & ~kinds.terminal & (kinds.blast == 0) & (kinds.reach > 2 * kinds.radius + 0.15)
    )


@dataclass(eq=False)
class Stop:
    """A place on a tour, and the goo that sleeps there."""

    aim: Aim
    distance: float  # from the structure
    tip: complex  # its nearest node
    walled_off: bool = False  # there is no way there but through terrain
    goo: int = 0
    builders: int = 0
    takers: int = 0  # of the kinds that the goals collect
    legs: dict["Stop", float] = field(default_factory=dict)  # the distance from each other stop

    @property
    def place(self) -> complex:
        return complex(nearest_within(self.aim, np.array([self.tip]))[0])

    @property
    def gap(self) -> float:
        """In a straight line, from the tip to where it would be near enough. Infinite with no structure."""
        if self.distance == NO_STRUCTURE:
            return math.inf
        return 0.0 if self.aim.reached else max(abs(self.place - self.tip) - self.aim.within, 0.0)


class Tour(NamedTuple):
    cost: float
    first: Stop
    short: float  # the balls that it lacks


@dataclass(frozen=True)
class Outlook:
    goals: list[Stop]  # nearest first; a switch comes before a goal that it may be shutting off
    camps: list[Stop]  # of sleepers
    goo: int  # that can be taken now
    builders: int
    takers: int
    wanted: int
    mobile: bool  # the structure can travel by moving its tail to its nose, which uses up no goo
    unrest: float  # the part of the cost that no tour changes

    @property
    def goal(self) -> Stop:
        return next(stop for stop in self.goals if not stop.aim.optional)

    @cached_property
    def best(self) -> Tour:
        return self.tour(0.0)

    def tour(self, reserve: float, camps: tuple[Stop, ...] = ()) -> Tour:
        """The cheapest way to the goals, by way of as many sleepers as it takes to have `reserve` balls to spare."""
        best = self._price([*camps, *self.goals], reserve)
        if best.short > 0 and len(camps) < LONGEST_TOUR:
            longer = (self.tour(reserve, (*camps, camp)) for camp in self.camps if camp not in camps)
            best = min([best, *longer], key=lambda tour: tour.cost)
        return best

    def _price(self, stops: list[Stop], reserve: float) -> Tour:
        length = built = stranded = 0.0
        goo, able, takers = self.goo, self.builders, self.takers
        for nth, stop in enumerate(stops):
            leg = min([stop.distance, *(stop.legs.get(earlier, math.inf) for earlier in stops[:nth])])
            length += leg
            built += 0 if self.mobile or stop.aim.body != NONE else BALLS_A_METRE * leg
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
        self._camps = self._find_camps()
        self._campsites: list[complex] = []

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
        if not (required := [aim for aim in aims if not aim.optional]):
            return None
        nodes, mode = game.graph.nodes, balls.mode
        takes = np.array([aim.takes for aim in required if aim.goo], bool).reshape(-1, len(kinds))
        taken, able = takes[:, balls.kind].sum(axis=0) > 0, self._builders[balls.kind]
        reusable = (mode == Mode.ATTACHED) & kinds.pluckable[balls.kind]
        usable = (mode == Mode.LOOSE) | (mode == Mode.WALKING) | reusable

        places = balls.rows["position"][nodes] + FORESIGHT * balls.rows["velocity"][nodes]
        goals, camps = self._goals(aims, places), self._stops_for_sleepers(places, able, taken)
        self._measure_legs([*camps, *goals])

        wanted, goo = sum(aim.goo for aim in required), _count(usable & (able | taken))
        switches = len(aims) - len(required) if goals[0].aim.optional else 0
        unrest = GOAL_UNMET * len(required) + SWITCH_OFF * switches + self._instability()
        unrest += BALL_TO_COLLECT * wanted + BALL_IN_HAND * goo
        unrest += BALL_NOT_ABOARD * max(wanted - _count(taken & (mode == Mode.WALKING)), 0)
        mobile = _count(reusable & able & (kinds.strands[balls.kind] > 1)) >= max(len(nodes) - 1, 4)
        return Outlook(goals, camps, goo, _count(usable & able), _count(usable & taken), wanted, mobile, unrest)

    def _instability(self) -> float:
        state, nodes = self.game.state, self.game.graph.nodes
        if not len(nodes):
            return 0.0
        speed, load = float(np.abs(state.balls.rows["velocity"][nodes]).mean()), float(np.abs(state.strands.load).max())
        return SPEED * min(speed, 3) + OVERLOAD * max(load - 0.5, 0)

    def _goals(self, aims: list[Aim], nodes: Vectors) -> list[Stop]:
        stops = sorted((self._stop(aim, nodes) for aim in aims), key=lambda stop: (not stop.aim.ready, stop.distance))
        goals, switches = ([stop for stop in stops if stop.aim.optional == optional] for optional in (False, True))
        if not switches or (goals[0].aim.ready and not goals[0].walled_off):
            return goals
        for goal in goals:  # as it may be once the way is open
            goal.distance = min(goal.distance, abs(goal.place - goal.tip))
        return [switches[0], *goals]

    def _stops_for_sleepers(self, nodes: Vectors, able: Bools, taken: Bools) -> list[Stop]:
        balls, stops = self.game.state.balls, []
        sleeping = [rows for camp in self._camps if len(rows := camp[balls.mode[camp] == Mode.ASLEEP])]
        sleeping.sort(key=lambda rows: np.abs(nodes - balls.rows["position"][rows[0]]).min(initial=np.inf))
        for rows in sleeping[:MOST_CAMPS]:
            position = balls.rows["position"][rows]
            middle = complex(position[np.abs(position - position.mean()).argmin()])
            # Sleepers who settle or drift a little need no new field.
            if (site := next((site for site in self._campsites if abs(site - middle) < 0.8), None)) is None:
                self._campsites.append(site := middle)
            stop = self._stop(Aim(site, site, WAKING_DISTANCE, optional=True), nodes)
            stop.goo, stop.builders, stop.takers = (_count(sort[rows]) for sort in (able | taken, able, taken))
            stops.append(stop)
        return [stop for stop in stops if not stop.walled_off]

    def _field(self, aim: Aim) -> DistanceField:
        return self.atlas.field(self.game, aim, BERTH)

    def _stop(self, aim: Aim, nodes: Vectors) -> Stop:
        places = nodes if aim.body == NONE else self.game.state.bodies.rows["position"][[aim.body]]
        if not len(places):
            return Stop(aim, NO_STRUCTURE, 0j)
        field = self._field(aim)
        distances = field.distances(places)
        nearest = distances.argmin()
        distance = 0.0 if aim.reached else max(float(distances[nearest]) - aim.within, 0.0) + NOT_YET
        return Stop(aim, distance, complex(places[nearest]), bool(field.walled_off(places[[nearest]])[0]))

    def _measure_legs(self, stops: list[Stop]) -> None:
        stops = [stop for stop in stops if stop.aim.body == NONE]
        places = np.array([stop.place for stop in stops])
        for end in stops if len(stops) > 1 else ():
            legs = np.maximum(self._field(end.aim).distances(places) - end.aim.within, 0)
            end.legs = dict(zip(stops, legs.tolist(), strict=True))


def _count(marked: Bools) -> int:
    return int(np.count_nonzero(marked))
