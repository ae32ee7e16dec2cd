"""Random input across the bundled levels, with undo, rewind, restarts, saves and resumes.

    python benchmarks/soak.py [--minutes 30] [--seed 0]

Minutes are game time. It fails on any exception, on a replay that does not re-simulate, and if memory keeps growing.
"""

import argparse
import contextlib
import gc
import random
import resource
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from goo.errors import GooError
from goo.game.actions import Action, Grab, Move, Release, Whistle
from goo.game.history.playback import Playback
from goo.game.history.replay import read_replay, write_replay
from goo.game.history.rewind import Rewind
from goo.game.pilot import Pilot
from goo.game.session import Session
from goo.game.state import Mode
from goo.level.catalog import bundled
from goo.level.reader import load_level
from goo.storage import Profile
from goo.variables import TICK, TICKS_PER_SECOND

MINUTE = 60 * TICKS_PER_SECOND
MOST_BALLS = 1000  # the laboratory's largest scenes would take all the time
MOST_GROWTH = 0.1  # of peak memory, over the last third of the run
TUNING = {
    "springk": (300, 3000, 3e4, 1e9),
    "springkf": (0, 20, 1000),
    "stepper": ("euler", "verlet", "forward"),
    "gravity": (-5, 10, 40),
    "breakstrain": (0, 0.05, 0.3),
}


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


class Monkey:
    """Each public method is one thing that a player might do."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.ticks = 0
        self._folder = folder
        self._chance = random.Random(seed)
        self._profile = Profile(folder)
        levels = (load_level(entry.file) for entry in bundled())
        self._levels = [level for level in levels if sum(ball.count for ball in level.balls) <= MOST_BALLS]
        self._chance.shuffle(self._levels)
        self._session = Session(self._levels[0])

    def build(self) -> None:
        x, y = self._near(Mode.ATTACHED, 1.1)
        with contextlib.suppress(GooError):  # most places are refused
            self._play(Pilot(self._session.game).place(x, y + 0.5))

    def fling(self) -> None:
        player, (x, y) = self._chance.randrange(4), self._near(self._chance.choice([Mode.LOOSE, Mode.WALKING]), 0.1)
        path = np.linspace((x, y), self._near(Mode.ATTACHED, 3.0), 12).tolist()
        self._play([[Grab(x, y, player=player)], *([Move(x, y, player=player)] for x, y in path)])
        self._session.act([Release(player=player)] * (self._chance.random() < 0.9))

    def wait(self) -> None:
        self._play([[Whistle(self._chance.random() < 0.2)], *[[]] * self._chance.randrange(90)])

    def tune(self) -> None:
        name = self._chance.choice(list(TUNING))
        self._session.set(name, self._chance.choice(TUNING[name]))

    def untune(self) -> None:
        self._session.reset()

    def pause(self) -> None:
        self._session.paused = self._chance.random() < 0.3

    def undo(self) -> None:
        self._session.undo()

    def redo(self) -> None:
        self._session.redo()

    def rewind(self) -> None:
        rewind = Rewind(self._session)
        for _ in range(self._chance.randrange(60)):
            rewind.update(TICK)

    def seek(self) -> None:
        self._session.seek(self._chance.randint(0, self._session.last_tick))

    def restart(self) -> None:
        self._session.restart()

    def quit_and_resume(self) -> None:
        self._leave()
        self._profile.close()
        self._profile = Profile(self._folder)
        self._session = self._profile.resume() or self._session

    def change_level(self) -> None:
        self._leave()
        write_replay(self._session.replay(), self._folder / "check")
        playback = Playback(read_replay(self._folder / "check"))
        playback.play_to_end()
        if playback.notice or playback.game.state.digest() != self._session.game.state.digest():
            raise SystemExit(f"The replay of {playback.game.level.name} does not re-simulate. {playback.notice}")
        self._levels.append(self._levels.pop(0))
        self._session = self._profile.resume(self._levels[0]) or Session(self._levels[0])

    def _leave(self) -> None:
        if not self._profile.save_game(self._session) or self._profile.messages:
            raise SystemExit(f"Saving went wrong: {self._profile.messages}")

    def _near(self, mode: Mode, spread: float) -> tuple[float, float]:
        game = self._session.game
        x, y = self._chance.choice(game.state.balls.position[game.in_mode(mode)].tolist() or [(0.0, 0.0)])
        return x + self._chance.uniform(-spread, spread), y + self._chance.uniform(-spread, spread)

    def _play(self, script: Iterable[list[Action]]) -> None:
        for actions in script:
            self._session.tick(actions)
            self._profile.autosave(self._session)
            self.ticks += 1
            if self._session.game.trouble:
                return


WEIGHTS = {
    **{"build": 40, "fling": 15, "wait": 20, "tune": 2, "untune": 6, "pause": 3, "undo": 7, "redo": 5},
    **{"rewind": 3, "seek": 1, "restart": 1, "quit_and_resume": 1, "change_level": 2},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    chance, done, peaks = random.Random(options.seed), Counter[str](), []
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(Path(folder), options.seed)
        for minute in range(1, options.minutes + 1):
            while monkey.ticks < minute * MINUTE:
                (deed,) = chance.choices(list(WEIGHTS), list(WEIGHTS.values()))
                getattr(monkey, deed)()
                done[deed] += 1
            peaks.append(peak_megabytes())
            print(f"minute {minute:3}: peak {peaks[-1]:6.1f} MB, {len(gc.get_objects()):7} objects", flush=True)
        monkey.change_level()
    print(", ".join(f"{count} {deed}" for deed, count in done.most_common()))
    growth = peaks[-1] / peaks[len(peaks) * 2 // 3 - 1] - 1
    print(f"No exception in {time.process_time():.0f} s of CPU. Memory grew {growth:.1%} over the last third.")
    if growth > MOST_GROWTH:
        raise SystemExit("Memory has not levelled off.")


if __name__ == "__main__":
    main()
