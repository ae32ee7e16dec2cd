"""What introduces a level: its name as it opens and, in the first level, a tutorial that mimes and hints at moves."""

import math
from collections.abc import Callable

import numpy as np

from goo.arrays import Floats
from goo.game.game import Game
from goo.game.rules.hands import may_be_picked
from goo.graphics.canvas import Canvas, Rect, fade
from goo.physics.table import NONE
from goo.screens.common.session_screen import SessionScreen
from goo.ui import Spring, Widget, keys, style
from goo.vectors import as_points, as_vectors, norm, unit

TITLE_SECONDS = 3.0
STRAND = 1.15  # the length of the strands that it suggests
GUIDED_MOVES = 3  # after these it marks a place only for a player who hesitates
HESITATION = 6.0  # seconds
MIME_SECONDS = 2.8


class TitleCard(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.text = self._chapter = self.credit = ""
        self._left = 0.0
        self.visible = lambda: self._left > 0

    def show(self, name: str, chapter: str, author: str) -> None:
        self.credit = f"by {author}" if author else ""
        self.text, self._chapter, self._left = name, chapter, TITLE_SECONDS

    def hurry(self) -> None:
        self._left = min(self._left, 0.3)

    def update(self, dt: float) -> None:
        self._left -= dt

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.area.centre[0], canvas.area.height * 0.7
        opacity = min((TITLE_SECONDS - self._left) * 4, self._left * 3)
        name = canvas.shorten(self.text, canvas.area.width - 80, 58, bold=True)
        with canvas.faded(max(opacity, 0.0)):
            canvas.text(self._chapter, x, y - 50, 22, style.AMBER, align="centre", bold=True, outline=style.INK)
            canvas.text(name, x, y, 58, style.PAPER, align="centre", bold=True, outline=style.INK)
            credit = canvas.shorten(self.credit, canvas.area.width - 80, 22)
            canvas.text(credit, x, y + 50, 22, style.PAPER, align="centre", outline=style.INK)


def good_place(game: Game, toward: Floats) -> Floats | None:
    """Of the free places where a new node would make an even triangle on a strand, the nearest to a point."""
    state = game.state
    position = as_vectors(state.balls.position)
    first, second = position[state.strands.ends.T]
    rise = 1j * unit(second - first) * np.sqrt(np.maximum(STRAND**2 - (norm(second - first) / 2) ** 2, 0.3))
    places = np.concatenate([(first + second) / 2 + rise, (first + second) / 2 - rise])
    room = norm(places[:, None] - position[game.graph.nodes]).min(axis=1, initial=np.inf) > 0.8
    places = places[room & ~game.terrain.contains(as_points(places - 0.3j))]
    return as_points(places)[norm(places - complex(*toward)).argmin()] if len(places) else None


class Coach(Widget):
    def __init__(self, screen: SessionScreen, silenced: Callable[[], bool]) -> None:
        super().__init__()
        self._screen, self._view, self._silenced = screen, screen.view, silenced
        self.text = ""
        self.place: Floats | None = None  # where it suggests the next ball
        self.bubble = Rect(0, 0, 0, 0)  # where its words were last drawn
        self._beside: Floats = np.zeros(2)  # what its words point at
        self._fetched: int = NONE
        self._moves, self._idle, self._age = 0, 0.0, 0.0
        self._arrival = Spring()

    def update(self, dt: float) -> None:
        game = self._view.game
        self._age += dt
        self._idle = self._idle + dt if game.state.moves == self._moves else 0.0
        self._moves = game.state.moves
        before, self.text, self.place = self.text, "", None
        if game.status == "playing" and not (self._silenced() or self._view.camera.travelling):
            self._advise(game)
        if self.text != before:
            self._arrival.value = 0.0
        self._arrival.follow(1.0, dt)

    def _advise(self, game: Game) -> None:
        pipe = game.level.goals[0]
        state, mouth = game.state, np.array(pipe.place(0.0))
        if state.goals.node[0] != NONE:
            self.text, self._beside = f"Spare goo climbs in by itself.\nThe pipe wants {pipe.wants}.", mouth
            return
        guiding, plan = state.moves < GUIDED_MOVES or self._idle > HESITATION, game.preview()
        fallen = state.first_break_tick != NONE or game.height < 0.6
        if not (guiding or fallen or (plan and plan.warning)) or (place := good_place(game, mouth)) is None:
            return
        self.place, self._beside = place if guiding else None, place
        if fallen:
            self.text = f"Oops. Undo ({keys.UNDO.key_names[0]}) takes back\na move, as often as you like."
            self.place = None
        elif state.moves == 0 and plan is None:
            self.text = "Drag a goo ball\nup to here."
        elif plan is not None and plan.warning:
            self.text = "Not there!\nFind a safer place."
        elif state.moves < 2 and plan is not None:
            self.text = "Bring it close, until\ntwo strands show." if plan.refusal else "Now let go!"
        elif state.moves == 1:
            self.text = "That's it. Now another."
        elif state.moves == 2:
            self.text, self._beside = "Keep building,\nall the way to the pipe.", mouth

    def draw(self, canvas: Canvas) -> None:
        camera = self._view.camera
        if self.place is not None:
            x, y = canvas.project(camera, self.place)
            radius = 0.24 * camera.scale / canvas.scale + (0 if Spring.calm else 2 * math.sin(self._age * 5))
            canvas.ring(x, y, radius, style.INK, 8)
            canvas.ring(x, y, radius, style.AMBER, 4.5)
            if not self._view.game.state.moves and not self._screen.hands.any_carrying:
                self._mime(canvas, np.array([x, y]))
        if self.text and not self._screen.hud.tray_open:
            self._speak(canvas, *canvas.project(camera, self._beside))

    def _mime(self, canvas: Canvas, target: Floats) -> None:
        """A hand takes a ghost of a ball to the place, over and over."""
        game, camera = self._view.game, self._view.camera
        share = self._age / MIME_SECONDS % 1
        free = np.flatnonzero(may_be_picked(game))
        if not len(free):
            return
        if share < 0.04 or self._fetched not in free:
            self._fetched = int(free[game.state.balls.position[free, 0].argmin()])
        start = canvas.project(camera, game.state.balls.position[self._fetched])
        gone = min(max((share - 0.25) / 0.45, 0.0), 1.0)
        gone = gone * gone * (3 - 2 * gone)
        x, y = start + (target - start) * gone - (0, 46 * math.sin(math.pi * gone))
        with canvas.faded(min(share * 10, (1 - share) * 8)):
            if share > 0.18:
                radius = 0.16 * camera.scale / canvas.scale
                canvas.disc(x, y, radius, fade(style.INK, 0.7))
                style.draw_eyes(canvas, x, y - 1, radius * 0.34, (target[0], target[1]))
            size = 42 if 0.18 < share < 0.8 else 49
            canvas.icon("hand", x + size * 0.26, y + size * 0.55, size, style.PAPER, outline=style.INK, angle=-0.2)

    def _speak(self, canvas: Canvas, x: float, y: float) -> None:
        lines = self.text.split("\n")
        width, height = max(canvas.measure(line, 19) for line in lines) + 40, len(lines) * 26 + 22
        gap = 0.9 * self._view.camera.scale / canvas.scale + 24
        game = self._view.game
        nodes = game.state.balls.position[game.graph.nodes]
        tower_is_to_the_right = ((nodes[:, 0] > self._beside[0] + 0.8) & (nodes[:, 1] > self._beside[1] - 0.5)).any()
        left = max(x - gap - width, 10) if tower_is_to_the_right else min(x + gap, canvas.area.width - width - 10)
        self.bubble = bubble = Rect(left, y - height / 2 - 22, width, height)
        edge = bubble.right if tower_is_to_the_right else bubble.x
        with canvas.faded(self._arrival.value, dx=(self._arrival.value - 1) * 20):
            for step, radius in ((0.72, 7.0), (0.48, 4.5)):
                dot = Rect.around(x + (edge - x) * step, y - 20 * step * step, 2 * radius + 4, 2 * radius + 4)
                canvas.panel(dot, style.PAPER, 20, rim=style.INK, rim_width=2.5)
            style.draw_paper(canvas, bubble)
            canvas.paragraph(self.text, bubble.inset(16, 11), 19, style.INK, align="centre")
