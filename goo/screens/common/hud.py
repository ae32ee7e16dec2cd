"""The quiet furniture round a level: how the goal stands, and a button for every shortcut."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from goo.graphics.canvas import Canvas, Rect
from goo.level.model import Goal, HeightGoal, PipeGoal
from goo.numerals import format_number
from goo.physics.table import NONE
from goo.screens.common.hud_widgets import Gauge, KindChip, Tile
from goo.screens.common.legend import StressLegend
from goo.screens.common.timeline import clock_text
from goo.screens.play.results import aim_of
from goo.ui import Anchor, Button, Column, Grid, Label, Live, Panel, Row, Scroll, Size, Slider, Widget, keys, style
from goo.ui.keys import Shortcut
from goo.variables import VARIABLES

if TYPE_CHECKING:
    from goo.screens.common.session_screen import SessionScreen

MARGIN = 12.0
BAR = 50.0  # the height of a row of buttons
MOST_GAUGES, MOST_CHIPS = 3, 12
CHIP_WIDTH = 44.0
IN_WORDS = {"springk": "springk (stiffness)", "springkf": "springkf (friction)"}
MORE = Shortcut("More", icon="more")


class Strip(Panel):
    """One row on glass. The HUD is laid out every frame, so the row is placed again only when a size in it changes."""

    def __init__(self, *children: Widget) -> None:
        self.row = Row(*children, gap=2)
        super().__init__(self.row, glass=True, padding=5)
        self._sizes: list[tuple[Widget, Size]] = []
        self._arranged: object = None

    def measure(self, canvas: Canvas, room: Size) -> Size:
        self._sizes = [(child, child.size(canvas, room)) for child in self.row.shown]
        width = sum(size[0] + self.row.gap for _, size in self._sizes) - self.row.gap
        height = max((size[1] for _, size in self._sizes), default=0.0)
        return width + 2 * self.padding, height + 2 * self.padding

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        if self._arranged != (rect, self._sizes) or any(child.children for child in self.row.children):
            self._arranged = rect, self._sizes
            super().arrange(canvas, rect)


def glass(*children: Widget) -> Strip:
    return Strip(*children)


class Hud(Widget):
    """Screens add to `top_right`, `tray`, `gauges`, `side` and `notices` by way of their `children`."""

    def __init__(self, screen: "SessionScreen") -> None:
        self._screen = screen
        self.held_buttons: dict[Shortcut, Widget] = {}
        self.tray_open = False
        time, view, hands = screen.time, screen.view, screen.hands

        gauges = glass()
        self.gauges = gauges.row
        self.side = Column(align=0, gap=8)
        self.side.visible = lambda: bool(self.side.children)
        self.notices = Column(align=0.5, gap=8).having(visible=lambda: screen.surface.dialog is None)
        more = Button.of(MORE, self._toggle_tray, selected=lambda: self.tray_open, flat=True)
        top_right = glass(more, self._button(keys.MENU, screen.open_menu))
        screen.shortcuts[keys.MENU] = lambda: self._toggle_tray() if self.tray_open else screen.open_menu()
        self.top_right = top_right.row
        self.tray = Grid(columns=4, gap=0)
        self.add_tile(keys.STRESS, view.toggle_stress, lambda: view.stress)
        self.add_tile(keys.TIMELINE, time.toggle_timeline, lambda: time.timeline_wanted)
        self.add_tile(keys.STEP, time.step)
        self.add_tile(keys.CONSOLE, screen.console.toggle, lambda: screen.console.is_open)
        self.add_tile(keys.FIT, view.camera.fit)
        self.add_tile(keys.ZOOM_IN)
        self.add_tile(keys.ZOOM_OUT)
        self.add_tile(
            keys.FULLSCREEN, screen.profile.settings.toggle_fullscreen, lambda: screen.profile.settings.fullscreen
        )
        for shortcut in (keys.PAN_LEFT, keys.PAN_RIGHT, keys.PAN_UP, keys.PAN_DOWN):
            self.add_tile(shortcut)
        self.add_tile(keys.HELP, screen.navigator.open_help)

        history = glass(
            self._button(keys.UNDO, screen.undo).having(enabled=lambda: screen.session.can_undo),
            self._button(keys.REDO, screen.redo).having(enabled=lambda: screen.session.can_redo),
            self._button(keys.RETRY, screen.retry),
        )
        pause = self._button(keys.PAUSE, time.toggle_pause, lambda: screen.session.paused)
        self.speeds = speeds = glass(
            self._button(keys.REWIND, None, lambda: time.rewind is not None),
            self._button(keys.SLOW, time.toggle_slow, lambda: time.speed < 1),
            pause.having(icon=lambda: "play" if screen.session.paused else "pause"),
            self._button(keys.FAST, time.toggle_fast, lambda: time.speed > 1),
        )
        self._chip_kinds: list[str] = []
        self._own_chips = False
        any_kind = self._button(keys.KIND, hands.next_kind).having(visible=lambda: bool(self._chip_kinds))
        whistle = Button.of(keys.WHISTLE, hands.toggle_whistle, selected=self._whistling, flat=True)
        self.choosing = glass(whistle, any_kind)
        self._timeline = Panel(time.timeline, glass=True, padding=6).having(visible=lambda: time.timeline_shows)

        self._top_bar = [
            Anchor(gauges.having(visible=lambda: bool(self.gauges.children)), 0, 0, MARGIN),
            Anchor(top_right, 1, 0, MARGIN),
        ]
        self._bottom_bar = [
            Anchor(history, 0, 1, MARGIN),
            Anchor(speeds, 1, 1, MARGIN),
        ]
        tray = Panel(Scroll(self.tray), glass=True, padding=10).having(visible=lambda: self.tray_open)
        self._legend, self._twin_legend = StressLegend(view), StressLegend(view, pane=1)
        self._left = Column(self.side, self._legend, align=0, gap=8)
        self._between = [Anchor(self._left, 0, 0, MARGIN), Anchor(tray, 1, 0, MARGIN)]
        self._notices = Anchor(self.notices, 0.5, 0, MARGIN)
        side, tray_place = self._between
        bars = [*self._top_bar, *self._bottom_bar, self.choosing, self._timeline]
        super().__init__([*bars, side, self._twin_legend, self._notices, tray_place])

    def _button(self, shortcut: Shortcut, action: Callable[[], object] | None, selected: Live[bool] = False) -> Button:
        button = Button.of(shortcut, action or (lambda: None), selected=selected, flat=True)
        self._wire(shortcut, action, button)
        return button

    def add_button(self, shortcut: Shortcut, action: Callable[[], object], selected: Live[bool] = False) -> Button:
        """Bind a shortcut, and put its button at the top right."""
        self.top_right.children.insert(0, button := self._button(shortcut, action, selected))
        return button

    def add_tile(
        self, shortcut: Shortcut, action: Callable[[], object] | None = None, selected: Live[bool] = False
    ) -> Tile:
        """Bind a shortcut, and put its button in the tray. With no action, it is one to hold down."""
        self.tray.children.append(tile := Tile(shortcut, action or (lambda: None), selected))
        self._wire(shortcut, action, tile)
        return tile

    def _wire(self, shortcut: Shortcut, action: Callable[[], object] | None, button: Widget) -> None:
        if action is None:
            self.held_buttons[shortcut] = button
        else:
            self._screen.shortcuts[shortcut] = action

    def _toggle_tray(self) -> None:
        self.tray_open = not self.tray_open

    def _whistling(self) -> bool:
        return bool(self._screen.session.game.state.hands.whistling[0])

    def show_level(self) -> None:
        """Make the gauges and sliders that the level calls for."""
        level = self._screen.session.game.level
        self.gauges.children = [*self._goal_gauges(), *(self._effort_gauges() if level.goals else ())]
        self.side.children = [self._tuning_panel()] if level.tuning else []
        self._show_chips([])

    def _goal_gauges(self) -> list[Widget]:
        screen, goals = self._screen, self._screen.session.game.level.goals
        if len(goals) <= MOST_GAUGES:
            return [self._goal_gauge(index, goal) for index, goal in enumerate(goals)]

        def met() -> str:
            return f"{screen.session.game.state.goals.met.sum()} / {len(goals)}"

        return [Gauge("flag", met, "Goals met", lambda: screen.session.game.won, 23).having(lively=True)]

    def _goal_gauge(self, index: int, goal: Goal) -> Gauge:
        screen = self._screen

        def met() -> bool:
            return bool(screen.session.game.state.goals.met[index : index + 1].any())

        def progress() -> str:
            game = screen.session.game
            if isinstance(goal, PipeGoal):
                return f"{game.state.goals.collected[index : index + 1].sum()} / {goal.collect}"
            if isinstance(goal, HeightGoal):
                return f"{game.height:.1f} / {format_number(goal.height)} m"
            return "Delivered" if met() else "To the star"

        if isinstance(goal, PipeGoal):
            which = f"{' or '.join(goal.kinds)} goo" if goal.kinds else "goo"
            return Gauge("balls", progress, f"How much {which} the pipe has, and needs", met, 23).having(lively=True)
        if isinstance(goal, HeightGoal):
            return Gauge("height", progress, "Your height, and the height to reach", met, 23)
        return Gauge("star", progress, f"Bring the {goal.body} to the ring with the star", met, 20)

    def _effort_gauges(self) -> list[Widget]:
        screen, medals = self._screen, self._screen.session.game.level.medals

        def moves() -> str:
            state = screen.session.game.state
            return str(state.moves if state.won_tick == NONE else state.won_moves)

        def time() -> str:
            state = screen.session.game.state
            return clock_text(state.tick if state.won_tick == NONE else state.won_tick, tenths=False)

        def tip(name: str) -> str:
            return name.capitalize() + (f". A medal for {aim}" if (aim := aim_of(medals, name)) else "")

        return [Gauge("moves", moves, tip("moves")), Gauge("clock", time, tip("time"))]

    def _tuning_panel(self) -> Widget:
        screen = self._screen

        def get(name: str) -> float:
            return float(screen.session.game.variables[name])

        def put(name: str, value: float) -> None:
            screen.session.set(name, value)
            screen.shell.last_set = name

        sliders = [
            Slider.of(VARIABLES[name], partial(get, name), partial(put, name), limits).having(
                text_size=16.0, text=IN_WORDS.get(name, name), name=name
            )
            for name, limits in screen.session.game.level.tuning.items()
        ]
        title = Label("Yours to turn", style.SMALL, style.FAINT, bold=True)
        return Panel(title, Scroll(*sliders, gap=6), padding=15, gap=2).having(width=280)

    def update(self, dt: float) -> None:
        stock = self._screen.hands.stock
        kinds = list(stock)[:MOST_CHIPS] if len(stock) > 1 else []
        if kinds != self._chip_kinds and not self._own_chips:
            self._show_chips(kinds)
        super().update(dt)

    def offer_kinds(self, chips: list[Widget]) -> None:
        """Show these in place of the whistle and the kinds that there are to take."""
        self._own_chips, self.choosing.row.children = True, chips[:MOST_CHIPS]

    def _show_chips(self, kinds: list[str]) -> None:
        self._chip_kinds, self.choosing.row.children[2:] = kinds, [self._chip(name) for name in kinds]

    def _chip(self, name: str) -> Widget:
        hands, kinds = self._screen.hands, self._screen.session.game.kinds

        def choose() -> None:
            hands[0].kind = None if hands[0].kind == name else name

        return KindChip(
            kinds[kinds.index(name)], lambda: hands.stock.get(name, 0), lambda: hands[0].kind == name, choose
        )

    @property
    def foot(self) -> float:
        """How much of the bottom of the window it takes."""
        return MARGIN + BAR + (64 if self._screen.time.timeline_shows else 0)

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        room = self._screen.room
        top = max(self._screen.console.depth, room.y)
        self.rect = rect = Rect(room.x, top, room.width, room.bottom - top)
        for anchor in (*self._top_bar, *self._bottom_bar):
            anchor.arrange(canvas, rect)
        if self._screen.time.timeline_shows:
            self._timeline.arrange(canvas, Rect(rect.x, rect.bottom - self.foot, rect.width, 56).inset(MARGIN, 0))
        between = Rect(rect.x, top + BAR + 8, rect.width, rect.height - BAR - 8 - self.foot)
        for anchor in self._between:
            anchor.arrange(canvas, between)
        for pane in self._screen.view.panes[1:]:
            self._twin_legend.arrange(canvas, self._legend.rect._replace(x=pane.rect.x + MARGIN))
        self._place_chooser(canvas, rect)
        self._place_notices(canvas, rect, between)

    def _place_chooser(self, canvas: Canvas, rect: Rect) -> None:
        """In the middle of the bottom row, with its chips squeezed if they must be."""
        left, right = (anchor.children[0].rect for anchor in self._bottom_bar)
        room = Rect(left.right + 6, left.y, right.x - left.right - 12, left.height)
        chips = [child for child in self.choosing.row.children if isinstance(child, KindChip)]
        others = max(len(self.choosing.row.children) - len(chips), 0.2) * BAR
        if self._own_chips and room.width < len(chips) * CHIP_WIDTH * 0.75:
            room = Rect(left.x, rect.bottom - self.foot - BAR - 6, right.right - left.x, left.height)
        for chip in chips:
            chip.width = min((room.width - others) / len(chips) - self.choosing.row.gap, CHIP_WIDTH)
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
            if not any(all(other.overlap(notice.rect.inset(-4))[2:]) for other in others for notice in notices):
                return
