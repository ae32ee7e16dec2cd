"""Running time backward for as long as a key is held."""

from goo.game.clock import LONGEST_FRAME
from goo.game.session import Session
from goo.variables import TICKS_PER_SECOND

FIRST_SPEED = 1.5  # times real time: slow enough to stop just before a strand snaps
SECONDS_TO_DOUBLE = 1.5
TOP_SPEED = 60.0


class Rewind:
    """Make one when the key goes down, and call `update` in place of ticking until it comes up."""

    def __init__(self, session: Session) -> None:
        self.speed = FIRST_SPEED
        self._session = session
        self._tick = float(session.game.state.tick)

    def update(self, dt: float) -> None:
        dt = min(dt, LONGEST_FRAME)
        self._tick = max(self._tick - self.speed * dt * TICKS_PER_SECOND, 0.0)
        self.speed = min(self.speed * 2 ** (dt / SECONDS_TO_DOUBLE), TOP_SPEED)
        self._session.scrub(int(self._tick), never_before=True)
