from pathlib import Path

import numpy as np
from PIL import Image


def pixels(name):
    with Image.open(name) as image:
        return np.asarray(image.convert("RGB"), int)


def test_a_shot_has_its_size_and_shows_what_the_script_built(goo):
    assert goo("shot yard.yaml before.png --size 320x200").code == 0
    assert goo("shot yard.yaml after.png --size 320x200 --script yard.goo").code == 0
    before, after = pixels("before.png"), pixels("after.png")
    assert before.shape == (200, 320, 3)
    assert (abs(before - after).max(axis=2) > 60).sum() > 50


def test_a_shot_shows_the_moment_at_which_its_script_failed(goo):
    outcome = goo("shot yard.yaml out.png --size 64x64", "place 5 5")
    assert (outcome.code, outcome.err.count("\n")) == (2, 1)
    assert "out.png shows that moment" in outcome.err
    assert Path("out.png").exists()


def test_part_of_a_replay_exports_to_a_gif(goo):
    goo("run yard.yaml --seconds 1 --record play")
    outcome = goo("replay play --gif out.gif --from 0.2 --to 0.6 --size 96x64")
    assert (outcome.code, outcome.out, outcome.err) == (0, "", "")
    with Image.open("out.gif") as gif:
        assert gif.size == (96, 64)
        assert gif.n_frames > 3
