"""The endless tower in play: the record to beat, and goo that has been saved since the tower was begun."""

import math

from goo.game.actions import AddBall
from goo.game.game import Game
from goo.graphics.canvas import Canvas, fade
from goo.level.model import Level
from goo.screens.common.view import LevelView
from goo.storage.progress import Progress
from goo.ui import Widget, style

CORNER = (-6.0, 0.15)  # the lowest ball on the right of the heap
APART = 0.32  # metres


def arrivals(game: Game, wanted: Level) -> list[AddBall]:
    """Actions that add, as a heap, the balls that `wanted` has beyond the game's."""
    missing = max(sum(ball.count for ball in wanted.balls) - len(game.state.balls), 0)
    base = math.ceil(math.sqrt(2 * missing))
    return [
        AddBall(CORNER[0] - (nth + row / 2) * APART, CORNER[1] + row * APART * math.sqrt(0.75))
        for row in range(base)
        for nth in range(base - row)
    ][:missing]


class RecordLine(Widget):
    """The height to beat, drawn across the sky."""

    DASH = 26.0

    def __init__(self, view: LevelView, progress: Progress) -> None:
        super().__init__()
        self._view, self._progress = view, progress
        self.record = 0.0

    def update(self, dt: float) -> None:
        game = self._view.game
        self.record = max(self.record, self._progress.height, 0.0 if game.state.tuned else game.height)

    def draw(self, canvas: Canvas) -> None:
        if self.record > self._view.game.height + 0.3:
            y = canvas.project(self._view.camera, (0.0, self.record))[1]
            lefts = [self.DASH * index for index in range(int(canvas.area.width / self.DASH) + 1)]
            canvas.lines([(x, y) for x in lefts], [(x + self.DASH / 2, y) for x in lefts], fade(style.INK, 0.55), 3)
            words, right = f"Your record: {self.record:.1f} m", canvas.area.width - 24
            canvas.text(words, right, y - 18, 18, style.AMBER, align="right", bold=True, outline=style.INK)
