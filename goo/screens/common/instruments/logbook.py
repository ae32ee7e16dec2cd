"""What the instruments record of one game (its series, and the trails of what moves), and saving that as CSV."""

import re
from collections import deque
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from goo.arrays import Floats, Ints
from goo.console.grammar import path_from
from goo.console.outputs import write_output
from goo.files import failing_as
from goo.game.exact_spring import lone_spring, solvable_spring
from goo.game.game import Game
from goo.game.measures import ENERGIES, SHAKING, Meter, Series, csv_heading, csv_row, free_balls
from goo.game.probes import UNITS, Subject
from goo.physics.table import NONE
from goo.screens.common.dialogs import TextDialog, ask_to_replace
from goo.screens.screen import Screen
from goo.variables import TICKS_PER_SECOND

KEPT_MINUTES = 10
KEPT = KEPT_MINUTES * 60 * TICKS_PER_SECOND + 1  # ticks
# Columns: the energies, every quantity of what is watched, a spring's exact height, and the frequency of shaking.
COLUMNS = {quantity: len(ENERGIES) + index for index, quantity in enumerate(UNITS)}
EXACT = len(ENERGIES) + len(COLUMNS)
FREQUENCY = EXACT + 1
TRAIL_TICKS, MOST_TRAILS = 100, 40


class Logbook:
    def __init__(self, game: Game, subject: Subject | None, epoch: int | None = None) -> None:
        self.game, self.epoch = game, epoch
        self.latest = np.full(FREQUENCY + 1, np.nan)
        self.trails: deque[Floats] = deque(maxlen=TRAIL_TICKS)  # the places of some balls and bodies, oldest first
        self._ticks = np.full(KEPT, NONE)  # a tick has the row `tick % KEPT`
        self._rows = np.full((KEPT, FREQUENCY + 1), np.nan)
        self.trailed = np.zeros(0, np.int64)  # what each trail is of: a ball's row, or a negative number for a body
        self._last = self._newest = game.state.tick
        self.watch(subject)

    def watch(self, subject: Subject | None) -> None:
        self._subject, self._rows[:, len(ENERGIES) : FREQUENCY] = subject, np.nan
        self._make_meter()
        self.note()

    def _make_meter(self) -> None:
        probes = self._subject.probes if self._subject else []
        self._spring, self.meter = solvable_spring(self.game), Meter(self.game, probes, shaking=True)
        columns = {series: column for column, series in enumerate(ENERGIES)} | {SHAKING: FREQUENCY}
        columns |= {Series.of(probe): COLUMNS[probe.quantity] for probe in probes}
        self.series = {columns.get(series, EXACT): series for series in self.meter.series}  # by column

    def note_jump(self) -> None:
        """After an undo or a seek. If the new tick was logged, the history before it is kept."""
        tick = self.game.state.tick
        if self._ticks[tick % KEPT] != tick:
            self._ticks[:] = NONE
        self.trails.clear()
        self._make_meter()
        self._last, self.latest = tick, self._read()

    def note(self) -> None:
        """Call it after every tick."""
        tick = self.game.state.tick
        # Once a spring has an exact solution, its series is kept for as long as the spring hangs alone.
        spring = (lone_spring if self._spring else solvable_spring)(self.game)
        if spring != self._spring:
            self._make_meter()
        if tick < self._newest:
            self._ticks[self._ticks > tick] = NONE
        self._newest = tick
        self._rows[tick % KEPT] = self.latest = self._read()
        self._ticks[tick % KEPT] = tick
        if tick != self._last:
            self._lay_trails(unbroken=tick == self._last + 1)
        self._last = tick

    def _read(self) -> Floats:
        row = np.full(FREQUENCY + 1, np.nan)
        row[list(self.series)] = self.meter.read(self.game)
        return row

    def rows(self, ticks: Ints) -> Floats:
        """NaN where nothing was noted."""
        known = (self._ticks[ticks % KEPT] == ticks) & (ticks <= self.game.state.tick)
        return np.where(known[:, None], self._rows[ticks % KEPT], np.nan)

    def _lay_trails(self, unbroken: bool) -> None:
        balls, bodies = self.game.state.balls, self.game.state.bodies
        moving = np.concatenate([free_balls(self.game), bodies.active])
        # Trail an even sample of what moves, counting back from the newest, and always what is watched.
        chosen = np.flatnonzero(moving)
        chosen = chosen[:: -max(len(chosen) // MOST_TRAILS, 1)][:MOST_TRAILS]
        watched = np.array([row for row in rows_of(self._subject, self.game) if moving[row]], np.int64)
        places = np.concatenate([balls.position, bodies.position])
        chosen = np.union1d(chosen, watched)
        names = np.where(chosen < len(balls), chosen, len(balls) - 1 - chosen)  # unchanged when balls are added
        if not unbroken:
            self.trails.clear()
        elif not np.array_equal(names, self.trailed):
            self._carry_trails_over(names)
        self.trailed = names
        self.trails.append(places[chosen])

    def _carry_trails_over(self, names: Ints) -> None:
        if self.trails:
            new, old = np.nonzero(names[:, None] == self.trailed)
            carried = np.full((len(self.trails), len(names), 2), np.nan)
            carried[:, new] = np.array(self.trails)[:, old]
            self.trails = deque(carried, TRAIL_TICKS)


def rows_of(subject: Subject | None, game: Game) -> list[int]:
    """As indices into the balls followed by the bodies. Empty if the subject has gone."""
    if not (subject and subject.is_there(game)):
        return []
    return [row + len(game.state.balls) * (subject.sort == "body") for row in subject.rows]


def csv_lines(logs: Sequence[Logbook]) -> list[str]:
    """As `goo run --csv` writes: a row for each noted tick, and a column for each series with a value, by side."""
    last = max(log.game.state.tick for log in logs)
    ticks = np.arange(max(last - KEPT + 1, 0), last + 1)
    sides = zip(("left ", "right ") if len(logs) > 1 else ("",), logs, strict=True)
    series = [Series(side + name, unit) for side, log in sides for name, unit in log.series.values()]
    values = np.hstack([log.rows(ticks)[:, list(log.series)] for log in logs])
    rows, columns = np.isfinite(values).any(axis=1), np.flatnonzero(np.isfinite(values).any(axis=0))
    heading = csv_heading(series[column] for column in columns)
    times = (ticks[rows] / TICKS_PER_SECOND).tolist()
    return [heading, *map(csv_row, times, values[rows][:, columns].tolist())]


def ask_to_export(screen: Screen, logs: Sequence[Logbook]) -> None:
    """Time stands still meanwhile."""
    folder, title = screen.profile.folder / "plots", logs[0].game.level.name

    def answer(typed: str) -> None:
        typed = typed.strip()
        with failing_as(f"Cannot write {typed[:200]}"):
            folder.mkdir(parents=True, exist_ok=True)
            path = path_from(typed)
            path = folder / path if path.name == typed else path.absolute()
            if path.is_dir():
                path /= _free_name(title, path)
            path = path if path.suffix.lower() == ".csv" else path.with_name(f"{path.name}.csv")
            if path.exists():
                rename, overwrite = partial(ask_to_export, screen, logs), partial(write, path)
                ask_to_replace(screen, f"{path.name} exists.", rename, overwrite, backup=False)
            else:
                write(path)

    def write(path: Path) -> None:
        lines = csv_lines(logs)
        write_output(path, "".join(f"{line}\n" for line in lines).encode())
        screen.toasts.add(f"Saved {len(lines) - 1} rows as {path}.")

    note = f"A row for each tick, up to the last {KEPT_MINUTES} minutes. Type a path, or a name for a file in {folder}."
    screen.open(TextDialog("Save the plots as CSV", note, "Save", _free_name(title, folder), answer))


def _free_name(title: str, folder: Path) -> str:
    """Numbered, since an experiment is run many times."""
    stem = re.sub(r"\W+", "-", title.lower().replace("'", ""))[:60].strip("-") or "plots"
    taken = {file.name.lower() for file in folder.glob("*.csv")}
    return next(name for number in range(1, len(taken) + 2) if (name := f"{stem}-{number}.csv") not in taken)
