"""Notices shown during play. Unlike dialogs, they block neither the mouse nor the console."""

from collections.abc import Callable
from functools import partial

from goo.game.explanation import as_settings, explain
from goo.game.rules.goals import lacks_structure
from goo.game.session import Session
from goo.graphics.canvas import Canvas, Color
from goo.numerals import format_number
from goo.physics.diagnosis import Diagnosis
from goo.screens.common.blow_up import BlowUpPlayer
from goo.screens.common.console_view import ConsoleView
from goo.screens.common.director import Director
from goo.screens.common.goal_displays import goal_displays
from goo.screens.common.hud_widgets import Gauge, GlassRow
from goo.screens.common.time_control import TimeControl
from goo.screens.common.view import LevelView
from goo.ui import Button, Callback, Icon, Label, Live, Panel, Row, Size, Widget, keys, style


def small_button(text: Live[str], action: Callback, icon: str = "", primary: bool = False) -> Button:
    return Button(text, action, icon=icon, primary=primary, size=15.5)


def again_button(show: BlowUpPlayer) -> Button:
    button = small_button(lambda: "Watch again" if show.watched else "Watch it", show.start, "slow")
    return button.having(visible=lambda: show.watchable)


class Notice(Panel):
    """A card with a heading, some words, and what can be done about them."""

    def __init__(
        self, icon: str, title: Live[str], text: Live[str], *buttons: Widget, color: Color = style.CORAL
    ) -> None:
        self.words, self.buttons = Label(text, 16), Row(*buttons, gap=8, align=0)
        self.heading = Row(Icon(icon, 23, color), Label(title, 20, bold=True).having(grows=True), gap=8, align=0)
        super().__init__(self.heading, self.words, self.buttons, padding=16, gap=7)
        self.buttons.visible = lambda: bool(self.buttons.children)

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return super().measure(canvas, (min(room[0], 600), room[1]))


class BlowUpNotice(Notice):
    """Says why the stepper blew up, and has a button for each cure that the engine names."""

    def __init__(self, show: BlowUpPlayer, view: LevelView, console: ConsoleView) -> None:
        super().__init__("warning", "Back to just before it blew up", "")
        self._shell = console.shell
        self._trouble: Diagnosis | None = None
        self.visible = lambda: show.is_over and len(view.panes) == 1  # each side of a split view has its own
        self.heading.children.append(again_button(show))
        self.words.visible = lambda: not console.is_open  # which says the same

    def update(self, dt: float) -> None:
        if (trouble := self._shell.game.trouble) and trouble is not self._trouble:
            self._trouble, self.words.text = trouble, explain(trouble)
            lines = [as_settings(cure.changes) for cure in trouble.cures] or ["reset"]
            self.buttons.children = [small_button(line, partial(self._shell.submit, line)) for line in lines]
        super().update(dt)


def lost_notice(session: Callable[[], Session], time: TimeControl, undo: Callback, retry: Callback) -> Widget:
    def why() -> tuple[str, str]:
        game = session().game
        if lacks_structure(game):
            return "Nothing left to build on", "Goo attaches only to a structure, and the last one is gone."
        reasons = (shown.why_lost(game) for shown in goal_displays(game.level) if not shown.is_met(game))
        no_goo = "Too little goo is left", "There is none to build with, and the goal is not reached."
        return next(filter(None, reasons), no_goo)

    undo_button = small_button("Undo", undo, keys.UNDO.icon).having(enabled=lambda: session().can_undo)
    retry_button = small_button("Retry", retry, keys.RETRY.icon, primary=True)
    notice = Notice("drop", lambda: why()[0], lambda: why()[1], retry_button, undo_button, color=style.PLUM)
    return notice.having(visible=lambda: session().game.status == "lost" and not time.travelling)


def tour_notice(director: Director) -> Widget:
    row = GlassRow(Gauge("film", "A look round. The clock waits", ""), small_button("Skip", director.skip_tour, "skip"))
    return row.having(visible=lambda: director.touring)


def pace_notice(session: Callable[[], Session], time: TimeControl) -> Widget:
    """Shown while the game is paused, rewinding, slowed down or sped up."""

    def pace() -> tuple[str, str]:
        if time.rewind:
            return "rewind", "Rewinding"
        if session().paused:
            return "pause", "Paused"
        return ("slow" if time.speed < 1 else "fast"), f"× {format_number(time.speed)}"

    go_on = small_button(lambda: "Play from here" if session().rewound else "Go on", time.toggle_pause, "play", True)
    go_on.having(visible=lambda: session().paused and not time.rewind, tip="Go on", tip_key=keys.PAUSE.key_names[0])
    return GlassRow(Gauge(lambda: pace()[0], lambda: pace()[1], ""), go_on).having(visible=lambda: time.is_unusual)
