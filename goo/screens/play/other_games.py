"""The other unfinished games at a level: saying that they are there, going back to one, and throwing one away."""

import time
from collections.abc import Callable, Sequence
from functools import cached_property, partial

import numpy as np

from goo.arrays import Floats
from goo.game.history.recording import MarkKind
from goo.game.session import Session
from goo.graphics.canvas import Canvas, fade
from goo.level.model import Level
from goo.screens.common.hud_widgets import Gauge, GlassRow
from goo.screens.common.notices import small_button
from goo.screens.common.time_control import clock_text
from goo.screens.screen import Screen
from goo.storage import SavedGame
from goo.storage.identity import is_current
from goo.ui import Column, Dialog, Label, Row, Scroll, Widget, style

CHANGED = "Your tower does not fit the level as it is now. You can go on with it in the level as it was."


class TowerSketch(Widget):
    """A small drawing of a saved game's structure."""

    def __init__(self, game: SavedGame) -> None:
        super().__init__()
        self._game, self.width, self.height = game, 104.0, 72.0

    @cached_property
    def _ends(self) -> Floats:
        """The ends of every strand. Unpacking a game is slow, so it waits until the sketch is first drawn."""
        state = Session.resumed(self._game.replay).game.state
        return state.balls.position[state.strands.ends].reshape(-1, 2)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, fade(style.SKY, 0.35), 14)
        if len(ends := self._ends):
            low, high = ends.min(axis=0), ends.max(axis=0)
            scale = (np.array(self.rect.inset(11)[2:]) / np.maximum(high - low, 1.0)).min()
            points = (ends - (low + high) / 2) * (scale, -scale) + self.rect.centre
            canvas.lines(points[::2], points[1::2], style.PLUM, max(0.09 * scale, 1.0))
            canvas.discs(points, max(0.16 * scale, 1.2), style.INK)


class OtherGames:
    def __init__(self, screen: Screen, session: Callable[[], Session]) -> None:
        self._screen, self._profile, self._session = screen, screen.profile, session
        self._newer_level: Level | None = None
        self.exist = False
        self._told = False

    def refresh(self, newer_level: Level | None) -> None:
        """Call when the level has changed. `newer_level` is its present version, if an older one is in play."""
        self._newer_level = newer_level
        self.exist, self._told = any(self._profile.other_games(self._session())), False

    def notice(self, just_resumed: Callable[[], bool], hidden: Callable[[], bool]) -> Widget:
        """It shows until the player sets to work on this game."""

        def shows() -> bool:
            return self.exist and not (self._told or (self._session().can_undo and not just_resumed()) or hidden())

        def words() -> str:
            return "You left another tower here too" if just_resumed() else "You left a tower here"

        show = small_button("Show", self.choose)
        return GlassRow(Gauge("height", words, "It is kept, whatever you build now"), show).having(visible=shows)

    def offer_if_changed(self) -> None:
        """Ask, if the game that would have been resumed is of an earlier version of the level."""
        game = self._profile.left_at(self._session().game.level) if self.exist else None
        if game and self._is_earlier(game):
            dialog = Dialog("This level has changed", width=560)
            go_on = dialog.button("Go on with my tower", partial(self._go_on_with, game), primary=True)
            dialog.add(Row(TowerSketch(game), Label(CHANGED).having(grows=True), gap=16))
            dialog.add(Row(go_on, dialog.button("Try the new level", self._try_new_level)))
            self._screen.open(dialog)

    def choose(self) -> None:
        games = list(self._profile.other_games(self._session()))
        self.exist = bool(games)
        if not games:
            return
        dialog = Dialog("Towers that you left here", width=620)
        clear = dialog.button("Throw all away", partial(self._ask_to_throw_away, games), icon="trash")
        dialog.add(Scroll(*(self._row(dialog, game) for game in games)))
        dialog.add(Row(clear.having(visible=len(games) > 1), dialog.button("Close")))
        self._screen.open(dialog)

    def _row(self, dialog: Dialog, game: SavedGame) -> Widget:
        moves = sum(mark.kind is MarkKind.MOVE for mark in game.replay.marks)
        effort = f"{moves} move{'s' * (moves != 1)} in {clock_text(game.replay.last_tick, tenths=False)}"
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(game.saved_at))
        words = Column(Label(effort, bold=True), Label(f"Left on {when}", style.SMALL, style.FAINT), gap=0)
        if self._is_earlier(game):
            words.children.append(Label("In an earlier version of the level", style.SMALL, style.PLUM))
        go_on = dialog.button("Go on", partial(self._go_on_with, game), icon="play", primary=True)
        discard = dialog.button("", partial(self._ask_to_throw_away, [game]), icon="trash")
        discard.having(name="Throw away", tip="Throw away")
        return Row(TowerSketch(game), words.having(grows=True), go_on, discard)

    def _is_earlier(self, game: SavedGame) -> bool:
        return not is_current(game.replay.level, self._newer_level or self._session().game.level)

    def _go_on_with(self, game: SavedGame) -> None:
        self._screen.navigator.play(self._profile.go_on_with(game))

    def _try_new_level(self) -> None:
        self._told = True
        self._screen.toasts.add("Your tower is kept: it is under Other towers in the menu.")

    def _ask_to_throw_away(self, games: Sequence[SavedGame]) -> None:
        def throw_away() -> None:
            for game in games:
                self._profile.throw_away(game)
            self.choose()

        what = "that tower" if len(games) == 1 else f"{len(games)} towers"
        answers = ("Keep", self.choose), ("Throw away", throw_away)
        self._screen.ask(f"Throw {what} away?", "This cannot be undone.", *answers)
