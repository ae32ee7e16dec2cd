"""The tools that drop things in: marbles, crates and drawn shapes."""

import math

from goo.game.rules.geometry import length
from goo.geometry import Point
from goo.screens.common.instruments.picking import Touch
from goo.screens.editor.making import without_overshoot
from goo.screens.editor.reshaping import simplified
from goo.screens.lab.bench import Bench, Guide, Tool

CRATE, SMALLEST_CRATE = 0.8, 0.2  # m
POUR_EVERY = 0.09  # s


class Marbles(Tool):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._wait = 0.0

    def press(self, touch: Touch) -> bool:
        self.bench.add_ball(touch, "marble")
        self._wait = 3 * POUR_EVERY
        return True

    def hold(self, touch: Touch, dt: float) -> None:
        self._wait -= dt
        game = self.bench.session.game
        balls, radius = game.state.balls, game.kinds[game.kinds.index("marble")].radius
        # Each a little to one side, or they would stand in a column.
        at = touch.at[0] + 0.3 * radius * math.sin(2.4 * len(balls)), touch.at[1]
        crowded = (balls.active & (length(balls.position - at) < balls.radius + radius)).any()
        if self._wait <= 0 and not crowded and self.bench.has_room(at):
            self.bench.add_ball(touch._replace(at=at), "marble")
            self._wait = POUR_EVERY

    def guide(self, touch: Touch) -> Guide:
        return Guide(ghost="marble")


class Crate(Tool):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._corner: Point | None = None

    def _outline(self, touch: Touch) -> list[Point]:
        (left, bottom), (right, top) = self._corner or touch.at, touch.at
        if min(abs(right - left), abs(top - bottom)) < SMALLEST_CRATE:
            left, bottom, right, top = right - CRATE / 2, top - CRATE / 2, right + CRATE / 2, top + CRATE / 2
        return [(left, bottom), (right, bottom), (right, top), (left, top)]

    def press(self, touch: Touch) -> bool:
        self._corner = touch.at
        return True

    def release(self, touch: Touch) -> None:
        outline = self._outline(touch)
        if self.give_up():
            self.bench.add_body(outline)

    def give_up(self) -> bool:
        corner, self._corner = self._corner, None
        return corner is not None

    def guide(self, touch: Touch) -> Guide:
        outline = self._outline(touch)
        return Guide(path=[*outline, outline[0]])


class Outline(Tool):
    """Corner by corner, or freehand in one stroke."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._corners: list[Point] = []
        self._trace: list[Point] = []

    def _closes(self, touch: Touch) -> bool:
        corners = self._corners
        return len(corners) >= 3 and min(math.dist(corners[end], touch.at) for end in (0, -1)) < touch.reach

    def press(self, touch: Touch) -> bool:
        self._trace = [touch.at]
        return True

    def drag(self, touch: Touch) -> None:
        if self._trace:
            self._trace.append(touch.at)

    def release(self, touch: Touch) -> None:
        trace, self._trace = self._trace, []
        if not self._corners and any(math.dist(place, trace[0]) > 1.5 * touch.reach for place in trace):
            self._corners = without_overshoot(list(simplified(trace, touch.reach / 3)))
            if len(self._corners) >= 3:
                self._finish()
        elif self._closes(touch):
            self._finish()
        elif trace:
            self._corners.append(touch.at)

    def _finish(self) -> None:
        corners, self._corners = self._corners, []
        self.bench.add_body(corners)

    def give_up(self) -> bool:
        begun, self._corners, self._trace = bool(self._corners or self._trace), [], []
        return begun

    def guide(self, touch: Touch) -> Guide:
        if self._closes(touch):
            return Guide(path=[*self._corners, self._corners[0]], label="Finish")
        return Guide(path=[*self._corners, *self._trace, touch.at])
