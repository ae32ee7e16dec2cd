"""The last hint, Show me: the level's solution, played in a session of its own so that the player's tower is kept."""

from pathlib import Path

from goo.game.actions import Drop
from goo.game.session import Session
from goo.graphics.canvas import Canvas
from goo.screens.common.hud_widgets import Gauge, GlassRow
from goo.screens.common.notices import small_button
from goo.screens.common.session_screen import SessionScreen
from goo.ui import Widget, keys, style


class Demo(Widget):
    """As a widget, it draws the hand that plays."""

    def __init__(self, screen: SessionScreen) -> None:
        super().__init__()
        self._screen, self._shell, self._profile = screen, screen.shell, screen.profile
        self.solution: Path | None = None
        self.own: Session | None = None  # the player's session, put aside until the player gives it up
        self.showing = False
        self.visible = lambda: self.own is not None
        self._moves_shown = 0

    def reset(self, solution: Path | None) -> None:
        self.solution, self.own, self.showing = solution, None, False

    def toggle(self) -> None:
        (self.take_over if self.showing else self.start)()

    def start(self) -> None:
        if self.solution is None:
            self._screen.toasts.add("This level has no solution to show.")
            return
        self.own = self.own or self._shell.session
        self._profile.save_game(self.own)
        level = self._shell.game.level
        self._screen.use_session(Session(level, self._profile.settings.overrides_for(level)))
        self._shell.play_solution(self.solution)
        self.showing = True

    def take_over(self) -> None:
        """The player goes on from where the solution has got to."""
        self.showing, self._moves_shown = False, self._shell.game.state.moves
        self._shell.stop()
        self._screen.act([Drop(0)])

    def go_back(self) -> None:
        """Return to the player's own attempt."""
        if own := self.own:
            self.own, self.showing = None, False
            self._screen.use_session(own)

    @property
    def _has_own_tower(self) -> bool:
        return self.own is not None and (self.own.can_undo or self.own.can_redo)

    def _give_up_own(self) -> None:
        if self.own:
            self._profile.replace_game(self.own, self._shell.session)
        self.own = None

    def _choose_tower(self) -> None:
        """The player has built on the solution's tower, so one of the two towers must go."""
        if not self._has_own_tower:
            self._give_up_own()
            return
        words = "If you carry on with the solution's tower, the one that you built yourself is thrown away."
        answers = ("Back to my own", self.go_back), ("Carry on with this one", self._give_up_own)
        self._screen.ask("Which tower?", words, *answers)

    def notice(self) -> Widget:
        def words() -> str:
            return ("That is one way" if self._shell.game.won else "Watch") if self.showing else "You took over"

        take_over = small_button("Take over", self.take_over, "hand")
        take_over.having(visible=lambda: self.showing, tip="Go on from here. This play then earns no medals")
        back = small_button("", self.go_back, "undo", primary=True)
        back.text = lambda: "Back to my own" if self._has_own_tower else "My turn"
        row = GlassRow(Gauge(keys.SHOW_ME.icon, words, ""), take_over, back)
        return row.having(visible=lambda: self.showing or self._has_own_tower)

    def update(self, dt: float) -> None:
        if not self.showing:
            before, self._moves_shown = self._moves_shown, self._shell.game.state.moves
            if self._moves_shown > before:
                self._choose_tower()
        elif not self._shell.showing_solution and not self._shell.game.won:
            self.take_over()  # an undo, a rewind or an error has stopped it

    def draw(self, canvas: Canvas) -> None:
        hands = self._shell.game.state.hands
        if self.showing and hands.present[0] and not self._shell.game.won:
            x, y = canvas.project(self._screen.view.camera, hands.at[0])
            canvas.icon("hand", x + 11, y + 23, 44, style.AMBER, outline=style.INK, angle=-0.2)
