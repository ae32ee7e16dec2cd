"""Saving what the plots hold as CSV, with the columns of `goo run --csv`."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from goo.console.grammar import path_from
from goo.console.outputs import write_output
from goo.errors import GooError
from goo.files import why
from goo.game.measures import Series, csv_heading, csv_row
from goo.screens.common.dialogs import TextDialog, ask_to_replace
from goo.screens.common.instruments.logbook import KEPT, KEPT_MINUTES, Logbook
from goo.screens.screen import Screen
from goo.variables import TICKS_PER_SECOND


def csv_lines(logs: Sequence[Logbook]) -> list[str]:
    """A row for each tick that was noted, and a column for each series that has a value. Two logs are two sides."""
    last = max(log.game.state.tick for log in logs)
    ticks = np.arange(max(last - KEPT + 1, 0), last + 1)
    sides = ("left ", "right ") if len(logs) > 1 else ("",)
    series = [
        Series(side + name, unit) for side, log in zip(sides, logs, strict=True) for name, unit in log.series.values()
    ]
    values = np.hstack([log.rows(ticks)[:, list(log.series)] for log in logs])
    rows, columns = np.isfinite(values).any(axis=1), np.flatnonzero(np.isfinite(values).any(axis=0))
    heading = csv_heading(series[column] for column in columns)
    times = (ticks[rows] / TICKS_PER_SECOND).tolist()
    return [heading, *map(csv_row, times, values[rows][:, columns].tolist())]


def ask_to_export(screen: Screen, logs: Sequence[Logbook]) -> None:
    """Time stands still meanwhile."""
    folder, title = screen.profile.folder / "plots", logs[0].game.level.name

    def take(typed: str) -> None:
        path = path_from(typed.strip())
        path = folder / path if path.name == typed.strip() else path.absolute()
        if path.is_dir():
            path /= _free_name(title, path)
        path = path if path.suffix.lower() == ".csv" else path.with_name(f"{path.name}.csv")
        if path.exists():
            rename, overwrite = partial(ask_to_export, screen, logs), partial(write, path)
            ask_to_replace(screen, f"{path.name} exists.", rename, overwrite, backup=False)
        else:
            write(path)

    def answer(typed: str) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            take(typed)
        except OSError as error:
            raise GooError(f"Cannot write {typed.strip()[:200]}: {why(error)}.") from None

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
