"""The first screen: the game's name in live goo, and the ways in."""

from functools import partial

import numpy as np

from goo.errors import quote
from goo.game.actions import Action, Drop, Grab, Move, Release, Tug
from goo.game.clock import Clock
from goo.game.game import Game
from goo.game.state import Mode
from goo.graphics.canvas import Canvas
from goo.level.catalog import campaign
from goo.level.reader import load_level
from goo.physics.table import NONE
from goo.screens.common.story import Story
from goo.screens.common.view import LevelView
from goo.screens.menus.title_scene import SKYLINE, title_level
from goo.screens.screen import Screen
from goo.screens.services import Services
from goo.ui import Button, Column, Label, Pointer, Row, keys, style
from goo.vectors import as_point, as_vectors, limited, norm

GRASP = 0.8  # metres from a node within which a press takes hold of it
LEASH = 1.1  # how far a node may be pulled: far enough to wobble its letter, and not to turn it inside out
MARGIN = 26.0


class TitleScreen(Screen):
    music = "title"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.view = LevelView(services, Game(title_level()), confined=False)
        self.resources.callback(self.view.close)
        self._clock = Clock()
        self._tugged: dict[int, complex] = {}  # by player: where the node that they hold was
        self._unfinished = self.profile.unfinished()
        self._story, self._first = Story(services, campaign()), campaign().manifest.stops[0]
        has_played = self._unfinished or self.profile.progress.in_pack(campaign(), self._first).won
        self._prologue = [] if has_played else self._story.untold(self._story.before(self._first))
        self._menu = self.add(self._make_menu(), down=1, margin=MARGIN)
        self.shortcuts[keys.HELP] = self.navigator.open_help

    def _make_menu(self) -> Column:
        has_start = bool(self._unfinished is not None or self._prologue)
        words, start = ("Begin", self._begin) if self._prologue else ("Continue", self._resume)
        go = Button(words, start, icon="play", primary=True, size=27)
        words, icon = ("Map", "map") if has_start else ("Play", "play")
        play = Button(words, self._open_map, icon=icon, primary=not has_start, size=27)
        go.having(visible=has_start, width=250)
        self.surface.set_focus(go if has_start else play)
        others = Row(
            Button("Laboratory", self.navigator.open_lab, icon="lab"),
            Button("Editor", self.navigator.open_editor, icon="edit"),
            Button("Settings", self.navigator.open_settings, icon="settings"),
            Button("Help", self.navigator.open_help, icon="help"),
            Button("Quit", self.navigator.quit, icon="quit"),
        )
        words = f"You left off in {quote(self._unfinished)}" if self._unfinished else "Build high. Wobble bravely."
        words = "The pipes lead somewhere. But where?" if self._prologue else words
        motto = Label(words, 21, style.PAPER, align="centre", outline=style.INK)
        return Column(motto, Row(go, play.having(width=250), gap=16), others, gap=18)

    def _begin(self) -> None:
        """A new player goes by way of the story to the first level."""
        level = load_level(campaign().file_of(self._first))
        self._story.tell(self._prologue, partial(self.navigator.play, level))

    def _open_map(self) -> None:
        self._story.pass_over(self._prologue)
        self.navigator.open_map()

    def _resume(self) -> None:
        if session := self.profile.resume():
            self.navigator.play(session)
        else:  # another copy of the game has finished it since
            self.navigator.open_map()

    @property
    def game(self) -> Game:
        return self.view.game

    def update(self, dt: float) -> None:
        for _ in range(self._clock.due(dt, 1.0)):
            self.view.notice(self.game.tick())
        self.view.update(dt)
        self._frame_name()

    def draw(self, canvas: Canvas) -> None:
        self._frame_name()  # under the settings there is no update, and the window may change all the same
        self.view.draw(canvas, self._clock.blend)

    def _frame_name(self) -> None:
        """Stand the name on top of the menu, as large as there is room for."""
        canvas, camera, (left, bottom, right, top) = self.canvas, self.view.camera, SKYLINE
        area = canvas.area
        sky = area.height - self._menu.size(canvas, area[2:])[1] - MARGIN - 14
        per_metre = min(area.width / (right - left), sky / (top - bottom))
        foot = min(sky, (sky + (top - bottom) * per_metre) / 2 + 0.2 * area.height)
        camera.viewport = canvas.viewport(area)
        camera.look_at((0.0, bottom + (foot - area.height / 2) / per_metre), per_metre * canvas.scale, at_once=True)

    # Poking the goo.

    def on_press(self, pointer: Pointer) -> None:
        x, y = self.view.to_world(pointer)
        self._act(Grab(x, y, player=pointer.player))
        balls = self.game.state.balls
        offsets = as_vectors(balls.position) - complex(x, y)
        distance = np.where((balls.mode == Mode.ATTACHED) & ~balls.pinned, norm(offsets), np.inf)
        if self.game.state.hands.ball[pointer.player] == NONE and distance.min() < GRASP:
            node = int(distance.argmin())
            self._tugged[pointer.player] = complex(*balls.position[node])
            self._act(Tug(node, pointer.player))

    def on_move(self, pointer: Pointer) -> None:
        to = complex(*self.view.to_world(pointer))
        if (home := self._tugged.get(pointer.player)) is not None:
            to = home + limited(to - home, LEASH)
        self._act(Move(*as_point(to), player=pointer.player))

    on_drag = on_move

    def on_release(self, pointer: Pointer) -> None:
        self._tugged.pop(pointer.player, None)
        self._act(Drop(pointer.player) if pointer.cancelled else Release(player=pointer.player))

    def on_key(self, chord: str) -> None:
        if chord == "escape":
            self.ask("Leaving?", "The goo will wait for you.", ("Quit", self.navigator.quit), ("Stay", None))

    def _act(self, action: Action) -> None:
        self.view.notice(self.game.act([action]))
