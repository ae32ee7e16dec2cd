"""A platform's path, by distance along it."""

import math

import numpy as np

from goo.features.platforms.model import Platform
from goo.level.joints import LEEWAY
from goo.vectors import as_vectors, nearest_share, segment_distances

SHARP = math.radians(25)  # a platform stops at a corner that turns by more
HAIR = 1e-7  # metres


class Track:
    def __init__(self, platform: Platform, centre: complex) -> None:
        self.closed = platform.mode == "loop"
        points = as_vectors([*platform.path, *platform.path[: self.closed]])
        self.points = points[np.append(True, np.abs(np.diff(points)) > HAIR)]
        runs = np.diff(self.points)
        self._distances = np.append(0, np.abs(runs).cumsum())
        self.length = float(self._distances[-1])
        sharp = np.abs(np.angle(runs / np.roll(runs, 1))) > SHARP
        sharp[0] |= not self.closed
        self.stops: list[float] = self._distances[np.append(sharp, sharp[0])].tolist()
        self.start = self._start(centre) if platform.start is None else min(platform.start, self.length)
        self.offset = centre - self.at(self.start)  # the body keeps it all the way

    def at(self, along: float) -> complex:
        return complex(np.interp(along % self.length if self.closed else along, self._distances, self.points))

    def _start(self, centre: complex) -> float:
        gaps = segment_distances(centre, self.points[:-1], self.points[1:])
        if gaps.min() > LEEWAY:
            return 0.0
        run = int(np.argmax(gaps <= gaps.min() + HAIR))
        first, last = self.points[run : run + 2].tolist()
        return float(self._distances[run] + nearest_share(centre, first, last) * abs(last - first))

    def to_next_stop(self, along: float, heading: int) -> float:
        """Zero at the end of an open track, and infinite on a loop with no sharp corner."""
        ahead = [(stop - along) * heading for stop in self.stops]
        if self.closed:
            ahead += [way + self.length for way in ahead]
        return min((way for way in ahead if way > HAIR), default=math.inf if self.closed else 0.0)
