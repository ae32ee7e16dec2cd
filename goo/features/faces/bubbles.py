"""Speech bubbles. They keep their size on the screen, and stay in sight when the speaker does not."""

import math
import re

from goo.arrays import Floats
from goo.features.faces.dialogue import Utterance
from goo.graphics.camera import Camera
from goo.graphics.canvas import LINE_HEIGHT, Canvas, Rect, rgb
from goo.render.frame import DrawOptions
from goo.render.hints import begin_writing

LETTERS = 23.0  # pixels, in a window 1280 wide
WIDEST = 15.0  # heights of a letter, like all of a bubble's measures
POP = 0.16  # seconds in which it comes and goes
THINNEST = 0.2  # its opacity over goo that is in hand
PAST_THE_FACE = 2.5  # times as far it would rather go aside than drop onto its speaker's mouth
PAPER, INK = rgb("#fffaf0"), rgb("#2b2040")


def draw_bubbles(
    bubbles: list[tuple[Utterance, complex, float]], camera: Camera, options: DrawOptions, held: Floats
) -> None:
    """Each comes with the middle of its speaker, and the speaker's radius. `held` is where goo is in hand."""
    left, _, width, height = camera.viewport
    size = round(LETTERS * options.text_size * max(min(width / 1280, height / 560), 0.6))
    canvas, room = begin_writing(camera), Rect(left, 0, width, height).inset(0.6 * size)
    covered = [Rect(*canvas.from_pixels(x, y + tall), wide, tall) for x, y, wide, tall in options.covered]
    taken: list[Rect] = []
    for said, at, radius in bubbles:
        x, y = canvas.from_pixels(*camera.to_screen(at.real, at.imag))
        lines = _balanced(canvas, said.line.text, size)
        across = max(canvas.measure(line, size, bold=True) for line in lines) + 1.6 * size
        down, clear = (len(lines) * LINE_HEIGHT + 0.8) * size, radius * camera.scale + 0.9 * size
        top = y - clear - down if y - clear / 2 - down >= room.y else y + clear  # it may cover a brow
        box = _inside(Rect(x - across / 2, top, max(across, 2.6 * size), down), room)
        for other in taken:
            if box.overlaps(other):
                box = _inside(box.moved(0, other.y - box.bottom - 0.6 * size), room)
        box = _clear_of(box, [*(each.inset(-0.3 * size) for each in covered), *taken], room, y)
        taken.append(box)
        shown = min(said.age / POP + 0.3, (said.line.seconds - said.age) / POP, 1.0)
        with canvas.faded(shown * _opacity(box, canvas.project(camera, held), size), 0, round((1 - shown) ** 2 * size)):
            _bubble(canvas, Rect(*map(round, box)), lines, size, x, y)
    canvas.flush()


def _opacity(box: Rect, held: Floats, size: float) -> float:
    """A bubble thins as goo is carried up to it, so that one can build behind it."""
    gaps = (math.hypot(max(box.x - x, 0, x - box.right), max(box.y - y, 0, y - box.bottom)) for x, y in held)
    return min(THINNEST + min(gaps, default=math.inf) / (3 * size), 1.0)


def _balanced(canvas: Canvas, text: str, size: float) -> tuple[str, ...]:
    """Wrapped into lines of much the same length, or better, into two that part between sentences."""
    room = WIDEST * size
    lines = canvas.wrap(text, room, size, bold=True)
    pairs = [(text[: stop.start() + 1], text[stop.end() :]) for stop in re.finditer(r"[.!?…] ", text)]
    if len(lines) == 2 and pairs and "\n" not in text:
        pair = min(pairs, key=lambda pair: max(map(len, pair)))
        if 3 * min(map(len, pair)) > max(map(len, pair)) and all(
            canvas.measure(line, size, bold=True) < 1.25 * room for line in pair
        ):
            return pair
    while room > 6 * size and len(tighter := canvas.wrap(text, room * 0.9, size, bold=True)) == len(lines) > 1:
        room, lines = room * 0.9, tighter
    return lines or ("",)


def _inside(box: Rect, room: Rect) -> Rect:
    x, y = max(min(box.x, room.right - box.width), room.x), max(min(box.y, room.bottom - box.height), room.y)
    return Rect(x, y, box.width, box.height)


def _clear_of(box: Rect, others: list[Rect], room: Rect, speaker_y: float) -> Rect:
    """Moved as little as will do, or not at all if there is no such place."""

    def cost(corner: tuple[float, float]) -> float:
        drops_past = box.centre[1] < speaker_y < corner[1] + box.height / 2
        return math.dist(corner, box[:2]) * (PAST_THE_FACE if drops_past else 1)

    xs = [box.x, *(x for each in others for x in (each.x - box.width - 1, each.right + 1))]
    ys = [box.y, *(y for each in others for y in (each.y - box.height - 1, each.bottom + 1))]
    corners = sorted(((x, y) for x in xs for y in ys), key=cost)
    places = (_inside(Rect(x, y, box.width, box.height), room) for x, y in corners)
    return next((place for place in places if not any(map(place.overlaps, others))), box)


def _bubble(canvas: Canvas, box: Rect, lines: tuple[str, ...], size: float, x: float, y: float) -> None:
    """Its tail is a square on its corner, on the side nearest to (x, y)."""
    rim = max(0.11 * size, 1.5)
    tail_x = round(min(max(x, box.x + 1.3 * size), box.right - 1.3 * size))
    tail = Rect.around(tail_x, box.bottom - 0.1 * size if y > box.y else box.y + 0.1 * size, 0.8 * size, 0.8 * size)
    for colour, grown in ((INK, rim), (PAPER, 0.0)):
        canvas.panel(tail.inset(-grown), colour, 0.08 * size + grown, angle=math.pi / 4)
        canvas.panel(box.inset(-grown), colour, 0.9 * size + grown)
    for row, line in enumerate(lines):
        down = box.y + (0.4 + (row + 0.5) * LINE_HEIGHT) * size
        canvas.text(line, box.centre[0], down, size, INK, align="centre", bold=True)
