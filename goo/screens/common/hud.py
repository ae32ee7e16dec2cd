"""The HUD: its layout, a button for every shortcut, and the gauges and sliders that a level calls for."""

from collections.abc import Callable

from goo.game.game import Game
from goo.graphics.canvas import Canvas, Rect
from goo.physics.table import NONE
from goo.screens.common.console_view import ConsoleView
from goo.screens.common.goal_displays import GoalDisplay, aim_of, goal_displays
from goo.screens.common.hands import HandInput
from goo.screens.common.hud_widgets import Gauge, GlassRow, KindChip, StressLegend, TrayButton
from goo.screens.common.time_control import TimeControl, clock_text
from goo.screens.common.tuning import tuning_panel
from goo.screens.common.view import LevelView
from goo.screens.screen import Screen
from goo.ui import Anchor, Button, Callback, Column, Grid, Live, Panel, Scroll, Widget, keys, now
from goo.ui.keys import Shortcut

MARGIN = 12.0
BAR = 50.0  # the height of a row of buttons
MOST_CHIPS = 12
CHIP_WIDTH = 44.0
MORE = Shortcut("More", icon="more")
MORE_KINDS = Shortcut("More kinds", icon="right")
MOST_GAUGES = 3  # more goals than this share one gauge


class Hud(Widget):
    """Screens add to `top_right`, `tray`, `gauges`, `side` and `notices` by way of their `children`."""

    def __init__(
        self, screen: Screen, console: ConsoleView, view: LevelView, time: TimeControl, hands: HandInput
    ) -> None:
        """The screen's shortcuts must hold undo, redo, retry, menu and help. The HUD adds the rest."""
        shortcuts, settings = screen.shortcuts, screen.profile.settings
        self._shortcuts, self._console, self._view, self._time, self._hands = shortcuts, console, view, time, hands
        self._shell = shell = console.shell
        self.held_buttons: dict[Shortcut, Widget] = {}
        self.tray_open = False

        self.gauges = gauges = GlassRow()
        self.side = Column(align=0, gap=8)
        self.side.visible = lambda: bool(self.side.children)
        self.notices = Column(align=0.5, gap=8)
        more = Button.of(MORE, self._toggle_tray, selected=lambda: self.tray_open, flat=True)
        self.top_right = top_right = GlassRow(more, self._button(keys.MENU, shortcuts[keys.MENU]))
        self.tray = Grid(columns=4, gap=0)
        self.add_tile(keys.STRESS, view.toggle_stress, lambda: view.stress)
        self.add_tile(keys.TIMELINE, time.toggle_timeline, lambda: time.timeline_wanted)
        self.add_tile(keys.STEP, time.step)
        self.add_tile(keys.CONSOLE, console.toggle, lambda: console.is_open)
        self.add_tile(keys.FIT, view.fit)
        self.add_tile(keys.ZOOM_IN)
        self.add_tile(keys.ZOOM_OUT)
        self.add_tile(keys.FULLSCREEN, settings.toggle_fullscreen, lambda: settings.fullscreen)
        for shortcut in (keys.PAN_LEFT, keys.PAN_RIGHT, keys.PAN_UP, keys.PAN_DOWN):
            self.add_tile(shortcut)
        self.add_tile(keys.HELP, shortcuts[keys.HELP])

        history = GlassRow(
            self._button(keys.UNDO, shortcuts[keys.UNDO]).having(enabled=lambda: shell.session.can_undo),
            self._button(keys.REDO, shortcuts[keys.REDO]).having(enabled=lambda: shell.session.can_redo),
            self._button(keys.RETRY, shortcuts[keys.RETRY]),
        )
        pause = self._button(keys.PAUSE, time.toggle_pause, lambda: shell.session.paused)
        self.speeds = speeds = GlassRow(
            self._button(keys.REWIND, None, lambda: time.rewind is not None),
            self._button(keys.SLOW, time.toggle_slow, lambda: time.speed < 1),
            pause.having(icon=lambda: "play" if shell.session.paused else "pause"),
            self._button(keys.FAST, time.toggle_fast, lambda: time.speed > 1),
        )
        self._chip_kinds: list[str] = []
        self._own_chips = False
        any_kind = self._button(keys.KIND, hands.next_kind).having(visible=lambda: bool(self._chip_kinds))
        whistle = Button.of(keys.WHISTLE, hands.toggle_whistle, flat=True)
        whistle.selected = lambda: bool(shell.game.state.hands.whistling[0])
        self.choosing = GlassRow(whistle, any_kind)
        self._timeline = Panel(time.timeline, glass=True, padding=6).having(visible=lambda: time.timeline_shows)

        gauges.visible = lambda: bool(self.gauges.children)
        self._rows = gauges, top_right, history, speeds, self.choosing
        self._placed: object = None  # what the rows were last placed for
        self._top_bar = [Anchor(gauges, 0, 0, MARGIN), Anchor(top_right, 1, 0, MARGIN)]
        self._bottom_bar = [Anchor(history, 0, 1, MARGIN), Anchor(speeds, 1, 1, MARGIN)]
        tray = Panel(Scroll(self.tray), glass=True, padding=10).having(visible=lambda: self.tray_open)
        self._legend, self._twin_legend = StressLegend(view), StressLegend(view, pane=1)
        self._left = Column(self.side, self._legend, align=0, gap=8)
        self._between = side, tray_place = Anchor(self._left, 0, 0, MARGIN), Anchor(tray, 1, 0, MARGIN)
        self._notices = Anchor(self.notices, 0.5, 0, MARGIN)
        bars = [*self._top_bar, *self._bottom_bar, self.choosing, self._timeline]
        super().__init__([*bars, side, self._twin_legend, self._notices, tray_place])

    def _button(self, shortcut: Shortcut, action: Callback | None, selected: Live[bool] = False) -> Button:
        button = Button.of(shortcut, action or (lambda: None), selected=selected, flat=True)
        return self._wired(shortcut, action, button)

    def _wired(self, shortcut: Shortcut, action: Callback | None, button: Button) -> Button:
        if action is None:
            self.held_buttons[shortcut] = button
        else:
            self._shortcuts[shortcut] = action
        return button

    def add_button(self, shortcut: Shortcut, action: Callback, selected: Live[bool] = False) -> Button:
        """Bind a shortcut, and put its button at the top right."""
        self.top_right.children.insert(0, button := self._button(shortcut, action, selected))
        return button

    def add_tile(self, shortcut: Shortcut, action: Callback | None = None, selected: Live[bool] = False) -> Button:
        """Bind a shortcut, and put its button in the tray. With no action, it is one to hold down."""
        self.tray.children.append(tile := TrayButton(shortcut, action or (lambda: None), selected))
        return self._wired(shortcut, action, tile)

    def _toggle_tray(self) -> None:
        self.tray_open = not self.tray_open

    def show_level(self) -> None:
        """Make the gauges and sliders that the level calls for."""
        self.gauges.children = level_gauges(lambda: self._shell.game)
        self.side.children = [tuning_panel(self._shell)] if self._shell.game.level.tuning else []
        self._chip_kinds, self.choosing.children[2:] = [], []

    def update(self, dt: float) -> None:
        stock = self._hands.stock
        kinds = list(stock)[:MOST_CHIPS] if len(stock) > 1 else []
        if kinds != self._chip_kinds and not self._own_chips:
            self._chip_kinds, self.choosing.children[2:] = kinds, [self._chip(name) for name in kinds]
        super().update(dt)

    def offer_kinds(self, chips: list[Widget], first: int = 0) -> None:
        """Show these in place of the whistle and the kinds that there are to take, a page at a time if need be."""
        self._own_chips, self.choosing.children = True, list(chips)
        if len(chips) > MOST_CHIPS:
            stop = first + MOST_CHIPS - 1
            turn = Button.of(MORE_KINDS, lambda: self.offer_kinds(chips, stop if stop < len(chips) else 0), flat=True)
            self.choosing.children = [*(chips * 2)[first:stop], turn]

    def _chip(self, name: str) -> Widget:
        hands, kinds = self._hands, self._shell.game.kinds
        kind, hand = kinds[kinds.index(name)], hands[0]

        def choose() -> None:
            hand.kind = None if hand.kind == name else name

        return KindChip(kind, lambda: hands.stock.get(name, 0), lambda: hand.kind == name, choose)

    @property
    def foot(self) -> float:
        """How much of the bottom of the window it takes."""
        return MARGIN + BAR + (64 if self._time.timeline_shows else 0)

    @property
    def clear_room(self) -> Rect:
        """What its top and bottom rows leave."""
        x, y, width, height = self._view.area
        return Rect(x + MARGIN, y + MARGIN + BAR + 8, width - 2 * MARGIN, height - MARGIN - BAR - 8 - self.foot)

    @property
    def covers(self) -> list[Rect]:
        """Its top and bottom rows, and the sliders."""
        area, clear = self._view.area, self.clear_room
        top = area._replace(height=clear.y - area.y)
        bottom = area._replace(y=clear.bottom, height=area.bottom - clear.bottom)
        return [top, bottom, *(panel.rect for panel in self.side.shown)]

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        room = self._view.room or rect
        top = max(self._console.depth, room.y)
        self.rect = rect = Rect(room.x, top, room.width, room.bottom - top)
        rows, foot = [row for row in self._rows if now(row.visible)], self.foot
        if self._placed != (rect, foot, rows) or any(row.has_changed(canvas, rect[2:]) for row in rows):
            self._placed = rect, foot, rows
            for anchor in (*self._top_bar, *self._bottom_bar):
                anchor.arrange(canvas, rect)
            self._place_chooser(canvas, rect)
        if self._time.timeline_shows:
            self._timeline.arrange(canvas, Rect(rect.x, rect.bottom - foot, rect.width, 56).inset(MARGIN, 0))
        between = Rect(rect.x, top + BAR + 8, rect.width, rect.height - BAR - 8 - foot)
        for anchor in self._between:
            anchor.arrange(canvas, between)
        for pane in self._view.panes[1:]:
            self._twin_legend.arrange(canvas, self._legend.rect._replace(x=pane.rect.x + MARGIN))
        self._place_notices(canvas, rect, between)

    def _place_chooser(self, canvas: Canvas, rect: Rect) -> None:
        """In the middle of the bottom row, with its chips squeezed if they must be."""
        left, right = (anchor.children[0].rect for anchor in self._bottom_bar)
        room = Rect(left.right + 6, left.y, right.x - left.right - 12, left.height)
        chips = [child for child in self.choosing.children if isinstance(child, KindChip)]
        others = max(len(self.choosing.children) - len(chips), 0.2) * BAR
        if self._own_chips and room.width < len(chips) * CHIP_WIDTH * 0.75:
            room = Rect(left.x, rect.bottom - self.foot - BAR - 6, right.right - left.x, left.height)
        for chip in chips:
            chip.width = min((room.width - others) / len(chips) - self.choosing.gap, CHIP_WIDTH)
        width, height = self.choosing.size(canvas, room[2:])
        x = min(rect.centre[0] - width / 2, room.right - width)
        self.choosing.arrange(canvas, Rect(x, room.y, width, height))

    def _place_notices(self, canvas: Canvas, rect: Rect, between: Rect) -> None:
        """In the top row if there is room, or else under it, or else beside the side panel too."""
        if not (notices := self.notices.shown):
            return
        others = [*(bar.rect for anchor in self._top_bar for bar in anchor.shown), self._left.rect]
        beside = self._left.rect.right
        for room in (rect, between, Rect(beside, between.y, between.right - beside, between.height)):
            self._notices.arrange(canvas, room)
            if not any(other.overlaps(notice.rect.inset(-4)) for other in others for notice in notices):
                return


def level_gauges(game: Callable[[], Game]) -> list[Widget]:
    """`game` is asked every frame, since a restart replaces it."""
    level = game().level

    def met() -> str:
        return f"{game().state.goals.met.sum()} / {len(level.goals)}"

    def moves() -> str:
        state = game().state
        return str(state.moves if state.won_tick == NONE else state.won_moves)

    def time() -> str:
        state = game().state
        return clock_text(state.tick if state.won_tick == NONE else state.won_tick, tenths=False)

    def tip(name: str) -> str:
        return name.capitalize() + (f". A medal for {aim}" if (aim := aim_of(level.medals, name)) else "")

    if len(level.goals) <= MOST_GAUGES:
        displays = goal_displays(level)
        goals = [_goal_gauge(game, shown) for shown in displays]
        if awaited := [shown for shown in displays if shown.goal.when]:
            unseen = Gauge("flag", "?", "A goal has yet to appear", size=23)
            goals.append(unseen.having(visible=lambda: not all(shown.has_appeared(game()) for shown in awaited)))
    else:
        goals = [Gauge("flag", met, "Goals met", lambda: game().won, 23).having(lively=True)]
    return [*goals, Gauge("moves", moves, tip("moves")), Gauge("clock", time, tip("time"))] if game().has_goal else []


def _goal_gauge(game: Callable[[], Game], shown: GoalDisplay) -> Gauge:
    gauge = Gauge(shown.icon, lambda: shown.progress(game()), shown.tip, lambda: shown.is_met(game()), shown.text_size)
    return gauge.having(lively=shown.lively, visible=lambda: shown.has_appeared(game()))
