import numpy as np
import pytest

from goo.errors import GooError
from goo.game.actions import Drop, Grab, Move, Release, Set
from goo.game.events import EventType
from goo.game.rules.naming import ball_ids
from goo.game.state import Mode
from tests.game.rules_kit import at, carry, game_of, happenings, joined_to, mode, put, run, yard

SPARE = "{id: n, at: [8, 0.15]}"
POSTS = """
physics: {gravity: 0}
balls:
  - {id: p, at: [0, 0], pinned: true}
  - {id: q, at: [0, -1], pinned: true}
  - {id: r, at: [%s, 0], pinned: true}
  - {id: s, at: [%s, -1], pinned: true}
  - {id: n, at: [8, 3]}
strands: [[p, q], [r, s]]
"""


def test_a_ball_dropped_within_reach_becomes_a_node_and_counts_as_a_move():
    game = yard(SPARE)
    events = put(game, "n", 1.2, 1.2)
    assert joined_to(game, "n") == {"b", "c"}
    assert (mode(game, "n"), game.state.moves) == (Mode.ATTACHED, 1)
    assert happenings(events) == [EventType.GRABBED, EventType.ATTACHED]


@pytest.mark.parametrize("kind", ["common", "vine", "drip", "balloon", "steel"])
def test_what_is_previewed_is_what_is_made(kind):
    game = yard(f"{{id: n, at: [8, 0.3], kind: {kind}}}")
    start, made = game.snapshot(), 0
    for x, y in np.random.default_rng(1).uniform((-2, 0.2), (2, 2.6), (60, 2)):
        game.restore(start)
        carry(game, "n", x, y)
        planned = game.preview()
        game.act([Release()])
        assert joined_to(game, "n") == {ball_ids(game)[node] for node in planned.nodes}
        assert bool(planned.nodes) != bool(planned.refusal)
        made += bool(planned.nodes)
    assert made > 10


@pytest.mark.parametrize(("x", "y", "why"), [(1.95, 0.2, "Too far"), (0.1, 1.3, "Too close"), (5, 5, "Too far")])
def test_a_refusal_says_why(x, y, why):
    game = yard(SPARE)
    carry(game, "n", x, y)
    assert game.preview().refusal.startswith(why)


def test_reach_is_exactly_the_kinds():
    for beyond, attaches in (-0.01, True), (0.01, False):
        game = game_of(POSTS % (9, 9))
        carry(game, "n", np.sqrt((1.4 + beyond) ** 2 - 0.25), -0.5)
        assert bool(game.preview().nodes) == attaches


def test_the_well_shaped_triangle_is_preferred_to_the_nearest_two_nodes():
    # The nearest two, c and d, lie almost in one line with the new ball.
    game = yard(SPARE + ", {id: d, at: [0.5, 1.2]}", strands="[d, c]")
    put(game, "n", 1.1, 1.25)
    assert joined_to(game, "n") == {"b", "c"}


@pytest.mark.parametrize(
    "obstacle",
    [
        "terrain: [{box: {at: [0.5, -0.5], size: [0.01, 3]}}]",
        "terrain: [{polygon: [[0.5, -0.3], [0.8, 3], [0.2, 3]]}]",
        "bodies: [{box: {at: [0.5, -0.5], size: [0.1, 3]}}]",
    ],
)
def test_no_strand_is_made_through_a_thin_wall_a_corner_or_a_body(obstacle):
    game = game_of(POSTS % (9, 9) + obstacle)
    game.act([Grab(8, 3), Move(1.0, -0.5)])
    assert game.preview().refusal == "Something solid is in the way"


def test_a_node_pinned_in_the_face_of_a_wall_can_be_built_on():
    game = game_of(POSTS % (9, 9) + "terrain: [{box: {at: [-1, 0], size: [2, 6]}}]")
    put(game, "n", 1, -0.5)
    assert joined_to(game, "n") == {"p", "q"}


def test_short_new_strands_ease_out_to_one_metre_and_others_keep_their_length():
    game = game_of(POSTS % (9, 9))
    put(game, "n", 0.6, 0.1)
    assert sorted(game.state.strands.rest[2:]) == pytest.approx([np.hypot(0.6, 0.1), np.hypot(0.6, 1.1)])
    run(game, 1)
    assert sorted(game.state.strands.rest[2:]) == pytest.approx([1.0, np.hypot(0.6, 1.1)])


@pytest.mark.parametrize(("apart", "miss", "links"), [(1.9, 0.2, True), (1.9, 0.3, False), (2.1, 0.0, False)])
def test_a_ball_between_two_unjoined_nodes_becomes_a_strand(apart, miss, links):
    game = game_of(POSTS % (apart, apart))
    put(game, "n", apart / 2, miss)
    assert (mode(game, "n") == Mode.GONE) == links
    assert ("r" in joined_to(game, "p")) == links
    if links:
        assert game.state.strands.rest[-1] == pytest.approx(apart)
        assert game.state.moves == 1


def test_a_nozzle_between_two_unjoined_nodes_stays_a_nozzle():
    game = game_of(POSTS.replace("id: n,", "id: n, kind: nozzle,") % (2, 2))
    put(game, "n", 1, 0)
    assert mode(game, "n") == Mode.ATTACHED
    assert joined_to(game, "n") == {"p", "r"}


def test_goo_does_not_attach_to_loose_goo_nor_sticky_goo_to_bare_ground():
    game = yard("{id: n, at: [8, 0.15], kind: sticky}, {at: [12, 0.15]}, {at: [13, 0.15]}")
    put(game, "n", 12.5, 0.15)
    run(game, 0.1)
    assert mode(game, "n") == Mode.LOOSE
    assert not game.state.balls.pinned.any()


def test_a_held_ball_flicked_into_rock_stays_outside_it():
    game = yard(SPARE)
    game.tick([Grab(8, 0.15), Move(8, 3)])
    game.tick([Move(9, -30)])
    game.tick([Release()])
    run(game, 0.5)
    assert at(game, "n")[1] >= 0.149


def test_a_held_ball_is_not_hurt_pushes_nothing_and_opens_no_pipe():
    game = yard(
        SPARE + ", {id: m, at: [6, 0.15], kind: marble}",
        "saws: [{at: [5, 3]}]\ngoal: {pipe: [5, 3], collect: 1}",
    )
    game.act([Grab(8, 0.15)])
    events = []
    for x, y in (6.1, 0.15), (5, 3):
        events += game.tick([Move(x, y)]) + run(game, 0.3)
    assert (mode(game, "n"), events) == (Mode.HELD, [])
    assert at(game, "m")[0] == pytest.approx(6)


def test_a_held_ball_cannot_be_carried_round_the_outside_of_the_level():
    game = yard(SPARE, "bounds: [-10, -2, 10, 5]", terrain="{box: {at: [5, 2.5], size: [1, 5]}}")
    game.act([Grab(8, 0.15), Move(8, 9), Move(2, 9), Move(2, 2)])
    assert at(game, "n")[0] > 5.5


@pytest.mark.parametrize(("speed", "thrown"), [(3, 3), (30, 8)])
def test_a_throw_has_the_hands_speed_up_to_a_limit(speed, thrown):
    game = yard(SPARE)
    game.act([Grab(8, 0.15)])
    for tick in range(1, 31):
        game.tick([Move(8, 0.15 + speed * tick / 60)])
    game.act([Release()])
    assert game.state.balls.velocity[3] == pytest.approx([0, thrown], abs=1e-3)


def test_a_dropped_ball_neither_attaches_nor_flies():
    game = yard(SPARE)
    carry(game, "n", 1.2, 1.2)
    game.act([Drop()])
    assert (mode(game, "n"), game.state.moves, game.state.balls.velocity[3].any()) == (Mode.LOOSE, 0, False)


def test_only_pluckable_nodes_come_off_and_they_stay_under_the_pointer():
    game = yard("{id: v, at: [1.2, 1.2], kind: vine}, {id: w, at: [2, 0.6], mass: 9}", strands="[v, b], [v, c], [w, v]")
    game.act([Grab(0, 1.15)])
    assert game.preview() is None
    assert happenings(game.act([Grab(1.2, 1.2)])) == [EventType.PLUCKED]
    run(game, 1)
    assert at(game, "v") == pytest.approx([1.2, 1.2])
    assert (game.state.moves, joined_to(game, "v")) == (1, set())
    assert mode(game, "w") != Mode.ATTACHED


def test_picking_is_forgiving_and_can_ask_for_a_kind():
    game = yard("{id: n, at: [8, 0.15]}, {id: v, at: [8.4, 0.15], kind: vine}")
    game.act([Move(8.05, 0.6)])
    assert ball_ids(game)[game.state.hands.hover[0]] == "n"
    game.act([Grab(8.05, 0.6, "vine")])
    assert mode(game, "v") == Mode.HELD


def test_two_players_cannot_hold_one_ball():
    game = yard(SPARE)
    game.act([Move(8, 0.2, player=1), Grab(8, 0.15), Grab(8, 0.2, player=1)])
    assert game.state.hands.ball[:2].tolist() == [3, -1]


@pytest.mark.parametrize(
    "action", [Move(float("nan"), 0), Grab(0, 1e300), Move(0, 0, player=4), Grab(0, 0, "gum"), Set("springk", "stiff")]
)
def test_a_bad_action_changes_nothing(action):
    game = yard(SPARE)
    before = game.report()
    with pytest.raises(GooError):
        game.act([action])
    assert game.report() == before


@pytest.mark.parametrize(("mass", "snaps"), [(80, False), (100, True)])
def test_a_strand_snaps_at_breakstrain_and_its_node_comes_loose(mass, snaps):
    # 30% of 1 m at 3000 N/m is 900 N. Heavy drag lets the weight down without overshoot.
    balls = f"balls: [{{id: p, at: [0, 0], pinned: true}}, {{id: w, at: [0, -1], mass: {mass}}}]"
    game = game_of(balls + "\nstrands: [[p, w]]", drag=15)
    events = run(game, 4)
    assert (EventType.SNAPPED in happenings(events)) == snaps
    assert mode(game, "w") == (Mode.LOOSE if snaps else Mode.ATTACHED)
    if snaps:
        assert (game.state.first_break_x, game.state.first_break_y) == pytest.approx((0, -0.65), abs=0.01)
    else:
        assert game.state.strands.load[0] == pytest.approx(mass * 10 / 900, rel=0.01)
