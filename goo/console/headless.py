"""Plays a session with no window and no wall clock."""

from collections.abc import Callable, Iterator, Sequence

from goo.console.script import Statement
from goo.console.shell import Shell
from goo.game.session import Session
from goo.variables import TICKS_PER_SECOND


def play(
    session: Session,
    statements: Sequence[Statement],
    seconds: float = 0.0,
    say: Callable[[str], None] = lambda line: None,
) -> Iterator[None]:
    """Play to the script's end and on to so much game time, yielding after each tick. A blow-up ends it."""
    shell = Shell(session, lambda line, is_error: say(line), headless=True)
    shell.start(statements)
    last_tick = round(seconds * TICKS_PER_SECOND)
    while not session.game.trouble:
        actions = shell.resume()
        if not shell.busy and session.game.state.tick >= last_tick:
            return
        session.tick(actions)
        if not session.game.trouble:
            yield
