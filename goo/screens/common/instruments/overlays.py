"""Marks drawn over a game: trails, velocities, forces, contacts, the centre of mass, and a spring's exact solution."""

import math
from collections.abc import Callable
from functools import cached_property, partial

import numpy as np

from goo.arrays import Floats
from goo.game import measures
from goo.game.exact_spring import lone_spring, why_no_formula
from goo.game.probes import Subject
from goo.graphics.camera import Camera
from goo.graphics.canvas import Canvas, Color, Rect, fade, rgb
from goo.numerals import format_number
from goo.render.frame import Frame
from goo.screens.common.instruments.logbook import Logbook, rows_of
from goo.screens.common.instruments.plot import reading, round_up
from goo.ui import style
from goo.vectors import as_points, as_vectors, norm

VELOCITY, WEIGHT, PULL, CONTACT, IDEAL = map(rgb, ("#1f9e57", "#7a4fd6", "#1479d1", "#e8590c", "#d6336c"))
TRAILS = np.array([rgb(code) for code in ("#e8590c", "#1479d1", "#1f9e57", "#d6336c", "#7a4fd6", "#c99700")])
ARROW = 56.0  # units: the length that a scale's round number has
MOST_ARROWS = 500
BESIDE = 1.5  # metres from a spring to the drawing of its exact solution


class ArrowScale:
    """How much an arrow of the standard length stands for. It changes seldom, to stay readable."""

    def __init__(self, least: float) -> None:
        self.value = self._least = least
        self._peak: float | None = None

    def fit(self, sizes: Floats) -> None:
        usual = float(np.quantile(sizes, 0.97, method="higher")) if len(sizes) else 0.0
        before = usual if self._peak is None else self._peak
        self._peak = max(before * 0.99, min(usual, 1.15 * before + self._least / 5))  # rises slowly: ignores impacts
        if not 0.5 * self.value < self._peak < 2.2 * self.value:
            self.value = round_up(max(self._peak * 0.55, self._least))


class OverlayPainter:
    """One frame's drawing over one game."""

    def __init__(self, canvas: Canvas, camera: Camera, log: Logbook, blend: float, scales: list[ArrowScale]) -> None:
        self.canvas, self.game = canvas, log.game
        self.keys: list[tuple[Color, str]] = []  # what the arrows mean
        self._log, self._blend = log, blend
        self._speeds, self._forces = scales
        self._at = partial(canvas.project, camera)
        self._metre = camera.scale / canvas.scale

    @cached_property
    def _places(self) -> Floats:
        """Of the balls and then the bodies, where the renderer has drawn them."""
        moment = Frame(self.game, self._blend)
        return np.concatenate([moment.balls, moment.bodies])

    def trails(self) -> None:
        if len(self._log.trails) < 3:
            return
        path = self._at(np.array(self._log.trails)[:-1])  # the last is ahead of the picture
        freshness = np.linspace(0.05, 1, len(path) - 1)[:, None] * np.ones(path.shape[1])
        colors = np.tile(TRAILS[self._log.trailed % len(TRAILS)], (len(path) - 1, 1, 1))
        colors[..., 3] = 0.75 * freshness
        moved = norm(as_vectors(path[1:] - path[:-1])).reshape(freshness.shape) > 0.15
        self.canvas.lines(path[:-1][moved], path[1:][moved], colors[moved], 1 + 2.2 * freshness[moved])

    def velocities(self) -> None:
        balls, bodies = self.game.state.balls, self.game.state.bodies
        moving = np.concatenate([balls.active, bodies.active])
        velocities = np.concatenate([balls.velocity, bodies.velocity])[moving]
        self._speeds.fit(norm(as_vectors(velocities)))
        self._arrows(self._places[moving], velocities / self._speeds.value, VELOCITY)
        self.keys.append((VELOCITY, f"velocity, {format_number(self._speeds.value)} m/s"))

    def forces(self) -> None:
        game, free = self.game, measures.free_balls(self.game)
        sorts = (
            ("weight", WEIGHT, self._places, measures.weights(game)),
            ("strands", PULL, self._places[: len(free)][free], measures.strand_pulls(game)[free]),
            ("contact", CONTACT, game.state.contacts.at, measures.contact_forces(game)),
        )
        sizes = norm(as_vectors(np.concatenate([sort[3] for sort in sorts])))
        self._forces.fit(sizes[sizes > 1e-6])
        for name, color, places, forces in sorts:
            if forces.any():
                self._arrows(places, forces / self._forces.value, color)
                self.keys.append((color, f"{name}, {format_number(self._forces.value)} N"))

    def contacts(self) -> None:
        contacts = self.game.state.contacts
        every = len(contacts) // (4 * MOST_ARROWS) + 1
        at, along = self._at(contacts.at[::every]), as_points(9j * as_vectors(contacts.normal[::every]).conj())
        self.canvas.lines(at - along, at + along, CONTACT, 2.5)
        self.canvas.discs(at, 5.0, style.WHITE)
        self.canvas.discs(at, 3.5, CONTACT)

    def centre_of_mass(self) -> None:
        """With a plumb line: a structure topples when that leaves its base."""
        if (centre := measures.centre_of_mass(self.game)) is None:
            return
        canvas, (x, y) = self.canvas, self._at(centre).tolist()
        if self.game.variables.gravity > 0:
            self._dashes(np.array([x, max(y, 0.0)]), np.array([x, max(canvas.area.height, y)]), fade(style.INK, 0.7))
        canvas.disc(x, y, 12, style.INK)
        canvas.disc(x, y, 9.5, style.AMBER)
        for side in -1, 1:
            canvas.panel(Rect.around(x + 4 * side, y + 4 * side, 8, 8), style.INK, 0)

    def mark(self, subject: Subject, color: Color) -> None:
        """Ring what is being plotted."""
        if rows := rows_of(subject, self.game):
            radius = 7 + (float(self.game.state.balls.radius[rows[0]]) * self._metre if subject.sort == "ball" else 0.0)
            x, y = self._at(self._places[rows]).mean(axis=0).tolist()
            self.canvas.ring(x, y, radius, style.INK, 5)
            self.canvas.ring(x, y, radius, color, 2.6)

    def exact_spring(self) -> None:
        """The closed-form solution, hanging beside the simulated spring."""
        game, canvas, exact = self.game, self.canvas, self._log.meter.exact
        if (ends := lone_spring(game)) is None:
            return
        pivot, bob = self._places[list(ends)]
        x, y = self._at(np.array([pivot[0] + BESIDE, pivot[1]])).tolist()
        canvas.line((x - 16, y), (x + 16, y), IDEAL, 5)
        canvas.text("exact", x, y - 34, 16, IDEAL, align="centre", bold=True)
        if (height := exact.height_before(1 - self._blend)) is None:
            words = f"{why_no_formula(game, *ends) or 'It has been moved'}, so there is no formula."
            canvas.paragraph(words, Rect(x - 16, y + 12, 150, 60), 14, IDEAL)
            return
        radius = float(game.state.balls.radius[ends[1]]) * self._metre
        foot = self._at(np.array([pivot[0] + BESIDE, height]))
        turns = np.linspace(0, 1, 200)
        swing = np.sin(turns * 20 * math.pi) * np.minimum(np.minimum(turns, 1 - turns) * 12, 1) * 0.13 * self._metre
        canvas.polyline(np.column_stack([x + swing, y + (foot[1] - radius - y) * turns]), IDEAL, 2.2)
        self._dashes(np.array([self._at(bob)[0] + radius + 10, foot[1]]), foot - (radius, 0), IDEAL)
        canvas.disc(x, foot[1], radius, fade(IDEAL, 0.25))
        canvas.ring(x, foot[1], radius, IDEAL, 3)
        error = 1000 * abs(game.state.balls.position[ends[1], 1] - (exact.height_before(0) or 0.0))
        canvas.text(f"off by {reading(error, 'mm')}", x, y - 16, 13, IDEAL, align="centre")

    def draw_keys(self, x: float, y: float) -> None:
        """The arrows' legend, with its bottom right corner at (x, y)."""
        if not self.keys:
            return
        width = ARROW + 30 + max(self.canvas.measure(words, 13) for _, words in self.keys)
        height = 19 * len(self.keys) + 10
        x, y = x - width, y - height
        self.canvas.panel(Rect(x, y, width, height), fade(style.WHITE, 0.85), 10)
        for row, (color, words) in enumerate(self.keys):
            self._draw_arrows(np.array([[x + 10, y + 15 + 19 * row]]), np.array([[ARROW, 0.0]]), color)
            self.canvas.text(words, x + ARROW + 20, y + 15 + 19 * row, 13, style.INK)

    def _arrows(self, places: Floats, shares: Floats, color: Color) -> None:
        every = len(places) // MOST_ARROWS + 1
        starts, spans = self._at(places[::every]), shares[::every] * (ARROW, -ARROW)
        seen = norm(as_vectors(spans)) > 5
        self._draw_arrows(starts[seen], spans[seen], color)

    def _draw_arrows(self, starts: Floats, spans: Floats, color: Color) -> None:
        tips, span = starts + spans, as_vectors(spans)
        back = -span * np.minimum(7 / norm(span), 0.6)
        ends = np.concatenate([starts, tips + as_points(back * (1 - 0.55j)), tips + as_points(back * (1 + 0.55j))])
        for ink, width in (fade(style.WHITE, 0.8), 4.4), (color, 2.4):
            self.canvas.lines(np.tile(tips, (3, 1)), ends, ink, width)

    def _dashes(self, start: Floats, end: Floats, color: Color) -> None:
        points = np.linspace(start, end, 2 * min(int(math.dist(start, end) / 12), 200) + 2)
        self.canvas.lines(points[::2], points[1::2], color, 1.6)


OVERLAYS: dict[str, Callable[[OverlayPainter], None]] = {
    "Trails": OverlayPainter.trails,
    "Velocities": OverlayPainter.velocities,
    "Forces": OverlayPainter.forces,
    "Contacts": OverlayPainter.contacts,
    "Centre of mass": OverlayPainter.centre_of_mass,
}
