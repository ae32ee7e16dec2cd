"""A game's starting state rebuilt in pymunk and in Box2D 3, each set up to be as quick as it can while doing the same.

Balls do not spin, nodes do not collide with other balls, and nothing sleeps, as in our engine.
"""

import math

import numpy as np
import pyb2d3 as b2
import pymunk

from goo.game.game import Game
from goo.variables import TICK

SOLID, NODE, LOOSE = 1, 2, 4
MEETS = {NODE: SOLID, LOOSE: SOLID | LOOSE}


def _terrain(game: Game) -> list[tuple[tuple[float, float], tuple[float, float]]]:
    return [((a.real, a.imag), (b.real, b.imag)) for a, b in game.terrain.edges[["start", "end"]].tolist()]


def _outline(game: Game, body: int) -> list[list[float]]:
    return game.state.corners.at[game.state.corners.body == body].tolist()


class Pymunk:
    name = "pymunk"

    def __init__(self, game: Game) -> None:
        balls, strands, bodies, variables = game.state.balls, game.state.strands, game.state.bodies, game.variables
        self.substeps, self.space = variables.substeps, pymunk.Space()
        self.space.gravity, self.space.damping = (0, -variables.gravity), math.exp(-variables.drag)
        self.space.iterations = variables.iterations if balls.collides.any() or len(bodies) else 1  # springs need one
        self.space.collision_slop = 0.005
        shapes = [(pymunk.Segment(self.space.static_body, a, b, 0), SOLID) for a, b in _terrain(game)]
        self.balls = []
        for i in range(len(balls)):
            ball = (
                pymunk.Body(body_type=pymunk.Body.STATIC) if balls.pinned[i] else pymunk.Body(balls.mass[i], math.inf)
            )
            ball.position = tuple(balls.position[i])
            if not balls.pinned[i]:
                ball.velocity = tuple(balls.velocity[i])
            self.balls.append(ball)
            if game.terrain.solids:
                shapes.append((pymunk.Circle(ball, balls.radius[i]), LOOSE if balls.collides[i] else NODE))
        self.space.add(*self.balls)
        for i in range(len(bodies)):
            body = pymunk.Body(bodies.mass[i], bodies.inertia[i])
            body.position = tuple(bodies.position[i])
            self.space.add(body)
            shapes.append((pymunk.Poly(body, _outline(game, i)), SOLID))
        for shape, category in shapes:
            shape.friction, shape.elasticity = math.sqrt(variables.friction), math.sqrt(variables.bounce)
            shape.filter = pymunk.ShapeFilter(categories=category, mask=MEETS.get(category, SOLID | NODE | LOOSE))
            self.space.add(shape)
        for (a, b), rest in zip(strands.ends, strands.rest, strict=True):
            if not (balls.pinned[a] and balls.pinned[b]):
                ends = self.balls[a], self.balls[b], (0, 0), (0, 0)
                self.space.add(pymunk.DampedSpring(*ends, rest, variables.springk, variables.springkf))

    def tick(self) -> None:
        for _ in range(self.substeps):
            self.space.step(TICK / self.substeps)

    def height(self, ball: int) -> float:
        return self.balls[ball].position.y


class Box2D:
    name = "Box2D"

    def __init__(self, game: Game) -> None:
        balls, strands, bodies, variables = game.state.balls, game.state.strands, game.state.bodies, game.variables
        self.substeps, self.world = variables.substeps, b2.World(gravity=(0, -variables.gravity))
        self.world.sleeping_enabled = False
        material = b2.surface_material(friction=variables.friction, restitution=variables.bounce)

        def shape(category: int, density: float = 1.0) -> b2.ShapeDef:
            meets = b2.make_filter(category_bits=category, mask_bits=MEETS.get(category, SOLID | NODE | LOOSE))
            events = {"enable_contact_events": False, "enable_sensor_events": False}
            return b2.shape_def(density=density, material=material, filter=meets, **events)

        ground = self.world.create_static_body(position=(0, 0))
        for a, b in _terrain(game):
            ground.create_shape(shape(SOLID), b2.segment(a, b))
        self.balls = []
        for i in range(len(balls)):
            make = self.world.create_static_body if balls.pinned[i] else self.world.create_dynamic_body
            motion = {"linear_velocity": tuple(balls.velocity[i]), "linear_damping": variables.drag}
            ball = make(position=tuple(balls.position[i]), fixed_rotation=True, **motion)
            density = balls.mass[i] / (math.pi * balls.radius[i] ** 2)
            ball.create_shape(shape(LOOSE if balls.collides[i] else NODE, density), b2.circle(radius=balls.radius[i]))
            self.balls.append(ball)
        for i in range(len(bodies)):
            body = self.world.create_dynamic_body(position=tuple(bodies.position[i]), linear_damping=variables.drag)
            body.create_shape(shape(SOLID, bodies.mass[i] / bodies.area[i]), b2.polygon(np.array(_outline(game, i))))
        lightness = (~balls.pinned / balls.mass)[strands.ends].sum(axis=1)
        for (a, b), rest, light in zip(strands.ends, strands.rest, lightness, strict=True):
            if light:
                # Box2D takes a spring as a frequency and a damping ratio, for the pair's reduced mass.
                frequency = math.sqrt(variables.springk * light)
                spring = {"hertz": frequency / math.tau, "damping_ratio": variables.springkf * light / (2 * frequency)}
                ends = {"body_a": self.balls[a], "body_b": self.balls[b]}
                self.world.create_distance_joint(length=rest, enable_spring=True, **ends, **spring)

    def tick(self) -> None:
        self.world.step(TICK, self.substeps)

    def height(self, ball: int) -> float:
        return self.balls[ball].position[1]
