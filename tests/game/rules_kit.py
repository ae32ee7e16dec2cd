"""Small levels and short cuts for the tests of the rules."""

from goo.game.actions import Grab, Move, Release
from goo.game.game import Game
from goo.game.history.packed_state import pack_state, unpack_state
from goo.game.rules.naming import find_ball
from goo.game.state import Mode
from goo.level.reader import parse_level

STEPPERS = ["euler", "verlet", "forward"]
FLOOR = "{box: {at: [0, -1], size: [40, 2]}}"
TRIANGLE = "{id: a, at: [-0.6, 0.15]}, {id: b, at: [0.6, 0.15]}, {id: c, at: [0, 1.15]}"
SIDES = "[a, b], [a, c], [b, c]"


def game_of(text, seed=0, **variables):
    return Game(parse_level(text), variables, seed)


def yard(balls="", more="", terrain="", strands="", **variables):
    """A triangle on a floor, with whatever else is asked for."""
    text = f"terrain: [{FLOOR}, {terrain}]\nballs: [{TRIANGLE}, {balls}]\nstrands: [{SIDES}, {strands}]\n{more}"
    return game_of(text, **variables)


def run(game, seconds):
    return [event for _ in range(round(seconds * 60)) for event in game.tick()]


def drive(game, steps):
    return [event for actions in steps for event in game.tick(actions)]


def happenings(events):
    return [event.what for event in events]


def at(game, name):
    return game.state.balls.position[find_ball(game, name)].copy()


def mode(game, name):
    return Mode(game.state.balls.mode[game.state.names[name]])


def carry(game, name, x, y):
    """Pick a ball up and bring it somewhere, over the top, in no time."""
    start = at(game, name)
    return game.act([Grab(*start), Move(start[0], 6), Move(x, 6), Move(x, y)])


def put(game, name, x, y):
    return carry(game, name, x, y) + game.act([Release()])


def joined_to(game, name):
    return {end for strand in game.report()["strands"] if name in strand["ends"] for end in strand["ends"]} - {name}


def assert_all_is_in_the_state(game):
    """From each of some stored states, taken in reverse, the game goes on as it did."""
    kinds, stored = [kind.name for kind in game.kinds], []
    for _ in range(8):
        packed = pack_state(game.state, kinds)
        run(game, 0.2)
        stored.append((packed, game.state.digest()))
    last, first = game.snapshot(), Game(game.level).state
    for packed, digest in reversed(stored):
        game.restore(unpack_state(packed, kinds, first))
        run(game, 0.2)
        assert game.state.digest() == digest
    game.restore(last)


def end_each_tick_with(monkeypatch, rule):
    """In every game, those already begun included."""
    advance = Game.advance

    def advance_and_apply(game):
        events = advance(game)
        rule(game)
        return events

    monkeypatch.setattr(Game, "advance", advance_and_apply)
