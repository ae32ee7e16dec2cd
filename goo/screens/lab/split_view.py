"""A view that shows a twin game beside the first, through the same camera."""

from dataclasses import replace

from goo.game.twin_session import TwinSession
from goo.graphics.canvas import Canvas, Rect
from goo.screens.common.view import LevelView
from goo.screens.services import Services
from goo.ui import style
from goo.ui.pointer import Pointer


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
