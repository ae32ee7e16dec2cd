"""A level designer's diagram of a game: a metre grid, node ids, and strands reddened by their load."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from goo.features.deliveries.model import BodyGoal
from goo.features.heights.model import HeightGoal
from goo.features.saws.rules import position as saw_position
from goo.game.game import Game
from goo.game.state import Mode, State
from goo.level.extent import extent
from goo.level.shapes import outlines
from goo.physics.bodies import to_world

LARGEST_PANEL = 760, 480


def sheet(game: Game, moments: Sequence[State]) -> Image.Image:
    """The moments side by side. It leaves the game at the last."""
    panels = []
    for moment in moments:
        game.restore(moment)
        panels.append(Diagram(game).image)
    width, height = panels[0].size
    across = 2 if width > height else 3
    page = Image.new("RGB", (across * width, -(-len(panels) // across) * height))
    for nth, panel in enumerate(panels):
        page.paste(panel, (nth % across * width, nth // across * height))
    return page


class Diagram:
    def __init__(self, game: Game) -> None:
        self.game = game
        left, bottom, right, top = extent(game.level)
        self.scale = min(LARGEST_PANEL[0] / (right - left), LARGEST_PANEL[1] / (top - bottom))
        self.corner = np.array([left, top])
        self.image = Image.new("RGB", (round((right - left) * self.scale), round((top - bottom) * self.scale)), "white")
        self.pen = ImageDraw.Draw(self.image, "RGBA")
        self._world()
        for x in range(int(left), int(right) + 1):
            self.pen.line(self._pixels([(x, bottom), (x, top)]), "#00000018")
            self.pen.text((self._pixels([(x, 0)])[0][0], self.image.height - 12), f"{x}" * (x % 2 == 0), "blue")
        for y in range(int(bottom), int(top) + 1):
            self.pen.line(self._pixels([(left, y), (right, y)]), "#00000018")
            self.pen.text((2, self._pixels([(0, y)])[0][1] - 5), f"{y}" * (y % 2 == 0), "blue")
        self._goo()
        self.pen.text((24, 4), f"{game.time:.1f} s, {game.state.moves} moves, {game.collected} collected", "black")
        self.pen.rectangle((0, 0, *self.image.size), outline="black")

    def _pixels(self, points) -> list[tuple[float, float]]:
        return [tuple(pixel) for pixel in (np.asarray(points) - self.corner) * (self.scale, -self.scale)]

    def _disc(self, at, radius: float, **style) -> None:
        self.pen.ellipse(self._pixels(at + radius * np.array([[-1, 1], [1, -1]])), **style)

    def _world(self) -> None:
        level, state = self.game.level, self.game.state
        for zone, color in [(water, "#3070ff50") for water in level.waters] + [
            (wind, "#00c0a018") for wind in level.winds
        ]:
            left, bottom, right, top = zone.area or extent(level)
            self.pen.rectangle(self._pixels([(left, top), (right, bottom)]), color)
        for ground, standing in zip(level.terrain, state.pieces.standing, strict=False):  # doors come after
            for loop in outlines(ground.shape) if standing else ():
                self.pen.polygon(self._pixels(loop), "#c9a" if ground.breakable else "#bbb", "#555")
        for body in np.flatnonzero(state.bodies.active):
            self._disc(state.bodies.position[body], max(state.bodies.radius[body], 0.05), fill="#c08040a0")
            for outline in np.unique(state.corners.outline[state.corners.body == body]):
                own = (state.corners.body == body) & (state.corners.outline == outline)
                corners = to_world(state.bodies, state.corners.body[own], state.corners.at[own])
                self.pen.polygon(self._pixels(corners), "#c08040a0", "#630")
        for row in level.spikes:
            self.pen.line(self._pixels([row.start, row.end]), "red", 4)
        for saw in level.saws:
            self._disc(saw_position(saw, self.game.time), saw.radius, fill="#ff000070")
        for fire in level.fires:
            self._disc(fire.at, fire.radius, fill="orange")
        for goal in level.goals:
            if isinstance(goal, HeightGoal):
                self.pen.line(self._pixels([(-1e3, goal.height), (1e3, goal.height)]), "green", 2)
            else:
                radius = goal.within if isinstance(goal, BodyGoal) else 0.75
                self._disc(goal.place_in(level, 0.0), radius, outline="green")

    def _goo(self) -> None:
        state, balls = self.game.state, self.game.state.balls
        for ends, load in zip(state.strands.ends, state.strands.load, strict=True):
            self.pen.line(self._pixels(balls.position[ends]), (min(255, int(255 * abs(load))), 0, 0), 2)
        for ball in np.flatnonzero(balls.mode != Mode.GONE):
            color = self.game.kinds[balls.kind[ball]].color + ("" if balls.mode[ball] == Mode.ATTACHED else "70")
            self._disc(balls.position[ball], balls.radius[ball], fill=color)
        for name, ball in state.names.items():
            if balls.mode[ball] == Mode.ATTACHED:
                self.pen.text(self._pixels([balls.position[ball] + (0.15, 0.4)])[0], name, "#04a")
