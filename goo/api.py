"""The Python interface. All that is public here is promised for ever, so it is a thin facade over the game."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from goo.console import headless
from goo.console.script import parse_script
from goo.game.rules.naming import ball_ids
from goo.game.session import Session
from goo.game.state import Mode
from goo.level import reader
from goo.level.model import Level
from goo.variables import Value


def load_level(level: str | Path) -> Level:
    """Read a bundled level by its name, or a file by its path. Of the result, only `name` is public."""
    return reader.load_level(level)


class Game:
    """A level being played with no window. Bad input raises GooError.

    >>> game = Game("first-steps", {"stepper": "euler"})
    >>> game.set("springk", 5000)
    >>> game.tick(30)
    >>> game.state()["time"], game.get("springk")
    (0.5, 5000.0)
    """

    def __init__(self, level: Level | str | Path, variables: Mapping[str, Value] | None = None, seed: int = 0) -> None:
        self._session = Session(level if isinstance(level, Level) else load_level(level), variables, seed)

    def get(self, name: str) -> Value:
        """A variable's value."""
        return self._session.game.variables[name]

    def set(self, name: str, value: Value) -> None:
        """Change a variable, as the console does."""
        self._session.set(name, value)

    def act(self, commands: str) -> list[str]:
        """Run console commands to their end, ticking as they need, and return the lines that they print."""
        printed: list[str] = []
        self._session.paused = False  # a blow-up pauses
        for _ in headless.play(self._session, parse_script(commands, "<commands>"), say=printed.append):
            pass
        return printed

    def tick(self, ticks: int = 1) -> None:
        """Advance by so many ticks of 1/60 s. After a blow-up no time passes until a variable is set."""
        for _ in range(ticks):
            self._session.tick()

    def positions(self) -> dict[str, tuple[float, float]]:
        """Where each ball that is still in play is, in metres, by its id."""
        game = self._session.game
        balls = game.state.balls
        present = (balls.mode != Mode.GONE).nonzero()[0]
        places = zip(present.tolist(), balls.position[present].tolist(), strict=True)
        ids = ball_ids(game)
        return {ids[ball]: (x, y) for ball, (x, y) in places}

    def state(self) -> dict[str, Any]:
        """The whole state, as `goo run --json` prints it."""
        return self._session.game.report()
