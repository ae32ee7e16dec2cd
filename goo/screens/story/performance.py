"""One showing of a scene: its game, its script and its camera, all in step."""

from goo.console.shell import Shell
from goo.game.clock import Clock
from goo.game.events import EventType
from goo.game.session import Session
from goo.graphics.canvas import Canvas, Rect
from goo.packs.scenes import StoryScene
from goo.screens.common.view import LevelView
from goo.screens.services import Services
from goo.variables import TICK

_VERDICTS = EventType.WON, EventType.LOST, EventType.REVEALED  # nobody is playing, and the tour has the camera


class Performance:
    def __init__(self, services: Services, scene: StoryScene, frame: Rect) -> None:
        self.scene, self.time = scene, 0.0
        self._session, self._clock = Session(scene.level), Clock()
        self.game = self._session.game
        # A move that cannot be made ends the script, and the rest of the scene goes on.
        self._shell = Shell(self._session, lambda line, is_error: None, headless=True)
        self._shell.start(scene.script, is_solution=True)
        self.view = LevelView(services, self.game, confined=False)
        self.view.room, self.view.camera.viewport = frame, services.canvas.viewport(frame)
        stops = [(stop.view, stop.pause, stop.travel) for stop in scene.level.tour]
        if services.profile.settings.reduced_motion:
            stops = [(view, pause + travel, 0.0) for view, pause, travel in stops]
        self.view.camera.frame(stops[-1][0])
        self.view.camera.tour(stops)

    @property
    def left(self) -> float:
        """Seconds."""
        return self.scene.seconds - self.time

    def update(self, dt: float) -> None:
        """A slow computer slows all of it alike, so that the camera keeps to its cues."""
        for _ in range(self._clock.due(dt, 1.0)):
            events = self._session.tick(self._shell.actions())
            self.view.notice([event for event in events if event.what not in _VERDICTS])
            self.view.update(TICK)
            self.time += TICK

    def draw(self, canvas: Canvas, frame: Rect) -> None:
        self.view.room = frame
        self.view.draw(canvas, self._clock.blend)

    def close(self) -> None:
        self.view.close()
