import pytest

from goo.errors import GooError
from goo.features.faces.acting import Actor
from goo.features.faces.dialogue import Dialogue
from goo.features.faces.model import Face, Line
from goo.game.actions import Move
from goo.game.game import Game
from goo.level.cosmetics import without_cosmetics
from goo.level.reader import parse_level
from goo.render.frame import Frame

STAGE = """
physics: {gravity: 0}
bodies: [{id: wheel, circle: {at: [5, 0], radius: 1}, hinge: {speed: 90, torque: 10000}}]
balls: [{id: a, at: [0, 0]}, {id: b, at: [-3, 0]}]
triggers: [{id: soon, after: 0.5}, {id: tick, every: 1}]
"""


def said_over(speech, seconds):
    """Each text that is said, with the times at which it begins and ends."""
    game = Game(parse_level(f"{STAGE}speech: {speech}"))
    dialogue, spans, before = Dialogue(game.level.all(Line)), [], {}
    while game.time < seconds:
        now = {said.line.text: before.get(said.line.text, game.time) for said in dialogue.follow(game)}
        spans += [(text, round(began, 1), round(game.time, 1)) for text, began in before.items() if text not in now]
        before = now
        game.tick()
    return spans


@pytest.mark.parametrize(
    ("speech", "spans"),
    [
        ("[{ball: a, text: Hi, when: soon, after: 0.2, lasts: 1}]", [("Hi", 0.7, 1.7)]),
        ("[{ball: a, text: Hi, when: tick, lasts: 0.8}]", [("Hi", 0.5, 1.3)]),
        ("[{ball: a, text: Hi, when: tick, lasts: 0.3, repeats: true}]", [("Hi", 0.5, 0.8), ("Hi", 1.5, 1.8)]),
        ("[{ball: a, text: Hi}, {ball: a, text: Ho, after: 0.3, lasts: 0.2}]", [("Hi", 0, 0.3), ("Ho", 0.3, 0.5)]),
        ("[{ball: a, text: Hi, won: true, lasts: 0.2}]", []),
    ],
)
def test_lines_are_said_on_cue(speech, spans):
    assert said_over(speech, 2) == spans


def test_a_face_rides_its_body_and_follows_its_triggers():
    game = Game(parse_level(STAGE + "faces: [{at: [5.5, 0], body: wheel, moods: [{when: soon, mood: cross}]}]"))
    actor = Actor(game.level.all(Face)[0], game, 0)
    assert actor.mood(game) == "content"
    for _ in range(60):
        game.tick()
    at, angle = actor.pose(Frame(game, 1))
    assert (at, angle) == (pytest.approx(5 + 0.5j, abs=0.03), pytest.approx(1.571, abs=0.05))
    assert actor.mood(game) == "cross"


@pytest.mark.parametrize(
    ("keys", "gaze"), [("", 1j), ("watches: goo", -1), ("watches: player", 0), ("watches_body: wheel", 1)]
)
def test_a_face_looks_at_what_it_watches(keys, gaze):
    game = Game(parse_level(f"{STAGE}faces: [{{ball: a, {keys}}}]"))
    game.tick([Move(0, 4)])
    row = Actor(game.level.all(Face)[0], game, 0).instance(Frame(game, 1), 0j, 0, None, None, 0)
    assert complex(*row[12:14]) == pytest.approx(gaze, abs=0.01)


def test_faces_and_speech_leave_the_puzzle_as_it_was():
    dressed = parse_level(STAGE + "faces: [{id: f, ball: a}]\nspeech: [{face: f, text: Hi}]")
    assert without_cosmetics(dressed) == without_cosmetics(parse_level(STAGE))
    assert Game(dressed).state.digest() == Game(parse_level(STAGE)).state.digest()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("faces: [{size: 1}]", "at a place or on a ball"),
        ("faces: [{ball: c}]", "No ball"),
        ("faces: [{at: [0, 0], moods: [{when: never, mood: sad}]}]", "No trigger"),
        ("speech: [{text: Hi}]", "needs a speaker"),
        ("speech: [{text: Hi, face: nobody}]", "No face"),
        ("speech: [{text: Hi, ball: a, mood: sad}]", "Only a face"),
    ],
)
def test_what_cannot_be_acted_is_refused(text, cause):
    with pytest.raises(GooError, match=cause):
        parse_level(STAGE + text)
