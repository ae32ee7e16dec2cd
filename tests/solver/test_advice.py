import subprocess
import sys
from random import Random

import pytest

from goo.game.session import Session
from goo.solver.advice import Question
from goo.solver.adviser import Adviser
from goo.solver.reports import Setback
from tests.solver.following import carry, consult, idle, take
from tests.solver.test_search import play, yard

WASTE = "place -1.15 1.1; place 1.15 1.1; place -1.75 0.2; place 1.75 0.2; place -2.3 1.1; place 2.3 1.1"


def follow(session, hints=14):
    lead, chance = (), Random(1)
    for nth in range(hints):
        if not session.game.won:
            lead = take(session, consult(session, lead, seed=nth), chance)


@pytest.mark.parametrize("mess", ["wait 1", "place -1.15 1.1; place -1.75 0.2; place -0.9 2.1"])
def test_a_slow_and_unsteady_player_wins_by_following_the_ghosts(mess):
    session = Session(yard("{pipe: [1, 4], collect: 2}", "{at: [0, 0.4], count: 12}"))
    play(session, mess)
    follow(session)
    assert session.game.won


def test_wasted_goo_is_met_with_a_count_of_undos_from_which_the_plan_wins():
    session = Session(yard("{height: 3.6}", "{at: [0, 0.4], count: 7}"))
    play(session, WASTE)
    advice = consult(session, steps=150)
    assert advice.wins
    assert not advice.restarts
    assert 2 <= advice.undos <= 5  # 2.45 m are to go, a ball gains less than 1.2 m, and one is left
    lead = take(session, advice, Random(1))
    again = consult(session, lead, steps=len(lead) + 1)
    assert (again.wins, again.undos, again.steps) == (True, 0, lead)


def test_where_nothing_can_win_nothing_is_advised():
    advice = consult(Session(yard("{height: 8}", "{at: [0, 0.4], count: 2}")), steps=40)
    assert (advice.steps, advice.ghost, advice.wins, advice.setback) == ((), None, False, Setback.OUT_OF_GOO)


def test_a_ghost_makes_the_strands_that_it_shows_and_turns_with_them():
    session = Session(yard("{height: 3}"))
    idle(session, 1)
    game, ghost = session.game, consult(session).ghost
    before, position = ghost.place(game), game.state.balls.rows["position"]
    position *= 1j
    assert ghost.place(game) == pytest.approx(before * 1j)
    position /= 1j
    assert set(carry(session, ghost.ball, lambda: ghost.place(game))[0].nodes) == set(ghost.nodes)


def test_with_no_free_goo_the_ghost_plucks():
    session = Session(yard("{height: 2.1}", "{at: [3, 0.15], kind: vine}\n  - {at: [4, 0.15]}"))
    play(session, "place 1.1 1.35 common; place 1.7 0.2 vine; wait 1")
    ghost = consult(session).ghost
    assert (ghost.plucks, ghost.ball) == (True, 3)
    follow(session, 2)
    idle(session, 4)
    assert session.game.won


def test_at_its_limit_the_adviser_says_that_it_has_nothing():
    adviser = Adviser()
    adviser.ask(Question(Session(yard("{height: 3}")).replay()), limit=0)
    advice = adviser.poll()
    adviser.close()
    assert (advice.steps, advice.tried) == ((), 0)


def test_the_advisers_process_ends_when_the_game_is_killed():
    script = (
        "import multiprocessing, time; from goo.solver.adviser import Adviser; Adviser()\n"
        "while not multiprocessing.active_children(): time.sleep(0.01)\n"
        "print('started', flush=True); time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as game:
        assert game.stdout.readline() == "started\n"
        game.kill()
        assert game.communicate(timeout=120)[0] == ""  # the worker shares this pipe, which closes once it has gone
