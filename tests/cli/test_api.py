import pytest

from goo import Game, GooError, load_level
from tests.console.scenes import SOLUTION


def test_python_and_the_command_line_play_the_same_game(goo):
    game = Game(load_level("yard.yaml"), {"stepper": "euler"}, seed=3)
    assert game.act(SOLUTION + "stepper") == ["stepper = euler"]
    assert [game.state()] == goo("run yard.yaml --set stepper=euler --seed 3 --script yard.goo --json").states
    assert game.positions() == {ball["id"]: tuple(ball["at"]) for ball in game.state()["balls"]}
    assert len(game.positions()) == 8 - game.state()["collected"] < 8


def test_a_blow_up_holds_time_until_it_is_cured():
    game = Game("yard.yaml", {"stepper": "euler", "springk": 1e9})
    game.tick(30)
    assert game.state()["status"] == "unstable"
    game.set("springk", 3000)
    game.act("place 1.1 0 from top")
    assert (game.state()["status"], game.state()["moves"]) == ("playing", 1)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: Game("absent"),
        lambda: Game("yard.yaml", {"bounce": 2}),
        lambda: Game("yard.yaml").get("bouncy"),
        lambda: Game("yard.yaml").set("gravity", float("nan")),
        lambda: Game("yard.yaml").act("place 9 9"),
    ],
)
def test_bad_input_raises_goo_error(mistake):
    with pytest.raises(GooError):
        mistake()
