"""What a plot or `--watch` can be pointed at: one quantity of a ball, a body or a strand."""

import math
from typing import Literal, NamedTuple

from goo.errors import GooError, did_you_mean, quote
from goo.game.game import Game
from goo.game.rules.naming import ball_ids, body_ids, find_ball
from goo.game.rules.shaking import shake_velocity, shaken
from goo.game.rules.structure import strand_between
from goo.game.state import Mode

Sort = Literal["ball", "body", "strand"]

# The first of each is what the plot shows when one is picked.
QUANTITIES: dict[Sort, tuple[str, ...]] = {
    "ball": ("height", "x", "speed"),
    "body": ("height", "x", "speed", "angle"),
    "strand": ("force",),
}
UNITS = {"height": "m", "x": "m", "speed": "m/s", "angle": "deg", "force": "N"}
_SUFFIXES = {"x": "x", "y": "height", "height": "height", "speed": "speed", "angle": "angle"}


class Subject(NamedTuple):
    sort: Sort
    rows: tuple[int, ...]  # of the ball, of the body, or of the strand's two ends
    name: str

    @classmethod
    def of(cls, game: Game, sort: Sort, *rows: int) -> "Subject":
        ids = body_ids(game) if sort == "body" else ball_ids(game)
        return cls(sort, rows, ",".join(ids[row] for row in rows))

    @property
    def probes(self) -> list["Probe"]:
        return [Probe(self, quantity) for quantity in QUANTITIES[self.sort]]

    def is_there(self, game: Game) -> bool:
        """It may be gone, or not yet made."""
        balls, bodies, row = game.state.balls, game.state.bodies, self.rows[0]
        if self.sort == "strand":
            return bool(strand_between(game, *self.rows).any())
        if self.sort == "body":
            return row < len(bodies) and bool(bodies.active[row])
        return row < len(balls) and bool(balls.mode[row] != Mode.GONE)


class Probe(NamedTuple):
    subject: Subject
    quantity: str

    def read(self, game: Game) -> float:
        """NaN while there is nothing to measure."""
        if not self.subject.is_there(game):
            return math.nan
        (sort, rows, _), state = self.subject, game.state
        if sort == "strand":
            row = int(strand_between(game, *rows).argmax())
            return float(state.strands.force[row]) if state.strands.born[row] < state.tick else math.nan  # not yet
        things, row = state.bodies if sort == "body" else state.balls, rows[0]
        if self.quantity == "angle":
            return math.degrees(state.bodies.angle[row])
        if self.quantity != "speed":
            return float(things.position[row, int(self.quantity == "height")])
        if sort == "ball" and shaken(state)[row]:
            return abs(shake_velocity(game))
        return math.hypot(*things.velocity[row])


def find_probes(game: Game, text: str) -> list[Probe]:
    """`ID.QUANTITY`; a ball's id, for its height; a body's, for its place and angle; or `ID,ID`, for a strand's force.

    An id may itself hold a dot or a comma, so the whole text is tried as one first.
    """
    balls, bodies = ball_ids(game), body_ids(game)
    if text in balls:
        return [Probe(Subject.of(game, "ball", find_ball(game, text)), "height")]
    if text in bodies:
        body = Subject.of(game, "body", bodies.index(text))
        return [Probe(body, quantity) for quantity in ("x", "height", "angle")]
    name, dot, suffix = text.rpartition(".")
    if dot and (name in balls or name in bodies):
        quantity = _SUFFIXES.get(suffix.strip().lower())
        if name in bodies and (name not in balls or quantity == "angle"):
            subject = Subject.of(game, "body", bodies.index(name))
        else:
            subject = Subject.of(game, "ball", find_ball(game, name))
        if quantity is None or quantity not in QUANTITIES[subject.sort]:
            known = "x, y, speed or angle" if subject.sort == "body" else "x, y or speed"
            raise GooError(f"Of the {subject.sort} {quote(name)} you can watch {known}, not {quote(suffix)}.")
        return [Probe(subject, quantity)]
    if "," in text:
        return [Probe(_find_strand(game, *(end.strip() for end in text.split(",", 1))), "force")]
    name = name if dot and suffix.lower() in _SUFFIXES else text
    raise GooError(f"There is no ball or body {quote(name)}.{did_you_mean(name, [*game.state.names, *bodies])}")


def _find_strand(game: Game, *names: str) -> Subject:
    strand = Subject.of(game, "strand", *(find_ball(game, name) for name in names))
    if not strand.is_there(game):
        raise GooError(f"No strand joins {quote(names[0])} and {quote(names[1])}.")
    return strand
