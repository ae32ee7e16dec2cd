"""A game and its renderer, with ways to ask what is at a place in its picture."""

import numpy as np

from goo.game.game import Game
from goo.graphics.camera import Camera
from goo.level.extent import extent
from goo.level.reader import parse_level
from goo.render.frame import DrawOptions
from goo.render.picture import capture
from goo.render.renderer import Renderer


class Shot:
    def __init__(self, pixels, camera):
        self.pixels = pixels.astype(int)
        left, _, _, top = camera.visible
        rows, columns = np.indices(pixels.shape[:2]) + 0.5
        self.x, self.y = left + columns / camera.scale, top - rows / camera.scale

    def around(self, x, y, radius):
        """The pixels within a distance of a point of the world."""
        found = self.pixels[np.hypot(self.x - x, self.y - y) <= radius]
        assert len(found), "that place is not in the picture"
        return found

    def at(self, x, y):
        distance = np.hypot(self.x - x, self.y - y)
        assert distance.min() < self.x[0, 1] - self.x[0, 0], "that place is not in the picture"
        return self.pixels.reshape(-1, 3)[distance.argmin()]

    def differs(self, other, by=30):
        return np.abs(self.pixels - other.pixels).max(axis=2) > by

    def changed_near(self, other, x, y, radius=0.08):
        """The share of the pixels around a point that are plainly different in another shot."""
        return (np.abs(self.around(x, y, radius) - other.around(x, y, radius)).max(axis=1) > 30).mean()


class Studio:
    def __init__(self, level, size=(320, 240), at=None, span=4.0):
        self.game = Game(parse_level(level) if isinstance(level, str) else level)
        self.renderer = Renderer(self.game)
        self.camera = Camera(extent(self.game.level), (0, 0, *size), confined=False)
        if at is not None:
            self.camera.look_at(at, size[1] / span, at_once=True)

    def tick(self, *actions, count=1):
        for _ in range(count):
            self.renderer.notice(self.game.tick(actions))
            self.renderer.update(1 / 60)
            actions = ()

    def shot(self, blend=1.0, **look):
        return Shot(capture(self.renderer, self.camera, DrawOptions(**look), blend), self.camera)


def brightness(colour):
    return np.asarray(colour) @ (0.3, 0.55, 0.15)


def contrast(first, second):
    """The ratio of the luminances of two colours, as the web's accessibility guidelines define it."""
    linear = (((np.array([first, second]) / 255 + 0.055) / 1.055) ** 2.4) @ (0.2126, 0.7152, 0.0722) + 0.05
    return linear.max() / linear.min()
