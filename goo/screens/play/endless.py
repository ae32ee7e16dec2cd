"""The endless tower in play: the records and landmarks to pass, and goo that has come since the tower was begun."""

import math
from collections import Counter
from collections.abc import Callable

from goo.game.actions import AddBall
from goo.game.endless import goo_in
from goo.game.game import Game
from goo.graphics.canvas import Canvas, Color, Rect, fade
from goo.level.model import Level
from goo.screens.common.view import LevelView
from goo.storage.progress import Progress
from goo.ui import Widget, style

CORNER = (-6.0, 0.15)  # the lowest ball on the right of the heap
APART = 0.38  # metres
# By the heights at which the level shows them. benchmarks/tower.py measures what can be built.
LANDMARKS = {
    6: "the treetops",
    11: "the clock",
    15: "the rain",
    19: "the top of the clouds",
    24: "the summit",
    28: "the northern lights",
    32: "the stars",
    40: "the moon",
    52: "the last sign",
}


def arrivals(game: Game, wanted: Level) -> list[AddBall]:
    """Actions that add, as a heap, the balls that `wanted` has beyond the game's."""
    present = Counter(game.kinds[kind].name for kind in game.state.balls.kind.tolist())
    missing = list((goo_in(wanted.balls) - present).elements())
    base = math.ceil(math.sqrt(2 * len(missing)))
    places = ((nth + row / 2, row * math.sqrt(0.75)) for row in range(base) for nth in range(base - row))
    return [
        AddBall(CORNER[0] - left * APART, CORNER[1] + up * APART, kind)
        for kind, (left, up) in zip(missing, places, strict=False)
    ]


def next_landmark(height: float) -> str:
    ahead = (f"{name.capitalize()}: {at} m" for at, name in LANDMARKS.items() if at > height)
    return next(ahead, "Nothing left but up")


class RecordLines(Widget):
    """The height to beat, drawn across the sky, and a flag at each record that stood before it."""

    DASH = 26.0
    FLAG_X = 2.6  # metres to either side of the foundation's middle

    def __init__(self, view: LevelView, progress: Progress, cheer: Callable[[str], None]) -> None:
        """`cheer` is told of a landmark that has been reached for the first time."""
        super().__init__()
        self._view, self._progress, self._cheer = view, progress, cheer
        self.record = progress.height

    def update(self, dt: float) -> None:
        game, before = self._view.game, self.record
        self.record = max(before, self._progress.height, 0.0 if game.state.tuned else game.height)
        if passed := [name for at, name in LANDMARKS.items() if before < at <= self.record]:
            self._cheer(passed[-1])

    def draw(self, canvas: Canvas) -> None:
        camera = self._view.camera
        metre = camera.scale * canvas.area.height / camera.viewport[3]
        for height in self._progress.earlier_heights:
            x, y = canvas.project(camera, (self.FLAG_X * (-1) ** int(height), height))
            if metre > 14 and -60 < y < canvas.area.height + 60:
                _draw_flag(
                    canvas, x, y, f"{height:.1f} m", style.LEAF if self._view.game.height > height else style.CORAL
                )
        if self.record > self._view.game.height + 0.3:
            y = canvas.project(camera, (0.0, self.record))[1]
            lefts = [self.DASH * index for index in range(int(canvas.area.width / self.DASH) + 1)]
            dashes = [(x, y) for x in lefts], [(x + self.DASH / 2, y) for x in lefts]
            canvas.lines(*dashes, fade(style.INK, 0.55), 5.5)
            canvas.lines(*dashes, style.AMBER, 2.5)
            words, right = f"Your record: {self.record:.1f} m", canvas.area.width - 24
            canvas.text(words, right, y - 18, 18, style.AMBER, align="right", bold=True, outline=style.INK)


def _draw_flag(canvas: Canvas, x: float, y: float, words: str, color: Color) -> None:
    """Planted in a little cloud."""
    canvas.icon("flag", x + 6, y - 22, 26, color, outline=style.INK)
    puffs = [(x - 17, y - 4), (x - 1, y - 7), (x + 16, y - 3)]
    canvas.discs(puffs, [9, 10, 8], style.WHITE)
    canvas.panel(Rect.around(x, y + 3, 68, 19), style.WHITE, 10, bottom=style.SAND)
    canvas.text(words, x, y + 2, 13, style.PLUM, align="centre", bold=True)
