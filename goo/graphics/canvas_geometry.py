"""The rectangles and colours that the canvas takes."""

from typing import NamedTuple

Color = tuple[float, float, float, float]


def rgb(code: str, alpha: float = 1.0) -> Color:
    """
    >>> rgb("#ff0000")
    (1.0, 0.0, 0.0, 1.0)
    """
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255, alpha


def fade(color: Color, share: float) -> Color:
    return color[0], color[1], color[2], color[3] * share


def mix(first: Color, second: Color, share: float) -> Color:
    (r, g, b, a), (red, green, blue, alpha) = first, second
    return r + (red - r) * share, g + (green - g) * share, b + (blue - b) * share, a + (alpha - a) * share


class Rect(NamedTuple):
    """x and y are the top left corner: the canvas's y runs down the screen."""

    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def around(x: float, y: float, width: float, height: float) -> "Rect":
        return Rect(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def inset(self, sides: float, ends: float | None = None) -> "Rect":
        """Smaller by so much at left and right, and by `ends` (or the same) at top and bottom."""
        ends = sides if ends is None else ends
        return Rect(self.x + sides, self.y + ends, self.width - 2 * sides, self.height - 2 * ends)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def place(self, width: float, height: float, across: float = 0.5, down: float = 0.5) -> "Rect":
        """A rectangle inside this one: (0, 0) puts it at the top left, and (1, 1) at the bottom right.

        >>> Rect(0, 0, 100, 50).place(20, 10, 1, 1)
        Rect(x=80, y=40, width=20, height=10)
        """
        return Rect(self.x + (self.width - width) * across, self.y + (self.height - height) * down, width, height)

    def overlaps(self, other: "Rect") -> bool:
        """Touching is not enough."""
        return all(self.overlap(other)[2:])

    def overlap(self, other: "Rect") -> "Rect":
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(x, y, max(min(self.right, other.right) - x, 0), max(min(self.bottom, other.bottom) - y, 0))
