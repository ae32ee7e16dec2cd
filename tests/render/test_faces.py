from itertools import combinations

from goo.features.faces.moods import MOODS
from goo.features.faces.voices import VoiceEvent
from goo.game.actions import Grab

STAGE = "theme: lab\nphysics: {gravity: 0}\nballs: [{id: a, at: [9, 0]}]\ntriggers: [{id: soon, after: 0.1}]\n"


def test_no_two_moods_look_alike(studio):
    cues = ", ".join(f"{{id: {mood}, after: {row}}}" for row, mood in enumerate(MOODS))
    moods = ", ".join(f"{{when: {mood}, mood: {mood}}}" for mood in MOODS)
    scene = studio(
        STAGE.replace("{id: soon, after: 0.1}", cues) + f"faces: [{{at: [0, 0], moods: [{moods}]}}]",
        at=(0, 0),
        span=2.5,
    )
    shots = {}
    for mood in MOODS:
        for _ in range(60 if shots else 5):
            scene.game.tick()
        scene.renderer.reset()  # so that it does not ease
        shots[mood] = scene.shot()
    for first, second in combinations(MOODS, 2):
        assert shots[first].differs(shots[second]).sum() > 500, (first, second)


def test_a_bubble_stays_in_sight_of_a_speaker_who_is_not(studio):
    scene = studio(STAGE + "speech: [{ball: a, text: Over here, when: soon}]", at=(0, 0))
    silent = scene.shot()
    scene.tick(count=30)
    spoken = scene.shot()
    assert spoken.x[spoken.differs(silent)].min() > 0
    assert not scene.shot(words=False).differs(silent).any()


def test_a_bubble_thins_over_goo_that_is_in_hand(studio):
    scene = studio(STAGE.replace("[9, 0]", "[0, 0.5]") + "speech: [{at: [0, 0], text: In the way}]", at=(0, 0))
    scene.tick(count=30)
    hidden = scene.shot().differs(scene.shot(words=False), by=100).sum()
    scene.tick(Grab(0, 0.5))
    assert scene.shot().differs(scene.shot(words=False), by=100).sum() < hidden / 10


def test_a_bubble_keeps_clear_of_a_screens_buttons(studio):
    scene = studio(STAGE + "speech: [{ball: a, text: Over here, when: soon}]", at=(0, 0))
    silent = scene.shot()
    scene.tick(count=30)
    x, y, width, height = scene.camera.viewport
    spoken = scene.shot(covered=((x + width // 2, y, width // 2, height),))
    assert spoken.x[spoken.differs(silent)].max() < 0


def test_a_bubble_goes_aside_sooner_than_over_its_speakers_mouth(studio):
    scene = studio(STAGE + "speech: [{at: [0, 0], text: Over here, when: soon}]", at=(0, 0))
    silent = scene.shot()
    scene.tick(count=30)
    x, y, width, height = scene.camera.viewport
    above = x + width // 2 - 20, y + height // 2, 40, height // 2
    spoken = scene.shot(covered=(above,))
    assert spoken.y[spoken.differs(silent)].min() > 0


def test_each_syllable_and_each_change_of_mood_is_voiced_once(studio):
    scene = studio(
        STAGE.replace("0.1", "2")
        + "faces: [{id: f, at: [0, 0], voice: 0.5, moods: [{when: soon, mood: cross}]}]\n"
        + "speech: [{face: f, text: Good morning}]"
    )
    heard = []
    for _ in range(130):
        scene.tick()
        heard += scene.renderer.voices()
    assert [event.what for event in heard] == [VoiceEvent.SYLLABLE] * 4 + [VoiceEvent.GRUMBLE]
    assert heard[-1].amount == 0.5
