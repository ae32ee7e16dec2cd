import pytest

from goo.console import headless
from goo.console.script import parse_script
from goo.errors import GooError
from goo.features.liquids.actions import Pour
from goo.features.liquids.drops import Drops
from goo.game.history.replay import read_replay, write_replay
from goo.game.session import Session
from goo.level.reader import load_level, parse_level

WALL = "terrain: [{box: {at: [0, -1], size: [9, 2]}}, {box: {at: [0, 2], size: [0.02, 4]}}]\nballs: [{at: [3, 1]}]"


def test_the_console_pours_an_amount_which_is_replayed_and_undone(tmp_path):
    session = Session(parse_level(WALL))
    list(headless.play(session, parse_script("wait 0.1; pour -2 2 0.8 of Oil; wait 0.2; pour 2 2; wait 0.1")))
    assert [drop["kind"] for drop in session.game.report()["drops"]] == ["oil"] * 80 + ["water"] * 50
    write_replay(session.replay(), tmp_path / "a.gooreplay")
    again = Session.resumed(read_replay(tmp_path / "a.gooreplay"))
    again.seek(0)
    again.seek(session.game.state.tick)
    assert again.game.state.digest() == session.game.state.digest()
    assert session.undo() and len(Drops.of(session.game.state)) == 80


def test_a_blob_stays_on_its_own_side_of_a_wall():
    session = Session(parse_level(WALL))
    session.act([Pour(-0.1, 2)])
    places = Drops.of(session.game.state).position
    assert len(places) > 20 and places[:, 0].max() < 0


@pytest.mark.parametrize(
    ("level", "pour", "cause"),
    [
        ("first-steps", Pour(0, 3), "no goal"),
        ("sandbox", Pour(0, 3, "watr"), "water"),
        ("sandbox", Pour(0, 3, amount=1e9), "50 m²"),
        ("sandbox", Pour(0, 3, speed=-1.0), "m/s"),
    ],
)
def test_what_cannot_be_poured_is_refused(level, pour, cause):
    session = Session(load_level(level))
    with pytest.raises(GooError, match=cause):
        session.act([pour])
    assert not len(Drops.of(session.game.state)) and not session.can_undo
