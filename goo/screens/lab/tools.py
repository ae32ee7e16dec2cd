"""The tools that work on balls and strands."""

import math

import numpy as np

from goo.errors import GooError
from goo.game import actions
from goo.game.actions import Action, Move
from goo.game.exact_spring import lone_spring
from goo.game.rules.geometry import point
from goo.game.rules.hands import may_be_picked
from goo.game.rules.structure import strand_between
from goo.game.rules.tools import STRAND_LENGTHS
from goo.game.state import Mode
from goo.geometry import Point
from goo.physics.bodies import to_local, to_world
from goo.physics.table import NONE
from goo.screens.common.instruments.picking import Touch
from goo.screens.lab.bench import IN_THE_WAY, Bench, Guide, Tool

PLUMB_LINE = 0.6  # a lone spring that is pulled within so many metres of straight down is kept straight
DOUBLING_DRAG = 12  # fingertips of dragging that double a strand's length


class Hand(Tool):
    """Carries loose goo as in the game, and pulls anything else by a spring."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.holding = False
        self._lent_pin: int | None = None
        self._plumb: float | None = None  # the x of a lone spring's pivot, while its other end is held

    def press(self, touch: Touch) -> bool:
        if (ball := touch._replace(reach=1.5 * touch.reach).ball()) is None:
            self._plumb, self.holding = None, (body := touch.body()) is not None
            if body is not None:
                self._tug_body(touch, body)
            return self.holding
        game, act = self.bench.session.game, self.bench.act
        balls, spring = game.state.balls, lone_spring(game)
        self._plumb = float(balls.position[spring[0], 0]) if spring and spring[1] == ball else None
        if may_be_picked(game)[ball] and balls.mode[ball] != Mode.ATTACHED and not game.kinds.inert[balls.kind[ball]]:
            act([actions.Grab(*point(balls.position[ball]), game.kinds[balls.kind[ball]].name)])
        else:
            if self.bench.session.paused and not balls.pinned[ball] and balls.anchor[ball] == NONE:
                self._lent_pin = ball  # no spring can pull while time stands still, but a pinned ball follows the hand
                act([actions.Pin(ball)])
            act([Move(*point(balls.position[ball])), actions.Tug(ball)])
        self.holding = True
        return True

    def _tug_body(self, touch: Touch, body: int) -> None:
        """Actions speak of the left side, and the touch may have been on the right."""
        row, bodies = np.array([body]), self.bench.session.game.state.bodies
        x, y = point(to_world(bodies, row, to_local(touch.game.state.bodies, row, np.array(touch.at)))[0])
        self.bench.act([actions.TugBody(body, x, y), Move(*touch.at)])

    def release(self, touch: Touch) -> None:
        self._let_go([Move(*touch.at), actions.Release()])

    def give_up(self) -> bool:
        return self._let_go([actions.Drop()])

    def _let_go(self, ending: list[Action]) -> bool:
        held, pin, self.holding, self._lent_pin = self.holding, self._lent_pin, False, None
        if held:
            self.bench.act([*ending, *([] if pin is None else [actions.Pin(pin, False)])])
        return held

    def steer(self, move: Move) -> Move:
        return Move(self._plumb, move.y) if self._plumb is not None and abs(move.x - self._plumb) < PLUMB_LINE else move

    def guide(self, touch: Touch) -> Guide:
        balls, held = touch.game.state.balls, int(touch.game.state.hands.ball[0])
        if held != NONE:
            return Guide(path=[point(balls.position[held]), touch.at] if balls.active[held] else [])
        if (body := touch.game.state.hands.body[:1]) != NONE:
            grip = to_world(touch.game.state.bodies, body, touch.game.state.hands.grip[0])
            return Guide(path=[point(grip[0]), touch.at])
        return Guide(_listed(touch._replace(reach=1.5 * touch.reach).ball()))


class Goo(Hand):
    uses_kind = True

    def press(self, touch: Touch) -> bool:
        self.bench.add_ball(touch)
        self.bench.act([actions.Grab(*touch.at, self.bench.kind)])
        self.holding = True
        return True

    def guide(self, touch: Touch) -> Guide:
        return Guide(ghost=None if self.holding else self.bench.kind)


class Particle(Tool):
    uses_kind = True

    def press(self, touch: Touch) -> bool:
        self.bench.add_ball(touch, bare=True)
        return True

    def guide(self, touch: Touch) -> Guide:
        return Guide(ghost=self.bench.kind)


class Strand(Tool):
    """Where an end has no ball, one is made, but not before the release: it would fall."""

    uses_kind = True

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._start: tuple[Touch, int | None] | None = None

    def press(self, touch: Touch) -> bool:
        self._start = touch, touch.ball()
        return True

    def release(self, touch: Touch) -> None:
        start, self._start = self._start, None
        if start is None or math.dist(start[0].at, touch.at) < touch.reach:
            return
        ends = [start, (touch, touch.ball(but=start[1]))]
        game = self.bench.session.game
        places = np.array([end.at if ball is None else game.state.balls.position[ball] for end, ball in ends])
        if any(ball is None for _, ball in ends) and game.obstructed(places[:1], places[1:])[0]:
            raise GooError(IN_THE_WAY)  # now, or the new ends would be left lying about
        first, second = (self.bench.add_ball(end, bare=True) if ball is None else ball for end, ball in ends)
        self.bench.act([actions.Join(first, second, self.bench.kind)])

    def give_up(self) -> bool:
        start, self._start = self._start, None
        return start is not None

    def guide(self, touch: Touch) -> Guide:
        first = self._start[1] if self._start else None
        second, position = touch.ball(but=first), touch.game.state.balls.position
        guide = Guide(_listed(first, second), ghost=self.bench.kind if second is None else None)
        if self._start:
            ends = (self._start[0], first), (touch, second)
            guide.path = [end.at if ball is None else point(position[ball]) for end, ball in ends]
            guide.label = f"{math.dist(*guide.path):.2f} m"
        return guide


class Pin(Tool):
    def press(self, touch: Touch) -> bool:
        ball = touch.ball()
        if ball is None:
            self.bench.act([actions.Pin(self.bench.add_ball(touch, "common", bare=True))])
        else:
            self.bench.act([actions.Pin(ball, not touch.game.state.balls.pinned[ball])])
        return True

    def guide(self, touch: Touch) -> Guide:
        if (ball := touch.ball()) is None:
            return Guide(ghost="common")
        return Guide([ball], label="Free" if touch.game.state.balls.pinned[ball] else "Pin")


class Cut(Tool):
    """A click removes one thing, and a swipe every strand that it crosses."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._swipe: list[Point] = []

    def press(self, touch: Touch) -> bool:
        self._swipe = [touch.at]
        return True

    def drag(self, touch: Touch) -> None:
        if self._swipe and (self._swipe[1:] or math.dist(self._swipe[0], touch.at) > touch.reach / 2):
            self.bench.act([actions.Cut(*ends) for ends in touch.strands_crossed(self._swipe[-1])])
            self._swipe = [*self._swipe[-9:], touch.at]

    def release(self, touch: Touch) -> None:
        clicked, self._swipe = len(self._swipe) == 1, []
        if clicked and (target := touch.ball_or_strand()):
            self.bench.act([actions.Cut(*target) if len(target) == 2 else actions.Erase(*target)])
        elif clicked and (body := touch.body()) is not None:
            self.bench.act([actions.EraseBody(body)])

    def give_up(self) -> bool:
        swipe, self._swipe = self._swipe, []
        return bool(swipe)

    def guide(self, touch: Touch) -> Guide:
        if self._swipe[1:]:
            return Guide(path=self._swipe)
        if target := touch.ball_or_strand():
            return Guide(strand=target) if target[1:] else Guide([target[0]], label="Remove")
        return Guide(label="" if touch.body() is None else "Remove")


class Length(Tool):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._held: tuple[tuple[int, int], float, Point] | None = None  # a strand, its length then, and the press

    def press(self, touch: Touch) -> bool:
        if ends := touch.strand():
            self._held = ends, _length_of(touch, ends), touch.at
        return ends is not None

    def drag(self, touch: Touch) -> None:
        if self._held:
            ends, was, (x, y) = self._held
            doublings = (touch.at[0] - x + touch.at[1] - y) / (DOUBLING_DRAG * touch.reach)
            self.bench.act([actions.Resize(*ends, float(np.clip(round(was * 2**doublings, 2), *STRAND_LENGTHS)))])

    def release(self, touch: Touch) -> None:
        self._held = None

    def give_up(self) -> bool:
        held, self._held = self._held, None
        return held is not None

    def guide(self, touch: Touch) -> Guide:
        ends = self._held[0] if self._held else touch.strand()
        if ends is None or not strand_between(touch.game, *ends).any():
            return Guide()
        return Guide(strand=ends, label=f"{_length_of(touch, ends):.2f} m")


def _listed(*balls: int | None) -> list[int]:
    return [ball for ball in balls if ball is not None]


def _length_of(touch: Touch, ends: tuple[int, int]) -> float:
    return float(touch.game.state.strands.target[strand_between(touch.game, *ends)][0])
