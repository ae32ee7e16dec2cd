"""How long a level takes to read, and how that grows with its size: python benchmarks/loading.py"""

import time

from goo.level.model import Ball, Level, Strand
from goo.level.reader import parse_level
from goo.level.writer import level_text


def lattice(side: int) -> Level:
    """A square of balls, each joined to its neighbours in triangles."""
    cells = [(x, y) for y in range(side) for x in range(side)]
    return Level(
        balls=tuple(Ball((x + y / 2, round(y * 0.866, 3)), f"n{x}_{y}") for x, y in cells),
        strands=tuple(
            Strand((f"n{x}_{y}", f"n{x + dx}_{y + dy}"))
            for x, y in cells
            for dx, dy in ((1, 0), (0, 1), (-1, 1))
            if 0 <= x + dx < side and y + dy < side
        ),
    )


def seconds_to_read(text: str) -> float:
    start = time.process_time()
    parse_level(text)
    return time.process_time() - start


def main() -> None:
    print(f"{'balls':>8} {'strands':>8} {'MB':>6} {'seconds':>8}")
    for side in (32, 100, 316):
        level = lattice(side)
        text = level_text(level)
        seconds = min(seconds_to_read(text) for _ in range(3))
        print(f"{len(level.balls):8,} {len(level.strands):8,} {len(text) / 2**20:6.1f} {seconds:8.2f}")


if __name__ == "__main__":
    main()
