"""The output of `--csv`: the series that the plots draw."""

from collections.abc import Callable, Sequence
from pathlib import Path

from goo.cli.parser import STANDARD_OUTPUT
from goo.console.outputs import check_output, write_output
from goo.errors import GooError
from goo.game.game import Game
from goo.game.measures import Meter, csv_heading, csv_row


def check_flags(csv: Path | None, watch: Sequence[str], as_json: bool) -> None:
    if csv == STANDARD_OUTPUT and as_json:
        raise GooError("--json and --csv cannot share standard output. Give --csv a file.")
    if watch and not csv:
        raise GooError("--watch adds columns to --csv, so give that too.")
    if csv and csv != STANDARD_OUTPUT:
        check_output(csv)


class CsvOutput:
    """`add_row` is to be called at the start and after every tick. A file is written by `close`."""

    def __init__(self, path: Path, meter: Meter, emit: Callable[[str], object], every: int = 1) -> None:
        self._path, self._meter, self._every = path, meter, every
        self._lines: list[str] = []
        self._write = emit if path == STANDARD_OUTPUT else self._lines.append
        self._epoch: int | None = None
        self._write(csv_heading(meter.series))

    def add_row(self, game: Game, epoch: int) -> None:
        if self._epoch != epoch:
            self._epoch = epoch
            self._meter.exact.forget()
        values = self._meter.read(game)
        if game.state.tick % self._every == 0:
            self._write(csv_row(game.time, values))

    def close(self) -> None:
        if self._path != STANDARD_OUTPUT:
            write_output(self._path, "".join(f"{line}\n" for line in self._lines).encode())
