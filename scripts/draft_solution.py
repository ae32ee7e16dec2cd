"""Guide the solver through a level that `goo solve` cannot win by itself, or to the win that its author means.

    python scripts/draft_solution.py LEVEL PLAN [--out SOLUTION.goo] [--picture SHEET.png] [--pause SECONDS]

A plan is a console script that may also use these lines. Each becomes `place ... from ...` lines, with offsets that
suit the structure as it then hangs.

    truss to X Y [KIND] as NAME       the solver's plain truss to a place, its nodes named NAME1, NAME2...
    apex A B to X Y [KIND] as NAME    one triangle on the strand A-B, on the side of that place
    link A B [KIND]                   a ball that becomes the strand A-B
    solve [SECONDS]                   search for the rest (for 60 s unless given)

`%1` and `%2` stand for the last truss's newest node and the one before it.
The picture is a diagram of six moments with the nodes' ids.
"""

import argparse
import re
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from goo.console import headless
from goo.console.script import parse_line
from goo.console.verify import BOTH_STEPPERS
from goo.errors import GooError
from goo.game.events import EventType
from goo.game.game import Game
from goo.game.rules.aims import Aim
from goo.game.rules.naming import find_ball
from goo.game.session import Session
from goo.game.state import State
from goo.level.reader import load_level
from goo.numerals import parse_number
from goo.solver.policy import Policy
from goo.solver.pool import Solver
from goo.solver.reports import Problem
from goo.solver.style import Style
from goo.solver.tree import Simulator, Snapshot
from scripts.diagram import sheet

SIDE = 1.15  # of a triangle: two slips of 8 cm and some sway still leave it within reach
ARRIVED = 0.55
LONGEST_TRUSS = 60
NOTABLE = {"SNAPPED", "POPPED", "FELL", "WOKE", "STUCK", "EXPLODED", "PIPE_OPENED", "PIPE_CLOSED", "WON", "LOST"}
TRUSS = re.compile(r"truss to (\S+) (\S+)(?: (\S+))? as (\S+)")
APEX = re.compile(r"apex (\S+) (\S+) to (\S+) (\S+)(?: (\S+))? as (\S+)")
SOLVE = re.compile(r"solve(?: (\S+))?")
LINK = re.compile(r"link (\S+) (\S+)(?: (\S+))?")


class Watched(Session):
    """A session that keeps what the report and the picture need."""

    def __init__(self, level: str, stepper: str) -> None:
        super().__init__(load_level(level), {"stepper": stepper})
        self.moments: list[State] = [self.game.snapshot()]
        self.log: Counter[tuple[int, EventType]] = Counter()
        self.peak_load = 0.0

    def tick(self, actions=()):
        events = super().tick(actions)
        state = self.game.state
        self.log.update((int(self.game.time), event.what) for event in events if event.what.name in NOTABLE)
        self.peak_load = max(self.peak_load, np.abs(state.strands.load).max(initial=0))
        if state.tick % 30 == 0:
            self.moments.append(self.game.snapshot())
        return events


class Draft:
    def __init__(self, session: Session, pause: float) -> None:
        self.session, self.pause = session, pause
        self.lines: list[str] = []
        self.front = ("", "")

    def follow(self, line: str) -> None:
        line = line.strip().replace("%1", self.front[0]).replace("%2", self.front[1])
        if truss := TRUSS.fullmatch(line):
            x, y, kind, name = truss.groups()
            self._truss(complex(parse_number(x), parse_number(y)), kind, name)
        elif apex := APEX.fullmatch(line):
            first, second, x, y, kind, name = apex.groups()
            self._apex(first, second, complex(parse_number(x), parse_number(y)), kind, name)
        elif solve := SOLVE.fullmatch(line):
            self._solve(parse_number(solve[1] or "60"))
        elif link := LINK.fullmatch(line):
            first, second, kind = link.groups()
            self._place((self._at(first) + self._at(second)) / 2, kind, second, None)
        else:
            self._run(line)

    def _at(self, name: str) -> complex:
        game = self.session.game
        return complex(*game.state.balls.position[find_ball(game, name)])

    def _run(self, line: str, pause: bool = True) -> None:
        if pause and self.pause and line.startswith("place") and ";" not in line:
            line += f"; wait {self.pause:g}"
        self.lines.append(line)
        for _ in headless.play(self.session, parse_line(line)):
            pass

    def _place(self, at: complex, kind: str | None, origin: str, name: str | None) -> None:
        offset = at - self._at(origin)
        words = ["place", f"{offset.real:.2f}", f"{offset.imag:.2f}", kind, "from", origin, name and f"as {name}"]
        self._run(" ".join(filter(None, words)))

    def _apex(self, first: str, second: str, target: complex, kind: str | None, name: str) -> None:
        a, b = self._at(first), self._at(second)
        middle, across = (a + b) / 2, 1j * (b - a) / abs(b - a)
        rise = max(SIDE**2 - abs(b - a) ** 2 / 4, 0.25) ** 0.5
        self._place(middle + across * rise * np.sign(((target - middle) / across).real), kind, second, name)

    def _truss(self, target: complex, kind: str | None, name: str) -> None:
        game = self.session.game
        simulator, style = Simulator(Problem.from_here(game)), Style(pause=0.0)
        for count in range(1, LONGEST_TRUSS):
            simulator.visit(Snapshot(game.state, game.variables))
            policy = Policy(simulator.surveyor, Aim(target, target), style, Random(0))
            if abs(policy.tip - target) < ARRIVED:
                return
            if (step := policy.build(reuse=False, only=game.kinds.index(kind))) is None:
                raise GooError("The truss can go no further.")
            self._run(replace(step, name=f"{name}{count}").line())
            self.front = f"{name}{count}", self.front[0] if count > 1 else step.origin

    def _solve(self, seconds: float) -> None:
        game = self.session.game
        steppers = tuple(dict.fromkeys([game.variables.stepper, *BOTH_STEPPERS]))
        with Solver(replace(Problem.from_here(game), steppers=steppers, least_pause=self.pause), seconds) as solver:
            solver.wait(seconds)
            solution = solver.report.solution
        if solution is None:
            raise GooError("The search found no win from here.")
        for line in solution.script.splitlines():
            self._run(line, pause=False)


def summary(session: Watched) -> str:
    game: Game = session.game
    score = game.score
    log = ", ".join(f"{second} s {what.name.lower()} x{count}" for (second, what), count in session.log.items())
    reached = f"{score.moves} moves, {score.time:.1f} s, {score.balls} balls, peak load {session.peak_load:.2f}"
    return f"{game.status}: {reached}\n{log}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("level")
    parser.add_argument("plan", type=Path)
    parser.add_argument("--out", type=Path, help="where to write the solution, if it wins")
    parser.add_argument("--picture", type=Path)
    parser.add_argument("--pause", type=float, default=0.6, help="seconds after each placement (default %(default)s)")
    parser.add_argument("--stepper", default="verlet")
    options = parser.parse_args()
    try:
        session = Watched(options.level, options.stepper)
    except GooError as error:
        parser.exit(2, f"{error}\n")
    draft = Draft(session, options.pause)
    try:
        for line in options.plan.read_text(encoding="utf-8").splitlines():
            draft.follow(line)
    except GooError as error:
        print(f"{line}\n  {draft.lines[-1] if draft.lines else ''}\n  {error}")
    print(summary(session))
    won = session.game.won
    if won and options.out:
        options.out.write_text("\n".join(draft.lines) + "\n", encoding="utf-8")
    if options.picture:
        moments = [session.moments[round(nth)] for nth in np.linspace(0, len(session.moments) - 1, 6)[:-1]]
        sheet(session.game, [*moments, session.game.snapshot()]).save(options.picture)
    return 0 if won else 1


if __name__ == "__main__":
    sys.exit(main())
