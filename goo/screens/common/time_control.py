"""How time runs in a session: forward at some speed, not at all, backward, or to wherever the timeline is dragged."""

from collections.abc import Callable

import numpy as np

from goo.arrays import Floats
from goo.game.clock import Clock
from goo.game.history.recording import SEGMENT_TICKS, Mark, MarkKind
from goo.game.history.rewind import Rewind, Scrubbable
from goo.game.history.seeker import FEWEST_TICKS, STRIDE
from goo.game.session import Session
from goo.graphics.canvas import Canvas, Rect, fade, mix
from goo.ui import Callback, Live, Pointer, Size, Spring, Widget, now, style
from goo.variables import TICKS_PER_SECOND

KNOB = 11.0
MARK_REACH = 8.0  # how near to a mark the pointer must be
LANE = 15.0  # marks stand this far above and below the strand
_SETTLING_FRAMES = SEGMENT_TICKS // FEWEST_TICKS + 1
_WORDS = {MarkKind.MOVE: "Move", MarkKind.BREAK: "Break", MarkKind.TUNE: "Tuning", MarkKind.WIN: "Won"}
_BREAK_COLOR = mix(style.CORAL, style.WHITE, 0.25)
SLOW, FAST = 0.25, 3.0


def clock_text(tick: int, tenths: bool = True) -> str:
    """
    >>> clock_text(3599), clock_text(3600 * 75 + 300, tenths=False)
    ('0:59.9', '75:05')
    """
    seconds, rest = divmod(tick, TICKS_PER_SECOND)
    return f"{seconds // 60}:{seconds % 60:02}" + (f".{rest * 10 // TICKS_PER_SECOND}" if tenths else "")


class Timeline(Widget):
    """A strand along which a ball is dragged to any moment of a play. Time must stand still while it is `dragging`."""

    solid = True

    def __init__(self, reel: Live[Scrubbable], span: Live[tuple[int, int] | None] = None) -> None:
        super().__init__()
        self.name = "Timeline"
        self.grows = True
        self.track = Rect(0, 0, 1, 0)
        self._reel, self._span = reel, span
        self._goal = 0
        self._frames_left = 0  # scrubbing to a clicked tick can take several frames
        self._mark_pressed_at: float | None = None  # small drags from this x stay snapped to the mark
        self._pointed: tuple[float, float] | None = None
        self._swell = Spring()

    @property
    def reel(self) -> Scrubbable:
        return now(self._reel)

    @property
    def dragging(self) -> bool:
        return self.pressed or self._frames_left > 0

    @property
    def tick(self) -> int:
        """Where its ball is."""
        return self._goal if self.dragging else self.reel.game.state.tick

    def go_to(self, tick: int) -> None:
        self._goal, self._frames_left = min(max(tick, 0), self.reel.last_tick), _SETTLING_FRAMES

    def x_of(self, tick: int) -> float:
        return self.track.x + self.track.width * (tick / self.reel.last_tick if self.reel.last_tick else 1.0)

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return 420.0, 2 * LANE + 14

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.rect = rect
        # Measured in zeros, so that the track keeps its length as the digits change.
        widest = "".join("0" if letter.isdigit() else letter for letter in clock_text(self.reel.last_tick))
        left, right = (canvas.measure(text, style.SMALL, bold=True) + KNOB + 12 for text in (widest, widest[:-2]))
        self.track = Rect(rect.x + left, rect.centre[1], max(rect.width - left - right, 1.0), 0)

    def update(self, dt: float) -> None:
        self._swell.follow(float(self.hovered or self.pressed), dt)
        if self.dragging:
            self.reel.scrub(self._goal)
            arrived = abs(self.reel.game.state.tick - self._goal) < STRIDE
            self._frames_left = 0 if arrived else _SETTLING_FRAMES if self.pressed else self._frames_left - 1

    def path_to(self, x: float, y: float) -> list[Widget]:
        if path := super().path_to(x, y):
            self._pointed = x, y
        return path

    def on_press(self, pointer: Pointer) -> bool:
        """A click on a mark goes to just before it."""
        if pointer.button == "left":
            mark = self._mark_at(pointer.x, pointer.y)
            self._mark_pressed_at = None if mark is None else pointer.x
            self.go_to(self._tick_at(pointer.x) if mark is None else _tick_of(mark))
        return pointer.button == "left"

    def on_drag(self, pointer: Pointer) -> None:
        if self._mark_pressed_at is None or abs(pointer.x - self._mark_pressed_at) > MARK_REACH:
            self._mark_pressed_at = None
            self.go_to(self._tick_at(pointer.x))

    def draw(self, canvas: Canvas) -> None:
        track, y, x = self.track, self.track.y, self.x_of(self.tick)
        canvas.text(clock_text(self.tick), self.rect.x + 4, y, style.SMALL, style.PAPER, bold=True)
        total = clock_text(self.reel.last_tick, tenths=False)
        canvas.text(total, self.rect.right - 4, y, style.SMALL, fade(style.PAPER, 0.7), align="right")
        if span := now(self._span):
            first, last = map(self.x_of, span)
            band = Rect(first - 2, self.rect.y, last - first + 4, self.rect.height)
            canvas.panel(band, fade(style.SKY, 0.22), 7, rim=style.SKY, rim_width=1.5)
        canvas.line((track.x, y), (track.right, y), fade(style.WHITE, 0.22), 7)
        canvas.line((track.x, y), (x, y), style.AMBER, 7)
        self._draw_marks(canvas)

        width = 2 * KNOB + 4 * self._swell.value
        style.draw_goo(canvas, Rect.around(x, y, width, width), style.AMBER, wobble=0.0)
        looking_back = self.pressed and self.tick < self.reel.last_tick
        style.draw_eyes(canvas, x, y - 1, 3.9, (x + (-30 if looking_back else 30), y))
        if self.hovered and not self.dragging and self._pointed:
            self._draw_hint(canvas, *self._pointed)

    def _draw_marks(self, canvas: Canvas) -> None:
        """Shape and place tell the kinds apart, as well as colour."""
        y = self.track.y
        moves, breaks = self._places(MarkKind.MOVE, y - LANE), self._places(MarkKind.BREAK, y + LANE)
        for x, _ in self._places(MarkKind.TUNE, y):
            canvas.panel(Rect.around(x, y + LANE, 7, 7), style.SKY, 1.5, angle=np.pi / 4)
        canvas.discs(moves, 3.4, style.PAPER)
        for slant in (3.4, 3.4), (3.4, -3.4):
            canvas.lines(breaks - slant, breaks + slant, _BREAK_COLOR, 2.4)
        for x, _ in self._places(MarkKind.WIN, y):
            canvas.icon("star", x, y - LANE - 1, 15, style.LEAF, outline=style.INK)

    def _places(self, kind: MarkKind, y: float) -> Floats:
        """Where the marks of one kind are, with no more than one in any three units of width."""
        ticks = np.array([_tick_of(mark) for mark in self.reel.marks if mark.kind is kind])
        x = self.track.x + self.track.width * ticks / max(self.reel.last_tick, 1)
        x = x[np.unique(x // 3, return_index=True)[1]]
        return np.column_stack([x, np.full(len(x), y)])

    def _draw_hint(self, canvas: Canvas, x: float, y: float) -> None:
        mark = self._mark_at(x, y)
        tick = self._tick_at(x) if mark is None else _tick_of(mark)
        text = clock_text(tick) if mark is None else f"{_WORDS[mark.kind]}, {clock_text(tick)}"
        x, top = self.x_of(tick), self.rect.y - 26
        canvas.line((x, top), (x, self.track.y), fade(style.PAPER, 0.55), 1.5)
        bubble = Rect.around(x, top, canvas.measure(text, style.SMALL, bold=True) + 20, 26)
        canvas.panel(bubble, style.PAPER, 13, rim=style.INK, rim_width=2)
        canvas.text(text, x, top, style.SMALL, style.INK, align="centre", bold=True)

    def _tick_at(self, x: float) -> int:
        return round(min(max((x - self.track.x) / self.track.width, 0.0), 1.0) * self.reel.last_tick)

    def _mark_at(self, x: float, y: float) -> Mark | None:
        if abs(y - self.track.y) < LANE - MARK_REACH:
            return None
        lane = (MarkKind.MOVE, MarkKind.WIN) if y < self.track.y else (MarkKind.BREAK, MarkKind.TUNE)
        marks = [mark for mark in self.reel.marks if mark.kind in lane]
        nearest = min(marks, key=lambda mark: abs(self.x_of(_tick_of(mark)) - x), default=None)
        return nearest if nearest and abs(self.x_of(_tick_of(nearest)) - x) <= MARK_REACH else None


def _tick_of(mark: Mark) -> int:
    """The last tick before it that a scrub can show: for a move, before the ball was picked up."""
    return mark.began.tick - mark.began.tick % STRIDE


class TimeControl:
    def __init__(self, session: Callable[[], Session], tick: Callback) -> None:
        self._session, self._tick = session, tick
        self._clock = Clock()
        self.timeline = Timeline(session)
        self.timeline_wanted = False
        self.rewind: Rewind | None = None
        self.blend = 1.0  # how far to interpolate from the previous tick to the latest
        self.tick_seconds = 0.0  # how long the last tick took to compute
        self._stopped_by_trouble = False

    @property
    def travelling(self) -> bool:
        return self.rewind is not None or self.timeline.dragging

    @property
    def speed(self) -> float:
        return self._session().game.variables.timescale

    @property
    def is_unusual(self) -> bool:
        """Whether the player has paused it, is rewinding, or has changed its speed."""
        session = self._session()
        return not session.game.trouble and bool(self.rewind or session.paused or self.speed != 1)

    @property
    def timeline_shows(self) -> bool:
        return self.timeline_wanted or self.travelling or self._session().rewound

    def due(self, dt: float, halted: bool, rewinding: bool) -> int:
        """How many ticks this frame should run. While `rewinding`, it runs time backward instead."""
        session = self._session()
        if self._stopped_by_trouble and not session.game.trouble:
            session.paused = False  # cured
        self._stopped_by_trouble = bool(session.game.trouble)
        session.paused |= self.timeline.dragging  # or the first tick afterwards would cut off the future
        if rewinding and not self.timeline.dragging:
            self.rewind = self.rewind or Rewind(session)
            self.rewind.update(dt)
        else:
            self.rewind = None
        if halted or session.paused or self.rewind:
            self.blend = 1.0
            return 0
        ticks = self._clock.due(dt, self.speed)
        self.blend = self._clock.blend
        return ticks

    def toggle_pause(self) -> None:
        self._session().paused = not self._session().paused

    def step(self) -> None:
        self._session().paused = True
        self._tick()

    def toggle_slow(self) -> None:
        self._session().set("timescale", 1.0 if self.speed < 1 else SLOW)

    def toggle_fast(self) -> None:
        self._session().set("timescale", 1.0 if self.speed > 1 else FAST)

    def toggle_timeline(self) -> None:
        self.timeline_wanted = not self.timeline_wanted
