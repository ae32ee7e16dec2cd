"""Words and marks that lie on the level itself: its name as it opens, and the endless tower's record."""

from goo.graphics.canvas import Canvas, fade
from goo.screens.common.view import LevelView
from goo.storage.progress import Progress
from goo.ui import Widget, style

TITLE_SECONDS = 3.0


class TitleCard(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.text = self._chapter = ""
        self._left = 0.0
        self.visible = lambda: self._left > 0

    def show(self, name: str, chapter: str) -> None:
        self.text, self._chapter, self._left = name, chapter, TITLE_SECONDS

    def hurry(self) -> None:
        self._left = min(self._left, 0.3)

    def update(self, dt: float) -> None:
        self._left -= dt

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.area.centre[0], canvas.area.height * 0.7
        opacity = min((TITLE_SECONDS - self._left) * 4, self._left * 3)
        name = canvas.shorten(self.text, canvas.area.width - 80, 58, bold=True)
        with canvas.faded(max(opacity, 0.0)):
            canvas.text(self._chapter, x, y - 50, 22, style.AMBER, align="centre", bold=True, outline=style.INK)
            canvas.text(name, x, y, 58, style.PAPER, align="centre", bold=True, outline=style.INK)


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
