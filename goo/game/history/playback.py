"""Plays a replay by simulating its actions, and checks the result against its stored states."""

from goo.errors import GooError
from goo.game.actions import Action
from goo.game.events import Event
from goo.game.game import Game
from goo.game.history.packed_state import plain_values
from goo.game.history.recording import Moment, Replay, actions_between, moment_at, segment_at
from goo.game.history.seeker import Seeker
from goo.physics.diagnosis import Diagnosis


class Playback:
    """Where other physics or another processor leads elsewhere, it snaps to the next stored state and goes on."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.game = Game(replay.level, replay.overrides, replay.seed)
        self.marks = replay.marks
        self.last_tick = replay.last_tick
        self.epoch = 0  # grows whenever the state jumps
        self.snapped = False
        self.failure: Exception | None = None  # the first bug that the replay ran into
        self.finished = False
        self._end = replay.segments[-1].start
        self._seeker = Seeker(self.game, replay.segments)
        self.now = self._seeker.go(Moment(0))

    @property
    def notice(self) -> str | None:
        """What the viewer should be told about how faithful this playback is."""
        if self.failure is not None:
            return f"This replay runs into a bug in the game: {type(self.failure).__name__}: {str(self.failure)[:200]}"
        if self.snapped:
            return (
                "This replay was recorded with other physics or on another processor, "
                "so it was kept on course by snapping to its stored states."
            )
        return None

    def tick(self) -> list[Event]:
        """Play one tick, or nothing once finished."""
        if self.finished:
            return []
        events = self._play_to(moment_at(self.now.tick + 1, self._end))
        if self.now == self._end:
            self._finish()
        return events

    def play_to_end(self) -> None:
        while not self.finished:
            self.tick()

    def seek(self, tick: int) -> None:
        """Show exactly that tick, which can take a second's worth of simulating."""
        goal = moment_at(tick, self._end)
        self._arrive(self._seeker.go(self._seeker.known_before(goal)))
        while self.now < goal:
            self.tick()

    def scrub(self, tick: int, never_before: bool = False) -> None:
        """Show that tick or one near it, at once. Call it every frame of a drag: it comes closer each time."""
        goal = moment_at(tick, self._end)
        try:
            self._seeker.work_toward(goal.tick)
        except Exception as error:
            self.failure = self.failure or error
        self._arrive(self._seeker.show_nearest(goal, never_before))

    def _arrive(self, moment: Moment) -> None:
        self.epoch += moment != self.now
        self.now, self.finished = moment, False
        if moment == self._end:
            self._finish()

    def _play_to(self, goal: Moment) -> list[Event]:
        events = []
        for action in actions_between(self.replay.segments, self.now, goal):
            events += self._take(action)
            self.now = self.now.after(action)
            self._snap_to_stored_state()
            if action is None and self.game.state.tick == self.now.tick and not self.failure:
                self._seeker.note_tick()
        return events

    def _take(self, action: Action | None) -> list[Event]:
        if self.game.state.tick != self.now.tick:
            return []  # it has stalled, and waits for the next stored state
        try:
            return self.game.advance() if action is None else self.game.act([action])
        except GooError:
            pass  # other physics can lead to a state in which the action is refused
        except Exception as error:
            # The replay of a crash is meant to get here, and a forged state may. Either way the viewer lives on.
            self.failure = self.failure or error
            self._seeker.show_nearest(self.now, never_before=True)
        return []

    def _snap_to_stored_state(self) -> None:
        segment = self.replay.segments[segment_at(self.replay.segments, self.now)]
        if segment.start != self.now or segment.state is None:
            return
        stored, simulated = self._seeker.unpack(segment.state), self.game.state
        alike = stored.digest() == simulated.digest() and plain_values(stored) == plain_values(simulated)
        self.game.variables = segment.variables
        if not alike:
            self.snapped = True
            self.game.restore(stored)

    def _finish(self) -> None:
        if self.replay.fatal is not None and self.failure is None:
            for action in (*self.replay.fatal, None):
                self._take(action)
            self._seeker.go(self._end)
        self.game.trouble = Diagnosis() if self.replay.trouble else None  # a replay keeps only the words
        self.finished = True
