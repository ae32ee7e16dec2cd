"""Asking for hints and taking them, with the mouse."""

from itertools import islice

from goo.screens.play.hints import Rung
from goo.solver.advice import Consultation
from goo.solver.reports import Report
from goo.vectors import as_point
from tests.solver.test_search import searched


def advice(driver):
    """Wait for the answer with the game's clock stopped, so that it does not matter how busy the machine is."""
    hints, session = driver.screen.hints, driver.screen.session
    session.paused = True
    driver.until_done(lambda: hints.rung is not Rung.THINKING)
    session.paused = False
    driver.frames()
    return hints.advice


def take_ghost(driver):
    screen, game = driver.screen, driver.game
    ghost = driver.until(lambda: screen.hints.ghost)
    driver.press(driver.at(game.state.balls.position[screen.ghost_move.ball]))
    for _ in range(3):  # it sways
        driver.move(driver.at(as_point(ghost.place(game))))
    planned = game.preview()
    driver.release()
    return ghost, planned


class AdviserAtHand:
    """Consults in this process, within a budget of work."""

    limit, elapsed, ended = 1.0, 0.0, False

    def ask(self, question, limit):
        self.consultation = Consultation(question)

    def poll(self):
        for _ in islice(self.consultation.run(), 120):
            pass
        return self.consultation.advice()

    def cancel(self):
        self.consultation = None

    close = cancel


class SolverAtHand:
    """The same for the editor. It searches when it is told to finish."""

    elapsed, cancelled = 0.0, False

    def __init__(self, problem, limit, seed, background):
        self._problem, self.report, self.done = problem, Report(), False

    def finish(self):
        self.report, self.done = searched(self._problem, 60), True

    def cancel(self):
        self.cancelled = True
