"""Finding the ball, strand or body that the pointer means."""

from dataclasses import dataclass, replace

import numpy as np

from goo.game.game import Game
from goo.game.probes import Subject
from goo.game.state import Mode
from goo.geometry import Point
from goo.physics.bodies import nearest_body
from goo.screens.common.tools import Cursor
from goo.screens.common.view import LevelView
from goo.ui import Pointer
from goo.vectors import as_vectors, cross, norm, segment_distances

FINGERTIP = 13.0  # in the canvas's units


@dataclass(frozen=True, kw_only=True)
class GameCursor(Cursor):
    game: Game  # the one that is pointed at

    def ball(self, but: int | None = None) -> int | None:
        balls = self.game.state.balls
        gaps = norm(as_vectors(balls.position - self.at)) - balls.radius
        gaps[(balls.mode == Mode.GONE) | (balls.mode == Mode.HELD)] = np.inf
        gaps += (balls.mode == Mode.WALKING) * self.reach / 2  # the node under a crowd is what is meant
        if but is not None:
            gaps[but] = np.inf
        return int(gaps.argmin()) if len(gaps) and gaps.min() <= self.reach else None

    def strand(self) -> tuple[int, int] | None:
        ends, position = self.game.state.strands.ends, as_vectors(self.game.state.balls.position)
        gaps = segment_distances(complex(*self.at), *position[ends.T])
        if not len(gaps) or gaps.min() > self.reach:
            return None
        first, second = ends[gaps.argmin()].tolist()
        return first, second

    def body(self) -> int | None:
        (gap,), (body,) = nearest_body(self.game.state, np.array([self.at]))
        return int(body) if gap <= 0 else None

    def ball_or_strand(self) -> tuple[int, ...] | None:
        """On a ball it is the ball; beside one, a strand comes first."""
        ball = replace(self, reach=self.reach / 4).ball()
        if ball is None and (strand := self.strand()):
            return strand
        ball = self.ball() if ball is None else ball
        return None if ball is None else (ball,)

    def subject(self) -> Subject | None:
        if rows := self.ball_or_strand():
            return Subject.of(self.game, "strand" if rows[1:] else "ball", *rows)
        return None if (body := self.body()) is None else Subject.of(self.game, "body", body)

    def strands_crossed(self, since: Point) -> list[list[int]]:
        """The ends of those that lie across the way here from another point."""
        ends, start, end = self.game.state.strands.ends, complex(*since), complex(*self.at)
        first, second = as_vectors(self.game.state.balls.position)[ends.T]
        way, strand = end - start, second - first
        astride = cross(way, first - start) * cross(way, second - start) < 0
        return ends[astride & (cross(strand, start - first) * cross(strand, end - first) <= 0)].tolist()


def cursor_at(view: LevelView, pointer: Pointer) -> GameCursor:
    return GameCursor(view.to_world(pointer), FINGERTIP * view.metres_per_unit, game=view.pane_at(pointer).game)
