from functools import partial

import numpy as np

from goo.features.faces.acting import Actor, ball_named
from goo.features.faces.bubbles import draw_bubbles
from goo.features.faces.dialogue import Dialogue, Utterance
from goo.features.faces.model import Face, Line
from goo.features.faces.voices import cry, syllable
from goo.game.events import Event
from goo.game.game import Game
from goo.graphics import gl
from goo.level.model import Level
from goo.physics.table import NONE
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.frame import Frame
from goo.render.theme import Theme

EARSHOT = 14.0  # radii of a listener's head, or metres for a small one, within which it turns to a speaker


class FaceLayer(FeatureLayer):
    subject = Face

    @classmethod
    def is_needed(cls, level: Level) -> bool:
        return level.holds(Face) or level.holds(Line)

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._actors = [Actor(face, game, row * 0.618034 % 1) for row, face in enumerate(game.level.all(Face))]
        self._named = {actor.face.id: actor for actor in self._actors if actor.face.id}
        self._dialogue = Dialogue(game.level.all(Line))
        self.finale = max((line.after + line.seconds for line in game.level.all(Line) if line.won), default=0.0)
        self._bubbles: list[tuple[Utterance, complex, float]] = []
        self._rows: dict[Depth, list[tuple[float, ...]]] = {}
        self._voiced: set[tuple[int, int | None]] = set()  # the rows of lines, each with its syllable
        self._moods: dict[Actor, str] = {}
        self._clock = 0.0
        self._quads = self.own(gl.Quads(*[4] * 7))
        self.passes = {depth: partial(self._draw, depth) for depth in (Depth.SCENERY, Depth.RIDERS, Depth.ON_GOO)}
        self.passes[Depth.WORDS] = self._draw_bubbles

    def reset(self) -> None:
        self._dialogue.reset()
        self._moods.clear()
        for actor in self._actors:
            actor.reset()

    def voices(self, game: Game) -> list[Event]:
        spoken, events = self._dialogue.follow(game), []
        for said in spoken:
            if said.syllable is not None and (said.row, said.syllable) not in self._voiced:
                events += [syllable(said, *voice)] if (voice := self._voice_of(said.line, game)) else []
        self._voiced = {(said.row, said.syllable) for said in spoken}
        for actor in self._actors:
            mood = actor.mood(game)
            changed, self._moods[actor] = self._moods.get(actor, mood) != mood, mood
            if changed and game.is_on(actor.face.when) and not spoken:
                events += cry(mood, actor.kind, actor.voice)
        return events

    def _voice_of(self, line: Line, game: Game) -> tuple[int, float] | None:
        """A kind of goo for its timbre, and its pitch."""
        if line.face:
            return self._named[line.face].kind, self._named[line.face].voice
        if not line.ball:
            return NONE, 1.0
        if (ball := ball_named(game, line.ball)) == NONE:
            return None
        kind = game.state.balls.kind.item(ball)
        return kind, game.kinds[kind].voice

    def paint(self, context: DrawContext) -> None:
        frame, dt, self._clock = context.frame, max(context.clock - self._clock, 0.0), context.clock
        spoken = sorted(self._dialogue.follow(frame.game), key=lambda said: -said.age)
        self._bubbles = [(said, *place) for said in spoken if (place := self._speaker(said.line, frame))]
        self._rows = {}
        for actor in self._actors:
            face = actor.face
            if not (pose := actor.pose(frame)) or not frame.arrival(face.when):
                continue
            if face.ball and face.eyes:
                context.own_eyes.append(ball_named(frame.game, face.ball))
            own = next((said for said in spoken if face.id and said.line.face == face.id), None)
            near = (at for _, at, _ in reversed(self._bubbles) if abs(at - pose[0]) < EARSHOT * max(actor.size, 1))
            row = actor.instance(frame, *pose, own, None if own else next(near, None), dt)
            depth = Depth.ON_GOO if face.ball else Depth.SCENERY if face.behind else Depth.RIDERS
            self._rows.setdefault(depth, []).append(row)

    def _speaker(self, line: Line, frame: Frame) -> tuple[complex, float] | None:
        """Its middle, and how far from there a bubble keeps."""
        if line.face:
            actor = self._named[line.face]
            return (pose[0], actor.size * (1.6 if actor.face.ball else 1.0)) if (pose := actor.pose(frame)) else None
        if line.at and not line.ball:
            return complex(*line.at), 0.0
        ball = ball_named(frame.game, line.ball)
        return None if ball == NONE else (frame.places.item(ball), 1.6 * frame.state.balls.radius.item(ball))

    def _draw(self, depth: Depth, context: DrawContext) -> None:
        if rows := self._rows.get(depth):
            context.view.use("expression")
            self._quads.draw(np.array(rows))

    def _draw_bubbles(self, context: DrawContext) -> None:
        if self._bubbles and context.options.words and not context.options.waiting:
            hands = context.frame.state.hands
            draw_bubbles(self._bubbles, context.camera, context.options, hands.at[hands.ball != NONE])
