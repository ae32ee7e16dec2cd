import pytest

from goo.console.commands import COMMANDS
from goo.variables import VARIABLES, Variables
from tests.console.scenes import Console


@pytest.mark.parametrize(
    "line",
    ["springk 1500", "springk=1500", "SpringK = -1500", "set springk 1,5e3", "set springk = 1500", "springk 1500 N/m"],
)
def test_every_way_to_set_a_variable(console, line):
    assert console.type(line) == "springk = 1500 N/m"
    assert console.game.variables.springk == 1500


def test_a_name_alone_shows_the_value(console):
    assert console.type("springkf; set stepper") == "springkf = 25 N·s/m\nstepper = verlet"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("springk 2e9", "from 0 to 1e9 N/m"),
        ("springk nan", "not a finite number"),
        ("springk 3,000", "ambiguous"),
        ("springk 3 000", "separators"),
        ("springk =", "takes a number"),
        ("substeps 2.5", "whole number"),
        ("stepper oiler", "Did you mean 'euler'?"),
        ("sprngk 5", "Did you mean 'springk'?"),
        ("set gravty 5", "Did you mean 'gravity'?"),
        ("gravity 5; drag much", "'much' is not a number"),
        ("__import__('os')", "no command or variable"),
    ],
)
def test_a_bad_line_changes_nothing_and_says_what_is_allowed(console, line, message):
    before = console.game.variables
    assert message in console.refusal(line)
    assert console.game.variables == before


def test_the_console_outranks_overrides_and_the_level_until_it_is_reset():
    console = Console(overrides={"gravity": 5})
    console.run("gravity 1; springkf 2; drag 3; restart")
    assert console.game.variables == Variables(gravity=1, springkf=2, drag=3)
    assert console.type("reset gravity") == "gravity = 5 m/s²"
    console.run("reset; restart")
    assert console.game.variables == Variables(gravity=5, springkf=25)


def test_only_uninvited_tuning_is_warned_of_and_only_once(console):
    assert "tuned" not in console.type("springk 2000; stepper euler; timescale 2")
    assert console.type("gravity 3; drag 1").count("tuned") == 1


def test_help_knows_every_name_with_units_and_ranges(console):
    listing = console.type("help")
    for name in [*VARIABLES, *COMMANDS]:
        assert name in listing
        assert console.type(f"help {name}").startswith(name)
    assert "from 0 to 1e9 N/m" in console.type("help springk")
    assert "invites you to turn it from 1000 to 8000" in console.type("help springk")
    assert "Did you mean 'place'?" in console.refusal("help plaice")
    assert [line.split()[0] for line in console.type("vars").splitlines()] == list(VARIABLES)


def test_nudging_turns_the_variable_that_was_set_last(console):
    console.shell.nudge(+1)
    assert "Set a variable first" in console.said[0]
    console.type("gravity 3; springk 1234; drag")
    console.shell.nudge(+1)
    console.shell.nudge(+1)
    assert (console.game.variables.springk, console.game.variables.gravity) == (2000, 3)


@pytest.mark.parametrize("variable", [each for each in VARIABLES.values() if not each.choices], ids=lambda v: v.name)
def test_nudges_cross_the_whole_range_and_come_back_the_same_way(variable):
    def walk(value, direction):
        path = [value]
        while (value := variable.nudged(value, direction)) != path[-1]:
            path.append(variable.parse(value))
        return path

    up = walk(variable.parse(variable.low), +1)
    assert up[-1] == variable.high
    assert variable.default in up
    assert walk(up[-1], -1) == up[::-1]
