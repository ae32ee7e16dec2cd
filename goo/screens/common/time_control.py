"""How time runs in a session: forward at some speed, not at all, or backward."""

from typing import TYPE_CHECKING

from goo.game.clock import Clock
from goo.game.history.rewind import Rewind
from goo.screens.common.timeline import Timeline
from goo.ui import keys

if TYPE_CHECKING:
    from goo.screens.common.session_screen import SessionScreen

SLOW, FAST = 0.25, 3.0


class TimeControl:
    def __init__(self, screen: "SessionScreen") -> None:
        self._screen = screen
        self._clock = Clock()
        self.timeline = Timeline(lambda: screen.session)
        self.timeline_wanted = False
        self.rewind: Rewind | None = None
        self.blend = 1.0  # how far the picture is from the last tick but one to the last
        self._stopped_by_trouble = False

    @property
    def travelling(self) -> bool:
        return self.rewind is not None or self.timeline.dragging

    @property
    def speed(self) -> float:
        return self._screen.session.game.variables.timescale

    @property
    def is_unusual(self) -> bool:
        """Whether the player has made it run at anything but its own pace."""
        session = self._screen.session
        return not session.game.trouble and bool(self.rewind or session.paused or self.speed != 1)

    @property
    def timeline_shows(self) -> bool:
        return self.timeline_wanted or self.travelling or self._screen.session.rewound

    def due(self, dt: float, halted: bool = False) -> int:
        """How many ticks this frame should run. While the rewind key is down, it runs time backward instead."""
        screen, session = self._screen, self._screen.session
        if self._stopped_by_trouble and not session.game.trouble:
            session.paused = False  # cured
        self._stopped_by_trouble = bool(session.game.trouble)
        session.paused |= self.timeline.dragging  # or the first tick afterwards would cut off the future
        if screen.is_held(keys.REWIND) and not self.timeline.dragging:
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
        self._screen.session.paused = not self._screen.session.paused

    def step(self) -> None:
        self._screen.session.paused = True
        self._screen.tick(self._screen.shell.actions())

    def toggle_slow(self) -> None:
        self._screen.session.set("timescale", 1.0 if self.speed < 1 else SLOW)

    def toggle_fast(self) -> None:
        self._screen.session.set("timescale", 1.0 if self.speed > 1 else FAST)

    def toggle_timeline(self) -> None:
        self.timeline_wanted = not self.timeline_wanted
