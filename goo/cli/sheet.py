"""The lines of `goo run --csv`: the series that the plots draw."""

import csv
import io
import math
from collections.abc import Callable, Sequence

from goo.game.measures import Meter, find_probe
from goo.game.session import Session


class Sheet:
    """It writes its heading and the row of the start at once. `add_row` is to be called after every tick."""

    def __init__(self, session: Session, watched: Sequence[str], every: int, write: Callable[[str], object]) -> None:
        self._session, self._every, self._write, self._epoch = session, every, write, session.epoch
        self._meter = Meter(session.game, [find_probe(session.game, text) for text in watched])
        heading = io.StringIO()
        csv.writer(heading).writerow(["time (s)", *(f"{name} ({unit})" for name, unit in self._meter.series)])
        write(heading.getvalue().rstrip())
        self.add_row()

    def add_row(self) -> None:
        session, game = self._session, self._session.game
        if self._epoch != session.epoch:
            self._epoch = session.epoch
            self._meter.exact.forget()
        values = self._meter.read(game)
        if game.state.tick % self._every == 0:
            self._write(",".join("" if math.isnan(value) else f"{value + 0.0:.10g}" for value in (game.time, *values)))
