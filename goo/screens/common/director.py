"""Moving the camera for the player: the opening view, the tour, a trigger's view, and following the building."""

import math
from collections.abc import Sequence

import numpy as np

from goo.game.events import Event, EventType
from goo.game.game import Game
from goo.game.state import Mode
from goo.geometry import Point, Rectangle
from goo.graphics.camera import LARGE, WIDESCREEN, Camera
from goo.level.extent import camera_setup, extent, start_and_goal
from goo.level.model import Level
from goo.physics.table import NONE

WIDEST = 28.0  # metres of height, at which a ball is 9 pixels across in a window 720 high
PATIENCE = 2.5  # seconds for which the camera stays where the player has scrolled it
AT_WORK = 2.0  # metres from goo. A hand that was further off was idle, or on a slider
FOLLOWING = 3.5  # 1/s
# Shares of the view, at each side. The camera keeps its subject out of the first, unless that would push the place
# where the player fetches goo into the second. It always keeps its subject out of the third.
COMFORT, FETCHING, BRINK = 0.27, 0.06, 0.14


def is_large(level: Level) -> bool:
    """Whether it is played a part at a time."""
    left, bottom, right, top = extent(level)
    setup, span = camera_setup(level), max(top - bottom, (right - left) / WIDESCREEN)
    return bool(setup.view) or span > min(LARGE, setup.widest or LARGE)


def confine(camera: Camera, level: Level) -> None:
    setup = camera_setup(level)
    camera.bounds, camera.walled = extent(level), setup.limits is not None
    camera.widest = setup.widest or (WIDEST if level.goals else math.inf)


def open_on(camera: Camera, level: Level) -> None:
    """Cut to the view in which a level begins."""
    if view := camera_setup(level).view:
        camera.frame(view)
    else:
        camera.introduce(*start_and_goal(level), travel=False)


def start_tour(camera: Camera, level: Level) -> None:
    camera.tour([(stop.view, stop.pause, stop.travel) for stop in level.tour])


class Director:
    """It follows with a dead zone: the camera moves only as far as keeps the last move away from the view's edges."""

    def __init__(self, camera: Camera, game: Game) -> None:
        self.camera, self.game = camera, game
        self.calm = False  # the camera cuts, and never travels
        self.follows = True
        self.touring = False  # on the level's own tour, during which the game must wait
        self._subject: Point | None = None
        self._node = NONE  # the ball that `_subject` moves with
        self._fetched: Point | None = None  # where the last ball was picked up
        self._revealed: Rectangle | None = None  # a view that waits for the player's hand to be empty
        self._patience = 0.0

    def introduce(self, travel: bool = True) -> None:
        """Open the level, or a game in progress at its building."""
        camera, level = self.camera, self.game.level
        self._forget()
        open_on(camera, level)
        self.touring = travel and not self.calm and bool(level.tour)
        if self.touring:
            start_tour(camera, level)
        elif self.game.state.moves:
            self.find_building(at_once=True)
        elif travel and not self.calm and (goal := start_and_goal(level)[1]) and not camera_setup(level).view:
            camera.arrive_from(goal)

    def skip_tour(self) -> bool:
        """Returns whether there was one to skip."""
        was_touring, self.touring = self.touring, False
        if was_touring:
            self.camera.finish_travel(at_once=True)
        return was_touring

    def give_way(self) -> None:
        """The player is moving the camera."""
        self._forget()
        self._patience = PATIENCE

    def jumped(self) -> None:
        """The state has jumped, as by an undo, a retry or a seek. The work may have been far from the newest strand."""
        self._forget()
        if self.touring or self._patience or not is_large(self.game.level):
            return
        hands = self.game.state.hands
        at = tuple(hands.at[0].tolist())
        if hands.present[0] and self.camera.sees(at):
            return
        if hands.present[0] and self._is_by_goo(at):
            self.camera.go_to(at)
        else:
            self.find_building()

    def find_building(self, at_once: bool = False) -> None:
        """Go to the newest strand, or with no move made to the opening view, unless that is in sight already."""
        state, camera = self.game.state, self.camera
        built = bool(state.moves and len(state.strands))
        x, y = state.balls.position[state.strands.ends[-1, 1]].tolist() if built else start_and_goal(self.game.level)[0]
        if camera.sees((x, y)):
            return
        if built:
            camera.go_to((x, y))
            camera.finish_travel(at_once)
        else:
            open_on(camera, self.game.level)

    def notice(self, events: Sequence[Event]) -> None:
        for event in events:
            if event.what is EventType.REVEALED:
                self._revealed = (*event.at, *event.to)
            elif event.what is EventType.GRABBED:
                self._fetched = event.at
            elif event.what is EventType.ATTACHED and not self._patience:
                self._subject, self._node = event.at, event.ball

    def update(self, dt: float, held_still: bool = False) -> None:
        """`held_still` while a player has hold of a ball or of the scenery, which must stay under the pointer."""
        camera = self.camera
        self.touring &= camera.travelling
        self._patience = max(self._patience - dt, 0.0)
        if held_still or self.touring:
            return
        if self._revealed:
            camera.reveal(self._revealed)
            self._forget()
            if self.calm:
                camera.finish_travel(at_once=True)
        elif self.follows and camera.at_rest and not self._patience:
            self._follow(dt)

    def _is_by_goo(self, place: Point) -> bool:
        balls = self.game.state.balls
        return bool((np.abs(balls.rows["position"][balls.mode != Mode.GONE] - complex(*place)) < AT_WORK).any())

    def _forget(self) -> None:
        self._subject, self._node, self._fetched, self._revealed = None, NONE, None, None

    def _follow(self, dt: float) -> None:
        state, camera, fetched = self.game.state, self.camera, self._fetched
        if 0 <= self._node < len(state.balls) and state.balls.mode[self._node] == Mode.ATTACHED:
            self._subject = tuple(state.balls.position[self._node].tolist())
        subject = self._subject
        if state.hands.ball[0] != NONE:  # not by a player, but by a script or a replay
            subject, fetched = tuple(state.hands.at[0].tolist()), None
        if subject is None:
            return
        view, bounds = camera.visible, camera.bounds
        dx, dy = (
            _shift(subject[axis], fetched and fetched[axis], view[axis::2], bounds[axis::2]) * camera.scale
            for axis in (0, 1)
        )
        if math.hypot(dx, dy) > 1:
            share = 1 - math.exp(-FOLLOWING * dt)
            camera.pan(-dx * share, -dy * share)


def _shift(subject: float, fetched: float | None, view: Sequence[float], bounds: Sequence[float]) -> float:
    """How far a view should move along one axis. It never moves for the sake of what is beyond the bounds."""
    low, high = view

    def keeping(place: float, margin: float, shift: float) -> float:
        gap = margin * (high - low)
        return min(max(shift, place + gap - high), place - gap - low)

    shift = keeping(subject, COMFORT, 0.0)
    if fetched is not None:
        shift = min(max(keeping(fetched, FETCHING, shift), min(shift, 0.0)), max(shift, 0.0))
    return float(np.clip(keeping(subject, BRINK, shift), min(bounds[0] - low, 0.0), max(bounds[1] - high, 0.0)))
