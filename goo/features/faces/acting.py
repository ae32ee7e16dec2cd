"""Where a face is, what it looks at and how it feels, from one frame to the next."""

import cmath
import math

import numpy as np

from goo.features.faces.dialogue import SYLLABLE, Utterance
from goo.features.faces.model import Face
from goo.features.faces.moods import MOODS
from goo.game.game import Game
from goo.game.state import Mode
from goo.graphics.brush import ink
from goo.level.shapes import centre
from goo.physics.table import NONE
from goo.render.frame import Frame
from goo.render.kernels.instances import PLUMPNESS

STONE = "#8d8798"
EASING = 11.0  # per second: how fast an expression and a gaze settle


def ball_named(game: Game, name: str | None) -> int:
    """NONE if there is no such ball, or no longer."""
    row = game.state.names.get(name or "", NONE)
    return row if row != NONE and game.state.balls.mode[row] != Mode.GONE else NONE


class Actor:
    def __init__(self, face: Face, game: Game, seed: float) -> None:
        self.face, self.seed, level = face, seed, game.level
        wearer = next((ball for ball in level.balls if face.ball and ball.id == face.ball), None)
        self.kind = game.kinds.index(wearer.kind) if wearer else NONE
        kind = game.kinds[self.kind] if wearer else None
        self.size = face.size or (PLUMPNESS * (wearer.radius or kind.radius) if wearer and kind else 1.0)
        self.voice = face.voice or (kind.voice if kind else min(max(0.6 / math.sqrt(self.size), 0.25), 2.0))
        self._colour = ink(face.color or (kind.color if kind else STONE))[:3]
        self._body = level.body_rows[face.body] if face.body else NONE
        self._offset = complex(*face.at or (0, 0))
        if face.body:
            self._offset -= complex(*centre(level.bodies[self._body].shape))
        self._expression: np.ndarray | None = None
        self._gaze = 0j

    def reset(self) -> None:
        self._expression = None

    def pose(self, frame: Frame) -> tuple[complex, float] | None:
        """Its middle and its turn; None if what wore it has gone."""
        angle = math.radians(self.face.angle)
        if self.face.ball:
            if (row := ball_named(frame.game, self.face.ball)) == NONE:
                return None
            balls = frame.state.balls  # loose goo is drawn a little clear of the ground, for its plumpness
            lift = balls.radius.item(row) * (PLUMPNESS - 1) * (balls.mode.item(row) != Mode.ATTACHED)
            return frame.places.item(row) + lift * complex(*balls.normal[row]), angle
        if self._body == NONE:
            return self._offset, angle
        if not frame.state.bodies.active[self._body]:
            return None
        turn = frame.angles.item(self._body)
        return complex(*frame.bodies[self._body]) + self._offset * cmath.rect(1, turn), angle + turn

    def mood(self, game: Game) -> str:
        if game.won:
            return self.face.won
        return next((each.mood for each in reversed(self.face.moods) if game.is_on(each.when)), self.face.mood)

    def instance(
        self, frame: Frame, at: complex, angle: float, said: Utterance | None, speaker: complex | None, dt: float
    ) -> tuple[float, ...]:
        """Its attributes for expression.glsl. `speaker` is where another is talking, which draws its eye."""
        face = self.face
        expression = np.array(MOODS[(said and said.line.mood) or self.mood(frame.game)])
        target = self._watched(frame, at) if speaker is None else speaker
        way = 0j if target is None else (target - at) / max(abs(target - at), 1.5 * self.size) * cmath.rect(1, -angle)
        if self._expression is None:
            self._expression, self._gaze = expression, way
        share = 1 - math.exp(-EASING * dt)
        self._expression += (expression - self._expression) * share
        self._gaze += (way - self._gaze) * share
        talk = math.sin(said.age / SYLLABLE * math.pi / 1.5) ** 2 if said and said.syllable is not None else 0.0
        return (
            *(at.real, at.imag, self.size, angle),
            *(*self._colour, frame.arrival(face.when)),
            *(face.eyes, face.apart, face.brows, face.mouth),
            *(self._gaze.real, self._gaze.imag, talk, self.seed),
            *self._expression,
        )

    def _watched(self, frame: Frame, at: complex) -> complex | None:
        face, game, state = self.face, frame.game, frame.state
        if (ball := ball_named(game, face.watches_ball)) != NONE:
            return frame.places.item(ball)
        if face.watches_body and state.bodies.active[body := game.level.body_rows[face.watches_body]]:
            return complex(*frame.bodies[body])
        if face.watches == "player":
            return None
        if face.watches == "hand" and state.hands.present.any():
            return complex(*frame.pointer)
        others = frame.places[(state.balls.mode != Mode.GONE) & (np.abs(frame.places - at) > self.size / 2)]
        return others.item(np.abs(others - at).argmin()) if len(others) else None
