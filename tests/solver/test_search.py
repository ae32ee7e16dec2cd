from itertools import islice

from goo.cli.solving import failure
from goo.console import headless
from goo.console.script import parse_script, read_solution
from goo.console.verify import BOTH_STEPPERS, play_solution
from goo.game.actions import Grab
from goo.game.session import Session
from goo.level.reader import load_level, parse_level
from goo.solver.moves import Ferry, Place, Tune
from goo.solver.reports import Problem, Setback
from goo.solver.search import Search

FLOOR = """\
bounds: [-8, -2, 8, 9]
terrain: [{polygon: [[-8, -2], [8, -2], [8, 0], [-8, 0]]}]
strands: [[a, b], [a, c], [b, c]]
balls:
  - {id: a, at: [-0.6, 0.15], pinned: true}
  - {id: b, at: [0.6, 0.15], pinned: true}
  - {id: c, at: [0, 1.15]}
"""


def yard(goal, goo="{at: [0, 0.4], count: 9}", more=""):
    return parse_level(f"{FLOOR}  - {goo}\ngoal: {goal}\n{more}")


def searched(problem, steps=600, seed=0, plain=False):
    search = Search(problem, seed)
    for _ in islice(search.run_plain() if plain else search.run(), steps):
        pass
    return search.report()


def play(session, script):
    for _ in headless.play(session, parse_script(script)):
        pass


def test_a_solution_earns_its_marks_when_the_console_plays_it(tmp_path):
    level = load_level("first-steps")
    solution = searched(Problem(level)).solution
    (file := tmp_path / "found.goo").write_text(solution.script)
    verdicts = [play_solution(level, file, stepper) for stepper in BOTH_STEPPERS]
    assert [verdict.failure for verdict in verdicts] == [None, None]
    assert min(verdict.balls for verdict in verdicts) == solution.balls
    assert max(verdict.moves for verdict in verdicts) == solution.moves
    assert max(verdict.time for verdict in verdicts) == solution.time


def test_a_seed_decides_the_course_of_a_search():
    scripts = [searched(Problem(yard("{height: 3}")), seed=seed).solution.script for seed in (1, 1, 2)]
    assert scripts[0] == scripts[1] != scripts[2]


def test_it_goes_on_from_a_game_in_mid_play_and_leaves_that_game_alone():
    session = Session(yard("{height: 3.5}"), {"stepper": "euler"}, seed=7)
    play(session, "place 1.1 0 from c as n2; wait 1")
    digest = session.game.state.digest()
    report = searched(Problem.from_here(session.game))
    assert session.game.state.digest() == digest
    ghost = next(step for step in report.plan if isinstance(step, Place))
    assert set(ghost.nodes) <= set(session.game.graph.nodes)
    play(session, report.solution.script)
    assert session.game.won


def test_a_lead_is_tried_first():
    problem = Problem(yard("{height: 3}"))
    found, search = searched(problem, seed=1).solution, Search(problem, seed=2)
    list(search.run(found.steps))
    assert search.solution.script == found.script


def test_a_ball_in_hand_is_not_lost_to_it():
    session = Session(yard("{height: 1.9}", "{at: [3, 0.15], kind: drip}"))
    session.tick([Grab(3, 0.15)])
    assert Search(Problem.from_here(session.game)).simulator.root.outlook.builders == 1


def test_with_too_little_goo_it_says_so_and_how_near_it_came():
    report = searched(Problem(yard("{height: 8}", "{at: [0, 0.4], count: 2}")), steps=60)
    assert report.solution is None
    assert report.setback == Setback.OUT_OF_GOO
    assert report.plan == ()
    assert failure(report, 5).endswith("m from the goal. Most tries ended because the goo ran out.")
    assert 8 - 1.15 - 2 * 1.4 < report.nearest.distance < 8 - 1.15


def test_it_goes_out_of_its_way_for_sleepers_where_the_plain_truss_does_not():
    goo = "{at: [0, 0.4], count: 6}\n  - {at: [-4, 0.15], count: 12, asleep: true}"
    problem = Problem(yard("{pipe: [1, 3], collect: 7}", goo))
    assert searched(problem, plain=True).solution is None
    assert searched(problem).solution.balls >= 7


def test_the_plain_truss_wins_a_plain_tower():
    report = searched(Problem(yard("{height: 3}")), plain=True)
    assert report.finished
    assert report.solution.moves <= 5  # each gains over half a metre


def test_it_goes_on_to_improve_a_mark():
    level = yard("{height: 3.4}")
    first, best = searched(Problem(level)).solution, searched(Problem(level, "time"), steps=40).solution
    assert best.time < first.time


def test_it_fetches_goo_that_cannot_walk_to_the_pipe():
    level = parse_level(
        FLOOR.replace("terrain: [", "terrain: [{box: {at: [4, 3], size: [2, 0.4]}}, ")
        + "  - {at: [4, 3.35], count: 2}\ngoal: {pipe: [0, 1.6], collect: 2}"
    )
    solution = searched(Problem(level)).solution
    assert any(isinstance(step, Ferry) for step in solution.steps)
    play(session := Session(level), solution.script)
    assert session.game.won


def test_it_turns_only_what_the_level_invites(tmp_path):
    level = yard(
        "{height: 1.1}",
        "{at: [7, 0.15], kind: marble}",
        "physics: {springk: 60, breakstrain: 0}\ntuning: {springk: [60, 900]}",
    )
    session = Session(level)
    play(session, "wait 0.5")
    solution = searched(Problem.from_here(session.game)).solution
    assert any(isinstance(step, Tune) for step in solution.steps)
    (file := tmp_path / "found.goo").write_text(solution.script)
    assert read_solution(file, level)


def test_a_goal_behind_a_wall_is_reported_as_that():
    report = searched(Problem(yard("{pipe: [3, -1]}")), steps=5)
    assert report.plan == ()
    assert failure(report, 5).endswith("collected. Terrain shuts the goal off.")
