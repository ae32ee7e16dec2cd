"""The command shell: text in, text out. It runs commands against a session, at once or tick by tick."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from goo.console.commands import Task
from goo.console.completion import complete
from goo.console.editing import Completion
from goo.console.script import Statement, located, parse_line, read_script, read_solution
from goo.console.solutions import contains_solution, is_step
from goo.errors import GooError
from goo.game.actions import Action
from goo.game.events import Event
from goo.game.game import Game
from goo.game.session import Session
from goo.level.model import Level
from goo.level.reader import load_level
from goo.physics.table import NONE
from goo.variables import VARIABLES

DEEPEST_EXEC = 16


class _Script:
    def __init__(self, statements: Sequence[Statement]) -> None:
        self.remaining = iter(statements)
        self._statements = statements
        self._judged: tuple[Level, bool] | None = None

    def solves(self, level: Level) -> bool:
        if self._judged is None or self._judged[0] is not level:
            self._judged = level, contains_solution(self._statements, level)
        return self._judged[1]


@dataclass(eq=False)
class _Job:
    """A typed line or a script, and how far it has come."""

    scripts: list[_Script]  # the innermost exec last
    is_solution: bool = False
    statement: Statement | None = None  # the one that is running
    task: Task | None = None  # what that one has still to do


class Shell:
    """Commands that take no game time act at once. The others queue, and `actions` works through them.

    `start` and `resume` raise GooError. The methods that a window uses report it to `output` instead.
    """

    def __init__(self, session: Session, output: Callable[[str, bool], None], headless: bool = False) -> None:
        self.session = session
        self.headless = headless  # nobody could end a pause, so the caller ticks through it
        self.last_set: str | None = None
        self.after_step: list[Callable[[], object]] = []  # called after each tick that `step` runs
        self.find_level: Callable[[str], Level] = load_level  # used by `load`
        self._output = output
        self._queue: deque[_Job] = deque()
        self._running: _Job | None = None
        self._events: list[Event] = []
        self._script_holds_ball = False
        self._seen = (session, session.epoch)

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def showing_solution(self) -> bool:
        return self.busy and self._queue[0].is_solution

    @property
    def steering(self) -> bool:
        """Whether the first player's pointer is the script's: in a move, in a solution, or between grab and release."""
        if not self.busy:
            return False
        statement = self._queue[0].statement
        moving = statement is not None and statement.command.role == "move"
        return moving or self.showing_solution or self._script_holds_ball

    def submit(self, line: str) -> None:
        """Run a typed line."""
        with self._reporting():
            waiting = len(self._queue)
            self.start(parse_line(line))
            if len(self._queue) > waiting and (waiting or self.session.paused):
                cause = "the running script: stop ends that" if waiting else "the game to run: pause lets it"
                self.say(f"This waits for {cause}.")

    def run_script(self, path: str | Path) -> None:
        with self._reporting():
            self.start(read_script(Path(path)))

    def play_solution(self, path: str | Path) -> None:
        """Run a script that may hold only moves, waits and invited tuning, in place of any other."""
        with self._reporting():
            statements = read_solution(Path(path), self.game.level)
            self.stop()
            self.session.assisted = True
            self.start(statements, is_solution=True)

    def actions(self) -> list[Action]:
        """The running script's actions for the coming tick. Call it once before each."""
        with self._reporting():
            return self.resume()
        return []

    def stop(self) -> None:
        """End every script. A ball that one was carrying stays in the hand."""
        self._queue.clear()
        self._script_holds_ball = False
        if self._running and not self.typing:
            self._running.scripts.clear()

    def complete(self, line: str) -> Completion:
        """The ways to finish the last word of the text before the cursor."""
        return complete(line, self.game)

    def nudge(self, direction: int) -> None:
        """Turn the variable that was set last by one notch, up for +1 and down for -1."""
        if (name := self.last_set) is None:
            self.say("Set a variable first, as in springk 2000. These keys then nudge it.")
        else:
            self.submit(f"{name} {VARIABLES[name].nudged(self.game.variables[name], direction)}")

    def take_events(self) -> list[Event]:
        """What happened in the ticks that commands ran themselves."""
        events, self._events = self._events, []
        return events

    def start(self, statements: Sequence[Statement], is_solution: bool = False) -> None:
        """Run statements up to the first that takes game time, and queue the rest."""
        self._stop_after_jump()
        job = _Job([_Script(statements)], is_solution)
        try:
            self._run_instant(job)
        finally:
            self._stop_after_jump()
        if job.task:
            self._queue.append(job)

    def resume(self) -> list[Action]:
        """The actions for the coming tick. If the shell is not busy afterwards, no script asked for that tick."""
        self._stop_after_jump()
        try:
            while self._queue:
                job = self._queue[0]
                if job.task and job.statement:
                    with located(job.statement.where):
                        actions = next(job.task, None)
                    if actions is not None:
                        return actions
                    if job.statement.command.role == "move":
                        self._script_holds_ball = bool(self.game.state.hands.ball[0] != NONE)
                self._run_instant(job)
                if self._queue and not job.task:
                    self._queue.popleft()
        except GooError:
            self.stop()
            raise
        finally:
            self._seen = (self.session, self.session.epoch)
        self._script_holds_ball = False
        return []

    # The rest of `CommandContext`.

    @property
    def typing(self) -> bool:
        """Whether the command that is running was typed, and not read from a file."""
        return bool(self._running and self._running.statement and not self._running.statement.where)

    def say(self, text: str) -> None:
        for line in text.splitlines():
            self._output(line, False)

    def confirm(self, text: str) -> None:
        """Say that a typed command did its work. Scripts work in silence."""
        if self.typing:
            self.say(text)

    def step(self) -> None:
        self._events += self.session.tick()
        for watcher in self.after_step:
            watcher()

    def include(self, path: Path) -> None:
        """Run a script before the rest of the running one."""
        assert self._running
        if len(self._running.scripts) > DEEPEST_EXEC:
            raise GooError(f"Scripts run each other more than {DEEPEST_EXEC} deep. Does {path} run itself?")
        self._running.scripts.append(_Script(read_script(path)))

    def _run_instant(self, job: _Job) -> None:
        job.task, self._running = None, job
        try:
            while job.scripts and not job.task:
                job.statement = statement = next(job.scripts[-1].remaining, None)
                if statement is None:
                    job.scripts.pop()
                    continue
                if is_step(statement) and not self.headless:
                    self._note_step(statement, job.scripts[-1])
                with located(statement.where):
                    job.task = statement.command.run(self, **statement.slots)
        finally:
            self._running = None

    def _note_step(self, statement: Statement, script: _Script) -> None:
        """Note that a script is playing: its game need not be saved, and a solution's win earns nothing."""
        session = self.session
        if statement.command.role == "move":
            session.scripted = not self.typing and (session.scripted or not session.can_undo)
        if not self.typing and not session.assisted and script.solves(self.game.level):
            session.assisted = True
            self.say("That is this level's solution: it can win, but earns no medal or record.")

    def _stop_after_jump(self) -> None:
        """Stop the scripts if an undo, a rewind or a restart has replaced the state that they were working on."""
        seen, self._seen = self._seen, (self.session, self.session.epoch)
        if self._queue and seen != self._seen:
            self.stop()
            self.say("The script has stopped, since the game went back or started again.")

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except GooError as error:
            for line in str(error).splitlines():
                self._output(line, True)
