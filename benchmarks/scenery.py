"""What scenery adds to a frame at 1280x720, in processor time: xvfb-run -a python benchmarks/scenery.py

Each scene is 200 m long, with the camera moving and 20 m of it in view. Scenes take turns, frame by frame.
"""

import statistics
import time
from random import Random

from goo.graphics.context import ensure_context
from goo.level.reader import parse_level

SIZE, FRAMES = (1280, 720), 40
SMALL = ("tree", "bush", "rock", "flower", "fence", "lamp", "mushroom", "crystal", "sunflower", "coral")


def level_with(count: int, span: float, size: float):
    rng = Random(1)
    places = ((rng.uniform(-span, span) / 2, rng.uniform(-1, 8), rng.uniform(0, 9)) for _ in range(count))
    pieces = [f"{{motif: {rng.choice(SMALL)}, at: [{x}, {y}], depth: {z}, size: {size}}}" for x, y, z in places]
    return parse_level(f"bounds: [-100, -2, 100, 9]\nballs: [{{at: [0, 1]}}]\nscenery: [{', '.join(pieces)}]")


def main() -> None:
    ensure_context()
    from goo.game.game import Game
    from goo.graphics import gl
    from goo.graphics.camera import Camera
    from goo.render.renderer import Renderer

    scenes = {
        "no scenery": level_with(0, 0, 1),
        "500 pieces along the level": level_with(500, 200, 1),
        "500 half-size pieces, all in view": level_with(500, 18, 0.5),
        "5,000 half-size pieces along the level": level_with(5000, 200, 0.5),
    }
    target, camera = gl.Texture(SIZE), Camera((-100, -2, 100, 9), (0, 0, *SIZE), confined=False)
    renderers = {name: Renderer(Game(level)) for name, level in scenes.items()}
    costs, draws = {name: [] for name in scenes}, {}
    with gl.drawing_into(target):
        for frame in range(FRAMES):
            camera.look_at((frame * 0.02, 3.5), SIZE[0] / 20, at_once=True)
            for name, renderer in renderers.items():
                began, before = time.process_time(), gl.tally["draws"]
                renderer.update(1 / 60)
                renderer.draw(camera)
                gl.read_pixels((0, 0, 1, 1))  # waits for the frame
                costs[name].append(time.process_time() - began)
                draws[name] = gl.tally["draws"] - before
    for name, times in costs.items():
        print(f"{name:40} {statistics.median(times) * 1000:5.1f} ms  {draws[name]} draw calls")


if __name__ == "__main__":
    main()
