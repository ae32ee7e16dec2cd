"""What each console command does. One that takes game time is a generator of the actions for each tick."""

import itertools
import json
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Protocol, TypeVar

from goo.console.grammar import Pattern, patterns
from goo.console.outputs import write_output, write_recording
from goo.errors import GooError, did_you_mean, quote
from goo.game.actions import Action
from goo.game.game import Game
from goo.game.pilot import Pilot
from goo.game.rules.goals import is_still
from goo.game.session import Session
from goo.level.catalog import bundled
from goo.level.model import Level
from goo.numerals import format_number
from goo.variables import TICKS_PER_SECOND, VARIABLES, Value, format_value

Task = Iterator[list[Action]]
Role = Literal["move", "wait", "other"]
Run = TypeVar("Run", bound=Callable[..., Task | None])

WAIT_LIMIT = 60
# One still tick is not enough: a swing stops at each end, and a scene starts at rest.
TICKS_TO_BE_STILL = 15
# Paused steps run between two frames, so the window would freeze for more.
MOST_PAUSED_STEPS = 3600


class CommandContext(Protocol):
    """What a command may use of the shell that runs it."""

    session: Session
    headless: bool
    last_set: str | None
    find_level: Callable[[str], Level]

    @property
    def game(self) -> Game: ...
    @property
    def busy(self) -> bool: ...
    @property
    def typing(self) -> bool: ...
    def say(self, text: str) -> None: ...
    def confirm(self, text: str) -> None: ...
    def step(self) -> None: ...
    def stop(self) -> None: ...
    def include(self, path: Path) -> None: ...


@dataclass(frozen=True)
class Command:
    """One form of a command. `run` takes the shell, and the usage line's slots as keywords."""

    name: str
    usage: str
    help: str
    role: Role
    run: Callable[..., Any]
    patterns: list[Pattern]


COMMANDS: dict[str, list[Command]] = {}


def command(usage: str, help: str, role: Role = "other") -> Callable[[Run], Run]:
    def register(run: Run) -> Run:
        name = usage.split()[0]
        COMMANDS.setdefault(name, []).append(Command(name, usage, help, role, run, patterns(usage)))
        return run

    return register


@command("help [TOPIC]", "explain a command or a variable, or list them all")
def _help(shell: CommandContext, topic: str | None = None) -> None:
    if topic is None:
        shell.say("Type a variable's name to see it, or its name and a value to set it: springk 500")
        for title, names in (("Variables", VARIABLES), ("Commands", COMMANDS)):
            shell.say(textwrap.fill(f"{title}: {', '.join(names)}", 100, subsequent_indent="  "))
        shell.say("Type help and a name for more. Tab completes, ; separates commands and # starts a comment.")
    elif topic.lower() in COMMANDS:
        for form in COMMANDS[topic.lower()]:
            shell.say(f"{form.usage}\n  {form.help}")
    elif variable := VARIABLES.get(topic.lower()):
        shell.say(f"{_setting(shell, variable.name)}\n  {variable.help}")
        shell.say(f"  It takes {variable.allowed}. The default is {format_value(variable.default)}.")
        if invited := shell.game.level.tuning.get(variable.name):
            shell.say(f"  This level invites you to turn it {variable.wording(invited)}.")
    else:
        raise unknown_name(topic)


def unknown_name(word: str) -> GooError:
    hint = did_you_mean(word, [*VARIABLES, *COMMANDS]) or " Type help for a list."
    return GooError(f"There is no command or variable {quote(word)}.{hint}")


@command("vars", "show every variable")
def _vars(shell: CommandContext) -> None:
    for variable in VARIABLES.values():
        shell.say(f"{_setting(shell, variable.name):<26} {variable.help}")


@command("set VARIABLE [VALUE]", "set a variable, or show it; the word set may be left out")
def _set(shell: CommandContext, variable: str, value: Value | None = None) -> None:
    if value is None:
        shell.say(_setting(shell, variable))
        return
    was_tuned = shell.game.state.tuned
    shell.session.set(variable, value)
    shell.last_set = variable
    shell.confirm(_setting(shell, variable))
    if shell.game.state.tuned and not was_tuned and shell.game.has_goal:
        shell.confirm("This run is now tuned: it can win, but earns no medal or record.")


def _setting(shell: CommandContext, name: str) -> str:
    return f"{name} = {format_value(shell.game.variables[name])} {VARIABLES[name].unit}".rstrip()


@command("reset [VARIABLE]", "forget what the console set, for one variable or for all")
def _reset(shell: CommandContext, variable: str | None = None) -> None:
    before = shell.game.variables
    shell.session.reset(variable)
    changed = [name for name in VARIABLES if name == variable or before[name] != shell.game.variables[name]]
    shell.confirm("\n".join(_setting(shell, name) for name in changed) or "Nothing to reset.")


@command("levels", "list the bundled levels")
def _levels(shell: CommandContext) -> None:
    for chapter, entries in itertools.groupby(bundled(), lambda entry: entry.chapter):
        names = ", ".join(entry.name for entry in entries)
        shell.say(textwrap.fill(f"{chapter}: {names}", 100, subsequent_indent="  ", break_on_hyphens=False))


@command("load LEVEL", "load a bundled level by its name, or a file by its path")
def _load(shell: CommandContext, level: str) -> None:
    shell.session.load(shell.find_level(level))
    if shell.last_set not in shell.session.console:  # it was a slider of the last level
        shell.last_set = None
    shell.confirm(f"Loaded {quote(shell.game.level.name)}.")


@command("restart", "start the level again; variables set at the console stay")
def _restart(shell: CommandContext) -> None:
    shell.session.restart()


@command("pause", "pause the game, or let it run again")
def _pause(shell: CommandContext) -> None:
    shell.session.paused = not shell.session.paused
    shell.confirm("Paused. Type pause again to go on." if shell.session.paused else "Running.")


@command("step [TICKS]", "advance by one tick of 1/60 s, or so many, even while paused; when typed, it pauses first")
def _step(shell: CommandContext, ticks: int = 1) -> Task | None:
    if not (shell.typing or shell.session.paused) or shell.headless:
        return ([] for _ in range(ticks))
    if ticks > MOST_PAUSED_STEPS:
        raise GooError(f"A paused game takes at most {MOST_PAUSED_STEPS} steps at once.")
    shell.session.paused = True
    for _ in range(ticks):
        shell.step()
    shell.confirm(f"Paused at tick {shell.game.state.tick}, {shell.game.time:.2f} s.")
    return None


@command("wait SECONDS", "let so much game time pass before the next command", "wait")
def _wait(shell: CommandContext, seconds: float) -> Task:
    return ([] for _ in range(round(seconds * TICKS_PER_SECOND)))


@command("wait until won|still [SECONDS]", f"wait for that, but at most so long ({WAIT_LIMIT} s unless given)", "wait")
def _wait_until(shell: CommandContext, choice: str, seconds: float = WAIT_LIMIT) -> Task:
    still_for = 0
    for _ in range(round(seconds * TICKS_PER_SECOND)):
        if choice == "won" and shell.game.won:
            return
        yield []
        still_for = still_for + 1 if choice == "still" and is_still(shell.game) else 0
        if still_for == TICKS_TO_BE_STILL:
            return
    if not (choice == "won" and shell.game.won):
        shell.say(f"Not {choice} after {format_number(seconds)} s.")


def refuse_while_paused(shell: CommandContext) -> None:
    if shell.session.frozen:
        raise GooError("No move is made while the game is paused. The command pause lets it run again.")


def _pilot(shell: CommandContext) -> Pilot:
    refuse_while_paused(shell)
    return Pilot(shell.game)


@command("grab X Y [KIND]", "take the pointer there and pick up a ball", "move")
def _grab(shell: CommandContext, x: float, y: float, kind: str | None = None) -> Task:
    yield from _pilot(shell).grab(x, y, kind)


@command("pluck ID", "take that ball in hand, off its structure if its kind allows; place then uses it", "move")
def _pluck(shell: CommandContext, id: str) -> Task:
    yield from _pilot(shell).pluck(id)


@command("move X Y", "take the pointer there, with the ball that it holds", "move")
def _move(shell: CommandContext, x: float, y: float) -> Task:
    yield from _pilot(shell).move(x, y)


@command("release", "let go: the ball attaches if it can, and is thrown otherwise", "move")
def _release(shell: CommandContext) -> Task:
    yield from _pilot(shell).release()


@command("place X Y [KIND] [as NAME]", "fetch the nearest ball and attach it there, or say why it will not", "move")
def _place(shell: CommandContext, x: float, y: float, kind: str | None = None, name: str | None = None) -> Task:
    yield from _pilot(shell).place(x, y, kind, name=name)


@command(
    "place DX DY [KIND] from ID [as NAME]",
    "the same, at an offset from a ball, wherever it has swayed to; NAME becomes the new node's id",
    "move",
)
def _place_from(
    shell: CommandContext, dx: float, dy: float, id: str, kind: str | None = None, name: str | None = None
) -> Task:
    yield from _pilot(shell).place(dx, dy, kind, origin=id, name=name)


@command("whistle X Y SECONDS", "take the pointer there, and whistle for so long", "move")
def _whistle(shell: CommandContext, x: float, y: float, seconds: float) -> Task:
    yield from _pilot(shell).whistle(x, y, seconds)


@command("undo", "go back to the instant before the last move")
def _undo(shell: CommandContext) -> None:
    if not shell.session.undo():
        shell.say("Nothing to undo.")


@command("redo", "take back an undo")
def _redo(shell: CommandContext) -> None:
    if not shell.session.redo():
        shell.say("Nothing to redo.")


@command("exec FILE", "run a script")
def _exec(shell: CommandContext, file: Path) -> None:
    shell.include(file)


@command("stop", "end the running script, and all that waits behind it")
def _stop(shell: CommandContext) -> None:
    shell.confirm("Stopped." if shell.busy else "No script is running.")
    shell.stop()


@command("dump FILE", "write the state as JSON")
def _dump(shell: CommandContext, file: Path) -> None:
    write_output(file, f"{json.dumps(shell.game.report())}\n".encode())
    shell.confirm(f"Wrote {file}.")


@command("record FILE", "write the play so far as a replay")
def _record(shell: CommandContext, file: Path) -> None:
    write_recording(file, shell.session)
    shell.confirm(f"Wrote {file}.")
