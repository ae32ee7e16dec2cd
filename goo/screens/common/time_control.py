"""How time runs in a session: forward at some speed, not at all, or backward."""

from collections.abc import Callable

from goo.game.clock import Clock
from goo.game.history.rewind import Rewind
from goo.game.session import Session
from goo.screens.common.timeline import Timeline
from goo.ui import Callback

SLOW, FAST = 0.25, 3.0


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
