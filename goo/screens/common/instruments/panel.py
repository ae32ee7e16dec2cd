"""The dock under a level: live plots, switches for the overlays, and how long frames and ticks take."""

import time
from functools import partial

from goo.game.game import Game
from goo.game.measures import ENERGIES
from goo.game.probes import UNITS, Probe, Subject
from goo.game.slow_motion import SlowMotion
from goo.game.state import Mode
from goo.graphics.canvas import Canvas, Rect, rgb
from goo.screens.common.hud_widgets import Dock
from goo.screens.common.instruments.logbook import COLUMNS, EXACT, Logbook, ask_to_export
from goo.screens.common.instruments.overlays import OVERLAYS, ArrowScale, OverlayPainter
from goo.screens.common.instruments.picking import cursor_at
from goo.screens.common.instruments.plot import FIGURES, EnergyPlot, Legend, Line, Plot, TimeWindow
from goo.screens.common.session_screen import SessionScreen
from goo.ui import Button, Callback, Label, Live, Pointer, Row, Spacer, Widget, now, style

BAR, PLOTS = 40.0, 168.0  # heights
ROOMY = 880.0  # the width from which titles are written out, and legends have their values
SIDES = ("left", style.AMBER), ("right", style.SKY)
ENERGY_COLORS = rgb("#ff8a65"), style.LEAF, rgb("#b9a2ff"), style.PAPER
EXACT_COLOR = rgb("#ff8fb1")
TOTAL = len(ENERGIES) - 1
SLOWEST, WEAKEST = 1.0, 0.5  # m/s and N: the finest scales of arrows
READ_EVERY = 0.5  # seconds for which the frame and tick times are averaged


class Stopwatch:
    def __init__(self) -> None:
        self.text = ""
        self.ticks: list[float] = []  # how many seconds each has taken since the last reading
        self._since = time.perf_counter()
        self._frames = 0
        self._tick = 0.0

    def note_frame(self) -> None:
        self._frames += 1
        if (passed := time.perf_counter() - self._since) >= READ_EVERY or not self.text:
            self._tick = sum(self.ticks) / len(self.ticks) if self.ticks else self._tick
            self.text = f"frame {1000 * passed / self._frames:.1f} ms · tick {1000 * self._tick:.1f} ms"
            self._since, self._frames, self.ticks = self._since + passed, 0, []


class Instruments(Dock):
    def __init__(self, screen: SessionScreen) -> None:
        self._screen, self._view = screen, screen.view
        self.logs: list[Logbook] = []  # one for each pane
        self.overlays: set[str] = set()
        self.energies = set(range(len(ENERGIES)))  # those that are plotted
        self.compared = TOTAL  # the one that is plotted for two sides
        self.probe: Probe | None = None
        self.plotting = True
        self.choosing = False  # the next click on the level picks what to plot
        self.window = TimeWindow()
        self._stopwatch = Stopwatch()
        self._legends_for: object = None  # what the legends were made for, to tell when they are stale
        self._revision = screen.session.revision  # when the logs were last written
        self.energy_plot = EnergyPlot(self.window, self._energy_lines, self._runaway_on)
        self.probe_plot = Plot(self.window, self._probe_lines, lambda: UNITS[self._quantity])
        self.probe_plot.empty_text = "Choose a ball, a strand or a body to plot."
        self._energy_legend, self._probe_legend = Row(gap=4, align=1), Row(gap=4, align=1)
        self._quantities = Row(gap=1, align=0)
        self._title = Label(self._energy_title, 14, style.PAPER, bold=True)
        choose = _switch(self._probe_title, self._toggle_choosing, lambda: self.choosing, "target", 14)
        choose.having(name="Choose", tip="Then click the ball, strand or body to plot")
        self._halves = (
            (Row(self._title, Spacer(), self._energy_legend, gap=0), self.energy_plot),
            (Row(choose, self._quantities, Spacer(), self._probe_legend, gap=0), self.probe_plot),
        )
        # A plot is drawn before its heading, which names the unit that the plot has just chosen.
        parts = [part.having(visible=lambda: self.plotting) for half in self._halves for part in reversed(half)]
        self._times = Label(lambda: self._stopwatch.text, 13, FIGURES, align="right")
        plots = _switch("Plots", self.toggle_plots, lambda: self.plotting, "plot")
        export = _switch("CSV", self.export, False, "save").having(tip="Save the plots as CSV")
        self._bar = Row(plots, export, Spacer(6), *map(self._overlay_switch, OVERLAYS), gap=3, align=0)
        super().__init__([self._bar, self._times, *parts])
        # The screen catches up first: they measure the view's game, which a command may have just replaced.
        screen.after_tick += [screen.catch_up, self._note_tick]
        self.catch_up()

    def _overlay_switch(self, name: str) -> Button:
        def flip() -> None:
            self.overlays ^= {name}

        return _switch(name, flip, lambda: name in self.overlays)

    def _compare_next(self) -> None:
        self.compared = (self.compared + 1) % len(ENERGIES)

    def toggle_plots(self) -> None:
        self.plotting, self.choosing = not self.plotting, False

    def plot_energies(self, names: tuple[str, ...]) -> None:
        """With no names, all."""
        self.energies = {column for column, series in enumerate(ENERGIES) if series.name in names or not names}

    def export(self) -> None:
        self.catch_up()
        ask_to_export(self._screen, self.logs)

    def _toggle_choosing(self) -> None:
        self.choosing = not self.choosing

    # Measuring.

    def watch(self, probe: Probe) -> None:
        """Every quantity of the subject is logged, so switching between them keeps the history."""
        self.catch_up()
        before, self.probe, self.choosing = self._subject, probe, False
        for log in self.logs if probe.subject != before else ():
            log.watch(probe.subject)

    @property
    def _subject(self) -> Subject | None:
        return self.probe.subject if self.probe else None

    def catch_up(self) -> None:
        """Follow the panes after a jump, a restart, another level or a split."""
        panes = self._view.panes
        if not self.logs or self.logs[0].game.level is not panes[0].game.level:
            self.probe = _highest_node(self._view.game)
            self._scales = [ArrowScale(SLOWEST), ArrowScale(WEAKEST)]
        kept = {log.game: log for log in self.logs}
        self.logs = [kept.get(pane.game) or Logbook(pane.game, self._subject, pane.epoch) for pane in panes]
        for log, pane in zip(self.logs, panes, strict=True):
            if log.epoch != pane.epoch:
                log.epoch = pane.epoch
                log.note_jump()

    def _note_tick(self) -> None:
        if self.visible:
            self.catch_up()
            self._stopwatch.ticks.append(self._screen.time.tick_seconds)
            self._note()

    def _note(self) -> None:
        self._revision = self._screen.session.revision
        for log in self.logs:
            log.note()

    # The plots.

    @property
    def _quantity(self) -> str:
        return self.probe.quantity if self.probe else "height"

    def _energy_title(self) -> str:
        words = "Energy " * self._roomy
        if len(self.logs) > 1:
            words = f"{ENERGIES[self.compared].name.capitalize()} {words.lower()}"
        return f"{words}({self.energy_plot.axis_unit})"

    def _probe_title(self) -> str:
        if self.choosing or not self.probe:
            return "Click one…" if self.choosing else "Choose"
        return self.probe.subject.sort.capitalize()

    def _quantity_switches(self, probe: Probe) -> list[Widget]:
        """A button for each of the subject's quantities or, where room is short, one that cycles through them."""

        def switch(shown: Probe, target: Probe) -> Widget:
            button = _switch(shown.quantity, partial(self.watch, target), shown == probe).having(name=shown.quantity)
            if shown == probe:
                button.text = lambda: f"{probe.quantity} ({self.probe_plot.axis_unit})"
            return button

        probes = probe.subject.probes
        if not self._roomy or len(self.logs) > 1:
            return [switch(probe, probes[(probes.index(probe) + 1) % len(probes)])]
        return [switch(each, each) for each in probes]

    @property
    def _roomy(self) -> bool:
        return self.rect.width >= ROOMY

    def _energy_lines(self) -> list[Line]:
        if len(self.logs) > 1:
            return [Line(log, self.compared, color) for log, (_, color) in zip(self.logs, SIDES, strict=False)]
        return [Line(self.logs[0], column, ENERGY_COLORS[column]) for column in sorted(self.energies)]

    def _runaway_on(self, log: Logbook) -> SlowMotion | None:
        return self._screen.blow_ups[self.logs.index(log)].film

    def _probe_lines(self) -> list[Line]:
        lines = [Line(log, COLUMNS[self._quantity], color) for log, (_, color) in zip(self.logs, SIDES, strict=False)]
        exact = [Line(self.logs[0], EXACT, EXACT_COLOR, dashed=True)] * self._plots_exact
        return [*lines, *exact] if self.probe else []

    @property
    def _has_exact(self) -> bool:
        return EXACT in self.logs[0].series

    @property
    def _plots_exact(self) -> bool:
        return self._has_exact and self._quantity == "height"

    def _make_legends(self) -> None:
        heading = self._halves[0][0]
        self._quantities.children = self._quantity_switches(self.probe) if self.probe else []
        if len(self.logs) > 1:
            compare = _switch(self._energy_title, self._compare_next, False, "retry", 14)
            heading.children[0] = compare.having(tip="Compare another kind of energy")
            self._energy_legend.children = self._side_legends(lambda: self.compared)
            probed = self._side_legends(lambda: COLUMNS[self._quantity])
        else:
            heading.children[0] = self._title
            self._energy_legend.children = [self._energy_switch(column) for column in range(len(ENERGIES))]
            name = "simulated" if self._plots_exact else "now"
            probed = [Legend(name, SIDES[0][1], partial(self._reading, 0, COLUMNS[self._quantity]))]
        if self._plots_exact:
            probed.append(Legend("exact", EXACT_COLOR, partial(self._reading, 0, EXACT)))
        self._probe_legend.children = probed if self.probe else []

    def _reading(self, side: int, column: Live[int]) -> tuple[float, str]:
        """A column's value and unit, now or at the moment that is pointed at."""
        log, column = self.logs[min(side, len(self.logs) - 1)], now(column)
        if column >= len(ENERGIES):
            return self.window.value(log, column), UNITS[self._quantity]
        film = self._runaway_on(log)
        return film.energies[-1][column] if film else self.window.value(log, column), "J"

    def _side_legends(self, column: Live[int]) -> list[Widget]:
        return [Legend(name, color, partial(self._reading, side, column)) for side, (name, color) in enumerate(SIDES)]

    def _energy_switch(self, column: int) -> Widget:
        def flip() -> None:
            self.energies = (self.energies ^ {column}) or {TOTAL}

        legend = Legend(ENERGIES[column].name, ENERGY_COLORS[column], partial(self._reading, 0, column))
        return legend.having(selected=lambda: column in self.energies, action=flip, tip="Show or hide it")

    # As a widget.

    def take_room(self, room: Rect) -> Rect:
        height = BAR + min(PLOTS, room.height * 0.27) * self.plotting
        self.rect = room.place(room.width, height, 0, 1)
        return room._replace(height=room.height - height)

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        x, y, width, height = self.rect
        bar = Rect(x + 8, self.rect.bottom - BAR, width - 22, BAR)
        self._bar.arrange(canvas, bar)
        self._times.visible = self._bar.children[-1].rect.right + 185 < bar.right
        self._times.arrange(canvas, bar.place(200, 18, 1))
        for legend in (*self._energy_legend.children, *self._probe_legend.children):
            legend.having(terse=not self._roomy)
        for index, (heading, plot) in enumerate(self._halves if self.plotting else ()):
            heading.arrange(canvas, Rect(x + index * width / 2, y + 4, width / 2, 34).inset(12, 0))
            plot.arrange(canvas, Rect(x + index * width / 2, y + 36, width / 2, height - BAR - 34))

    def update(self, dt: float) -> None:
        self.catch_up()
        self._stopwatch.note_frame()
        if self._revision != self._screen.session.revision and not self._screen.session.rewound:
            self._note()  # a tool or a slider has changed something between ticks
        if (legends_for := (len(self.logs), self.probe, self._has_exact, self._roomy)) != self._legends_for:
            self._legends_for = legends_for
            self._make_legends()
        pointer = self._screen.input.pointers.get(0)
        plot = next((plot for _, plot in self._halves if plot.hovered and plot.lines()), None)
        self.window.pointed = plot.tick_at(pointer.x) if plot and pointer else None
        super().update(dt)

    def draw(self, canvas: Canvas) -> None:
        self.catch_up()
        pointer = self._screen.input.pointers.get(0)
        pointed = cursor_at(self._view, pointer).subject() if self.choosing and pointer else None
        for pane, log, (_, color) in zip(self._view.panes, self.logs, SIDES, strict=False):
            if self._runaway_on(log):
                continue  # a blow-up's copy is on show, and the overlays would mark the stopped game
            painter = OverlayPainter(canvas, pane.camera, log, self._screen.time.blend, self._scales)
            with canvas.clipped(pane.rect):
                for name, draw in OVERLAYS.items():
                    if name in self.overlays:
                        draw(painter)
                if self._has_exact:
                    painter.exact_spring()
                if self.plotting and (subject := pointed or self._subject):
                    painter.mark(subject, color)
                painter.draw_keys(pane.rect.right - 12, pane.rect.bottom - self._screen.hud.foot - 8)
        canvas.fill(self.rect.inset(-0.5), style.INK)
        super().draw(canvas)

    def path_to(self, x: float, y: float) -> list[Widget]:
        return [self] if self.choosing and self._view.area.contains(x, y) else super().path_to(x, y)

    def on_press(self, pointer: Pointer) -> bool:
        if self.choosing and self._view.area.contains(pointer.x, pointer.y):
            self.choosing = False
            if subject := cursor_at(self._view, pointer).subject():
                # The same quantity of another ball, if it has one.
                alike = (probe for probe in subject.probes if self.probe and probe.quantity == self.probe.quantity)
                self.watch(next(alike, subject.probes[0]))
        return False


def _highest_node(game: Game) -> Probe | None:
    balls = game.state.balls
    nodes = ((balls.mode == Mode.ATTACHED) & ~balls.pinned).nonzero()[0]
    if not len(nodes):
        return None
    return Probe(Subject.of(game, "ball", int(nodes[balls.position[nodes, 1].argmax()])), "height")


def _switch(text: Live[str], action: Callback, on: Live[bool], icon: str = "", size: float = 13) -> Button:
    return Button(text, action, icon=icon, selected=on, flat=True, size=size)
