"""The laboratory's session, which can run a twin of its game: the same scene and input under other variables."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

import numpy as np

from goo.errors import GooError
from goo.game.actions import Action, Grab, Move, Set, TugBody
from goo.game.events import Event
from goo.game.game import Game
from goo.game.rules.hands import pick
from goo.game.session import Session
from goo.geometry import point
from goo.level.model import Level, Medals
from goo.level.references import without_ties
from goo.physics.bodies import to_world
from goo.physics.table import NONE
from goo.variables import VARIABLES, Value, variable

LEFT, RIGHT = 0, 1


class TwinSession(Session):
    """Only the left game has a history. After an undo, a rewind or a restart, the twin starts again from it."""

    def __init__(self, level: Level) -> None:
        super().__init__(_without_goals(level))
        self.twin: Game | None = None
        self.differences: dict[str, Value] = {}  # the twin's own variables; in the rest it follows the left game
        self.matches = 0  # grows whenever the twin's state jumps
        self._twin_events: list[Event] = []

    @property
    def games(self) -> list[Game]:
        return [self.game, self.twin] if self.twin else [self.game]

    def split(self) -> None:
        """Make the twin. It begins with another stepper."""
        self.differences = {"stepper": "euler" if self.game.variables.stepper == "verlet" else "verlet"}
        self.twin = Game(self.game.level, seed=self.seed)
        self.match()

    def unsplit(self) -> None:
        self.twin, self.differences = None, {}
        self._twin_events.clear()

    def match(self) -> None:
        """Put the twin where the left game is."""
        if self.twin:
            if self.twin.level is not self.game.level:
                self.twin = Game(self.game.level, seed=self.seed)
            self.twin.variables = self.game.variables.changed(self.differences)
            self.twin.restore(self.game.state)
            self._twin_events.clear()
            self.matches += 1

    def set_on(self, sides: Iterable[int], name: str, value: Value) -> None:
        """Change a variable on one side or both. Time runs at one speed for the two."""
        name, value, sides = variable(name).name, variable(name).parse(value), set(sides)
        if not self.twin or name == "timescale":
            self.set(name, value)
            return
        self.differences[name] = value if RIGHT in sides else self.twin.variables[name]
        if LEFT in sides:
            self.set(name, value)
        if self.differences[name] == self.game.variables[name]:
            del self.differences[name]
        self._follow_variables()

    def reset_all(self) -> None:
        """Give both sides the level's variables. Their steppers are what is being compared, and stay."""
        stepper = self.game.variables.stepper
        self.differences = {name: value for name, value in self.differences.items() if name == "stepper"}
        self.reset()
        if self.twin and stepper != self.game.variables.stepper:
            self.set("stepper", stepper)
        self._follow_variables()

    def take_twin_events(self) -> list[Event]:
        events, self._twin_events = self._twin_events, []
        return events

    def tick(self, actions: Iterable[Action] = ()) -> list[Event]:
        """A side that has blown up stands still, and the other goes on."""
        self._leave_the_past()
        paused, events = self.paused, super().tick(actions)
        if self.twin:
            self._twin_events += self.twin.advance()
            self.paused = paused or all(game.trouble for game in self.games)
        return events

    def load(self, level: Level) -> None:
        super().load(_without_goals(level))

    def _take(self, action: Action) -> list[Event]:
        if isinstance(action, Set):
            events = super()._take(action)
            self._follow_variables()
            return events
        self._leave_the_past()
        events = super()._take(action)
        if self.twin:
            with suppress(GooError):  # the games have diverged, and the action does not apply to the twin
                self._twin_events += self.twin.act(self._for_twin(self.twin, action))
        return events

    def _for_twin(self, twin: Game, action: Action) -> list[Action]:
        """A grab takes the same ball on both sides, wherever it has got to, and a tug the same point of a body."""
        if isinstance(action, TugBody) and action.body == self.game.state.hands.body[action.player]:
            ours, theirs = self.game.state, twin.state.bodies
            if (ours.bodies.position[action.body] != theirs.position[action.body]).any():
                x, y = point(to_world(theirs, np.array([action.body]), ours.hands.grip[action.player])[0])
                return [replace(action, x=x, y=y)]
        if not isinstance(action, Grab):
            return [action]
        ball, hands = int(self.game.state.hands.ball[action.player]), twin.state.hands
        kind = twin.kinds.index(action.kind)
        if ball in (NONE, pick(twin, complex(action.x, action.y), kind, hands.hover[action.player])):
            return [action]
        x, y = point(twin.state.balls.position[ball])
        return [replace(action, x=x, y=y), Move(action.x, action.y, action.kind, action.player)]

    def _follow_variables(self) -> None:
        if twin := self.twin:
            stalled = bool(twin.trouble and self.game.trouble)
            wanted = self.game.variables.changed(self.differences)
            twin.act([Set(name, wanted[name]) for name in VARIABLES if wanted[name] != twin.variables[name]])
            self.paused &= not stalled or twin.trouble is not None
            # A side that has been cured is behind the other.
            if twin.state.tick != self.game.state.tick and not (twin.trouble or self.game.trouble):
                self.match()

    def _leave_the_past(self) -> None:
        """Playing on from a rewound moment empties the hands, and the twin's must be emptied too."""
        if self.twin and self._attempt.visiting:
            self._attempt.play_on()
            self.match()

    def _note_jump(self) -> None:
        super()._note_jump()
        self.match()


def _without_goals(level: Level) -> Level:
    """The tools work only where there is nothing to win."""
    if not (level.goals or level.tuning):
        return level
    return without_ties(replace(level, goals=(), medals=Medals(), tuning={}), level)
