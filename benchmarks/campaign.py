"""The campaign's solutions under this checkout and under release 1.0, which is taken from git's history.

Each is played in a process of its own, which runs this file. They take turns, so a slow minute slows both.
"""

import io
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from goo.console import headless
from goo.console.script import read_solution
from goo.game.game import Game
from goo.game.session import Session
from goo.level.catalog import bundled
from goo.level.reader import load_level

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "541ab52"
STEPPERS = ("euler", "verlet")
TURN = 300  # ticks


class Player:
    """The other end of `serve`."""

    def __init__(self, checkout: Path | str) -> None:
        command, environment = [sys.executable, __file__], os.environ | {"PYTHONPATH": str(checkout)}
        self._process = subprocess.Popen(
            command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def ask(self, line: str) -> list[float]:
        print(line, file=self._process.stdin, flush=True)
        return [float(word) for word in self._process.stdout.readline().split()]


def serve() -> None:
    """For each line, play a turn of that level and stepper. Answer with the seconds, the ticks, and whether it won."""
    spent = 0.0

    def timed(method):
        def wrapper(*arguments):
            nonlocal spent
            started = time.process_time()
            result = method(*arguments)
            spent += time.process_time() - started
            return result

        return wrapper

    Game.act, Game.advance = timed(Game.act), timed(Game.advance)  # the whole tick, without the script's own thinking
    entries, playing = {entry.name: entry for entry in bundled()}, None
    for line in sys.stdin:
        if line != playing:
            playing, spent, (name, stepper) = line, 0.0, line.split()
            session = Session(load_level(name), {"stepper": stepper})
            ticks = headless.play(session, read_solution(entries[name].solution, session.game.level))
        for _ in range(TURN):
            if session.game.won:
                break
            next(ticks)
        print(spent, session.game.state.tick, int(session.game.won), flush=True)


def campaign() -> None:
    print(f"{'Mean ms a tick, up to the win':30}{'euler':>8}{'1.0':>6}{'times':>7}{'verlet':>10}{'1.0':>6}{'times':>7}")
    archive = subprocess.run(
        ["git", "archive", "--format=zip", RELEASE], cwd=ROOT, capture_output=True, check=True
    ).stdout
    with tempfile.TemporaryDirectory() as release:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(release)
        players = Player(ROOT), Player(release)
        released = {path.stem.partition("-")[2] for path in Path(release).glob("levels/*/*.goo")}
        for entry in (entry for entry in bundled() if entry.name in released):
            line = f"  {entry.name:26}"
            for stepper in STEPPERS:
                answers = [[0], [0]]
                while not all(answer[-1] for answer in answers):
                    answers = [player.ask(f"{entry.name} {stepper}") for player in players]
                now, then = (1000 * seconds / ticks for seconds, ticks, _ in answers)
                line += f"{now:10.2f}{then:6.2f}{then / now:7.1f}"
            print(line, flush=True)


if __name__ == "__main__":
    serve()
