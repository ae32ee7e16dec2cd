"""Splashes. Lift and drag are the engine's, since they change within a tick."""

from goo.compiled import Array, Rows, kernel
from goo.game.events import EventType
from goo.game.rules.scene import Scene
from goo.game.state import GooBalls
from goo.physics.collision.tree import query
from goo.physics.fields import Fields
from goo.variables import TICK

SPLASH_SPEED = 1.5


def tell_splashes(scene: Scene) -> None:
    if scene.level.waters:
        balls, found = scene.state.balls, scene.found()
        if count := _find_divers(balls.rows, scene.fields, found):
            scene.tell(EventType.SPLASHED, found[:count], -balls.velocity[found[:count], 1])


@kernel
def _find_divers(balls: Rows[GooBalls], fields: Fields, found: Array[int]) -> int:
    count = 0
    for index in range(len(balls)):
        ball = balls[index]
        if ball.active and -ball.velocity.imag > SPLASH_SPEED:
            for piece in query(fields.pool_tree, ball.position, ball.position):
                pool = fields.pools[piece]
                if pool.overhead == 0 and ball.position.imag - ball.velocity.imag * TICK > pool.high.imag:
                    found[count], count = index, count + 1
                    break
    return count
