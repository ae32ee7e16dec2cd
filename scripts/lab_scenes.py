"""Write the laboratory's lattices again: python scripts/lab_scenes.py

These scenes have too many balls to type. The others in levels/laboratory are written by hand.
"""

import itertools
import math
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from goo.level.writer import flow_text

FOLDER = Path(__file__).resolve().parent.parent / "levels" / "laboratory"
ROW = math.sqrt(3) / 2
LETTERS = "abcdefghijklmnopqrstuvwxyz"


def wrapped(key: str, items: Iterable[str]) -> str:
    """A long list in brackets, filling its lines."""
    lines = [" "]
    for item in items:
        if len(lines[-1]) + len(item) > 117:
            lines.append(" ")
        lines[-1] += f" {item},"
    return f"\n{key}: [\n" + "\n".join(lines) + "\n  ]\n"


def lattice(
    places: dict[str, tuple[float, float]], reach: float, pinned: Iterable[str] = (), loose: Iterable[str] = ()
) -> str:
    """Balls, each joined to all within reach."""
    names, points, pins = list(places), np.array(list(places.values())), set(pinned)
    balls = [
        f"{{id: {flow_text(name)}, at: [{x:g}, {y:g}]{', pinned: true' * (name in pins)}}}"
        for name, (x, y) in zip(names, points.round(4) + 0.0, strict=True)
    ]
    x, y = points.T.copy()
    pairs = ((a, b) for a in range(len(names)) for b in np.flatnonzero((x - x[a]) ** 2 + (y - y[a]) ** 2 < reach**2))
    strands = (f"[{flow_text(names[a])}, {flow_text(names[b])}]" for a, b in pairs if a < b)
    return wrapped("balls", [*balls, *loose]) + wrapped("strands", strands)


def cantilever() -> str:
    places = {f"b{i}": (i, 4.3) for i in range(10)} | {f"t{i}": (i + 0.5, 4.3 + ROW) for i in range(10)}
    return """\
name: Cantilever
idea: A truss held at one end. Its top is in tension, its bottom in compression, and both most of all at the wall.
theme: lab
bounds: [-1.5, -1.5, 14.5, 7]
physics: {springk: 20000, springkf: 100, breakstrain: 0}

terrain:
  - polygon: [[-1.5, -1.5], [14.5, -1.5], [14.5, 0], [-0.3, 0], [-0.3, 7], [-1.5, 7]]

signs:
  - {at: [12, 0], text: "Double the stiffness (springk) to halve the sag. Can it spare a strand?"}
""" + lattice(places, 1.01, ["b0", "t0"])


def cloth() -> str:
    places = {f"{LETTERS[y]}{x}": (0.3 * (x - 12), 6.4 - 0.3 * y) for y in range(15) for x in range(25)}
    return """\
name: Cloth
idea: A net of squares has no stiffness against shear, so it drapes, flutters and tears.
theme: lab
bounds: [-8.5, -1.6, 6, 8]
physics: {springk: 500, springkf: 0.5, breakstrain: 1}

kinds:
  common: {radius: 0.045, mass: 0.05, color: "#3f6f9f"}

terrain:
  - box: {at: [-1.25, -0.8], size: [14.5, 1.6]}

wind: {force: [0.5, 0], period: 5}

signs:
  - {at: [-6.1, 0], text: "Swipe to cut it. Pull it with the hand, or take out a pin."}
""" + lattice(places, 0.31, [f"a{x}" for x in range(0, 25, 6)])


def tower() -> str:
    places = {f"{LETTERS[y]}{x}": (1.2 * x - 0.6, 0.15 + 1.1 * y) for y in range(6) for x in range(2)}
    return """\
name: Euler's Tower
idea: A tower that is too stiff for Euler's step, and nothing special to Verlet.
theme: lab
bounds: [-7, -1.6, 7, 8]
physics: {springk: 200000}

terrain:
  - box: {at: [0, -0.8], size: [14, 1.6]}

signs:
  - {at: [-3, 0], text: "Too stiff for Euler. Slide stiffness (springk) out of the red, and back."}
""" + lattice(places, 1.7, loose=["{at: [1.6, 0.2], count: 7, kind: vine}"])


def sheet() -> str:
    names = ("".join(letters) for letters in itertools.product(LETTERS, repeat=3))
    grid = dict(zip(names, itertools.product(range(80), range(125)), strict=False))
    places = {name: (0.1 * (x + y % 2 / 2) - 6.2, 9 - 0.085 * y) for name, (y, x) in grid.items()}
    return """\
name: Ten Thousand
idea: A sheet of 10,000 balls and 29,591 strands, to slice and to tear.
theme: lab
bounds: [-12, -2, 8, 11]
physics: {springk: 30000, springkf: 5, gravity: 3, drag: 0, breakstrain: 0}

kinds:
  common: {radius: 0.03, color: "#7fd6c8"}

terrain:
  - box: {at: [-9.6, 0], size: [4.8, 4]}

signs:
  - {at: [-9.4, 2], text: "Swipe to slice them. V shows the stress, and a little breakstrain tears them."}
""" + lattice(places, 0.11, [name for name, (y, x) in grid.items() if not y and x % 55 < 15])


def towers() -> str:
    places = {
        f"{name}{2 * y + x}": (left + 0.8 * x, 0.3 + 0.8 * y)
        for name, left, storeys in (("tall", -0.8, 7), ("mid", 2.0, 5), ("low", 4.8, 4))
        for y in range(storeys + 1)
        for x in range(2)
    } | {"base0": (1.0, 0.3), "base1": (3.8, 0.3)}
    return """\
name: Resonance
idea: Three towers on one shaken base. Each sways wildly at a frequency of its own, and hardly at all at the others'.
theme: lab
bounds: [-6.4, -1.3, 7.4, 6.6]
physics: {springk: 20000, springkf: 100, drag: 0.35, shake: 0.045, shakefreq: 0.5}
tuning: {shakefreq: [0.3, 6]}

terrain:
  - box: {at: [0.5, -0.65], size: [13.8, 1.3]}

signs:
  - {at: [-4.2, 0], text: "Slide the frequency to a mark. Which tower answers? Now make that one stiffer."}
""" + lattice(places, 1.2, [name for name, (_, y) in places.items() if y < 1])


SCENES = {
    "4-cantilever": cantilever,
    "5-cloth": cloth,
    "8-euler-tower": tower,
    "9-ten-thousand": sheet,
    "10-resonance": towers,
}


def text_of(stem: str) -> str:
    return f"# Written by scripts/lab_scenes.py.\nformat: 1\n{SCENES[stem]()}"


def main() -> None:
    for stem in SCENES:
        (FOLDER / f"{stem}.yaml").write_text(text_of(stem), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
