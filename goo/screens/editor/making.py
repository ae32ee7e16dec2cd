"""The tools that make things."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from goo.errors import GooError
from goo.geometry import Point, Rectangle
from goo.level import model
from goo.level.checks import polygon_flaw
from goo.level.model import Level, Shape
from goo.level.shapes import centre, outlines, signed_area
from goo.screens.editor import edits, reshaping
from goo.screens.editor.bench import Bench, Guide, Tool, Touch
from goo.screens.editor.items import Ref, rectangle, tidy, tidy_point, way_toward
from goo.screens.editor.selecting import measures

BODY_DENSITY = 5.0  # kg/m²: a crate of 1 m has the usual mass


@dataclass(frozen=True)
class Stroke:
    """From where the button went down to where the pointer is. With a mere click, a thing gets a usual size."""

    bench: Bench
    first: Touch
    last: Touch

    @property
    def start(self) -> Point:
        return self.bench.snapped(self.first)

    @property
    def end(self) -> Point:
        return self.bench.snapped(self.last)

    @property
    def is_click(self) -> bool:
        return self.start == self.end or self.last.is_near(self.first.at)

    def radius(self, usual: float) -> float:
        return usual if self.is_click else max(round(math.dist(self.start, self.end), 2), reshaping.SMALLEST)

    def area(self, width: float, height: float) -> Rectangle:
        if not self.is_click:
            return rectangle(self.start, self.end, least=0.2)
        x, y = self.start
        return rectangle((x - width / 2, y - height / 2), (x + width / 2, y + height / 2))

    def box(self, width: float, height: float) -> model.Box:
        left, bottom, right, top = self.area(width, height)
        return model.Box(tidy_point(((left + right) / 2, (bottom + top) / 2)), tidy_point((right - left, top - bottom)))


class Stamping(Tool):
    """Makes one thing from one stroke."""

    def __init__(self, bench: Bench, make: Callable[[Stroke], Any], stays: bool = False) -> None:
        super().__init__(bench)
        self._make, self.stays = make, stays
        self._first = Touch((0.0, 0.0))

    def hover(self, touch: Touch) -> None:
        self.guide = Guide(ghost=self._make(Stroke(self.bench, touch, touch)))

    def press(self, touch: Touch) -> None:
        self._first = touch
        self.drag(touch)

    def drag(self, touch: Touch) -> None:
        item = self._make(Stroke(self.bench, self._first, touch))
        level, ref = edits.add(self.draft.settled, item)
        self.draft.preview(level, [] if self.stays else [ref])
        self.guide = Guide(label=measures(item))

    def release(self, touch: Touch) -> None:
        self.guide, self.finished = Guide(), True
        self.draft.change(self.draft.level)


def as_ground(bench: Bench, shape: Shape) -> model.Ground:
    return model.Ground(shape)


def as_body(bench: Bench, shape: Shape) -> model.Body:
    stem = {model.Box: "crate", model.Circle: "wheel"}.get(type(shape), "body")
    mass = float(f"{max(BODY_DENSITY * sum(map(signed_area, outlines(shape))), 1.0):.2g}")
    return model.Body(shape, next(edits.fresh_names(bench.draft.settled, "bodies", stem)), mass)


def goo(stroke: Stroke) -> model.Ball:
    """The farther the drag, the larger the heap: it reaches about to the pointer."""
    kind = stroke.bench.kind
    radii = 0.0 if stroke.is_click else math.dist(stroke.first.at, stroke.last.at) / kind.radius
    count = min(max(round(0.27 * radii**2), 1), 2000)
    return model.Ball(stroke.bench.resting(stroke.first, kind.radius), kind=kind.name, count=count)


def spikes(stroke: Stroke) -> model.Spikes:
    bench = stroke.bench
    start, end = bench.resting(stroke.first), bench.resting(stroke.last)
    if stroke.is_click or start == end:
        start, end = (tidy(start[0] - 0.75), start[1]), (tidy(start[0] + 0.75), start[1])
    # Whichever way they were drawn, they point out of the ground, or else up.
    left = np.subtract(end, start)[::-1] * (-1, 1) / math.dist(start, end)
    above, below = bench.ground.contains(np.add(start, end) / 2 + 0.15 * np.array([left, -left]))
    backwards = above if above != below else left[1] < 0
    return model.Spikes(end, start) if backwards else model.Spikes(start, end)


def pipe(stroke: Stroke) -> model.PipeGoal:
    leads = "up" if stroke.is_click else way_toward(tidy_point(np.subtract(stroke.end, stroke.start)))
    return model.PipeGoal(stroke.start, collect=4, leads=leads)


def wind(stroke: Stroke) -> model.Wind:
    return model.Wind((-4.0 if stroke.end[0] < stroke.start[0] else 4.0, 0.0), stroke.area(4, 3))


def decoration(stroke: Stroke) -> model.Decoration:
    size = 1.0 if stroke.is_click else min(max(round(math.dist(stroke.first.at, stroke.last.at), 1), 0.3), 10.0)
    return model.Decoration(stroke.bench.ornament, stroke.bench.resting(stroke.first), size)


class Outlining(Tool):
    """Draws a polygon corner by corner, or freehand."""

    def __init__(self, bench: Bench, make: Callable[[Bench, Shape], Any]) -> None:
        super().__init__(bench)
        self._make = make
        self._corners: list[Point] = []
        self._trace: list[Point] = []  # while the button is down

    def _closes(self, touch: Touch) -> bool:
        corners = self._corners
        ends = (corners[0], corners[-1]) if len(corners) >= 3 else ()
        return any(touch.is_near(end) or self.bench.snapped(touch) == end for end in ends)

    def hover(self, touch: Touch) -> None:
        to = self._corners[0] if self._closes(touch) else self.bench.snapped(touch)
        self.guide = Guide([*self._corners, to], [*self._corners, to], label="Finish" if self._closes(touch) else "")

    def press(self, touch: Touch) -> None:
        self._trace = [touch.at]

    def drag(self, touch: Touch) -> None:
        self._trace.append(touch.at)
        self.guide = Guide([*self._corners, *self._trace], self._corners)

    def release(self, touch: Touch) -> None:
        trace, self._trace = self._trace, []
        if any(math.dist(point, trace[0]) > 1.5 * touch.reach for point in trace):
            drawn = [(round(x, 2), round(y, 2)) for x, y in reshaping.simplified(trace, touch.reach / 4)]
            if len(drawn) == 2:
                drawn = [self.bench.snapped(replace(touch, at=end)) for end in drawn]
            whole = not self._corners
            self._corners += [point for point in drawn if point not in self._corners[-1:]]
            if whole or self._closes(touch):
                self._corners = without_overshoot(self._corners)
                self._finish()
        elif self._closes(touch):
            self._finish()
        elif (corner := self.bench.snapped(touch)) not in self._corners[-1:]:
            self._corners.append(corner)
        self.hover(touch)

    def other_click(self, touch: Touch) -> bool:
        return self.on_key("backspace")

    def on_key(self, chord: str) -> bool:
        if not self._corners or chord not in ("enter", "backspace"):
            return False
        if chord == "enter":
            self._finish()
        else:
            self._corners.pop()
        self.guide = Guide(list(self._corners), list(self._corners))
        return True

    def _finish(self) -> None:
        if len(self._corners) >= 3:
            polygon, self._corners, self.finished = model.Polygon(tuple(self._corners)), [], True
            level, ref = edits.add(self.draft.settled, self._make(self.bench, polygon))
            self.draft.change(level, [ref])


def without_overshoot(corners: list[Point]) -> list[Point]:
    """A hand that closes a loop runs past its start. Drop the last few corners if that undoes a crossing."""
    for keep in range(len(corners), max(len(corners) * 3 // 4, 3) - 1, -1):
        if not polygon_flaw(model.Polygon(tuple(corners[:keep]))):
            return corners[:keep]
    return corners


class Painting(Tool):
    """Paints tiles into the selected map, or a new one. A stroke that starts on a solid tile rubs out."""

    stays = True

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._last: Point = (0.0, 0.0)
        self._ref: Ref | None = None
        self._tiles = self._blank()
        self._solid: set[tuple[int, int]] = set()
        self._rubbing = False

    def _blank(self) -> model.Tiles:
        side = max(self.bench.grid, 0.5)
        return model.Tiles((0.0, 0.0), (side, side), ())

    def _choose_map(self, touch: Touch) -> None:
        level = self.draft.settled
        candidates = [*self.draft.figures.around(touch.at, "terrain"), *filter(None, [self.draft.only])]
        maps = [ref for ref in candidates if isinstance(getattr(ref.of(level), "shape", None), model.Tiles)]
        self._ref = maps[0] if maps else None
        self._tiles = self._ref.of(level).shape if self._ref else self._blank()

    def hover(self, touch: Touch) -> None:
        self._choose_map(touch)
        tile = reshaping.with_tiles(self._tiles, {reshaping.tile_at(self._tiles, touch.at)})
        self.guide = Guide(ghost=tile and model.Ground(tile))

    def press(self, touch: Touch) -> None:
        self._choose_map(touch)
        self._solid = reshaping.solid_tiles(self._tiles)
        self._rubbing = reshaping.tile_at(self._tiles, touch.at) in self._solid
        self._last, self.guide = touch.at, Guide()
        self.drag(touch)

    def drag(self, touch: Touch) -> None:
        steps = min(math.ceil(4 * math.dist(self._last, touch.at) / min(self._tiles.size)), 1000) + 1
        crossed = {reshaping.tile_at(self._tiles, at) for at in np.linspace(touch.at, self._last, steps).tolist()}
        self._solid = self._solid - crossed if self._rubbing else self._solid | crossed
        self._last = touch.at
        level, ref, tiles = self.draft.settled, self._ref, reshaping.with_tiles(self._tiles, self._solid)
        if ref and tiles:
            self.draft.preview(edits.put(level, {ref: replace(ref.of(level), shape=tiles)}), [ref])
        elif ref:
            self.draft.preview(edits.delete(level, [ref]), [])
        elif tiles:
            level, ref = edits.add(level, model.Ground(tiles))
            self.draft.preview(level, [ref])

    def release(self, touch: Touch) -> None:
        self.draft.change(self.draft.level)


class Joining(Tool):
    """Draws a strand between two balls, making either where there is none."""

    stays = True

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._first = Touch((0.0, 0.0))

    def _ball_at(self, level: Level, touch: Touch) -> tuple[Level, Ref]:
        kind = self.bench.kind
        at = self.bench.resting(touch, kind.radius)
        gaps = {
            place: min(math.dist(ball.at, touch.at), math.dist(ball.at, at))
            for place, ball in enumerate(level.balls)
            if ball.count == 1
        }
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        if nearest is not None and gaps[nearest] <= max(1.5 * kind.radius, touch.reach):
            return level, Ref("balls", nearest)
        carriers = self.draft.figures.around(at, "bodies")
        level, body = edits.named(level, carriers[0]) if carriers else (level, None)
        return edits.add(level, model.Ball(at, kind=kind.name, body=body))

    def hover(self, touch: Touch) -> None:
        level, ref = self._ball_at(self.draft.settled, touch)
        self.guide = Guide(target=ref) if level is self.draft.settled else Guide(ghost=ref.of(level))

    def press(self, touch: Touch) -> None:
        self._first = touch
        self.draft.select([])

    def drag(self, touch: Touch) -> None:
        level, first = self._ball_at(self.draft.settled, self._first)
        level, second = self._ball_at(level, touch)
        length = math.dist(first.of(level).at, second.of(level).at)
        self.draft.preview(edits.join(level, first, second) if length else self.draft.settled)
        self.guide = Guide(label=f"{length:.2f} m" if length else "")

    def release(self, touch: Touch) -> None:
        self.guide = Guide()
        self.draft.change(self.draft.level)


class Hinging(Tool):
    """Pins a body to the backdrop or, where two overlap, to each other."""

    def _pin(self, touch: Touch) -> tuple[list[Ref], Point]:
        bodies = self.draft.figures.around(touch.at, "bodies")
        middles = [tidy_point(centre(ref.of(self.draft.level).shape)) for ref in bodies]
        return bodies, next(filter(touch.is_near, middles), self.bench.snapped(touch))

    def hover(self, touch: Touch) -> None:
        bodies, at = self._pin(touch)
        label = "" if not bodies else "To the backdrop" if len(bodies) == 1 else "To each other"
        self.guide = Guide(dots=[at], target=bodies[0] if bodies else None, label=label)

    def release(self, touch: Touch) -> None:
        bodies, at = self._pin(touch)
        if not bodies:
            raise GooError("A hinge goes on a body. Click on one.")
        level, other = edits.named(self.draft.level, bodies[1]) if bodies[1:] else (self.draft.level, None)
        body = bodies[0].of(level)
        hinged = replace(body, hinges=(*body.hinges, model.Hinge(at, other)))
        self.draft.change(edits.put(level, {bodies[0]: hinged}), bodies[:1])
        self.finished = True


class Targeting(Tool):
    """Drags from a body to the place where it must be brought."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._body = Ref("bodies", 0)

    def hover(self, touch: Touch) -> None:
        self.guide = Guide(target=self.draft.figures.at(touch.at, touch.reach, ["bodies"]))

    def press(self, touch: Touch) -> None:
        if not (body := self.draft.figures.at(touch.at, touch.reach, ["bodies"])):
            raise GooError("Start on the body that is to be brought somewhere, and drag to the place.")
        self._body = body

    def drag(self, touch: Touch) -> None:
        level, name = edits.named(self.draft.settled, self._body)
        level, ref = edits.add(level, model.BodyGoal(name, self.bench.snapped(touch)))
        self.draft.preview(level, [ref])

    def release(self, touch: Touch) -> None:
        self.finished = self.draft.level is not self.draft.settled
        self.draft.change(self.draft.level)


class Framing(Tool):
    """Draws the level's bounds."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._first: Point = (0.0, 0.0)

    def hover(self, touch: Touch) -> None:
        self.guide = Guide(dots=[self.bench.snapped(touch)])

    def press(self, touch: Touch) -> None:
        self._first = self.bench.snapped(touch)

    def drag(self, touch: Touch) -> None:
        left, bottom, right, top = bounds = rectangle(self._first, self.bench.snapped(touch), least=1.0)
        self.draft.preview(replace(self.draft.settled, bounds=bounds), [])
        self.guide = Guide(label=f"{right - left:g} × {top - bottom:g} m")

    def release(self, touch: Touch) -> None:
        self.finished = True
        self.draft.change(self.draft.level)
