"""Drawing balls and strands, straight from the state's arrays. The shaders bring them to life."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from goo.arrays import Floats, Ints
from goo.compiled import Array
from goo.game.events import Event, EventType
from goo.game.game import Game
from goo.game.state import GooStrands, Mode
from goo.geometry import Point
from goo.graphics import gl
from goo.graphics.brush import ink
from goo.graphics.view import View
from goo.level.kinds import LOOKS, Kind
from goo.render.frame import Frame
from goo.render.goo_pictures import GooPictures
from goo.render.kernels.instances import (
    BallInstance,
    Globe,
    Impact,
    StrandInstance,
    cull_strands,
    make_balls,
    make_strands,
    stack_balls,
)
from goo.render.looks import ACCENTS, EYE_SIZES, atlas
from goo.render.stress import BANDED_BELOW, colours, full_scale, strengths
from goo.render.theme import Theme
from goo.variables import TICK

CROWD = 2500  # with more balls or strands than this, halos are left out
FACELESS = 32.0  # and with fewer pixels than this to the metre, they are plain beads and lines

GHOSTS = np.array([ink("#fff3b0")[:3], ink("#ff4030")[:3]])  # a strand that would be safe, and one that would not


class Portrait(NamedTuple):
    """A ball that is only a picture: on a pipe's badge, or on its way in."""

    kind: int
    at: Point
    size: float = 1.0
    velocity: Point = (0.0, 0.0)


class Ghost(NamedTuple):
    """A strand that would be made."""

    first: int
    second: int
    kind: int
    doomed: bool = False


def _ball_template(kind: Kind, cell: int | None) -> Array[BallInstance]:
    made = BallInstance.array(1, radius=0.19, colour=ink(kind.color)[:3], seed=0.5, age=9, since_impact=9)
    made["look"] = LOOKS.index(kind.look)
    made["eye_size"], made["accent"] = EYE_SIZES[kind.look], ACCENTS[kind.look][:3]
    if cell is not None:
        made["look"] = -1 - cell
    if not kind.eyes:
        made["eye_size"] *= -1  # which leaves it as soft as goo
    return made


def _strand_template(kind: Kind, cell: int | None) -> Array[StrandInstance]:
    """Its waist, flare, belly and whether it sags; then the depth, frequency and slant of its stripes."""
    colour: tuple[float, ...] = ink(kind.color)[:3]
    style: tuple[float, ...] = (0.037, 1, 0, 0, 0, 0, 0)
    if cell is not None:
        style = (0.1, 0, 0, kind.rope, -1 - cell, 0, 0)
    elif kind.rigid:
        style = (0.058, 0, 0, 0, 0, 0, 0)
    elif kind.rope and kind.lift:
        style, colour = (0.014, 0, 0, 1, 0, 0, 0), tuple(0.25 + 0.5 * part for part in colour)
    elif kind.rope:
        style = (0.026, 0.9, 0, 1, 0, 0, 0)
    elif kind.pulse:
        style = (0.03, 1, 0.065, 0, 0.35, 8, 0)
    elif kind.flammable:
        style = (0.042, 0.8, 0, 0, 0.5, 7, 0.3)
    elif kind.look == "leafy":
        style = (0.037, 1, 0, 0, 0.3, 3.5, 0.3)
    return StrandInstance.array(1, colour=colour, opacity=1, profile=style[:3], sags=style[3], stripes=style[4:])


class GooLayer(gl.Owner):
    def __init__(self, game: Game, theme: Theme) -> None:
        self._kinds = game.kinds.rows
        pictures, kinds = self.own(GooPictures(game.level, game.kinds)), list(enumerate(game.kinds))
        self._ball_templates = np.concatenate([_ball_template(kind, pictures.balls.get(n)) for n, kind in kinds])
        self._strand_templates = np.concatenate([_strand_template(kind, pictures.strands.get(n)) for n, kind in kinds])
        self._uniforms = {"aura": (*theme.rgb("aura"), theme.halo), "atlas": atlas(), **pictures.uniforms}
        self._passes = [("HALO",), pictures.defines] if theme.halo else [pictures.defines]
        self._globes = np.array(
            [(complex(*shape.at), shape.radius) for shape, _ in game.environment.planets.values()], Globe.dtype
        )
        self._impacts = Impact.array(0)
        self._every_ball, self._shown_balls = BallInstance.array(0), BallInstance.array(0)
        self._portraits: tuple[Sequence[Portrait], bytes] = [], b""
        self._balls = self.own(gl.Quads(4, 4, 4, 4, 4, 2))
        self._strands = self.own(gl.Quads(4, 4, 4, 4, 4, 3, 3, 2))

    def notice(self, event: Event, game: Game) -> None:
        if event.what is EventType.LANDED and event.ball < len(game.state.balls):
            self._resize(len(game.state.balls))
            normal = complex(*game.state.balls.normal[event.ball]) or 1j
            self._impacts[event.ball] = normal * min(0.14 + 0.06 * event.amount, 0.5), game.time - TICK

    def reset(self) -> None:
        self._impacts[:] = 0

    def _resize(self, count: int) -> None:
        if count != len(self._impacts):
            self._impacts = np.concatenate([self._impacts, Impact.array(count)])[:count]
            self._every_ball, self._shown_balls = BallInstance.array(count), BallInstance.array(count)

    def draw(
        self,
        view: View,
        frame: Frame,
        stress: bool,
        ghosts: Sequence[Ghost],
        portraits: Sequence[Portrait],
        hidden: Sequence[Ints],
        hidden_strands: Sequence[Ints],
        eyeless: Sequence[int],
    ) -> None:
        balls, hands = frame.state.balls.rows, frame.state.hands
        corners = complex(*view.visible[:2]), complex(*view.visible[2:])
        self._resize(len(balls))
        looks = self._ball_templates, self._kinds, self._impacts, self._globes
        make_balls(balls, hands.rows, frame.places, frame.time, *looks, self._every_ball)
        for rows in hidden:
            self._every_ball["mode"][rows] = Mode.GONE
        for row in eyeless:
            self._every_ball["eye_size"][row] = -1
        count = stack_balls(self._every_ball, *corners, self._shown_balls)
        self._balls.upload(self._shown_balls[:count].tobytes() + self._portrait_instances(portraits))

        strands = self._strand_instances(frame.state.strands, frame.tick)
        if stress:
            _show_stress(strands, frame.state.strands.force)
        elif hidden_strands:
            strands = np.delete(strands[:], np.concatenate(hidden_strands))
        shown = strands[: cull_strands(strands, *corners)].tobytes()
        self._strands.upload(shown + self._ghost_instances(ghosts, view.uniforms["time"]) if ghosts else shown)

        crowded = max(len(balls), len(strands)) > CROWD
        for defines in [("TINY",) if view.scale < FACELESS else self._passes[-1]] if crowded else self._passes:
            if self._strands.count:
                view.use("strand", *defines, **self._uniforms)
                self._strands.draw()
            view.use("ball", *defines, pointer=frame.pointer, **self._uniforms)
            self._balls.draw()

    def _strand_instances(self, strands: GooStrands, tick: float) -> Array[StrandInstance]:
        made: Array[StrandInstance] = np.empty(len(strands.rows), StrandInstance.dtype)
        make_strands(strands.rows, self._every_ball, tick, self._strand_templates, made)
        return made

    def _ghost_instances(self, ghosts: Sequence[Ghost], time: float) -> bytes:
        table, strands = np.array(ghosts), GooStrands()
        strands.add(len(ghosts), ends=table[:, :2], kind=table[:, 2])
        made = self._strand_instances(strands, 0.0)
        made["stripes"] = np.maximum(made["stripes"], 0)  # a picture would not show whether it is safe
        made["rest"], made["opacity"] = np.abs(made["end"] - made["start"]), 0.88 + 0.08 * math.sin(7 * time)
        made["colour"] = made["start_colour"] = made["end_colour"] = 0.15 * made["colour"] + 0.9 * GHOSTS[table[:, 3]]
        return made[:].tobytes()

    def _portrait_instances(self, portraits: Sequence[Portrait]) -> bytes:
        if portraits != self._portraits[0]:
            made = self._ball_templates[[portrait.kind for portrait in portraits]]
            made["at"] = [complex(*portrait.at) for portrait in portraits]
            made["velocity"] = [complex(*portrait.velocity) for portrait in portraits]
            made["radius"] *= [portrait.size for portrait in portraits]
            self._portraits = list(portraits), made.tobytes()
        return self._portraits[1]


def _show_stress(strands: Array[StrandInstance], forces: Floats) -> None:
    shares = forces / full_scale(forces)
    strands["colour"], strands["load"] = colours(shares), 0
    strands["profile"] = np.outer(0.04 + 0.035 * strengths(shares), (1, 0, 0))
    strands["stripes"] = np.outer(shares < BANDED_BELOW, (0.5, 5, 0))
