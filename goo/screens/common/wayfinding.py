"""Finding one's way in a level that is larger than the view: arrows to goals out of sight, and a small map."""

import math
from collections.abc import Callable
from contextlib import ExitStack

import numpy as np
from PIL import Image, ImageDraw

from goo.arrays import Floats
from goo.geometry import Point, Rectangle
from goo.graphics import gl
from goo.graphics.canvas import Canvas, Rect, fade, retained
from goo.level.model import Level
from goo.level.shapes import outlines, signed_area
from goo.screens.common.goal_displays import GoalDisplay, goal_displays
from goo.screens.common.view import LevelView
from goo.ui import Pointer, Pressable, Widget, style

SHOWN_BELOW = 0.8  # the share of the level's width or height in view, below which there is a map
MAP_AREA, MAP_MOST, MAP_LEAST = 20_000.0, (380.0, 260.0), 30.0  # in the canvas's units
PADDING = 7.0
ROCK, WATER = (150, 128, 132, 255), (62, 132, 190, 255)
ARROW = 20.0  # the radius of its badge
APART = 26.0  # between arrows, which leaves room for their distances
MOST_ARROWS = 6
MOST_STRANDS = 400  # on the map; of more, an even sample is drawn


class Wayfinder(Widget):
    """`room` is the part of the window that the screen's other widgets leave. `resources` releases the map."""

    def __init__(self, view: LevelView, room: Callable[[], Rect], resources: ExitStack) -> None:
        self._view, self._room = view, room
        self._level: Level | None = None
        self._goals: list[GoalDisplay] = []
        self._arrows = [GoalArrow(view) for _ in range(MOST_ARROWS)]
        self.map = Minimap(view)
        resources.callback(self.map.release)
        super().__init__([*self._arrows, self.map])
        self.visible = self._is_needed

    @property
    def covers(self) -> list[Rect]:
        """An arrow's point and its distance lie outside its badge."""
        shown = self.shown if self._is_needed() else []
        return [each.rect if each is self.map else each.rect.inset(-APART / 2) for each in shown]

    def _is_needed(self) -> bool:
        view = self._view
        if not view.game.level.goals or not view.camera.confined or view.lent_camera:
            return False
        if view.camera.travelling and not view.is_large:
            return False
        (left, bottom, right, top), (west, south, east, north) = view.camera.visible, view.camera.bounds
        return right - left < SHOWN_BELOW * (east - west) or top - bottom < SHOWN_BELOW * (north - south)

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        view, game = self._view, self._view.game
        if game.level is not self._level:
            self._level, self._goals = game.level, goal_displays(game.level)
        self.rect = room = self._room()
        x = view.camera.centre[0]
        self.map.goals = [(goal, goal.goal.place_in(game.level, x)) for goal in self._goals if goal.has_appeared(game)]
        self.map.arrange(canvas, room.place(*self.map.size(canvas, room[2:]), 1, 0))
        unmet = [] if view.camera.travelling else [each for each in self.map.goals if not each[0].is_met(game)]
        hidden = [(goal, place) for goal, place in unmet if not view.camera.sees(place)]
        hidden.sort(key=lambda each: math.dist(each[1], view.camera.centre))
        taken = [self.map.rect]
        for nth, arrow in enumerate(self._arrows):
            arrow.visible = nth < len(hidden)
            if nth < len(hidden):
                arrow.aim(canvas, *hidden[nth], room, taken)
                taken.append(arrow.rect)


class GoalArrow(Pressable):
    """At the edge of the view, on the line from its middle to a goal. A click goes there."""

    focusable = False
    solid = True

    def __init__(self, view: LevelView) -> None:
        super().__init__(lambda: view.go_to(self.place))
        self._view = view
        self.name, self.tip, self.visible = "Goal arrow", "The goal is this way. Click to look", False
        self.place: Point = (0.0, 0.0)
        self._icon, self._way = "", 1 + 0j

    def aim(self, canvas: Canvas, goal: GoalDisplay, place: Point, room: Rect, taken: list[Rect]) -> None:
        self.place, self._icon = place, goal.icon
        track = room.inset(ARROW + 14, ARROW + 20)
        target, middle = complex(*canvas.project(self._view.camera, place)), complex(*track.centre)
        way = target - middle
        at = middle + way / max(abs(way.real) * 2 / max(track.width, 1), abs(way.imag) * 2 / max(track.height, 1), 1)
        badge = Rect.around(at.real, at.imag, 2 * ARROW, 2 * ARROW)
        # It slides along its edge, clear of the map and of nearer goals' arrows.
        on_side = abs(way.real) * track.height > abs(way.imag) * track.width
        for _ in taken:
            if other := next((each for each in taken if each.inset(-APART).overlaps(badge)), None):
                clear = {"y": other.bottom + APART + 1} if on_side else {"x": other.x - 2 * ARROW - APART - 1}
                badge = badge._replace(**clear)
        self.rect, way = badge, target - complex(*badge.centre)
        self._way = way / (abs(way) or 1)

    def draw(self, canvas: Canvas) -> None:
        (x, y), way = self.rect.centre, self._way
        tip = complex(x, y) + way * (ARROW + 12)
        barbs = [(each.real, each.imag) for each in (tip - way * (6 + 7j), tip, tip - way * (6 - 7j))]
        canvas.polyline(barbs, style.INK, 8.5)
        canvas.polyline(barbs, style.AMBER, 4.5)
        radius = ARROW - 2 + 2 * self.hovered
        canvas.disc(x, y, radius + 2.5, style.INK)
        canvas.disc(x, y, radius, style.AMBER)
        canvas.icon(self._icon, x, y, 21, style.INK)
        words = f"{math.dist(self.place, self._view.camera.centre):.0f} m"
        below = -1 if way.imag > 0.5 else 1
        canvas.text(words, x, y + below * (ARROW + 12), 14, align="centre", bold=True, outline=style.INK)


class Minimap(Widget):
    """Terrain, structures, goals and the view. A click or a drag moves the camera."""

    solid = True

    def __init__(self, view: LevelView) -> None:
        super().__init__()
        self.name = "Small map"
        self.goals: list[tuple[GoalDisplay, Point]] = []
        self._view = view
        self._texture: gl.Texture | None = None
        self._painted: tuple[Level | None, object] = None, None  # what it shows

    def measure(self, canvas: Canvas, room: tuple[float, float]) -> tuple[float, float]:
        left, bottom, right, top = self._view.camera.bounds
        width, height = right - left, top - bottom
        most = min(MAP_MOST[0], 0.4 * room[0]), min(MAP_MOST[1], 0.55 * room[1])
        units = min(math.sqrt(MAP_AREA / (width * height)), most[0] / width, most[1] / height)
        return max(width * units, MAP_LEAST) + 2 * PADDING, max(height * units, MAP_LEAST) + 2 * PADDING

    def _to_map(self, points: Floats | list[Point]) -> Floats:
        (left, bottom, right, top), sheet = self._view.camera.bounds, self.rect.inset(PADDING)
        shares = (np.subtract(points, (left, top)) / (right - left, bottom - top)).clip(0, 1)
        return shares * sheet[2:] + sheet[:2]

    def on_press(self, pointer: Pointer) -> bool:
        self.on_drag(pointer)
        return True

    def on_drag(self, pointer: Pointer) -> None:
        (left, bottom, right, top), sheet = self._view.camera.bounds, self.rect.inset(PADDING)
        across, down = (pointer.x - sheet.x) / sheet.width, (pointer.y - sheet.y) / sheet.height
        self._view.go_to((left + across * (right - left), top - down * (top - bottom)))

    def draw(self, canvas: Canvas) -> None:
        game, sheet = self._view.game, self.rect.inset(PADDING)
        _draw_sheet(canvas, self.rect)
        canvas.picture(self._terrain(round(sheet.width * canvas.scale), round(sheet.height * canvas.scale)), sheet, 5)
        state = game.state
        if len(bodies := state.bodies.position[state.bodies.active]):
            canvas.discs(self._to_map(bodies[:MOST_STRANDS]), 1.6, style.SKY)
        if len(ends := state.strands.ends[:: len(state.strands) // MOST_STRANDS + 1]):
            places = self._to_map(state.balls.position[ends])
            canvas.lines(places[:, 0], places[:, 1], style.WHITE, 1.8)
        view = self._view.camera.visible
        (left, bottom), (right, top), *marks = self._to_map(
            [view[:2], view[2:], *(at for _, at in self.goals)]
        ).tolist()
        frame = Rect(left, top, right - left, bottom - top).inset(-1.5)
        canvas.panel(frame, fade(style.WHITE, 0.13), 3, rim=style.PAPER, rim_width=1.5)
        for (goal, _), (x, y) in zip(self.goals, marks, strict=True):
            canvas.disc(x, y, 5.5, style.INK)
            canvas.disc(x, y, 4, style.LEAF if goal.is_met(game) else style.AMBER)

    def _terrain(self, width: int, height: int) -> gl.Texture:
        game, bounds = self._view.game, self._view.camera.bounds
        standing = game.state.pieces.standing.tolist()[: len(game.level.terrain)]
        wanted = standing, bounds, width, height
        if self._texture is None or self._painted[0] is not game.level or self._painted[1] != wanted:
            self.release()
            pools = [area for area, _ in game.environment.pools]
            pixels = _paint(game.level, standing, pools, bounds, (max(width, 1), max(height, 1)))
            self._texture, self._painted = gl.Texture.of(pixels), (game.level, wanted)
        return self._texture

    def release(self) -> None:
        if self._texture:
            self._texture.release()
        self._texture = None


@retained
def _draw_sheet(canvas: Canvas, rect: Rect) -> None:
    style.draw_glass(canvas, rect, 11)


def _paint(
    level: Level, standing: list[bool], pools: list[Rectangle], bounds: Rectangle, size: tuple[int, int]
) -> gl.Pixels:
    """Water and terrain, with the top row first. They are drawn larger and then reduced, for smooth edges."""
    (left, bottom, right, top), fine = bounds, 3
    image = Image.new("RGBA", (size[0] * fine, size[1] * fine))
    scale = np.divide(image.size, (right - left, bottom - top))

    def fill(sheet: Image.Image, loop: Floats | list[Point], color: tuple[int, ...] | int) -> None:
        ImageDraw.Draw(sheet).polygon((np.subtract(loop, (left, top)) * scale).ravel().tolist(), color)

    for west, south, east, north in pools:
        fill(image, [(west, south), (east, south), (east, north), (west, north)], WATER)
    pieces = (piece for piece, stands in zip(level.terrain, standing, strict=False) if stands)
    shapes = [outlines(piece.shape) for piece in pieces if not piece.invisible and piece.solid != "false"]
    rock = Image.new("L", image.size)
    for loops in sorted(shapes, key=len, reverse=True):  # those with holes first, so that a hole rubs out no other
        for loop in sorted(loops, key=lambda loop: -abs(signed_area(loop))):
            fill(rock, loop, 255 * (signed_area(loop) >= 0))
    image.paste(ROCK, mask=rock)
    return np.asarray(image.convert("RGBa").reduce(fine))
