"""A twin game beside the first, through the same camera, and what each side says about itself."""

from dataclasses import replace
from functools import partial

from goo.game.explanation import as_settings, explain_cause
from goo.game.twin_session import TwinSession
from goo.graphics.canvas import Canvas, Rect
from goo.physics.diagnosis import Cure, Diagnosis
from goo.screens.common.blow_up import BlowUpPlayer
from goo.screens.common.hud import Hud
from goo.screens.common.hud_widgets import Dock
from goo.screens.common.instruments.panel import SIDES
from goo.screens.common.notices import again_button, small_button
from goo.screens.common.view import LevelView
from goo.screens.services import Services
from goo.ui import Choice, Grid, Label, Panel, Pointer, Row, Widget, style
from goo.variables import STEPPER_NAMES, format_value

HEIGHT = 42.0
NOTICE_WIDTH = 350.0


class SplitView(LevelView):
    """Its own renderer and camera are the left side's. A pointer over the right side acts as if over the left."""

    def __init__(self, services: Services, session: TwinSession) -> None:
        super().__init__(services, session.game, confined=False)
        self.held_side: int | None = None  # a drag stays with the side on which it began
        self._session = session
        self._right: LevelView | None = None

    def follow_twin(self) -> None:
        twin = self._session.twin
        if twin and self._right is None:
            self._right = LevelView(self._services, twin, confined=False)
        elif self._right and not twin:
            self._right.close()
            self._right = None
        if twin and self._right:
            self._right.follow(twin, self._session.matches)
            events = self._session.take_twin_events()
            if self.game.trouble:
                self._right.notice(events)
            else:
                self._right.renderer.notice(events)  # no sounds: the left side plays the same ones
        self._fit_window()

    def _halves(self) -> list[Rect]:
        room = self.area
        return [room.place(room.width / 2, room.height, side) for side in (0, 1)] if self._right else [room]

    @property
    def rect(self) -> Rect:
        return self._halves()[0]

    @property
    def panes(self) -> list[LevelView]:
        return [self, self._right] if self._right else [self]

    def side_at(self, pointer: Pointer) -> int:
        if not self._right:
            return 0
        held = None if pointer.player else self.held_side
        return int(pointer.x >= self._halves()[1].x) if held is None else held

    def pane_at(self, pointer: Pointer) -> LevelView:
        return self.panes[self.side_at(pointer)]

    def scroll(self, pointer: Pointer, notches: float) -> None:
        super().scroll(replace(pointer, pixel=self.camera.to_screen(*self.to_world(pointer))), notches)

    def pan_at_edge(self, dt: float, pointer: Pointer | None, carrying: bool = False) -> None:
        """Disabled: there are panels beyond the edges, and moving the pointer to one must not pan."""

    def update(self, dt: float, timescale: float = 1.0) -> None:
        super().update(dt, timescale)
        if self._right:
            self._right.renderer.update(dt * timescale)
            self._fit_window()

    def draw(self, canvas: Canvas, blend: float = 1.0) -> None:
        super().draw(canvas, 1.0 if self.game.trouble else blend)
        if right := self._right:
            right.stress = self.stress
            right.draw(canvas, 1.0 if right.game.trouble else blend)
            canvas.fill(self.area.place(4, self.area.height), style.INK)

    def close(self) -> None:
        super().close()
        if self._right:
            self._right.close()

    def _fit_window(self) -> None:
        super()._fit_window()
        if right := self._right:
            right.room, right.camera.bounds = self._halves()[1], self.camera.bounds
            right._fit_window()
            right.camera.look_at(self.camera.centre, self.camera.scale, at_once=True)


class SideHeadings(Dock):
    """A strip over the two sides, each underlined in the colour that it has on the plots."""

    def __init__(self, session: TwinSession) -> None:
        self._session = session
        super().__init__([self._stepper_choice(side) for side in range(len(SIDES))])
        self.visible = lambda: session.twin is not None

    def _stepper_choice(self, side: int) -> Choice:
        get, put = lambda: self._session.games[side].variables.stepper, partial(self._session.set_on, [side], "stepper")
        return Choice("", lambda: STEPPER_NAMES, get, put).having(name=f"{SIDES[side][0]} stepper", text_size=15.0)

    def _half(self, side: int) -> Rect:
        return self.rect.place(self.rect.width / 2, HEIGHT, side)

    def take_room(self, room: Rect) -> Rect:
        self.rect = room._replace(height=HEIGHT)
        return room.overlap(room.moved(0, HEIGHT))

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        for side, stepper in enumerate(self.children):
            room = self._half(side).inset(10, 5)
            stepper.arrange(canvas, room.place(*stepper.size(canvas, room[2:]), 0, 0.2))

    def draw(self, canvas: Canvas) -> None:
        session = self._session
        canvas.fill(self.rect.inset(-0.5), style.PAPER)
        canvas.fill(self.rect.place(4, HEIGHT), style.INK)
        for side, (game, stepper) in enumerate(zip(session.games, self.children, strict=True)):
            half = self._half(side)
            canvas.fill(half.place(half.width - 2, 4, side, 1), SIDES[side][1])
            own = [f"{name} {format_value(game.variables[name])}" for name in session.differences if name != "stepper"]
            words = canvas.shorten(", ".join(own), half.right - stepper.rect.right - 22, 13.5, bold=True)
            if own:
                canvas.text(words, stepper.rect.right + 12, stepper.rect.centre[1], 13.5, style.PLUM, bold=True)
        super().draw(canvas)


class SideBlowUpNotice(Widget):
    """Why one side has blown up, with a button for each cure. The other side goes on."""

    def __init__(self, side: int, show: BlowUpPlayer, session: TwinSession, view: SplitView, hud: Hud) -> None:
        self._side, self._session, self._view, self._hud = side, session, view, hud
        self._trouble = Diagnosis()
        self._cures = Grid(columns=2, gap=6)
        heading = Label(lambda: f"Blew up at {session.games[side].time:.2f} s", 17, style.CORAL, bold=True)
        top = Row(heading.having(grows=True), again_button(show).having(text_size=13.0), gap=6)
        cause = Label(lambda: f"{(why := explain_cause(self._trouble))[0].upper()}{why[1:]} To cure it:", 13.5)
        super().__init__([Panel(top, cause, self._cures, padding=13, gap=5)])
        self.visible = lambda: session.twin is not None and show.is_over

    def _cure(self, cure: Cure) -> None:
        for name, value in cure.changes.items():
            self._session.set_on([self._side], name, value)

    def update(self, dt: float) -> None:
        if (trouble := self._session.games[self._side].trouble) and trouble is not self._trouble:
            self._trouble = trouble
            cures = [small_button(as_settings(cure.changes), partial(self._cure, cure)) for cure in trouble.cures]
            buttons = cures or [small_button("reset", self._session.reset_all)]
            self._cures.children = [button.having(text_size=13.0) for button in buttons]
        super().update(dt)

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self._view.follow_twin()  # the session may have been split in this frame
        pane, (card,) = self._view.panes[self._side].rect, self.children
        self.rect = room = pane._replace(height=pane.height - self._hud.foot).inset(8, 10)
        card.arrange(canvas, room.place(*card.size(canvas, (min(room.width, NOTICE_WIDTH), room.height)), down=1))
