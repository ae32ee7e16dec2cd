"""The ids by which scripts and reports know balls and bodies. What the level left unnamed is named by its row."""

from collections.abc import Container

from goo.errors import GooError, did_you_mean, quote
from goo.game.rules.scene import Scene
from goo.game.state import Mode


def _unused(name: str, taken: Container[str]) -> str:
    while name in taken:
        name += "_"
    return name


def ball_ids(scene: Scene) -> list[str]:
    names = scene.state.names
    given = {ball: name for name, ball in names.items()}
    return [given.get(ball) or _unused(f"b{ball}", names) for ball in range(len(scene.state.balls))]


def body_ids(scene: Scene) -> list[str]:
    names = scene.level.body_rows
    given = {body: name for name, body in names.items()}
    return [given.get(body) or _unused(f"body{body}", names) for body in range(len(scene.state.bodies))]


def find_ball(scene: Scene, name: str) -> int:
    ids = ball_ids(scene)
    if name not in ids:
        raise GooError(f"There is no ball {quote(name)}.{did_you_mean(name, scene.state.names)}")
    ball = ids.index(name)
    if scene.state.balls.mode[ball] == Mode.GONE:
        raise GooError(f"The ball {quote(name)} is gone.")
    return ball
