import pytest

from goo.game.actions import Grab
from goo.level.lint import slips
from goo.level.problems import LevelError
from goo.level.reader import parse_level
from goo.physics.table import NONE
from tests.game.rules_kit import FLOOR, at, game_of, run, yard

NESTED = """kinds:
  mother: {like: roller, radius: 1, contains: 2, filling: child}
  child: {like: roller, radius: 0.4, contains: 3, filling: cargo}
  crate: {like: block, aspect: 0.3, contains: 2}
  sack: {radius: 0.3, contains: 28}
"""


def kinds_left(game):
    return sorted(ball["kind"] for ball in game.report()["balls"])


def test_cargo_cannot_be_picked_up_and_walks_to_the_pipe_unaided():
    game = yard("{id: x, at: [-3, 0.15], kind: cargo}", "goal: {pipe: [0, 1.7], collect: 1}")
    game.act([Grab(*at(game, "x"))])
    assert game.state.hands.ball[0] == NONE
    statuses = {(game.tick(), game.status)[1] for _ in range(480)}
    assert statuses == {"playing", "won"}


def test_a_pipe_leaves_goo_that_is_not_wanted():
    more = "kinds: {weed: {wanted: false}}\ngoal: {pipe: [0, 1.7], collect: 2}"
    game = yard("{at: [-1, 0.15], kind: weed}, {at: [1, 0.15]}", more)
    run(game, 5)
    assert (game.collected, game.status) == (1, "lost") and "weed" in kinds_left(game)
    assert "comes to 1" in next(iter(slips(game.level))).cause


@pytest.mark.parametrize(
    ("keys", "left"),
    [("", ["cargo"] * 6), (", spares: 0.5", ["child"] * 2), (", when: t", ["mother"])],
)
def test_a_grinder_opens_goo_inside_goo(keys, left):
    grinder = f"grinders: [{{at: [0, 1], radius: 2{keys}}}]\ntriggers: [{{id: t, after: 9}}]\n"
    game = game_of(f"{NESTED}{grinder}terrain: [{FLOOR}]\nballs: [{{at: [0, 3], kind: mother}}, {{at: [1.5, 3]}}]")
    run(game, 1.5)
    assert kinds_left(game) == sorted([*left, "common"])


@pytest.mark.parametrize("section", ["terrain: [{%s}]", "bodies: [{%s, hinge: [{at: [-9, 9]}, {at: [9, 9]}]}]"])
@pytest.mark.parametrize("more", ["", ", bounce: 1", ", solid: false"])
@pytest.mark.parametrize(("kind", "count"), [("roller", 8), ("crate", 2), ("sack", 28), ("common", 1)])
def test_any_shape_can_grind(section, more, kind, count):
    shape = section % f"box: {{at: [0, -1], size: [20, 2]}}, grinds: true{more}"
    game = game_of(f"{NESTED}{shape}\nballs: [{{at: [0, 1.3], kind: {kind}}}]")
    run(game, 0.6)
    assert kinds_left(game) == ["common"] * count


def test_spilt_goo_stays_on_its_own_side_of_a_wall():
    terrain = "{box: {at: [0, -0.01], size: [9, 0.02]}, grinds: true}"
    game = game_of(f"{NESTED}terrain: [{terrain}]\nballs: [{{at: [0, 0.4], kind: sack}}]")
    run(game, 0.7)
    assert [ball["at"][1] > 0 for ball in game.report()["balls"]] == [True] * 28


@pytest.mark.parametrize(("collect", "status"), [(6, "playing"), (7, "lost")])
def test_goo_inside_goo_counts_toward_the_pipe(collect, status):
    game = yard("{at: [5, 1], kind: mother}", f"{NESTED}goal: {{pipe: [0, 1.7], collect: {collect}}}")
    run(game, 0.5)
    assert game.status == status and bool(list(slips(game.level))) == (status == "lost")


def test_a_fuse_that_was_inside_something_burns():
    text = "kinds: {keg: {contains: 1, filling: fuse}}\nliquids: [{area: [-1, 0, 1, 0.4], kind: lava}]\n"
    game = game_of(f"{text}terrain: [{FLOOR}]\nballs: [{{at: [0, 0.6], kind: keg}}]")
    run(game, 3.5)
    assert kinds_left(game) == [] and len(game.state.balls) == 2


@pytest.mark.parametrize(
    ("kinds", "message"),
    [
        ("x: {contains: 1, filling: x}", "more than 4 deep"),
        ("x: {contains: 1, filling: comon}", "'common'"),
        ("x: {contains: 200, filling: y}, y: {contains: 200, filling: roller}", "more than"),
        ("x: {aspect: 2}", "not a box"),
        ("x: {softness: 0.5}", "must be inert"),
    ],
)
def test_a_slip_in_a_kind_is_named(kinds, message):
    with pytest.raises(LevelError, match=message):
        parse_level(f"kinds: {{{kinds}}}\nballs: [{{at: [0, 0], kind: x}}]")


def test_an_older_level_keeps_its_own_meaning_of_a_new_name():
    game = game_of("kinds: {block: {mass: 2}}\nballs: [{at: [0, 0], kind: block}]")
    assert len(game.state.bodies) == 0 and not game.kinds[game.state.balls.kind[0]].inert
