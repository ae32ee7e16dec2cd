"""A player who asks for advice and takes it, slowly and not quite exactly."""

import cmath
from itertools import islice

from goo.game.actions import Grab, Move, Release
from goo.game.rules.naming import ball_ids
from goo.solver.advice import Consultation, Question
from goo.solver.ghost import ball_for
from goo.solver.moves import Wait


def consult(session, lead=(), steps=200, seed=0):
    consultation = Consultation(Question(session.replay(), lead, seed))
    for _ in islice(consultation.run(), steps):
        pass
    return consultation.advice()


def idle(session, seconds):
    for actions in Wait(seconds).play(session.game):
        session.tick(actions)


def carry(session, ball, target):
    """Returns what the preview said as the ball was let go."""
    game = session.game
    session.tick([Grab(*game.state.balls.position[ball], game.kinds[game.state.balls.kind[ball]].name)])
    for _ in range(40):
        if (at := target()) is not None:
            session.tick([Move(at.real, at.imag)])
    planned = game.preview()
    return planned, int(game.state.hands.ball[0]), session.tick([Release()])


def take(session, advice, chance):
    """Returns the lead for the next question."""
    game, ghost = session.game, advice.ghost
    if advice.restarts:
        session.restart()
    for _ in range(advice.undos):
        session.undo()
    if advice.undos or advice.restarts:
        return advice.steps
    idle(session, advice.delay + chance.uniform(1, 3))
    if not ghost or ghost.place(game) is None or (ball := ball_for(ghost, game)) is None:
        return advice.rest()
    slip = cmath.rect(chance.uniform(0, 0.05), chance.uniform(0, 7))
    _, ball, _ = carry(session, ball, lambda: (at := ghost.place(game)) and at + slip)
    return advice.rest(ball_ids(game)[ball])
